package lab

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"
)

// vectorCase is a short run whose every step was computed by enumerating all labellings.
type vectorCase struct {
	Name              string
	Data              string
	Options           Options
	Init              *Weights
	Tolerance         float64
	Weights, Averaged Weights
	Steps             []struct {
		Predicted, Adjusted []string
		TaskLoss, Loss, Tau *float64
		Delta               Weights
	}
}

func TestVectors(t *testing.T) {
	var cases []vectorCase
	check(t, json.Unmarshal(must(os.ReadFile("../../testdata/rules.json"))(t), &cases))
	if len(cases) == 0 {
		t.Fatal("the file has no cases")
	}
	for _, c := range cases {
		t.Run(c.Name, c.run)
	}
}

func (c vectorCase) run(t *testing.T) {
	o := c.Options
	o.Init, o.Shuffle = c.Init, new(false)
	run := must(Create(o, Files{Data: []byte(c.Data)}, nil))(t)
	for i, want := range c.Steps {
		got := must(run.Step())(t)
		if !slices.Equal(got.Predicted, want.Predicted) || !slices.Equal(got.Adjusted, want.Adjusted) {
			t.Fatalf("step %d decoded %v and %v, want %v and %v", i+1, got.Predicted, got.Adjusted, want.Predicted, want.Adjusted)
		}
		for name, pair := range map[string][2]*float64{
			"taskLoss": {&got.TaskLoss, want.TaskLoss}, "loss": {&got.Loss, want.Loss}, "tau": {got.Tau, want.Tau},
		} {
			if pair[1] != nil && !(math.Abs(*pair[0]-*pair[1]) <= c.Tolerance) {
				t.Errorf("step %d: %s is %v, want %v", i+1, name, *pair[0], *pair[1])
			}
		}
		assertWeights(t, "delta", got.Delta, want.Delta, c.Tolerance)
	}
	check(t, run.Seek(run.planned(), nil))
	assertWeights(t, "weights", run.EncodeWeights(run.Current()), c.Weights, c.Tolerance)
	assertWeights(t, "averaged", run.EncodeWeights(run.Final()), c.Averaged, c.Tolerance)
}
