package tasks_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/core/score"
	"structlab/core/segment"
	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/panels/tasks"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

var ruleIDs = []string{"perceptron", "svm", "pa", "crf", "direct", "ramp", "probit"}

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

func frameOf(run *lab.Run) step.Frame {
	return must(step.Draw(run, step.Viewport{TokenCount: 256}, nil))
}

func checkNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*max(1, math.Abs(want))) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestDrawingLeavesTheRunAsItWas(t *testing.T) {
	for _, task := range []string{"names", "casino", "letters", "alarms", "outliers", "vowel"} {
		for _, step := range []int{0, 9} {
			drawn, plain := runAt(t, options(task, "probit"), step), runAt(t, options(task, "probit"), step+3)
			if p := must(tasks.Draw(drawn, nil)); p.Step != step || drawn.Steps() != step {
				t.Errorf("%s: drawing step %d gave step %d and left the run at %d", task, step, p.Step, drawn.Steps())
			}
			if err := drawn.Seek(step+3, nil); err != nil || drawn.Hash() != plain.Hash() {
				t.Errorf("%s: drawing step %d changed the later weights (error %v)", task, step, err)
			}
		}
	}
}

func TestWeightsAloneHaveOnlyTheirImages(t *testing.T) {
	trained := runAt(t, options("letters", "svm"), 50)
	run := must(lab.Open(must(trained.SaveWeights()), nil))
	if p := must(tasks.Draw(run, nil)); p.Word != nil {
		t.Error("a run without examples has a word")
	}
	if got, want := must(tasks.DrawStencils(run, false, nil)), must(tasks.DrawStencils(trained, true, nil)); !reflect.DeepEqual(got, want) {
		t.Error("the images differ from the averaged ones that were saved")
	}
}

func at(m [][]float64, s tasks.Stretch) float64 { return m[s.Onset][s.Offset-s.Onset-1] }

func TestSegmentMapsPeakAtTheDecodedSpans(t *testing.T) {
	for _, rule := range ruleIDs {
		run := runAt(t, options("vowel", rule), 7)
		picture, facts := must(tasks.Draw(run, nil)), frameOf(run).Facts
		s := picture.Segment
		outputs := map[rules.Role]*rules.Output{
			rules.Gold: &facts.Gold, rules.Predicted: &facts.Predicted, rules.Adjusted: facts.Adjusted, rules.Again: &facts.Again,
		}
		for _, stretch := range s.Stretches {
			output := outputs[stretch.Role]
			checkNear(t, rule+" score", at(s.Scores, stretch), output.Score)
			checkNear(t, rule+" score afterwards", at(picture.SegmentAfter.Scores, stretch), output.After)
			checkNear(t, rule+" cost", at(s.Costs, stretch), output.Cost)
		}
		checkNear(t, rule+" best score", slices.Max(slices.Concat(s.Scores...)), facts.Predicted.Score)
		checkNear(t, rule+" best score afterwards", slices.Max(slices.Concat(picture.SegmentAfter.Scores...)), facts.Again.After)
		if a := facts.Adjusted; a != nil {
			checkNear(t, rule+" best adjusted score", slices.Max(slices.Concat(s.Adjusted...)), a.Score+s.Factor*a.Cost)
		}
		if err := run.Explain(nil, func(m *lab.Moment) error {
			for _, sample := range m.Samples {
				share := at(s.Chances, tasks.Stretch{Span: segment.SpanOf(sample.Output)})
				checkNear(t, "a sample's share", share, float64(sample.Count)/float64(*run.Options().Samples))
			}
			return nil
		}); err != nil {
			t.Fatal(err)
		}
		if rule == "crf" {
			checkNear(t, "gold's probability", at(s.Chances, s.Stretches[0]), facts.GoldChance)
		}
	}
}

func TestChancesSumOverTheSpansThatCoverAFrame(t *testing.T) {
	for _, rule := range []string{"crf", "probit"} {
		s := must(tasks.Draw(runAt(t, options("vowel", rule), 3), nil)).Segment
		total, inside := 0.0, make([]float64, len(s.Frames))
		for onset, row := range s.Chances {
			for j, chance := range row {
				total += chance
				for frame := onset; frame <= onset+j; frame++ {
					inside[frame] += chance
				}
			}
		}
		checkNear(t, rule+" total", total, 1)
		for frame, want := range inside {
			checkNear(t, rule+" inside", s.Inside[frame], want)
		}
	}
}

func TestSpansAreThoseOfTheTrace(t *testing.T) {
	run := runAt(t, options("names", "svm"), 8)
	trace := frameOf(run).Trace
	want := map[rules.Role][]score.Span{
		rules.Gold: score.Spans(trace.Gold), rules.Predicted: score.Spans(trace.Predicted), rules.Adjusted: score.Spans(trace.Adjusted),
	}
	if err := run.Explain(nil, func(m *lab.Moment) error {
		want[rules.Again] = score.Spans(run.Train.Names(m.Example, m.Again()))
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	if got := must(tasks.Draw(run, nil)).Spans; len(got[rules.Gold]) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("the spans are %v, want %v", got, want)
	}
}

func TestOutcomesAddUpToTheHeldOutCost(t *testing.T) {
	o := options("alarms", "svm")
	o.Costs = map[string]map[string]float64{"FIRE": {"SAFE": 4}, "SAFE": {"FIRE": 2}}
	run := runAt(t, o, 300)
	got, scores := must(tasks.Draw(run, nil)).Outcomes, must(run.Evaluate(run.Test, nil))
	checkNear(t, "the mean cost", got.TaskLoss, scores.TaskLoss)
	checkNear(t, "costs × counts", float64(4*got.Counts[1][0]+2*got.Counts[0][1]), scores.TaskLoss*float64(scores.Sequences))
}

func TestMarkedLabelsAreThoseThatNoiseChanged(t *testing.T) {
	o := options("outliers", "svm")
	run := runAt(t, o, 0)
	o.Noise = new(0.0)
	clean, changed := runAt(t, o, 0), 0
	var p *tasks.Pond
	for range run.Train.Len() {
		must(run.Step())
		p = must(tasks.Draw(run, nil)).Pond
		example := run.ExampleAt(run.Steps())
		for day, label := range run.Train.Sequences[example].Labels {
			differs := label != clean.Train.Sequences[example].Labels[day]
			if p.Marked[day] != differs {
				t.Fatalf("day %d of example %d: marked is %v", day, example, p.Marked[day])
			}
			if differs {
				changed++
			}
		}
	}
	if changed == 0 || p.Corrupted != changed {
		t.Errorf("%d labels are counted as corrupted, but %d changed", p.Corrupted, changed)
	}
	checkNear(t, "the held-out error", p.Error, 1-must(run.Evaluate(run.Test, nil)).Accuracy)
}

func TestPixelsAloneTakeEachLettersBestEmission(t *testing.T) {
	run := runAt(t, options("letters", "crf"), 40)
	word, frame := must(tasks.Draw(run, nil)).Word, frameOf(run)
	for i, scores := range frame.Trellis.Emission {
		checkNear(t, "the emission chosen", scores[word.Alone[i]], slices.Max(scores))
		if got := run.Labels[word.Together[i]]; got != frame.Trace.Predicted[i] {
			t.Errorf("letter %d is read as %s, but predicted as %s", i, got, frame.Trace.Predicted[i])
		}
	}
}

func TestStencilsPlusTheirChangeGiveTheNextWeights(t *testing.T) {
	run := runAt(t, options("letters", "crf"), 12)
	s := must(tasks.DrawStencils(run, false, nil))
	for label, pixels := range s.Weights.Pixels {
		for pixel, before := range pixels {
			row, _ := run.FindRow(structure.Emission, datasets.PixelName(pixel/s.Weights.Width, pixel%s.Weights.Width))
			checkNear(t, "before + Δ", before+s.Delta.Pixels[label][pixel], run.Current().At(row, label))
		}
	}
}

func TestTheSurveysExampleIsFixedByTransitions(t *testing.T) {
	run := runAt(t, options("letters", "svm"), 600)
	for turn := range uint(5) {
		s := must(tasks.Compare(run, turn, nil))
		checkNear(t, "the error with transitions", s.TogetherError, 1-must(run.Evaluate(run.Test, nil)).Accuracy)
		read := must(tasks.Read(run, s.Example.Bitmaps))
		if !slices.Equal(read.Together, s.Example.Gold) || slices.Equal(read.Alone, s.Example.Gold) {
			t.Errorf("turn %d: %v is read as %v alone, and %v together", turn, s.Example.Gold, read.Alone, read.Together)
		}
	}
}

func TestReadSaysWhatIsWrong(t *testing.T) {
	letters := runAt(t, options("letters", "svm"), 0)
	for want, c := range map[string]struct {
		run     *lab.Run
		bitmaps [][]bool
	}{
		"draw at least one":      {letters, nil},
		"letter 1: a letter has": {letters, [][]bool{{true}}},
		"only the task letters":  {runAt(t, options("vowel", "svm"), 0), nil},
	} {
		if _, err := tasks.Read(c.run, c.bitmaps); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}
