package teachtest

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/structure"
	"structlab/internal/teach/examples"
	"structlab/internal/teach/homework"
)

// A student implements the rules from the exported examples alone, by listing
// every labelling, and shares no arithmetic with the engine.
type student struct {
	Options struct {
		Rule, Schedule, Loss    string
		Eta, Lambda, C, Epsilon float64
	}
	Labels []string
	Init   lab.Weights
	Steps  []examples.Step

	// flaw is the id of the slip to make.
	flaw  string
	epoch int
	w     vector
	x     examples.Step
}

type vector map[lab.WeightName]float64

func (v vector) add(c float64, other vector) vector {
	for name, x := range other {
		v[name] += c * x
	}
	return v
}

func (v vector) dot(other vector) (sum float64) {
	for name, x := range v {
		sum += x * other[name]
	}
	return sum
}

func (v vector) nested(round func(float64) float64) map[string]map[string]any {
	out := map[string]map[string]any{}
	for name, x := range v {
		if out[string(name.Kind)] == nil {
			out[string(name.Kind)] = map[string]any{}
		}
		if name.Feature == "" {
			out[string(name.Kind)][name.Label] = round(x)
			continue
		}
		if out[string(name.Kind)][name.Feature] == nil {
			out[string(name.Kind)][name.Feature] = map[string]float64{}
		}
		out[string(name.Kind)][name.Feature].(map[string]float64)[name.Label] = round(x)
	}
	return out
}

func (s *student) phi(y []string) vector {
	v := vector{{Kind: structure.Start, Label: y[0]}: 1}
	for i, label := range y {
		for name, x := range s.x.Attributes[i] {
			v[lab.WeightName{Kind: structure.Emission, Feature: name, Label: label}] += x
		}
		if i > 0 {
			v[lab.WeightName{Kind: structure.Transition, Feature: y[i-1], Label: label}]++
		}
	}
	if len(y) == len(s.x.Gold) {
		v[lab.WeightName{Kind: structure.End, Label: y[len(y)-1]}] = 1
	}
	return v
}

func (s *student) loss(y []string) (wrong float64) {
	for i, label := range y {
		if label != s.x.Gold[i] {
			wrong++
		}
	}
	return map[string]float64{"hamming": wrong, "mean-hamming": wrong / float64(len(s.x.Gold)), "zero-one": min(wrong, 1)}[s.Options.Loss]
}

func without(v vector, kinds ...lab.WeightKind) {
	maps.DeleteFunc(v, func(name lab.WeightName, _ float64) bool { return slices.Contains(kinds, name.Kind) })
}

// all lists the labellings in the order that wins ties.
func (s *student) all() [][]string {
	paths := [][]string{{}}
	for range s.x.Gold {
		var longer [][]string
		for _, y := range paths {
			for _, label := range s.Labels {
				if strings.HasSuffix(s.flaw, "forward") {
					longer = append(longer, slices.Concat(y, []string{label}))
				} else {
					longer = append(longer, slices.Concat([]string{label}, y))
				}
			}
		}
		paths = longer
	}
	if strings.HasPrefix(s.flaw, "tie-order latest") {
		slices.Reverse(paths)
	}
	if s.flaw == "tie-order gold" {
		paths = slices.Insert(paths, 0, s.x.Gold)
	}
	return paths
}

// seen returns the features that the student's decoder gives a labelling.
func (s *student) seen(y []string) vector {
	phi := s.phi(y)
	switch strings.TrimSuffix(s.flaw, " total") {
	case "no-transitions":
		without(phi, structure.Transition, structure.Start, structure.End)
	case "decoding-without-end":
		without(phi, structure.End)
	case "transposed":
		without(phi, structure.Transition)
		for i := 1; i < len(y); i++ {
			phi[lab.WeightName{Kind: structure.Transition, Feature: y[i], Label: y[i-1]}]++
		}
	}
	return phi
}

// found returns the score of a decoded labelling. Some students take it from their decoder.
func (s *student) found(y []string) float64 {
	if strings.HasSuffix(s.flaw, " total") {
		return s.seen(y).dot(s.w)
	}
	return s.phi(y).dot(s.w)
}

func (s *student) bestOf(a float64, paths [][]string) (best []string) {
	top := math.Inf(-1)
	for _, y := range paths {
		if total := s.seen(y).dot(s.w) + a*s.loss(y); total > top+1e-9 {
			best, top = y, total
		}
	}
	return best
}

func (s *student) decode(a float64) (y []string) {
	switch s.flaw {
	case "plain-prediction":
		a = 0
	case "loss-sign":
		a = -a
	case "greedy":
		for range s.x.Gold {
			y = s.bestOf(a, homework.Each(s.Labels, func(label string) []string { return slices.Concat(y, []string{label}) }))
		}
		return y
	}
	return s.bestOf(a, s.all())
}

func (s *student) eta() float64 {
	t := s.x.T
	if s.flaw == "restarted-count" {
		t = (t-1)%s.epoch + 1
	}
	if (s.Options.Schedule == "sqrt" && s.flaw != "constant-rate") || s.flaw == "falling-rate" {
		return s.Options.Eta / math.Sqrt(float64(t))
	}
	return s.Options.Eta
}

func (s *student) expectation() (mean vector, logZ float64) {
	mean, z := vector{}, 0.0
	for _, y := range s.all() {
		weight := math.Exp(s.phi(y).dot(s.w))
		mean, z = mean.add(weight, s.phi(y)), z+weight
	}
	if s.flaw == "best-path-only" {
		return s.phi(s.decode(0)), math.Log(z)
	}
	return vector{}.add(1/z, mean), math.Log(z)
}

func (s *student) update() (rate float64, direction vector, loss float64) {
	o, predicted, rival := s.Options, s.decode(0), s.decode(1)
	rate, toward, away := s.eta(), s.phi(s.x.Gold), s.phi(rival)
	switch o.Rule {
	case "perceptron":
		rate, away = 1, s.phi(predicted)
		loss = s.found(predicted) - toward.dot(s.w)
	case "crf":
		away, loss = s.expectation()
		loss -= toward.dot(s.w)
	case "direct":
		if s.flaw == "epsilon-sign" {
			o.Epsilon = -o.Epsilon
		}
		if toward, away, loss = s.phi(s.decode(-o.Epsilon)), s.phi(predicted), s.loss(predicted); s.flaw != "no-epsilon" {
			rate /= o.Epsilon
		}
	case "ramp":
		toward, loss = s.phi(predicted), s.loss(rival)+s.found(rival)-s.found(predicted)
	default:
		loss = s.loss(rival) + s.found(rival) - toward.dot(s.w)
	}
	if s.flaw == "toward-gold" {
		toward = s.phi(s.x.Gold)
	}
	direction = toward.add(-1, away)
	if norm := direction.dot(direction); o.Rule == "pa" && norm > 0 {
		if s.flaw == "unsquared-norm" {
			norm = math.Sqrt(norm)
		}
		if rate = max(0, loss) / norm; s.flaw != "unclipped" {
			rate = min(rate, o.C)
		}
	}
	return rate, direction, loss
}

// step updates the weights, and returns what it reports.
func (s *student) step() (delta vector, loss float64) {
	rate, direction, loss := s.update()
	shrink := 1 - s.eta()*s.Options.Lambda
	switch {
	case s.flaw == "flipped-sign":
		rate = -rate
	case s.flaw == "no-rate":
		rate = 1
	case s.flaw == "mistakes-only" && slices.Equal(s.decode(0), s.x.Gold):
		rate = 0
	case s.flaw == "no-ends":
		without(direction, structure.Start, structure.End)
	case s.flaw == "emissions-only":
		without(direction, structure.Transition, structure.Start, structure.End)
	case s.flaw == "no-shrinkage", s.flaw == "shrinkage-skipped" && direction.dot(direction) == 0:
		shrink = 1
	}
	delta, before := vector{}.add(rate, direction), s.w
	s.w = vector{}.add(shrink, before).add(1, delta)
	switch s.flaw {
	case "shrinkage-after":
		s.w = vector{}.add(shrink, before).add(shrink, delta)
	case "shrinkage-in-delta":
		delta.add(shrink-1, before)
	}
	return delta, loss
}

// HandIn returns the trace of a student with a flaw, with the given fields beside delta.
func HandIn(t *testing.T, run *lab.Run, steps int, flaw string, round func(float64) float64, fields ...string) []byte {
	t.Helper()
	var exported, trace bytes.Buffer
	s := &student{flaw: flaw, epoch: run.Train.Len(), w: vector{}}
	Must(t, examples.Write(&exported, run, steps, nil))
	Must(t, json.Unmarshal(exported.Bytes(), s))
	if flaw != "zero-start" {
		maps.Insert(s.w, s.Init.All)
	}
	for _, s.x = range s.Steps {
		predicted := s.decode(0)
		delta, loss := s.step()
		line := map[string]any{"delta": delta.nested(round), "loss": round(loss), "predicted": predicted, "weights": s.w.nested(round)}
		maps.DeleteFunc(line, func(field string, _ any) bool { return field != "delta" && !slices.Contains(fields, field) })
		Must(t, json.NewEncoder(&trace).Encode(line))
	}
	return trace.Bytes()
}
