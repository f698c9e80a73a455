package segment_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"structlab/core/learn"
	"structlab/core/segment"
	"structlab/internal/numeric/random"
)

var rules = []learn.Rule{
	learn.Perceptron{},
	learn.SVM{Eta: 0.1},
	learn.PassiveAggressive{C: 1},
	learn.CRF{Eta: 0.1},
	learn.DirectLoss{Eta: 0.1, Epsilon: 1},
	learn.Ramp{Eta: 1},
	learn.Probit{Eta: 0.05, Samples: 20, NoiseAll: true, NoiseStd: 0.5, Baseline: true},
}

// pulses returns noisy signals of many lengths, each with one raised stretch.
func pulses(t testing.TB, seed uint64) *segment.Task {
	source := random.New(seed)
	examples := make([]segment.Example, 40)
	for i := range examples {
		onset := 2 + source.IntN(8)
		gold := segment.Span{Onset: onset, Offset: onset + 4 + source.IntN(6)}
		examples[i].Gold = gold
		for frame := range gold.Offset + 1 + source.IntN(8) {
			value := 0.25 * source.Normal()
			if frame >= gold.Onset && frame < gold.Offset {
				value++
			}
			examples[i].Frames = append(examples[i].Frames, []float64{value})
		}
	}
	task, err := segment.New(examples, segment.Options{Channels: []string{"energy"}, Tolerance: 1})
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func start(t testing.TB, task *segment.Task) (*learn.Trainer, *learn.Model) {
	rows, columns := task.Shape()
	model := learn.NewModel(rows, columns, true)
	trainer, err := learn.NewTrainer(task, model, learn.Order{Seed: 1, Shuffle: true})
	if err != nil {
		t.Fatal(err)
	}
	return trainer, model
}

func meanLoss(task *segment.Task, w learn.Weights) (mean float64) {
	for i := range task.Examples() {
		task.Bind(i, w)
		mean += task.Loss(task.Decode(0, nil)) / float64(task.Examples())
	}
	return mean
}

func rampLoss(task *segment.Task, w learn.Weights) (sum float64) {
	for i := range task.Examples() {
		task.Bind(i, w)
		rival := task.Decode(1, nil)
		sum += task.Loss(rival) + task.Score(rival) - task.Score(task.Decode(0, nil))
	}
	return sum
}

func TestAllSevenRulesTrainIt(t *testing.T) {
	train, test := pulses(t, 1), pulses(t, 2)
	for _, rule := range rules {
		t.Run(fmt.Sprintf("%T", rule), func(t *testing.T) {
			trainer, model := start(t, train)
			before := meanLoss(test, model.Weights())
			_, stalls := rule.(learn.Ramp)
			if stalls {
				if err := trainer.Train(learn.SVM{Eta: 0.1}, 1); err != nil {
					t.Fatal(err)
				}
				model.Restart(true)
			}
			rampBefore := rampLoss(train, model.Weights())
			if err := trainer.Train(rule, 10); err != nil {
				t.Fatal(err)
			}
			if after := meanLoss(test, model.Averaged()); after > min(0.5, before/5) {
				t.Errorf("held-out loss went from %.2f to %.2f frames", before, after)
			}
			if after := rampLoss(train, model.Averaged()); stalls && after > rampBefore/2 {
				t.Errorf("the ramp loss went from %.2f to %.2f: the warm start did the work", rampBefore, after)
			}
		})
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	// Go caches each type assertion's result at a random call, which allocates. Another trainer gets that over with.
	for _, rule := range rules {
		other, _ := start(t, pulses(t, 1))
		if err := other.Train(rule, 50); err != nil {
			t.Fatal(err)
		}
	}
	for _, rule := range rules {
		trainer, _ := start(t, pulses(t, 1))
		epoch := func() {
			if err := trainer.Train(rule, 1); err != nil {
				t.Fatal(err)
			}
		}
		if allocations := testing.AllocsPerRun(2, epoch); allocations > 0 {
			t.Errorf("%T: %v allocations in an epoch", rule, allocations)
		}
	}
}

func TestBadExamplesNameTheirCause(t *testing.T) {
	one, first := []string{"energy"}, segment.Span{Offset: 1}
	for want, c := range map[string]struct {
		example segment.Example
		options segment.Options
	}{
		"at least one channel": {},
		"tolerance":            {options: segment.Options{Channels: one, Tolerance: -1}},
		"no frames":            {options: segment.Options{Channels: one}},
		"frame 1 has 2 values": {segment.Example{Frames: [][]float64{{1}, {1, 2}}, Gold: first}, segment.Options{Channels: one}},
		"must be finite":       {segment.Example{Frames: [][]float64{{math.NaN()}}, Gold: first}, segment.Options{Channels: one}},
		"gold span is 0 to 0":  {segment.Example{Frames: [][]float64{{1}}}, segment.Options{Channels: one}},
	} {
		if _, err := segment.New([]segment.Example{c.example}, c.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
