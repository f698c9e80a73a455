package step

// This file puts together everything that the page draws for one step.

import (
	"structlab/core/learn"
	"structlab/internal/lab"
)

// Frame is what the page shows of a run. Step has been taken, and is explained
// from the weights before it. At step 0 the frame describes the example that
// comes first, and nothing changes.
type Frame struct {
	Step  int `json:"step"`
	Epoch int `json:"epoch"`
	// Example indexes the training data.
	Example int `json:"example"`
	// Trainable is false for a run of weights only, whose frame has nothing else.
	Trainable bool `json:"trainable"`
	// Parameters are those that the step used.
	Parameters lab.RuleOptions `json:"parameters"`
	// Trace has no delta, and is nil at step 0.
	Trace *lab.Trace `json:"trace,omitempty"`
	Facts Facts      `json:"facts"`
	// Trellis is nil unless the structure is a chain.
	Trellis *Trellis `json:"trellis,omitempty"`
	Weights Weights  `json:"weights"`
	Changes Changes  `json:"changes"`
}

// step is the moment being explained.
type step struct {
	*lab.Moment
	problem *lab.Problem
	// taken is false for the first step of a run that is still at step 0.
	taken bool
}

// Draw returns the run's frame, and leaves the run where it is.
func Draw(run *lab.Run, v Viewport, job lab.Job) (Frame, error) {
	f := Frame{Step: run.Steps(), Epoch: run.Epoch(), Trainable: run.Trainable(), Parameters: run.Rule()}
	show := func(m *lab.Moment) error {
		f.explain(&step{Moment: m, problem: run.Problem, taken: f.Step > 0}, v)
		return nil
	}
	var err error
	switch {
	case !f.Trainable:
		still := &step{Moment: &lab.Moment{Step: &learn.Step{Weights: run.Final()}}, problem: run.Problem}
		f.Weights, f.Changes = still.weights(v), still.changes(v)
	case f.Step == 0:
		err = run.Preview(run.Rule(), show)
	default:
		err = run.Inspect(job, show)
	}
	if err == nil && v.Averaged {
		f.Weights.fill(run.Final())
		f.Weights.unmark()
	}
	return f, err
}

func (f *Frame) explain(s *step, v Viewport) {
	f.Example, f.Parameters = s.Example, s.Rule
	f.Facts, f.Trellis, f.Weights, f.Changes = s.facts(), s.trellis(v), s.weights(v), s.changes(v)
	if s.taken {
		f.Trace = new(s.problem.Summary(s.Moment))
	}
}
