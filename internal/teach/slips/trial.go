package slips

// This file works out one step with a mistake in it, and reports what a student
// who made that mistake would write down.

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/teach/homework"
)

// A trial is one step being worked out with a slip.
type trial struct {
	*learn.Step
	problem *lab.Problem
	rule    lab.RuleOptions
	slip    Flaw
	// task is the real task, bound to the step's example and weights.
	task learn.Task
}

// An Outcome is what a student with some slip would report of a step.
type Outcome struct {
	T, Example          int
	Predicted, Adjusted learn.Output
	TaskLoss, Loss, Tau float64
	Delta               map[homework.Cell]float64
	// After returns a weight as the step leaves it.
	After func(homework.Cell) float64
}

// Work fills in s, whose task is bound, as a student with the slip would.
func Work(p *lab.Problem, rule lab.RuleOptions, sl Flaw, s *learn.Step, learner func(lab.RuleOptions) learn.Rule) Outcome {
	if sl.parameters != nil {
		sl.parameters(&rule)
	}
	t, step := &trial{Step: s, problem: p, rule: rule, slip: sl, task: s.Task}, s.T
	if sl.decode != nil {
		s.Task = misdecoding{s.Task, t}
	}
	if sl.before != nil {
		sl.before(t)
	}
	learner(rule).Propose(s)
	if sl.after != nil {
		sl.after(t)
	}
	s.Task, s.T = t.task, step
	o := t.report()
	if sl.apply != nil {
		sl.apply(s)
	}
	o.After = func(c homework.Cell) float64 {
		value := s.Shrink * s.Weights.At(c.Row, c.Column)
		if row := s.Direction.Row(c.Row); row != nil {
			value += s.Rate * row[c.Column]
		}
		return value
	}
	return o
}

func (t *trial) report() Outcome {
	o := Outcome{T: t.T, Example: t.Example, Predicted: t.decode(0), Loss: t.Loss, Tau: max(t.Rate, -t.Rate), Delta: map[homework.Cell]float64{}}
	o.TaskLoss = t.task.Loss(o.Predicted)
	if a := t.rule.Slope(); a != 0 {
		o.Adjusted = t.decode(a)
	}
	for _, row := range t.Direction.Rows() {
		for column, x := range t.Direction.Row(int(row)) {
			if t.Rate*x != 0 {
				o.Delta[homework.Cell{Row: int(row), Column: column}] = t.Rate * x
			}
		}
	}
	if t.slip.shrinkInDelta && t.Shrink != 1 {
		for c := range homework.Cells(t.problem) {
			if w := t.Weights.At(c.Row, c.Column); w != 0 {
				o.Delta[c] += (t.Shrink - 1) * w
			}
		}
	}
	return o
}

func (t *trial) decode(a float64) learn.Output {
	if t.slip.decode == nil {
		return t.task.Decode(a, nil)
	}
	return t.slip.decode(t, a)
}

// misdecoding is a task whose decoder has the trial's slip.
type misdecoding struct {
	learn.Task
	trial *trial
}

func (m misdecoding) Decode(a float64, _ learn.Output) learn.Output { return m.trial.decode(a) }

func (m misdecoding) Score(y learn.Output) float64 {
	// Gold is told by identity, since the decoder may find the same labels.
	if m.trial.slip.total == nil || &y[0] == &m.Gold()[0] {
		return m.Task.Score(y)
	}
	return m.trial.slip.total(m.trial, y)
}

func (t *trial) redirect(toward, away learn.Output) {
	t.Direction.Reset()
	t.Move(toward, away)
}

// drop leaves some kinds of weight out of the update.
func (t *trial) drop(kinds ...lab.WeightKind) {
	for _, row := range t.Direction.Rows() {
		if slices.Contains(kinds, t.problem.Name(int(row), 0).Kind) {
			clear(t.Direction.Row(int(row)))
		}
	}
}
