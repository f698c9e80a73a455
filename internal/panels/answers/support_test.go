package answers_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/random"
	"structlab/internal/panels/answers"
	"structlab/internal/structure"
	"structlab/internal/userjson"
)

var (
	labels = []string{"B-X", "I-X", "O"}
	costs  = map[[2]string]float64{{"B-X", "O"}: 2.5, {"O", "I-X"}: 0.25, {"I-X", "B-X"}: 0}
	losses = []string{"hamming", "mean-hamming", "zero-one", "span-f1"}
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

// chainRun trains on random sentences of one length, whose only feature is the word.
func chainRun(t *testing.T, length int, loss, rule string) *lab.Run {
	t.Helper()
	var data strings.Builder
	dice := random.New(uint64(length))
	for range 6 {
		for range length {
			fmt.Fprintf(&data, "%c/%s ", 'a'+dice.IntN(5), labels[dice.IntN(len(labels))])
		}
		data.WriteString("\n")
	}
	o := lab.Options{Loss: loss, Labels: labels, Features: "word", Holdout: new(0.0), WarmStart: new(0)}
	check(t, userjson.Decode([]byte(rule), &o.RuleOptions))
	o.Costs = map[string]map[string]float64{}
	for pair, cost := range costs {
		o.Costs[pair[0]] = map[string]float64{pair[1]: cost}
	}
	run, err := lab.Create(o, lab.Files{Data: []byte(data.String())}, nil)
	check(t, err)
	return run
}

type weights = map[lab.WeightName]float64

func weightsOf(run *lab.Run) weights {
	w := weights{}
	for row := range run.Rows {
		for column := range run.Labels {
			w[run.Name(row, column)] = run.Current().At(row, column)
		}
	}
	return w
}

// shown is a step's plot, beside what a test needs to work it out again without the engine.
type shown struct {
	answers.Plot
	outputs       []learn.Output
	trace         lab.Trace
	before, after weights
	loss          string
}

// takeStep plots the run's next step, and takes it.
func takeStep(t *testing.T, run *lab.Run, look ...func(*lab.Moment, shown)) shown {
	t.Helper()
	s := shown{before: weightsOf(run), loss: run.Options().Loss}
	check(t, run.StepWith(func(m *lab.Moment) error {
		list := answers.NewList(run.Problem, m)
		s.Plot, s.outputs, s.trace = list.Plot(), list.Outputs, run.Summary(m)
		for _, see := range look {
			see(m, s)
		}
		return nil
	}))
	s.after = weightsOf(run)
	return s
}

func (s shown) names(dot int) []string { return structure.Pick(labels, s.outputs[dot]) }

func (s shown) score(w weights, y []string) float64 {
	sum := w[lab.WeightName{Kind: structure.Start, Label: y[0]}] + w[lab.WeightName{Kind: structure.End, Label: y[len(y)-1]}]
	for i, label := range y {
		sum += w[lab.WeightName{Kind: structure.Emission, Feature: "w=" + s.trace.Tokens[i], Label: label}]
		if i > 0 {
			sum += w[lab.WeightName{Kind: structure.Transition, Feature: y[i-1], Label: label}]
		}
	}
	return sum
}

func (s shown) cost(y []string) (sum float64) {
	gold := s.trace.Gold
	switch {
	case slices.Equal(y, gold):
		return 0
	case s.loss == "zero-one":
		return 1
	case s.loss == "span-f1":
		return spanLoss(spans(gold), spans(y))
	}
	for i := range y {
		if cost, given := costs[[2]string{gold[i], y[i]}]; given {
			sum += cost
		} else if y[i] != gold[i] {
			sum++
		}
	}
	if s.loss == "mean-hamming" {
		return sum / float64(len(y))
	}
	return sum
}

func spans(y []string) (found [][2]int) {
	for i, label := range y {
		if label == "I-X" && i > 0 && y[i-1] != "O" {
			found[len(found)-1][1] = i
		} else if label != "O" {
			found = append(found, [2]int{i, i})
		}
	}
	return found
}

func spanLoss(gold, found [][2]int) float64 {
	both := slices.DeleteFunc(slices.Clone(found), func(span [2]int) bool { return !slices.Contains(gold, span) })
	return 1 - 2*float64(len(both))/float64(len(gold)+len(found))
}

type point struct{ cost, score float64 }

// enumerate returns every labelling's point, under some weights.
func (s shown) enumerate(w weights) (points []point) {
	y := make([]string, len(s.trace.Gold))
	var fill func(at int)
	fill = func(at int) {
		if at == len(y) {
			points = append(points, point{s.cost(y), s.score(w, y)})
			return
		}
		for _, y[at] = range labels {
			fill(at + 1)
		}
	}
	fill(0)
	return points
}

// corners keeps the highest point of each cost, unless it is on or under the line between two others.
func corners(points []point) (hull []point) {
	highest := map[float64]point{}
	for _, p := range points {
		if other, known := highest[p.cost]; !known || p.score > other.score {
			highest[p.cost] = p
		}
	}
	tops := slices.SortedFunc(maps.Values(highest), func(a, b point) int { return cmp.Compare(a.cost, b.cost) })
	for i, p := range tops {
		covered := slices.ContainsFunc(tops[:i], func(a point) bool {
			return slices.ContainsFunc(tops[i+1:], func(b point) bool {
				return p.score <= a.score+(b.score-a.score)*(p.cost-a.cost)/(b.cost-a.cost)+1e-9
			})
		})
		if !covered {
			hull = append(hull, p)
		}
	}
	return hull
}

func (s shown) checkHull(t *testing.T, want []point) {
	t.Helper()
	var got []point
	for _, corner := range s.Hull {
		got = append(got, point{s.Costs[corner.Dot], s.Scores[corner.Dot]})
	}
	if !s.HasHull || !slices.EqualFunc(got, want, func(a, b point) bool { return near(a.cost, b.cost) && near(a.score, b.score) }) {
		t.Errorf("step %d has the hull %v (%v), want %v", s.trace.T, got, s.HasHull, want)
	}
}

// checkDots holds each dot against its own labelling, which no other dot may have.
func (s shown) checkDots(t *testing.T) {
	t.Helper()
	seen := map[string]bool{}
	for dot := range s.Costs {
		y := s.names(dot)
		got, want := []float64{s.Costs[dot], s.Scores[dot], s.After[dot]}, []float64{s.cost(y), s.score(s.before, y), s.score(s.after, y)}
		if !slices.EqualFunc(got, want, near) || seen[fmt.Sprint(y)] {
			t.Fatalf("at step %d, %v is repeated or has the cost and scores %v, want %v", s.trace.T, y, got, want)
		}
		seen[fmt.Sprint(y)] = true
	}
}
