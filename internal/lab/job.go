package lab

// This file lets a long operation report its progress, and be paused or cancelled.

import (
	"time"

	"structlab/core/learn"
)

// Progress says how far a long operation has come.
type Progress struct {
	Phase string `json:"phase"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	Step  int    `json:"step"`
	Epoch int    `json:"epoch"`
	// ModelBytes is set once, just before a model of that size is allocated.
	ModelBytes int `json:"-"`
}

// Job is called by a long operation every millisecond or so, and may pause it. An
// error stops the operation, which returns that error. A nil Job is allowed.
type Job func(Progress) error

// Report calls the job, if there is one.
func (j Job) Report(p Progress) error {
	if j == nil {
		return nil
	}
	return j(p)
}

// announceModel gives the job a last chance to stop before a problem's weights are allocated.
func (j Job) announceModel(p *Problem, o Options) error {
	bytes := 8 * p.Rows * learn.Stride(len(p.Labels))
	if p.Counts {
		bytes *= 3 // the counts, and the weights of two steps
	} else if o.Average == nil || *o.Average {
		bytes *= 2
	}
	return j.Report(Progress{Phase: "features", Done: 1, Total: 1, ModelBytes: bytes})
}

// pacer spaces out the reports of a loop, since reading the clock on every
// turn would cost a fast loop much of its speed.
type pacer struct {
	last        time.Time
	burst, left int
}

func (p *pacer) due() bool {
	if p.left--; p.left > 0 {
		return false
	}
	now := time.Now()
	if now.Sub(p.last) < time.Millisecond {
		p.burst = min(2*p.burst, 256)
	} else {
		p.burst = max(1, p.burst/2)
	}
	p.last, p.left = now, p.burst
	return true
}
