package assignment

// This file has a student who works a sheet by listing every labelling, with none of the engine's code.

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/teach/teachtest"
	"structlab/internal/teach/worksheet"
)

func assign(t *testing.T, options string, steps int, secret string, ids ...string) (*Assignment, error) {
	t.Helper()
	o := teachtest.Options(t, "%s", options)
	data, err := lab.LoadData(&o, lab.Files{})
	teachtest.Must(t, err)
	kind, err := o.Kind()
	teachtest.Must(t, err)
	dealer, err := worksheet.NewDealer(o, kind, data, steps, nil)
	if err != nil {
		return nil, err
	}
	roster, _, err := ReadRoster([]byte("id,group\n"+strings.Join(ids, "\n")), "", IDHeading)
	teachtest.Must(t, err)
	return New(roster, secret, dealer, nil)
}

func class(t *testing.T, options string, size int) *Assignment {
	t.Helper()
	var ids []string
	for i := range size {
		ids = append(ids, fmt.Sprintf("s%03d", i+1))
	}
	a, err := assign(t, options, 3, "secret", ids...)
	teachtest.Must(t, err)
	return a
}

// A pupil makes one slip, in step 1 or always.
type pupil struct {
	slip   string
	always bool
	// places is how many decimals they write. They go on from the written weights, unless they keep the long ones.
	places    int
	keepsLong bool
	// leads are the margins by which the labellings that they found won.
	leads []float64
}

type vector = map[string]float64

func features(tokens, y []string) vector {
	phi := vector{"start " + y[0]: 1, "end " + y[len(y)-1]: 1}
	for i, label := range y {
		if phi["emission w="+tokens[i]+" as "+label]++; i > 0 {
			phi["transition "+y[i-1]+" to "+label]++
		}
	}
	return phi
}

func everyLabelling(labels []string, length int) (all [][]string) {
	if length == 0 {
		return [][]string{nil}
	}
	for _, y := range everyLabelling(labels, length-1) {
		for _, label := range labels {
			all = append(all, append(slices.Clip(y), label))
		}
	}
	return all
}

func (p *pupil) work(s *Student) map[string]entry {
	answers, w := map[string]entry{}, vector{}
	for _, b := range s.sheet.Boxes(1) {
		if b.Kind == worksheet.Weight {
			w[strings.TrimPrefix(s.boxName(b), "step 1 ")] = s.Exercise.Weights[b.Row][b.Column]
		}
	}
	for t := 1; t <= s.Exercise.Steps; t++ {
		next := p.step(s.Exercise, t, w, func(name, text string) { answers[fmt.Sprintf("step %d %s", t, name)] = entry(text) })
		if p.slip != "first-weights" {
			w = next
		}
	}
	return answers
}

func (p *pupil) step(e worksheet.Exercise, t int, w vector, write func(name, text string)) vector {
	o, x := e.Options, e.Examples[(t-1)%len(e.Examples)]
	slips := func(id string) bool { return (t == 1 || p.always) && p.slip == id }
	number := func(name string, value float64) float64 {
		if slips("wrong " + name) {
			value = 2*value + 1
		}
		write(name, strconv.FormatFloat(value, 'f', p.places, 64))
		return value
	}
	score := func(y []string) (sum float64) {
		for name, count := range features(x.Tokens, y) {
			sum += count * w[name]
		}
		return sum
	}
	cost := func(y []string) (sum float64) {
		for i := range y {
			if y[i] != x.Labels[i] {
				sum++
			}
		}
		return sum
	}
	all := everyLabelling(o.Labels, len(x.Tokens))
	find := func(name string, a float64) []string {
		objective := func(y []string) float64 { return score(y) + a*cost(y) }
		slices.SortStableFunc(all, func(u, v []string) int { return int(1e6 * (objective(v) - objective(u))) })
		best := all[0]
		if p.leads = append(p.leads, objective(best)-objective(all[1])); slips("wrong " + name) {
			best = all[len(all)-1]
		} else if slips("second best") && name == "predicted" {
			best = all[1]
		} else if slips("gold-copied") {
			best = x.Labels
		}
		for i, label := range best {
			write(fmt.Sprintf("%s label %d", name, i+1), label)
		}
		return best
	}

	predicted, adjusted := find("predicted", 0), []string(nil)
	if o.Slope() != 0 && slips("plain-prediction") {
		adjusted = find("adjusted", 0)
	} else if o.Slope() != 0 {
		adjusted = find("adjusted", o.Slope())
	}
	toward, away, rate, shrink := features(x.Tokens, x.Labels), features(x.Tokens, predicted), 1.0, 1.0
	if o.Eta != nil {
		if rate = *o.Eta; o.Schedule == "sqrt" {
			rate /= math.Sqrt(float64(t))
		}
	}
	if o.Lambda != nil && !slips("no-shrinkage") {
		shrink -= rate * *o.Lambda
	}
	switch o.Rule {
	case "crf":
		z := 0.0
		for _, y := range all {
			z += math.Exp(score(y))
		}
		z, away = number("Z", z), vector{}
		number("loss", -math.Log(number("gold probability", math.Exp(score(x.Labels))/z)))
		for _, y := range all {
			chance := math.Exp(score(y)) / z
			if slips("rounded-early") {
				chance = math.Round(100*chance) / 100
			}
			for name, count := range features(x.Tokens, y) {
				away[name] += count * chance
			}
		}
		if slips("best-path-only") {
			away = features(x.Tokens, predicted)
		}
	case "pa":
		away = features(x.Tokens, adjusted)
		norm := 0.0
		for name := range w {
			norm += (toward[name] - away[name]) * (toward[name] - away[name])
		}
		loss, norm := number("loss", cost(adjusted)+score(adjusted)-score(x.Labels)), number("squared norm", norm)
		if rate = max(0, loss) / max(norm, 1); !slips("unclipped") {
			rate = min(*o.C, rate)
		}
		rate = number("tau", rate)
	default:
		gold, best := number("gold score", score(x.Labels)), number("predicted score", score(predicted))
		switch o.Rule {
		case "perceptron":
			number("loss", best-gold)
		case "svm":
			number("loss", cost(adjusted)+score(adjusted)-gold)
			away = features(x.Tokens, adjusted)
		case "ramp":
			number("loss", cost(adjusted)+score(adjusted)-best)
			toward, away = away, features(x.Tokens, adjusted)
		case "direct":
			number("loss", cost(predicted))
			toward, rate = features(x.Tokens, adjusted), rate / *o.Epsilon
		}
	}
	if slips("flipped-sign") {
		rate = -rate
	}
	next := maps.Clone(w)
	if slips("no-update") {
		return next
	}
	for name, before := range w {
		change := rate * (toward[name] - away[name])
		if slips("no-ends") && (strings.HasPrefix(name, "start") || strings.HasPrefix(name, "end")) {
			change = 0
		}
		after := shrink*before + change
		if after == before {
			continue
		}
		if slips("change-only") {
			after = change
		}
		text := strconv.FormatFloat(after, 'f', p.places, 64)
		if write(name, text); !p.keepsLong {
			after, _ = strconv.ParseFloat(text, 64)
		}
		next[name] = after
	}
	return next
}
