package weights

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/userjson"
)

var fishAsVerb = lab.WeightName{Kind: structure.Emission, Feature: "w=fish", Label: "VERB"}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, options string, step int) *lab.Run {
	t.Helper()
	var o lab.Options
	check(t, userjson.Decode([]byte(options), &o))
	run, err := lab.Create(o, lab.Files{}, nil)
	check(t, err)
	check(t, run.Seek(step, nil))
	return run
}

func state(r *lab.Run) string {
	return fmt.Sprintf("%d %s %s", r.Steps(), r.EncodeWeights(r.Current()), r.EncodeWeights(r.Final()))
}

func forEachRule(t *testing.T, test func(t *testing.T, options string)) {
	for _, rule := range rules.All {
		t.Run(rule.ID, func(t *testing.T) { test(t, fmt.Sprintf(`{"task":"pos","rule":%q}`, rule.ID)) })
	}
}

func TestAnEditComesBeforeTheStepAndStaysWithTheRun(t *testing.T) {
	forEachRule(t, func(t *testing.T, options string) {
		run, byHand := start(t, options, 9), start(t, options, 8)
		check(t, Set(run, fishAsVerb, 1, nil))
		check(t, Set(run, fishAsVerb, 7, nil))
		check(t, byHand.Edit(fishAsVerb, 1))
		check(t, byHand.Edit(fishAsVerb, 7))
		check(t, byHand.Seek(9, nil))
		reading, err := Read(run, fishAsVerb, nil)
		check(t, err)
		if state(run) != state(byHand) || float32(reading.Before) != 7 {
			t.Fatalf("the edit did not come before step 9: it reads %v", reading)
		}
		saved, err := run.Save()
		check(t, err)
		opened, err := lab.Open(saved, nil)
		check(t, err)
		check(t, opened.Seek(0, nil))
		check(t, opened.Seek(9, nil))
		edits := step.Edits(opened)
		if state(opened) != state(run) || !slices.Equal(edits, []step.Edit{{After: 8, Weight: fishAsVerb, Value: 7}}) {
			t.Fatalf("a saved run replays differently, with the edits %v", edits)
		}
		check(t, Remove(opened, edits[0], nil))
		if state(opened) != state(start(t, options, 9)) || Remove(opened, edits[0], nil) == nil {
			t.Error("removing the edit left a trace of it")
		}
	})
}

func TestARefusedEditChangesNothing(t *testing.T) {
	run := start(t, `{"task":"pos"}`, 5)
	before := state(run)
	err := Set(run, fishAsVerb, 1e200, nil)
	if err == nil || !strings.Contains(err.Error(), "no further from 0") || state(run) != before || len(step.Edits(run)) > 0 {
		t.Errorf("the error is %v, and the edits %v", err, step.Edits(run))
	}
}

// stepThrough watches a weight one step at a time.
func stepThrough(t *testing.T, run *lab.Run, weight lab.WeightName, until int) (points []Point, moves []Move) {
	t.Helper()
	row, column, err := run.Locate(weight)
	check(t, err)
	check(t, run.Seek(0, nil))
	for {
		points = append(points, Point{run.Steps(), run.Current().At(row, column), run.Final().At(row, column)})
		if run.Steps() == until {
			return points, moves
		}
		check(t, run.StepWith(func(m *lab.Moment) error {
			if delta := m.Delta(row, column); delta != 0 {
				moves = append(moves, Move{m.T, delta})
			}
			return nil
		}))
	}
}

func TestAShortHistoryIsWhatSteppingGives(t *testing.T) {
	forEachRule(t, func(t *testing.T, options string) {
		run := start(t, options, 20)
		check(t, Set(run, fishAsVerb, -9, nil))
		before := state(run)
		h, err := Follow(run, fishAsVerb, 100, nil)
		check(t, err)
		if state(run) != before {
			t.Error("the run has moved")
		}
		if points, moves := stepThrough(t, run, fishAsVerb, 100); !slices.Equal(h.Points, points) || !slices.Equal(h.Moves, moves) {
			t.Errorf("the history is %v, want %v and %v", h, points, moves)
		}
	})
}

func TestALongHistoryIsBoundedAndKeepsItsExtremes(t *testing.T) {
	run := start(t, `{"task":"pos","rule":"crf"}`, 2000)
	weight := lab.WeightName{Kind: structure.Start, Label: "NOUN"}
	check(t, run.Edit(weight, 25))
	h, err := Follow(run, weight, 5000, nil)
	check(t, err)
	points, moves := stepThrough(t, run, weight, 5000)
	if len(h.Points) > 4*stretches+1 || !slices.Contains(h.Points, points[2000]) || h.High != points[2000].Value {
		t.Errorf("%d points reach %v, and the edit is at %v", len(h.Points), h.High, points[2000])
	}
	if slices.ContainsFunc(h.Points, func(p Point) bool { return p != points[p.Step] }) {
		t.Error("a point is not the weight at its step")
	}
	if !slices.Equal(h.Moves, moves[h.Earlier:len(moves)-h.Later]) || len(h.Moves) != 2*nearbyMoves || h.Moves[nearbyMoves].Step <= 2000 {
		t.Errorf("%d moves are listed, after %d and before %d of %d", len(h.Moves), h.Earlier, h.Later, len(moves))
	}
}

func TestSeekCleanStopsOnTheFirstCleanEpochFromAnywhere(t *testing.T) {
	const options = `{"task":"tiny","rule":"perceptron"}`
	reference := start(t, options, 0)
	found, err := reference.SeekNext("clean-epoch", 50, nil)
	check(t, err)
	end := reference.Steps()
	if !found || end <= reference.Train.Len() {
		t.Fatalf("the task should take more than an epoch to learn, and it stopped at step %d", end)
	}
	for from := range end {
		for _, to := range []int{end - 1, end, end + 7} {
			run := start(t, options, from)
			found, err := SeekClean(run, from, to, nil)
			check(t, err)
			if found != (to >= end) || run.Steps() != min(to, end) {
				t.Errorf("from %d to %d: found is %v at step %d, and the first clean epoch ends at %d", from, to, found, run.Steps(), end)
			}
		}
	}
}
