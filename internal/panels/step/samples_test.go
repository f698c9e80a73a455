package step_test

import (
	"testing"

	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
)

func listSamples(t *testing.T, run *lab.Run, request step.SampleRequest) step.Samples {
	t.Helper()
	samples, err := step.ListSamples(run, request, nil)
	check(t, err)
	return samples
}

// everySample turns the pages of the list.
func everySample(t *testing.T, run *lab.Run, weight lab.WeightName) (rows []step.Sample, last step.Samples) {
	t.Helper()
	for len(rows) < run.Rule().Draws() {
		last = listSamples(t, run, step.SampleRequest{Weight: &weight, From: len(rows), Count: 256})
		rows = append(rows[:last.From], last.Rows...)
	}
	return rows, last
}

func TestSamplesAddUpToTheLossAndToAChange(t *testing.T) {
	for _, c := range []struct {
		options  string
		baseline bool
		distinct int
	}{
		{`"task": "pos"`, true, 2},
		{`"task": "pos", "baseline": false, "lambda": 0.1, "schedule": "sqrt"`, false, 2},
		{`"task": "pos", "noiseAll": false, "noiseStd": 8, "samples": 100`, true, 2},
		{`"task": "pos", "noiseMean": 0.5, "noiseStd": 5, "samples": 1`, false, 1},
		{`"task": "pos", "noiseStd": 20, "samples": 700`, true, 201},
		{`"task": "stress", "noiseStd": 20, "samples": 700, "warmStart": 0`, true, 2},
		{`"task": "vowel", "noiseStd": 20`, true, 2},
	} {
		t.Run(c.options, func(t *testing.T) {
			run := create(t, `{"rule": "probit", `+c.options+`}`, "")
			seek(t, run, 13)
			frame := draw(t, run, everything)
			changes := frame.Changes.Rows
			if got := listSamples(t, run, step.SampleRequest{}).Weight; got != changes[0].Weight {
				t.Errorf("the list opens on %v, and the largest change is to %v", got, changes[0].Weight)
			}
			for _, change := range []step.Change{changes[0], changes[len(changes)-1]} {
				rows, list := everySample(t, run, change.Weight)
				if distinct := checkSamples(t, frame, rows, list, change.Delta); distinct < c.distinct || list.Baseline != c.baseline {
					t.Errorf("%d samples differ, and the baseline is %v", distinct, list.Baseline)
				}
			}
		})
	}
}

func checkSamples(t *testing.T, frame step.Frame, rows []step.Sample, list step.Samples, delta float64) (distinct int) {
	t.Helper()
	n, costs, products, answers := float64(len(rows)), 0.0, 0.0, map[string]bool{}
	for _, row := range rows {
		costs, products, answers[row.Spelled] = costs+row.Cost, products+row.Noise*row.Blame, true
		checkNear(t, "a product", row.Product, row.Noise*row.Blame)
		if row.Dot >= 0 {
			checkNear(t, "the cost of a sample's dot", frame.Answers.Costs[row.Dot], row.Cost)
		} else if frame.Answers.All {
			t.Errorf("%+v has no dot", row)
		}
	}
	checkNear(t, "the total", float64(list.Total), n)
	checkNear(t, "the sum of the costs", list.CostSum, costs)
	checkNear(t, "the sum of the products", list.ProductSum, products)
	checkNear(t, "the mean cost", costs/n, frame.Trace.Loss)
	checkNear(t, "−η × the mean product", -frame.Trace.Eta*products/n, delta)
	for want, line := range map[*float64]rules.Line{&frame.Trace.Loss: list.Loss, &delta: list.Delta} {
		worked, stated := evaluate(t, line)
		checkNear(t, "a working", worked, *want)
		checkNear(t, "a working's result", stated, *want)
	}
	return len(answers)
}

func TestAWeightThatTheExampleLacksGetsNoNoise(t *testing.T) {
	run := runAt(t, "pos", "probit", 13)
	maps := draw(t, run, everything).Weights.Emission
	unused := maps[len(maps)-1]
	rows, _ := everySample(t, run, lab.WeightName{Kind: unused.Kind, Feature: unused.Feature, Label: run.Labels[0]})
	for _, row := range rows {
		checkNear(t, "the noise on "+unused.Feature, row.Noise, 0)
	}
	if _, err := step.ListSamples(run, step.SampleRequest{Weight: &lab.WeightName{Kind: unused.Kind, Feature: "nonsense"}}, nil); err == nil {
		t.Error("a weight that does not exist has samples")
	}
	if list := listSamples(t, runAt(t, "pos", "svm", 13), step.SampleRequest{Count: 9}); list.Total != 0 {
		t.Errorf("a rule that draws no samples lists %d", list.Total)
	}
}
