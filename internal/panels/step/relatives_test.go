package step_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

func relate(t *testing.T, run *lab.Run, target step.Target, v step.Viewport) step.Relatives {
	t.Helper()
	relatives, err := step.Relate(run, target, v, nil)
	check(t, err)
	return relatives
}

const (
	// A place's from is node if it is no link, and edge stands for the start or the end.
	node, edge = -2, -1
	// Every sentence has five tokens, repeats a word, and gives a token two attributes.
	sentences = "a/X b/Y a/X c/Y b/X\nb/Y b/X c/Y a/Y c/X\nc/X a/Y c/X b/Y a/Y\n"
	length    = 5
)

// place is a node or link of the whole trellis.
type place struct{ at, from, label int }

// scene is a step of a run on those sentences, with what a test needs to find relatives by hand.
type scene struct {
	*testing.T
	run           *lab.Run
	frame         step.Frame
	v             step.Viewport
	from, to      int
	before, after map[lab.WeightName]float64
}

func forEachScene(t *testing.T, test func(s scene)) {
	for _, transitions := range []string{"all", "start", "inner", "none"} {
		for _, window := range [][2]int{{0, 5}, {0, 3}, {1, 4}, {3, 5}} {
			t.Run(fmt.Sprint(transitions, window), func(t *testing.T) {
				const options = `{"rule": "svm", "eta": 0.7, "lambda": 0.1, "features": "bias,word", "holdout": 0, "transitions": %q}`
				s := scene{T: t, run: create(t, fmt.Sprintf(options, transitions), sentences), from: window[0], to: window[1]}
				s.v = step.Viewport{TokenFrom: &s.from, TokenCount: s.to - s.from, Answers: true}
				seek(t, s.run, 3)
				s.before = s.weights()
				seek(t, s.run, 4)
				s.after, s.frame = s.weights(), draw(t, s.run, s.v)
				test(s)
			})
		}
	}
}

func (s scene) weights() map[lab.WeightName]float64 {
	all := map[lab.WeightName]float64{}
	for row := range s.run.Rows {
		for column := range s.run.Labels {
			if s.run.Uses(row) {
				all[s.run.Name(row, column)] = s.run.Current().At(row, column)
			}
		}
	}
	return all
}

// labelling returns the answer of a dot. They are listed in the order of a dictionary.
func labelling(dot int) (y []int) {
	for _, digit := range fmt.Sprintf("%0*b", length, dot) {
		y = append(y, int(digit-'0'))
	}
	return y
}

func path(dot int) (places []place) {
	from := edge
	for at, label := range labelling(dot) {
		places, from = append(places, place{at, from, label}, place{at, node, label}), label
	}
	return append(places, place{length, from, edge})
}

func (s scene) weightsAt(p place) (names []lab.WeightName) {
	labels := s.run.Labels
	switch {
	case p.from == node:
		for _, feature := range []string{"bias", "w=" + s.frame.Trace.Tokens[p.at]} {
			names = append(names, lab.WeightName{Kind: structure.Emission, Feature: feature, Label: labels[p.label]})
		}
		return names
	case p.from == edge:
		names = append(names, lab.WeightName{Kind: structure.Start, Label: labels[p.label]})
	case p.label == edge:
		names = append(names, lab.WeightName{Kind: structure.End, Label: labels[p.from]})
	default:
		names = append(names, lab.WeightName{Kind: structure.Transition, Feature: labels[p.from], Label: labels[p.label]})
	}
	if _, exists := s.before[names[0]]; !exists {
		return nil
	}
	return names
}

func (s scene) score(w map[lab.WeightName]float64, places ...place) (sum float64) {
	for _, p := range places {
		for _, name := range s.weightsAt(p) {
			sum += w[name]
		}
	}
	return sum
}

// inView keeps the places that lie wholly in the window.
func (s scene) inView(places []place) []place {
	return slices.DeleteFunc(slices.Clone(places), func(p place) bool {
		first, last := p.at, min(p.at, length-1)
		if p.from >= 0 {
			first--
		}
		return first < s.from || last >= s.to
	})
}

func everyPlace() []place {
	all := map[place]bool{}
	for dot := range 1 << length {
		for _, p := range path(dot) {
			all[p] = true
		}
	}
	return slices.Collect(maps.Keys(all))
}

func sorted[T any](items []T) string {
	var texts []string
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return strings.Join(slices.Sorted(slices.Values(texts)), " ")
}

// checkLit holds the weights and the parts that light up against those wanted.
func (s scene) checkLit(what any, r step.Relatives, weights []lab.WeightName, places []place) {
	s.Helper()
	var lit []place
	for _, part := range r.Parts {
		p := place{s.from + part.At, node, part.Label}
		if part.From != nil {
			p.from = *part.From
		}
		lit = append(lit, p)
		checkNear(s.T, fmt.Sprint(p, " before"), part.Before, s.score(s.before, p))
		checkNear(s.T, fmt.Sprint(p, " after"), part.After, s.score(s.after, p))
	}
	if sorted(r.Weights) != sorted(weights) || sorted(lit) != sorted(s.inView(places)) {
		s.Errorf("%v lights %v and %v, want %v and %v", what, r.Weights, lit, weights, s.inView(places))
	}
}

// checkUsers holds the dots and roles that light up against those of the answers that pass any of some places.
func (s scene) checkUsers(what any, r step.Relatives, places ...place) {
	s.Helper()
	var dots []int
	for dot := range 1 << length {
		if slices.ContainsFunc(path(dot), func(p place) bool { return slices.Contains(places, p) }) {
			dots = append(dots, dot)
		}
	}
	if !slices.Equal(r.Dots, dots) || !slices.Equal(r.Roles, s.rolesAmong(dots...)) {
		s.Errorf("%v lights the dots %v and %v, want %v and %v", what, r.Dots, r.Roles, dots, s.rolesAmong(dots...))
	}
}

func (s scene) rolesAmong(dots ...int) []rules.Role {
	return slices.DeleteFunc(slices.Clone(lab.SingleRoles), func(role rules.Role) bool { return !slices.Contains(dots, s.frame.Answers.Roles[role]) })
}

func TestAWeightLightsWhatUsesIt(t *testing.T) {
	forEachScene(t, func(s scene) {
		for name := range s.before {
			places := slices.DeleteFunc(everyPlace(), func(p place) bool { return !slices.Contains(s.weightsAt(p), name) })
			r := relate(s.T, s.run, step.Target{Weight: &name}, s.v)
			s.checkLit(name, r, []lab.WeightName{name}, places)
			s.checkUsers(name, r, places...)
		}
	})
}

func TestANodeOrLinkLightsItsWeightsAndItsAnswers(t *testing.T) {
	forEachScene(t, func(s scene) {
		for _, p := range s.inView(everyPlace()) {
			part := step.Part{At: p.at - s.from, Label: p.label}
			if p.from != node {
				part.From = &p.from
			}
			r := relate(s.T, s.run, step.Target{Part: &part}, s.v)
			s.checkLit(p, r, s.weightsAt(p), []place{p})
			s.checkUsers(p, r, p)
		}
		// An outer link of a cut window has no weight, and goes with the node that it touches.
		for touched, part := range map[place]step.Part{
			{s.from, node, 1}: {Label: 1, From: new(edge)}, {s.to - 1, node, 1}: {At: s.to - s.from, Label: edge, From: new(1)},
		} {
			if touched.at > 0 && touched.at < length-1 {
				r := relate(s.T, s.run, step.Target{Part: &part}, s.v)
				if s.checkUsers(part, r, touched); r.Weights != nil || !reflect.DeepEqual(r.Parts, []step.LitPart{{Part: part}}) {
					s.Errorf("the outer link at %v lights %v and %+v", touched, r.Weights, r.Parts)
				}
			}
		}
	})
}

func TestADotLightsItsPathAndAddsUp(t *testing.T) {
	forEachScene(t, func(s scene) {
		for dot := range 1 << length {
			used := map[lab.WeightName]bool{}
			for _, p := range path(dot) {
				for _, name := range s.weightsAt(p) {
					used[name] = true
				}
			}
			r := relate(s.T, s.run, step.Target{Dot: &dot}, s.v)
			s.checkLit(dot, r, slices.Collect(maps.Keys(used)), path(dot))
			checkSum(s.T, r.Answer.Before, s.score(s.before, path(dot)...))
			checkSum(s.T, r.Answer.After, s.score(s.after, path(dot)...))
			if a := r.Answer; a.Dot != dot || !slices.Equal(a.Output, labelling(dot)) || a.Cost != s.frame.Answers.Costs[dot] || !slices.Equal(r.Roles, s.rolesAmong(dot)) {
				s.Errorf("the dot %d is %+v, with the roles %v", dot, a, r.Roles)
			}
			aliases := []step.Target{{Output: labelling(dot)}}
			for _, role := range r.Roles {
				aliases = append(aliases, step.Target{Role: role})
			}
			for _, alias := range aliases {
				if !reflect.DeepEqual(relate(s.T, s.run, alias, s.v), r) {
					s.Errorf("%+v has other relatives than its dot %d", alias, dot)
				}
			}
		}
	})
}

func checkSum(t *testing.T, sum step.Sum, want float64) {
	t.Helper()
	total := 0.0
	for _, term := range sum.Terms {
		total += term
	}
	checkNear(t, "the sum of the terms", total, want)
	checkNear(t, "the score", sum.Score, want)
}

func TestEveryDotNamesItsOwnAnswer(t *testing.T) {
	long := create(t, `{"rule": "probit", "holdout": 0}`, strings.ReplaceAll(sentences, "\n", " ")+"\n")
	seek(t, long, 2)
	for _, run := range []*lab.Run{runAt(t, "vowel", "crf", 4), long} {
		plot := draw(t, run, everything).Answers
		for dot := 0; dot < len(plot.Costs); dot += 17 {
			answer := relate(t, run, step.Target{Dot: &dot}, everything).Answer
			checkSum(t, answer.Before, plot.Scores[dot])
			checkSum(t, answer.After, plot.After[dot])
		}
		if plot.All == (run == long) {
			t.Errorf("%+v answers are all listed: %v", plot.Count, plot.All)
		}
	}
}

func TestNonsenseLightsNothing(t *testing.T) {
	targets := []step.Target{
		{},
		{Meaning: "a symbol"},
		{Role: "nonsense"},
		{Role: rules.Sample},
		{Role: rules.Adjusted},
		{Dot: new(-1)},
		{Dot: new(1 << 30)},
		{Output: []int{}},
		{Output: []int{-1, 99}},
		{Output: slices.Repeat([]int{9}, 5)},
		{Part: &step.Part{At: -1}},
		{Part: &step.Part{At: 3}},
		{Part: &step.Part{Label: 99}},
		{Part: &step.Part{Label: edge}},
		{Part: &step.Part{From: new(0)}},
		{Part: &step.Part{At: 1, From: new(99)}},
		{Part: &step.Part{At: 1, From: new(edge)}},
		{Part: &step.Part{At: 1, Label: edge, From: new(0)}},
		{Part: &step.Part{At: 3, Label: edge, From: new(edge)}},
	}
	for _, run := range []*lab.Run{runAt(t, "pos", "perceptron", 6), runAt(t, "pos", "crf", 0), runAt(t, "vowel", "probit", 3)} {
		for i, target := range targets {
			if r := relate(t, run, target, step.Viewport{TokenFrom: new(99), TokenCount: 3}); !reflect.DeepEqual(r, step.Relatives{}) {
				t.Errorf("target %d lights %+v", i, r)
			}
		}
		if _, err := step.Relate(run, step.Target{Weight: &lab.WeightName{Kind: structure.Emission, Feature: "nonsense"}}, everything, nil); err == nil {
			t.Error("a weight that does not exist has relatives")
		}
	}
}
