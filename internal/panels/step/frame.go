package step

// This file puts together everything that the page draws for one step.

import (
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/counts"
	"structlab/internal/panels/answers"
	"structlab/internal/rules"
)

// Frame is what the page shows of a run. Step has been taken, and the frame has
// all four of its beats, so moving between them needs no call to the engine. At step 0 the frame describes the example that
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
	Trace *lab.Trace  `json:"trace,omitempty"`
	Facts rules.Facts `json:"facts"`
	// Story has the four beats, and is empty at step 0.
	Story   []rules.Beat  `json:"story"`
	Formula rules.Formula `json:"formula"`
	// Trellis is nil unless the structure is a chain. TrellisAfter is the same
	// window under the weights that the step leaves.
	Trellis      *Trellis `json:"trellis,omitempty"`
	TrellisAfter *Trellis `json:"trellisAfter,omitempty"`
	// Answers is nil unless the viewport asks for it.
	Answers *answers.Plot `json:"answers,omitempty"`
	Moved   Moved         `json:"moved"`
	Weights Weights       `json:"weights"`
	Changes Changes       `json:"changes"`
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
	if f.Trainable {
		err = run.Explain(job, show)
	} else if run.Tables == nil {
		still := &step{Moment: &lab.Moment{Step: &learn.Step{Weights: run.Final()}}, problem: run.Problem}
		f.Weights, f.Changes = still.weights(v), still.changes(v)
	}
	if err == nil && v.Averaged && !run.Counts {
		f.Weights.fill(run.Final())
		f.Weights.unmark()
	}
	if run.Counts && !f.Trainable {
		f.Weights.tally(func(row, column int) (before, after counts.Fraction) {
			now := *run.Fraction(row, column)
			return now, now
		})
	}
	return f, err
}

func (f *Frame) explain(s *step, v Viewport) {
	f.Example, f.Parameters = s.Example, s.Rule
	f.Facts, f.Weights, f.Changes, f.Moved = s.facts(), s.weights(v), s.changes(v), s.moved()
	f.Formula, f.Trellis = f.Facts.Rule.Formula(&f.Facts), s.trellis(v)
	if f.Trellis != nil && s.Reports == rules.Samples {
		f.Trellis.Edges = sampledEdges(s.Samples, f.Trellis.From, f.Trellis.From+len(f.Trellis.Tokens))
	}
	if s.Counting() {
		f.Weights.tally(s.Fractions)
	}
	if v.Answers {
		f.Answers = new(answers.NewList(s.problem, s.Moment).Plot())
	}
	s.Afterwards(func(after learn.Weights) {
		f.TrellisAfter = s.trellis(v)
		f.Weights.fillAfter(after)
	})
	if s.taken {
		f.Trace, f.Story = new(s.problem.Summary(s.Moment)), f.Facts.Rule.Story(&f.Facts)
	}
}
