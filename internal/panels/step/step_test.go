package step_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/datasets/assets"
	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/userjson"
)

var everything = step.Viewport{TokenCount: 256, RowCount: 256, LabelCount: 256, ChangeCount: 256, Answers: true}

func runAt(t *testing.T, task, rule string, step int) *lab.Run {
	t.Helper()
	run, err := lab.Create(lab.Options{Task: task, RuleOptions: lab.RuleOptions{Rule: rule}}, lab.Files{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	seek(t, run, step)
	return run
}

// create starts a run from options in JSON, and data unless it is empty.
func create(t *testing.T, options, data string) *lab.Run {
	t.Helper()
	var o lab.Options
	check(t, userjson.Decode([]byte(options), &o))
	files := lab.Files{Asset: assets.Read}
	if data != "" {
		files.Data = []byte(data)
	}
	run, err := lab.Create(o, files, nil)
	check(t, err)
	return run
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func seek(t *testing.T, run *lab.Run, step int) {
	t.Helper()
	if err := run.Seek(step, nil); err != nil {
		t.Fatal(err)
	}
}

func draw(t *testing.T, run *lab.Run, v step.Viewport) step.Frame {
	t.Helper()
	frame, err := step.Draw(run, v, nil)
	if err != nil {
		t.Fatal(err)
	}
	return frame
}

func checkNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func weightOf(t *testing.T, run *lab.Run, name lab.WeightName) float64 {
	t.Helper()
	row, column, err := run.Locate(name)
	if err != nil {
		t.Fatal(err)
	}
	return run.Current().At(row, column)
}

func TestChangesAreWhatTheStepDid(t *testing.T) {
	for _, rule := range rules.All {
		run, checked := runAt(t, "pos", rule.ID, 0), 0
		for step := 1; step <= 40; step++ {
			seek(t, run, step)
			changes := draw(t, run, everything).Changes.Rows
			for _, c := range changes {
				checkNear(t, rule.ID+" after", c.After, weightOf(t, run, c.Weight))
				checkNear(t, rule.ID+" sum", c.Before+c.Shrinkage+c.Delta, c.After)
			}
			seek(t, run, step-1)
			for _, c := range changes {
				checkNear(t, rule.ID+" before", c.Before, weightOf(t, run, c.Weight))
			}
			checked += len(changes)
		}
		if checked == 0 {
			t.Errorf("%s changed nothing", rule.ID)
		}
	}
}

func TestPathsAddUpInEveryWindow(t *testing.T) {
	for _, rule := range rules.All {
		run := runAt(t, "casino", rule.ID, 7)
		for from := -1; from <= draw(t, run, everything).Trellis.Length; from++ {
			frame := draw(t, run, step.Viewport{TokenFrom: &from, TokenCount: 4})
			for i, path := range frame.Trellis.Paths {
				what, answer := fmt.Sprint(rule.ID, " ", path.Role, " from ", from), frame.Facts.Again
				if path.Role != rules.Again {
					answer = frame.Facts.Output(path.Role)
				}
				checkNear(t, what, scoreOf(frame.Trellis, path), answer.Score)
				checkNear(t, what+", after", scoreOf(frame.TrellisAfter, frame.TrellisAfter.Paths[i]), answer.After)
			}
		}
	}
}

func scoreOf(trellis *step.Trellis, path step.Path) float64 {
	sum := path.Links[len(path.Labels)]
	for i, label := range path.Labels {
		sum += path.Links[i] + trellis.Emission[i][label]
	}
	return sum
}

func TestMarginalsGiveTheExpectedCounts(t *testing.T) {
	run := runAt(t, "pos", "crf", 9)
	frame := draw(t, run, everything)
	for _, c := range frame.Changes.Rows {
		checkNear(t, "Δ", frame.Facts.Rate*(c.Observed-c.Expected), c.Delta)
		if c.Weight.Kind == structure.Start {
			checkNear(t, "expected starts", c.Expected, frame.Trellis.Marginals[0][slices.Index(run.Labels, c.Weight.Label)])
		}
	}
	for _, edge := range frame.Trellis.Edges {
		if edge.Probability > frame.Trellis.Marginals[edge.At][edge.To]+1e-9 {
			t.Errorf("%+v is likelier than the label it enters", edge)
		}
	}
}

func TestDrawingLeavesTheRunAlone(t *testing.T) {
	for _, task := range []string{"names", "vowel"} {
		for _, rule := range rules.All {
			drawn := runAt(t, task, rule.ID, 0)
			for step := range 6 {
				if _, err := json.Marshal(draw(t, drawn, everything)); err != nil {
					t.Fatal(err)
				}
				seek(t, drawn, step+1)
			}
			if drawn.Hash() != runAt(t, task, rule.ID, 6).Hash() {
				t.Errorf("drawing changed the weights of %s on %s", rule.ID, task)
			}
		}
	}
}

func TestStepZeroShowsTheFirstExampleAndNoChange(t *testing.T) {
	run := runAt(t, "pos", "svm", 0)
	start := draw(t, run, everything)
	seek(t, run, 1)
	if first := draw(t, run, everything); !slices.Equal(start.Trellis.Tokens, first.Trace.Tokens) {
		t.Errorf("step 0 shows %v, but step 1 takes %v", start.Trellis.Tokens, first.Trace.Tokens)
	}
	if start.Trace != nil || start.Changes.Total != 0 {
		t.Errorf("step 0 has the trace %v and %d changes", start.Trace, start.Changes.Total)
	}
}

func TestWindowsAreSlicesOfTheWhole(t *testing.T) {
	run := runAt(t, "names", "crf", 5)
	whole := draw(t, run, everything)
	part := draw(t, run, step.Viewport{RowFrom: 30, RowCount: 5, ChangeFrom: 3, ChangeCount: 4, LabelCount: 256})
	if !slices.Equal(part.Changes.Rows, whole.Changes.Rows[3:7]) {
		t.Errorf("changes 3 to 7 are %v, want %v", part.Changes.Rows, whole.Changes.Rows[3:7])
	}
	for i, row := range part.Weights.Emission {
		if want := whole.Weights.Emission[30+i]; row.Feature != want.Feature || !slices.Equal(row.Values, want.Values) {
			t.Errorf("row %d is %v, want %v", 30+i, row, want)
		}
	}
	if !whole.Weights.Emission[0].InExample || part.Weights.RowTotal != run.Attributes() {
		t.Errorf("the rows start with %v and number %d", whole.Weights.Emission[0], part.Weights.RowTotal)
	}
}

func TestFewColumnsHoldTheLabelsThatMove(t *testing.T) {
	run := runAt(t, "letters", "perceptron", 3)
	frame := draw(t, run, step.Viewport{LabelCount: 3, RowCount: 1, ChangeCount: 1})
	if largest := slices.Index(run.Labels, frame.Changes.Rows[0].Weight.Label); !slices.Contains(frame.Weights.Columns, largest) {
		t.Errorf("the columns %v lack the label of the largest change, %d", frame.Weights.Columns, largest)
	}
}

func TestSearchIgnoresCase(t *testing.T) {
	run := runAt(t, "pos", "svm", 3)
	found := draw(t, run, step.Viewport{Search: " BOAT", RowCount: 9}).Weights
	if found.RowTotal == 0 || slices.ContainsFunc(found.Emission, func(r step.Row) bool { return !strings.Contains(r.Feature, "boat") }) {
		t.Errorf("the search found %v", found.Emission)
	}
	if none := draw(t, run, step.Viewport{Search: "zzz", RowFrom: 8}).Weights; none.RowTotal != 0 || len(none.Emission) != 0 {
		t.Errorf("a search for nothing found %v", none.Emission)
	}
}

func TestAveragedWeightsAreThoseAfterTheStep(t *testing.T) {
	run := runAt(t, "pos", "svm", 9)
	v := everything
	v.Averaged = true
	for label, value := range draw(t, run, v).Weights.Transition[0].Values {
		checkNear(t, "a start weight", value, run.Final().At(run.Structure.(structure.Chain).Config().StartRow(), label))
	}
}

func TestOpeningIsAMistakeThatMoves(t *testing.T) {
	for _, task := range []string{"tiny", "pos", "names", "casino"} {
		run := runAt(t, task, "svm", 0)
		if err := step.SeekOpening(run, 0, nil); err != nil {
			t.Fatal(err)
		}
		if frame := draw(t, run, everything); frame.Facts.Predicted.Cost == 0 || frame.Changes.Total == 0 {
			t.Errorf("%s opens on step %d, which has %+v", task, frame.Step, frame.Facts)
		}
	}
}

func TestOpeningKeepsAPreferredStepOnlyIfItMoves(t *testing.T) {
	reference := runAt(t, "pos", "perceptron", 0)
	for at := 1; at <= 20; at++ {
		seek(t, reference, at)
		run := runAt(t, "pos", "perceptron", 0)
		if err := step.SeekOpening(run, at, nil); err != nil {
			t.Fatal(err)
		}
		if moves := draw(t, reference, everything).Changes.Total > 0; moves != (run.Steps() == at) {
			t.Errorf("step %d moves: %v, but the run opens on %d", at, moves, run.Steps())
		}
	}
}

func TestWeightsOnlyRunHasHeatMaps(t *testing.T) {
	file, err := runAt(t, "pos", "svm", 9).SaveWeights()
	if err != nil {
		t.Fatal(err)
	}
	run, err := lab.Open(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	if frame := draw(t, run, everything); frame.Trainable || frame.Weights.Largest == 0 {
		t.Errorf("the frame is %+v", frame)
	}
}

func TestOpeningLooksBackIfTheRuleHasLearntAll(t *testing.T) {
	run := runAt(t, "points", "perceptron", 0)
	if err := step.SeekOpening(run, 30, nil); err != nil {
		t.Fatal(err)
	}
	if changes := draw(t, run, everything).Changes.Total; changes == 0 {
		t.Errorf("it opens on step %d, where nothing moves", run.Steps())
	}
}
