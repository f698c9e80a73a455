package compare

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/panels/answers"
	"structlab/internal/rules"
)

func TestEachPlotIsThatRulesOwnStep(t *testing.T) {
	listed := map[bool]int{}
	for _, task := range []string{"pos", "names", "alarms", "vowel", "points", "trees"} {
		for _, step := range []int{0, 3, 6, 9, 30} {
			run := runAt(t, options(task, "svm"), step)
			before := must(run.Save())
			plots := must(Answers(run, nil))
			if !bytes.Equal(before, must(run.Save())) || plots.Step != max(1, step) {
				t.Fatalf("%s: plotting step %d gives step %d, or changes the run", task, step, plots.Step)
			}
			listed[plots.All]++
			for _, plot := range plots.Rules {
				err := sandbox.Before(run, nil, func() error {
					return run.Preview(plot.Parameters, func(m *lab.Moment) error {
						checkPlot(t, run.Problem, m, plots, plot)
						return nil
					})
				})
				if err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if len(listed) != 2 {
		t.Errorf("the examples that are listed, and those too large, number %v", listed)
	}
}

// checkPlot holds a rule's part of the plots against the plot that it has alone.
func checkPlot(t *testing.T, p *lab.Problem, m *lab.Moment, plots Plots, plot Plot) {
	t.Helper()
	list := answers.NewList(p, m)
	alone, lowest := list.Plot(), slices.Min(plots.Scores)
	places := make([]int, len(list.Outputs))
	for dot, y := range list.Outputs {
		place := slices.Index(plots.Spelled, answers.Spell(p, m.Example, y))
		if places[dot] = place; place < 0 && plots.All && alone.Scores[dot] >= lowest ||
			place >= 0 && (plots.Scores[place] != alone.Scores[dot] || plots.Costs[place] != alone.Costs[dot]) {
			t.Fatalf("%s: %v has the dot %d", m.Rule.Rule, y, place)
		}
	}
	for role, dot := range alone.Roles {
		if place, has := plot.Roles[role]; has == (role == rules.Again) || has && place != places[dot] {
			t.Errorf("%s: the %s answer has the dot %d, want %d", m.Rule.Rule, role, place, places[dot])
		}
	}
	for _, share := range alone.Shares {
		shown := slices.Contains(plot.Shares, answers.Share{Dot: places[share.Dot], Before: share.Before, After: share.Before})
		if !shown && (places[share.Dot] >= 0 || plots.All && share.Before >= notableShare) {
			t.Errorf("%s: the share %+v is missing", m.Rule.Rule, share)
		}
	}
	fewest := fewestDots
	if plots.Count.AtMost(fewest) {
		fewest = int(plots.Count.Exact)
	}
	if plot.Moves != m.Moves() || len(plots.Scores) < fewest || math.Abs(slices.Max(plots.Scores)-plot.Facts.Predicted.Score) > 1e-9 {
		t.Errorf("%s: there are %d dots for %+v", m.Rule.Rule, len(plots.Scores), plot)
	}
}
