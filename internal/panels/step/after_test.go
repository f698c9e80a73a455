package step_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// awkward has runs whose steps are hard to take back. With ηλ = 0.9 the model folds its
// scale into the weights every five steps, and with ηλ = 1 at every step.
var awkward = []string{
	`{"task": "pos", "rule": "perceptron"}`,
	`{"task": "pos", "rule": "svm", "eta": 1, "lambda": 0.9, "schedule": "constant"}`,
	`{"task": "names", "rule": "crf", "eta": 1, "lambda": 0.9, "schedule": "constant"}`,
	`{"task": "alarms", "rule": "ramp", "eta": 1, "lambda": 1, "schedule": "constant"}`,
	`{"task": "pos", "rule": "probit", "eta": 1, "lambda": 0.9, "schedule": "constant", "average": false}`,
	`{"task": "vowel", "rule": "crf", "eta": 1, "lambda": 0.9, "schedule": "constant"}`,
}

// stepWithEdit takes a step, and before every third sets a weight by hand.
func stepWithEdit(t *testing.T, run *lab.Run) {
	t.Helper()
	if run.Steps()%3 == 2 {
		check(t, run.Edit(run.Name(run.Rows-1, 0), 2.5))
	}
	seek(t, run, run.Steps()+1)
}

func TestAfterIsWhatTheStepLeaves(t *testing.T) {
	for _, options := range awkward {
		run := create(t, options, "")
		for range 12 {
			stepWithEdit(t, run)
			frame := draw(t, run, everything)
			what := fmt.Sprint(options, " at step ", frame.Step)
			checkMapsAfter(t, what, run, frame.Weights)
			again, task := run.Train.Predict(frame.Example, run.Current(), nil), run.Train.Task
			got := []float64{frame.Facts.Gold.After, frame.Facts.Again.After, frame.Facts.Again.Cost, frame.Answers.After[frame.Answers.Roles[rules.Gold]]}
			if want := []float64{task.Score(task.Gold()), task.Score(again), task.Loss(again), task.Score(task.Gold())}; !slices.Equal(got, want) {
				t.Errorf("%s: the facts have %v, and the run %v", what, got, want)
			}
			if scores, ok := task.(lattice.Scores); ok {
				checkTrellisAfter(t, what, frame.TrellisAfter, scores, again)
			}
		}
	}
}

func checkMapsAfter(t *testing.T, what string, run *lab.Run, w step.Weights) {
	t.Helper()
	for _, row := range slices.Concat(w.Emission, w.Transition) {
		for i, got := range row.After {
			name := lab.WeightName{Kind: structure.End, Label: row.Feature}
			if i < len(w.Columns) {
				name = lab.WeightName{Kind: row.Kind, Feature: row.Feature, Label: run.Labels[w.Columns[i]]}
			}
			if want := weightOf(t, run, name); got != want {
				t.Fatalf("%s: the heat map leaves %v at %v, and the run at %v", what, name, got, want)
			}
		}
	}
}

func checkTrellisAfter(t *testing.T, what string, after *step.Trellis, scores lattice.Scores, again []int) {
	t.Helper()
	if path := after.Paths[len(after.Paths)-1]; path.Role != rules.Again || !slices.Equal(path.Labels, again) {
		t.Errorf("%s: the last path is %+v, and the run predicts %v", what, path, again)
	}
	sums := lattice.From(scores, len(after.Emission[0])).LogSums()
	for token, row := range after.Emission {
		for label, got := range row {
			if got != scores.Emission(token, label) || after.Marginals != nil && math.Abs(after.Marginals[token][label]-sums.Node(token, label)) > 1e-12 {
				t.Fatalf("%s: the node %d, %d is not the run's", what, token, label)
			}
		}
	}
}

// look asks for everything that the page can ask of a step.
func look(t *testing.T, run *lab.Run) {
	t.Helper()
	draw(t, run, everything)
	for _, target := range []step.Target{{Role: rules.Again}, {Weight: new(run.Name(0, 0))}, {Part: &step.Part{}}} {
		relate(t, run, target, everything)
	}
	_, err := step.ListSamples(run, step.SampleRequest{Count: 5}, nil)
	check(t, err)
}

func TestLookingChangesNoBitOfTheRun(t *testing.T) {
	for _, options := range awkward {
		seen, unseen := create(t, options, ""), create(t, options, "")
		for range 12 {
			look(t, seen)
			if !bytes.Equal(saved(t, seen), saved(t, unseen)) {
				t.Fatalf("%s differs after a look at step %d", options, seen.Steps())
			}
			stepWithEdit(t, seen)
			stepWithEdit(t, unseen)
		}
	}
}

func saved(t *testing.T, run *lab.Run) []byte {
	t.Helper()
	file, err := run.Save()
	check(t, err)
	return slices.Concat(file, run.EncodeWeights(run.Current()), run.EncodeWeights(run.Final()))
}

func TestWeightsAloneHaveNoStepToLookAt(t *testing.T) {
	file, err := runAt(t, "pos", "probit", 9).SaveWeights()
	check(t, err)
	run, err := lab.Open(file, nil)
	check(t, err)
	hash, frame := run.Hash(), draw(t, run, everything)
	checkMapsAfter(t, "weights alone", run, frame.Weights)
	_, relating := step.Relate(run, step.Target{Role: rules.Gold}, everything, nil)
	_, sampling := step.ListSamples(run, step.SampleRequest{}, nil)
	if frame.Answers != nil || frame.Story != nil || relating == nil || sampling == nil || run.Hash() != hash {
		t.Errorf("the frame has %v and %v, and the errors are %v and %v", frame.Answers, frame.Story, relating, sampling)
	}
}

func TestMovedSumsUpTheChanges(t *testing.T) {
	for _, rule := range rules.All {
		run := runAt(t, "pos", rule.ID, 0)
		for range 25 {
			seek(t, run, run.Steps()+1)
			frame := draw(t, run, everything)
			for sign, moves := range map[float64]step.Moves{1: frame.Moved.Up, -1: frame.Moved.Down} {
				want := slices.DeleteFunc(slices.Clone(frame.Changes.Rows), func(c step.Change) bool { return c.Delta*sign < 0 })
				even := len(want) > 0 && !slices.ContainsFunc(want, func(c step.Change) bool { return c.Delta != want[0].Delta })
				same := func(a, b step.Change) bool { return a.Weight == b.Weight && a.Before == b.Before && a.After == b.After }
				if moves.Total != len(want) || !slices.EqualFunc(moves.Rows, want[:min(8, len(want))], same) || even != (moves.By != 0) || even && moves.By != want[0].Delta {
					t.Errorf("%s at step %d has the moves %+v, want %v", rule.ID, frame.Step, moves, want)
				}
			}
			for _, name := range frame.Moved.Cancelled {
				roles := relate(t, run, step.Target{Weight: &name}, everything).Roles
				moved := slices.ContainsFunc(frame.Changes.Rows, func(c step.Change) bool { return c.Weight == name })
				if moved || !slices.Contains(roles, frame.Facts.Toward) || !slices.Contains(roles, frame.Facts.Away) {
					t.Errorf("%s at step %d cancels %v, which is used by %v", rule.ID, frame.Step, name, roles)
				}
			}
		}
	}
}
