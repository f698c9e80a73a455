package accuracy

import (
	"flag"
	"fmt"
	"testing"

	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/datasets/assets"
	"structlab/internal/lab"
	"structlab/internal/rules"
)

var seeds = flag.Uint64("seeds", 5, "the number of seeds on which each built-in task is trained")

// outcome holds mean losses: the task's on held-out data, and the rule's own on
// the training data, at the start and end of a warm-started run.
type outcome struct {
	untrained, trained  float64
	ownBefore, ownAfter float64
	warmStart           int
}

// trial is a built-in task and a rule, with default settings but for those named.
type trial struct {
	task, rule        string
	transitions, loss string
	// seed seeds both the data and the run.
	seed uint64
}

// outcomes lets the tests share their runs. None of them runs in parallel.
var outcomes = map[trial]outcome{}

func (c trial) outcome(t *testing.T) outcome {
	t.Helper()
	if o, ok := outcomes[c]; ok {
		return o
	}
	run := c.create(t)
	o := outcome{warmStart: *run.Options().WarmStart}
	o.untrained = untrainedLoss(run)
	if o.warmStart > 0 {
		o.ownBefore = ownLoss(t, run)
	}
	o.trained = train(t, run).TaskLoss
	if o.warmStart > 0 {
		o.ownAfter = ownLoss(t, run)
	}
	outcomes[c] = o
	return o
}

func (c trial) create(t *testing.T) *lab.Run {
	t.Helper()
	task, _ := datasets.Find(c.task)
	o := lab.Options{
		Task: c.task, RuleOptions: lab.RuleOptions{Rule: c.rule},
		Transitions: c.transitions, Loss: c.loss, Seed: &c.seed,
	}
	if task.Generated {
		o.DataSeed = &c.seed
	}
	return create(t, o, lab.Files{Asset: assets.Read})
}

func create(t *testing.T, o lab.Options, files lab.Files) *lab.Run {
	t.Helper()
	run, err := lab.Create(o, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// train takes the default number of epochs, and scores the held-out data.
func train(t *testing.T, run *lab.Run) lab.Scores {
	t.Helper()
	result, err := run.TrainEpochs(*run.Options().Epochs, nil)
	if err != nil {
		t.Fatal(err)
	}
	return *result.Test
}

// untrainedLoss is the held-out loss of zero weights, before any warm start.
func untrainedLoss(run *lab.Run) (mean float64) {
	w := learn.NewModel(run.Rows, len(run.Labels), false).Weights()
	for i := range run.Test.Len() {
		mean += run.Test.Loss(i, run.Test.Predict(i, w, nil)) / float64(run.Test.Len())
	}
	return mean
}

// frozen is a rule that reports its loss and moves nothing.
type frozen struct{ learn.Rule }

func (f frozen) Propose(s *learn.Step) {
	f.Rule.Propose(s)
	s.Rate, s.Shrink = 0, 1
}

// ownLoss is the rule's mean loss over the training data, at the weights that
// predict. Probit draws the same noise at every call.
func ownLoss(t *testing.T, run *lab.Run) (mean float64) {
	t.Helper()
	model, w := learn.NewModel(run.Rows, len(run.Labels), false), run.Final()
	for row := range run.Rows {
		for column := range run.Labels {
			model.Set(row, column, w.At(row, column))
		}
	}
	trainer, err := learn.NewTrainer(run.Train.Task, model, learn.Order{})
	if err != nil {
		t.Fatal(err)
	}
	rule := frozen{run.Rule().Learner()}
	for range run.Train.Len() {
		step, err := trainer.Step(rule)
		if err != nil {
			t.Fatal(err)
		}
		mean += step.Loss / float64(run.Train.Len())
	}
	return mean
}

// seedCount is two in the quick tests. ./build.sh test-slow runs them all.
func seedCount() uint64 {
	if testing.Short() {
		return min(2, *seeds)
	}
	return *seeds
}

func forEachSeed(t *testing.T, test func(t *testing.T, seed uint64)) {
	t.Helper()
	for seed := range seedCount() {
		t.Run(fmt.Sprint("seed", seed+1), func(t *testing.T) { test(t, seed+1) })
	}
}

func forEachRule(t *testing.T, test func(t *testing.T, rule string)) {
	t.Helper()
	for _, rule := range rules.All {
		t.Run(rule.ID, func(t *testing.T) { test(t, rule.ID) })
	}
}
