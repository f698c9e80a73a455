package compare

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func options(task, rule string) lab.Options {
	return lab.Options{Task: task, RuleOptions: lab.RuleOptions{Rule: rule}}
}

func runAt(t *testing.T, o lab.Options, step int) *lab.Run {
	t.Helper()
	run := must(lab.Create(o, lab.Files{}, nil))
	if err := run.Seek(step, nil); err != nil {
		t.Fatal(err)
	}
	return run
}

func heldOutLoss(run *lab.Run) float64 {
	_, loss := run.Test.Measure(run.Final(), structure.Upto[int](run.Test.Len()))
	return loss
}

func TestEachColumnIsThatRulesOwnStep(t *testing.T) {
	for _, task := range []string{"pos", "vowel", "points", "trees"} {
		updates := must(Update(runAt(t, options(task, "svm"), 0), nil))
		for i, rule := range rules.All {
			o := options(task, rule.ID)
			o.WarmStart = new(0)
			run := runAt(t, o, 0)
			trace, column := must(run.Step()), updates.Columns[i]
			_, after := run.Train.Measure(run.Current(), []int{trace.Example})
			if column.Loss != trace.Loss || column.TaskLossAfter != after || len(updates.Weights) == 0 {
				t.Errorf("%s: %+v, but the step's loss is %v and leaves %v", task, column, trace.Loss, after)
			}
			for k, name := range updates.Weights {
				row, label, _ := run.Locate(name)
				if got := run.Current().At(row, label); got != column.Deltas[k] {
					t.Errorf("%s, %s: %v moves by %v, not %v", task, rule.ID, name, got, column.Deltas[k])
				}
			}
		}
	}
}

func TestRulesThatRefuseTheLossSayWhy(t *testing.T) {
	o := options("names", "crf")
	o.Loss = "span-f1"
	run := runAt(t, o, 5)
	updates, results := must(Update(run, nil)), must(Race(run, Effort{Epochs: 1, Seeds: 1}, nil))
	plots := must(Answers(run, nil))
	for i, rule := range rules.All {
		if (plots.Rules[i].Facts == nil) != rule.Augmented {
			t.Errorf("%s has the facts %+v", rule.ID, plots.Rules[i].Facts)
		}
		for _, reason := range []string{plots.Rules[i].Refusal, updates.Columns[i].Refusal, results.Lanes[i].Failure} {
			if strings.Contains(reason, "span") != rule.Augmented {
				t.Errorf("%s: %q", rule.ID, reason)
			}
		}
	}
}

func TestALaneEndsWhereItsOwnRunsDo(t *testing.T) {
	for _, task := range []string{"pos", "vowel", "points", "trees"} {
		run := runAt(t, options(task, "svm"), 7)
		results, last := must(Race(run, Effort{Epochs: 4, Seeds: 2}, nil)), 4*run.Train.Len()
		for _, lane := range results.Lanes {
			var finals []float64
			for seed := range uint64(2) {
				o := options(task, lane.Parameters.Rule)
				o.Seed = new(1 + seed)
				own := runAt(t, o, last-lane.WarmSteps)
				if warm := *own.Options().WarmStart * own.Train.Len(); warm != lane.WarmSteps || !slices.Contains(lane.Steps, warm) {
					t.Errorf("%s, %s: %d warm steps, not %d, among %v", task, o.Rule, lane.WarmSteps, warm, lane.Steps)
				}
				finals = append(finals, heldOutLoss(own))
			}
			end := len(lane.Steps) - 1
			if lane.Steps[end] != last || lane.Test[end] != spreadOf(finals) || lane.Test[0] != results.Lanes[0].Test[0] {
				t.Errorf("%s, %s: %v at step %d, but its runs reach %v", task, lane.Parameters.Rule, lane.Test[end], lane.Steps[end], finals)
			}
		}
	}
}

func TestTheBestValueHasTheLowestHeldOutLoss(t *testing.T) {
	o := options("pos", "svm")
	o.Eta = new(0.25)
	run := runAt(t, o, 0)
	sweep := must(Sweep(run, "eta", Effort{Epochs: 2, Seeds: 1}, nil))
	if len(sweep.Trials) != 10 || sweep.Trials[sweep.Current].Value != 0.25 {
		t.Fatalf("%+v", sweep)
	}
	for _, trial := range sweep.Trials {
		o.Eta = &trial.Value
		if want := heldOutLoss(runAt(t, o, 2*run.Train.Len())); trial.Test.Mean != want || want < sweep.Trials[sweep.Best].Test.Mean {
			t.Errorf("η %v gives %v, and its own run %v", trial.Value, trial.Test.Mean, want)
		}
	}
}

func TestEveryNumericParameterSweeps(t *testing.T) {
	for _, rule := range rules.All {
		for _, parameter := range rule.Parameters {
			sweep, err := Sweep(runAt(t, options("tiny", rule.ID), 0), parameter.ID, Effort{Epochs: 1, Seeds: 1}, nil)
			numeric := parameter.Kind == "number" || parameter.Kind == "integer"
			if (err == nil) != numeric || slices.ContainsFunc(sweep.Trials, func(trial Trial) bool { return trial.Failure != "" }) {
				t.Errorf("%s, %s: %+v, %v", rule.ID, parameter.ID, sweep.Trials, err)
			}
		}
	}
}

func TestASweepMarksWhatDivergesOrIsNotAllowed(t *testing.T) {
	o := lab.Options{RuleOptions: lab.RuleOptions{Rule: "svm", Eta: new(1e300), Lambda: new(0.0)}}
	run := must(lab.Create(o, lab.Files{Data: []byte("a X\nb Y\n\nb Y\na X\n")}, nil))
	sweep := must(Sweep(run, "eta", Effort{Epochs: 2, Seeds: 1}, nil))
	if best := sweep.Trials[sweep.Best]; !sweep.Trials[sweep.Current].Diverged || best.Test != nil || best.Train.Mean != 0 {
		t.Errorf("%+v", sweep)
	}
	sweep = must(Sweep(run, "lambda", Effort{Epochs: 2, Seeds: 1}, nil))
	if refused := sweep.Trials[1]; sweep.Best != -1 || refused.Diverged || !strings.Contains(refused.Failure, "at most 1") {
		t.Errorf("%+v", sweep)
	}
}

func TestLargeDataIsSampled(t *testing.T) {
	var text strings.Builder
	for i := range 9000 {
		fmt.Fprintf(&text, "the D\nn%d N\nv%d V\n\n", i%500, i%70)
	}
	run := must(lab.Create(lab.Options{Holdout: new(0.2)}, lab.Files{Data: []byte(text.String())}, nil))
	run = must(lab.Open(must(run.Save()), nil))
	sweep := must(Sweep(run, "eta", Effort{Epochs: 1, Seeds: 1}, nil))
	if sweep.Train.Total != 7200 || sweep.Train.Used >= 7200 || sweep.Trials[sweep.Best].Test.Mean > 0.01 {
		t.Errorf("%+v", sweep)
	}
}

func TestWeightsAloneAreRefused(t *testing.T) {
	run := must(lab.Open(must(runAt(t, options("pos", "svm"), 5).SaveWeights()), nil))
	_, update := Update(run, nil)
	_, race := Race(run, Effort{Epochs: 1, Seeds: 1}, nil)
	if !errors.Is(update, sandbox.ErrNoData) || !errors.Is(race, sandbox.ErrNoData) {
		t.Errorf("the errors are %v and %v", update, race)
	}
}

func TestTheRunIsLeftAsItWas(t *testing.T) {
	stop, effort := errors.New("stop"), Effort{Epochs: 1, Seeds: 1}
	run := runAt(t, options("pos", "probit"), 40)
	// After an edit, looking at the step takes a replay.
	if err := run.Edit(run.Name(0, 0), 2); err != nil {
		t.Fatal(err)
	}
	before := must(run.Save())
	for _, reports := range []int{0, 4, math.MaxInt} {
		for i, look := range []func(lab.Job) error{
			func(job lab.Job) error { _, err := Update(run, job); return err },
			func(job lab.Job) error { _, err := Race(run, effort, job); return err },
			func(job lab.Job) error { _, err := Sweep(run, "eta", effort, job); return err },
		} {
			left := reports
			err := look(func(lab.Progress) error {
				if left--; left < 0 {
					return stop
				}
				return nil
			})
			if errors.Is(err, stop) != (reports < math.MaxInt) || !bytes.Equal(must(run.Save()), before) {
				t.Errorf("view %d, stopped after %d reports: error %v, at step %d", i, reports, err, run.Steps())
			}
		}
	}
}
