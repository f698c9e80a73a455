package compare

// This file has what the race and the sweep share: the data, sampled if it is
// large, and the making and measuring of fresh runs.

import (
	"fmt"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/structure"
)

const (
	// Data that takes more work than this to decode once is sampled.
	trainWork, testWork = 3_000_000, 2_000_000
	maxSeeds, maxEpochs = 10, 100
	// seedLimit is the first seed that a run refuses.
	seedLimit = 1 << 53
)

// Effort says how long to train, and how often.
type Effort struct {
	Epochs int `json:"epochs"`
	// Seeds counts up from the run's own.
	Seeds int `json:"seeds"`
}

// Conditions are what a race or a sweep was run under.
type Conditions struct {
	Effort
	Train sandbox.Share `json:"train"`
	Test  sandbox.Share `json:"test"`
}

// Spread is a mean task loss, summed up over the seeds.
type Spread struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func spreadOf(values []float64) Spread {
	s := Spread{Low: slices.Min(values), High: slices.Max(values)}
	for _, value := range values {
		s.Mean += value
	}
	s.Mean = min(max(s.Mean/float64(len(values)), s.Low), s.High) // rounding must not take it out of the band
	return s
}

// track is the data, whole or sampled, on which fresh runs are trained one at a time.
type track struct {
	Conditions
	problem     *lab.Problem
	options     lab.Options
	train, test []int

	job      lab.Job
	progress lab.Progress
	// stopped is the job's error, which ends everything; any other ends one run.
	stopped error
}

func newTrack(run *lab.Run, effort Effort, phase string, job lab.Job) (*track, error) {
	switch {
	case !run.Trainable():
		return nil, sandbox.ErrNoData
	case effort.Epochs < 1 || effort.Epochs > maxEpochs:
		return nil, fmt.Errorf("epochs must be a whole number from 1 to %d, not %d", maxEpochs, effort.Epochs)
	case effort.Seeds < 1 || effort.Seeds > maxSeeds:
		return nil, fmt.Errorf("seeds must be a whole number from 1 to %d, not %d", maxSeeds, effort.Seeds)
	}
	train, test := sandbox.Sample(run.Train, trainWork), sandbox.Sample(run.Test, testWork)
	t := &track{
		Conditions: Conditions{
			Effort: effort,
			Train:  sandbox.Share{Used: len(train), Total: run.Train.Len()},
			Test:   sandbox.Share{Used: len(test), Total: run.Test.Len()},
		},
		problem: run.Problem, options: run.Options(), train: train, test: test,
		job: job, progress: lab.Progress{Phase: phase},
	}
	if len(train) == run.Train.Len() {
		return t, nil
	}
	return t, t.shrink()
}

// shrink makes a problem of the samples alone, whose model is smaller too.
func (t *track) shrink() (err error) {
	var data lab.Data
	whole := t.problem.Data
	data.Train, data.TrainRecords = structure.Pick(whole.Train, t.train), structure.Pick(whole.TrainRecords, t.train)
	data.Test, data.TestRecords = structure.Pick(whole.Test, t.test), structure.Pick(whole.TestRecords, t.test)
	t.train, t.test = structure.Upto[int](len(t.train)), structure.Upto[int](len(t.test))
	t.problem, err = lab.NewProblem(&t.options, data, t.report)
	return err
}

// suit prepares the data again if the options' rule sees it differently. One that
// counts has only the word and every transition, and starts from nothing.
func (t *track) suit(o *lab.Options) error {
	counts := o.Descriptor().Counts
	if counts {
		o.Init, o.Transitions = nil, ""
	}
	if counts == t.problem.Counts {
		return nil
	}
	problem, err := lab.NewProblem(o, t.problem.Data, t.report)
	if err == nil {
		t.problem = problem
	}
	return err
}

// report is the job of every run on the track, so that one bar covers them all.
func (t *track) report(lab.Progress) error {
	t.stopped = t.job.Report(t.progress)
	return t.stopped
}

// start makes a run under the k-th seed, after its warm start.
func (t *track) start(o lab.Options, k int) (*lab.Run, error) {
	if err := t.report(t.progress); err != nil {
		return nil, err
	}
	o.Seed = new((*t.options.Seed + uint64(k)) % seedLimit)
	return lab.NewRun(t.problem, o, t.report)
}

// measure walks a run to a step, and returns its mean task losses there.
func (t *track) measure(run *lab.Run, step int) (train, test float64, err error) {
	if err := run.Walk(step, t.report, nil); err != nil {
		return 0, 0, err
	}
	_, train = run.Train.Measure(run.Final(), t.train)
	_, test = run.Test.Measure(run.Final(), t.test)
	return train, test, t.report(t.progress)
}
