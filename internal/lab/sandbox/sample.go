package sandbox

// This file picks as many examples as a view can afford to decode again and again.

import (
	"errors"

	"structlab/internal/lab"
	"structlab/internal/structure"
)

// ErrNoData refuses a run that has no examples.
var ErrNoData = errors.New("this file holds weights only, so there are no examples to measure: open the whole run, or some data")

// Work estimates the arithmetic of decoding some examples of a split once.
func Work(s *lab.Split, examples []int) (work int) {
	for _, i := range examples {
		work += s.Work(i)
	}
	return work
}

// Sample returns a seeded sample of a split that takes about that much work to
// decode, or all of it if it takes less.
func Sample(s *lab.Split, work int) []int {
	all := structure.Upto[int](s.Len())
	total := Work(s, all)
	if total <= work {
		return all
	}
	tokens := 0
	for _, i := range all {
		tokens += s.Size(i)
	}
	return s.Sample(s.Len(), int(float64(tokens)*float64(work)/float64(total)))
}

// Share says how many examples were used, and how many there are.
type Share struct {
	Used  int `json:"used"`
	Total int `json:"total"`
}

// Before is [lab.Run.Before] for a view that must not move the run. Its replay reports
// progress but cannot be stopped, since that would leave the run at another step.
func Before(run *lab.Run, job lab.Job, do func() error) error {
	if !run.Trainable() {
		return ErrNoData
	}
	return run.Before(func(p lab.Progress) error {
		_ = job.Report(p) // a job that has been stopped says so again at its next report
		return nil
	}, do)
}
