package homework

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
)

// A trial is one step being worked out with a slip.
type trial struct {
	*learn.Step
	problem *lab.Problem
	rule    lab.RuleOptions
	slip    slip
	// task is the real task, bound to the step's example and weights.
	task learn.Task
}

// An outcome is what a student with some slip would report of a step.
type outcome struct {
	t, example          int
	predicted, adjusted learn.Output
	taskLoss, loss, tau float64
	delta               map[cell]float64
	// after returns a weight as the step leaves it.
	after func(cell) float64
}

// work fills in s, whose task is bound, as a student with the slip would.
func work(p *lab.Problem, rule lab.RuleOptions, sl slip, s *learn.Step, learner func(lab.RuleOptions) learn.Rule) outcome {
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
	o.after = func(c cell) float64 {
		value := s.Shrink * s.Weights.At(c.row, c.column)
		if row := s.Direction.Row(c.row); row != nil {
			value += s.Rate * row[c.column]
		}
		return value
	}
	return o
}

func (t *trial) report() outcome {
	o := outcome{t: t.T, example: t.Example, predicted: t.decode(0), loss: t.Loss, tau: max(t.Rate, -t.Rate), delta: map[cell]float64{}}
	o.taskLoss = t.task.Loss(o.predicted)
	if a := t.rule.Slope(); a != 0 {
		o.adjusted = t.decode(a)
	}
	for _, row := range t.Direction.Rows() {
		for column, x := range t.Direction.Row(int(row)) {
			if t.Rate*x != 0 {
				o.delta[cell{int(row), column}] = t.Rate * x
			}
		}
	}
	if t.slip.shrinkInDelta && t.Shrink != 1 {
		for c := range cells(t.problem) {
			if w := t.Weights.At(c.row, c.column); w != 0 {
				o.delta[c] += (t.Shrink - 1) * w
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

// cells visits every weight of a problem.
func cells(p *lab.Problem) func(yield func(cell) bool) {
	return func(yield func(cell) bool) {
		for i := range p.Rows * len(p.Labels) {
			if !yield(cell{i / len(p.Labels), i % len(p.Labels)}) {
				return
			}
		}
	}
}
