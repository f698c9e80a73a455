package lab

// This file looks at what a step would leave behind, without taking it.

import (
	"structlab/core/learn"
	"structlab/internal/rules"
)

// SingleRoles are the roles that one answer plays, so that [Moment.Output] may have it.
var SingleRoles = []rules.Role{rules.Gold, rules.Predicted, rules.Adjusted, rules.Again}

// Afterwards calls look while the moment's task is bound to the very weights
// that the step leaves. Until it returns, the moment's own Weights are not valid.
func (m *Moment) Afterwards(look func(after learn.Weights)) {
	after, undo := m.leave()
	defer func() {
		undo()
		m.Task.Bind(m.Example, m.Weights)
	}()
	m.Task.Bind(m.Example, after)
	look(after)
}

// Again returns the prediction for the same example after the step.
func (m *Moment) Again() learn.Output {
	if m.again == nil {
		m.Afterwards(func(learn.Weights) { m.again = m.Task.Decode(0, nil) })
	}
	return m.again
}

// LogSums returns ln Z before the step and after it, under a rule that reports marginals.
func (m *Moment) LogSums() (before, after float64) {
	if m.logSumAfter == nil {
		m.Afterwards(func(learn.Weights) {
			m.logSumAfter = new(m.Task.(learn.Probabilistic).AddResidual(m.Scratch()))
		})
	}
	return m.Loss + m.Task.Score(m.Gold), *m.logSumAfter
}

// Scratch returns a zero direction, which the next call empties again. A new
// one would take memory in proportion to the model.
func (m *Moment) Scratch() *learn.Direction {
	if m.run.scratch == nil {
		m.run.scratch = learn.NewDirection(m.Task.Shape())
	}
	m.run.scratch.Reset()
	return m.run.scratch
}

// Redraw draws the step's samples once more, exactly as before, and shows each
// with the noisy weights that gave it.
func (m *Moment) Redraw(see func(y learn.Output, noisy learn.Weights)) error {
	_, err := m.run.propose(m.Rule, m.Rule.Learner(), func(y learn.Output, _ float64) { see(y, m.Weights) })
	return err
}
