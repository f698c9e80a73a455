package step_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
)

func words(line rules.Line) (text string) {
	for _, term := range line {
		text += term.Text + term.TeX
	}
	return strings.ToLower(text)
}

func numbers(line rules.Line) (values []float64) {
	for _, term := range line {
		if term.Number != nil {
			values = append(values, *term.Number)
		}
	}
	return values
}

// evaluate works out a calculation from left to right, up to its last equals sign, and returns the result that it states too.
func evaluate(t *testing.T, line rules.Line) (worked, stated float64) {
	t.Helper()
	sign := "+"
	for _, term := range line {
		if term.Number == nil {
			sign = term.Text
			continue
		}
		stated = *term.Number
		next, known := map[string]float64{"+": worked + stated, "−": worked - stated, "×": worked * stated, "/": worked / stated, "=": worked}[sign]
		if !known {
			t.Fatalf("the calculation %q has the sign %q", words(line), sign)
		}
		worked = next
	}
	return worked, stated
}

// outcome is how an example fares under some weights, worked out without the frame.
type outcome struct {
	wrong            bool
	cost, gold, best float64
	weights          string
}

func outcomeOf(run *lab.Run, example int) outcome {
	y, task := run.Train.Predict(example, run.Current(), nil), run.Train.Task
	return outcome{run.Train.Mistake(example, y), task.Loss(y), task.Score(task.Gold()), task.Score(y), run.Hash()}
}

// verdict returns the word that the last beat must begin with.
func verdict(was, now outcome) string {
	switch {
	case !now.wrong && was.wrong:
		return "fixed"
	case !now.wrong:
		return "still right"
	case !was.wrong:
		return "now wrong"
	case math.Abs(now.cost-was.cost) < 1e-9:
		return "still wrong"
	case now.cost < was.cost:
		return "better"
	}
	return "worse"
}

func TestEveryRuleTellsTheTruthOnEveryTask(t *testing.T) {
	seen := map[string]bool{}
	for _, task := range datasets.Table {
		for _, rule := range rules.All {
			t.Run(task.ID+"/"+rule.ID, func(t *testing.T) {
				run := create(t, fmt.Sprintf(`{"task": %q, "rule": %q, "warmStart": 0}`, task.ID, rule.ID), "")
				for _, at := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 40, 41, 42, 43} {
					seek(t, run, at)
					seen[checkStory(t, run)] = true
				}
			})
		}
	}
	if len(seen) != 6 {
		t.Errorf("the only verdicts are %v", slices.Sorted(maps.Keys(seen)))
	}
}

func TestTheStoryHoldsUnderEveryLossAndSetting(t *testing.T) {
	for _, options := range append([]string{
		`{"task": "names", "rule": "probit", "loss": "span-f1", "baseline": false}`,
		`{"task": "names", "rule": "perceptron", "loss": "span-f1"}`,
		`{"task": "pos", "rule": "svm", "loss": "zero-one"}`,
		`{"task": "pos", "rule": "pa", "loss": "mean-hamming", "c": 0.01}`,
		`{"task": "pos", "rule": "direct", "epsilon": -2}`,
		`{"task": "pos", "rule": "ramp", "lambda": 0.1}`,
		`{"task": "pos", "rule": "probit", "samples": 1}`,
		`{"task": "alarms", "rule": "svm", "costs": {"FIRE": {"SAFE": 0}}, "transitions": "none"}`,
	}, awkward...) {
		t.Run(options, func(t *testing.T) {
			for run := create(t, options, ""); run.Steps() < 30; {
				checkStory(t, run)
			}
		})
	}
}

// checkStory takes a step, holds its story against what happened, and returns the verdict.
func checkStory(t *testing.T, run *lab.Run) string {
	t.Helper()
	example := run.ExampleAt(run.Steps() + 1)
	was := outcomeOf(run, example)
	seek(t, run, run.Steps()+1)
	now, frame := outcomeOf(run, example), draw(t, run, step.Viewport{})
	if len(frame.Story) != 4 {
		t.Fatalf("step %d has %d beats", frame.Step, len(frame.Story))
	}
	for i, beat := range frame.Story {
		all := numbers(slices.Concat(beat.Says, beat.Note))
		if words(beat.Says) == "" || words(beat.Note) == "" || len(all) == 0 && i != 2 || slices.ContainsFunc(all, math.IsNaN) {
			t.Errorf("beat %d of step %d says %q and %q, with %v", i+1, frame.Step, words(beat.Says), words(beat.Note), all)
		}
	}
	predict, update, again := frame.Story[0].Says, words(frame.Story[2].Says), frame.Story[3].Says
	if !slices.Contains(numbers(predict), was.best) {
		t.Errorf("step %d predicts with the numbers %v, and the best score is %v", frame.Step, numbers(predict), was.best)
	}
	still, shrinks := frame.Changes.Total == 0, frame.Trace.Shrink < 1
	if strings.Contains(update, "no weight") != (still && !shrinks) || strings.Contains(update, "only shrink") != (still && shrinks) {
		t.Errorf("step %d moves %d weights and shrinks by %v, but says %q", frame.Step, frame.Changes.Total, frame.Trace.Shrink, update)
	}
	if still && !shrinks && was.weights != now.weights {
		t.Errorf("step %d says %q, but the weights have changed", frame.Step, update)
	}
	want := verdict(was, now)
	if !strings.HasPrefix(words(again), want) {
		t.Errorf("step %d goes from %+v to %+v, but says %q", frame.Step, was, now, words(again))
	}
	if told := numbers(again); math.Abs(was.gold-now.gold) > 1e-6 && !(slices.Contains(told, was.gold) && slices.Contains(told, now.gold)) {
		t.Errorf("step %d takes the right answer from %v to %v, but tells of %v", frame.Step, was.gold, now.gold, told)
	}
	worked, stated := evaluate(t, frame.Formula.Working)
	checkNear(t, fmt.Sprint("the working of step ", frame.Step), worked, frame.Trace.Loss)
	checkNear(t, fmt.Sprint("the stated loss of step ", frame.Step), stated, frame.Trace.Loss)
	return want
}
