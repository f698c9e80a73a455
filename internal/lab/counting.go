package lab

// This file runs a rule that counts. The run's model then holds the counts, so
// that undo, checkpoints and saving need nothing more, and the weights are worked
// out from them when they are read.

import (
	"errors"
	"fmt"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab/counts"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

var errCountedEdit = errors.New("the HMM's weights follow from its counts, so they cannot be set by hand: " +
	"change the data or the smoothing, or choose another rule")

// counts reports whether the options name a rule that counts.
func (o *Options) counts() bool {
	rule, err := rules.Find(o.Rule)
	return err == nil && rule.Counts
}

// checkCounting refuses what a rule that counts cannot start from.
func (o *Options) checkCounting(kind *structure.Kind) error {
	switch {
	case !kind.LabelsWords():
		return kind.Refuse("and the HMM counts words and their labels: choose another rule or task")
	case o.Init != nil:
		return errors.New("the HMM's weights come from counting alone, so it takes no initial weights: leave out init")
	case valueOf(o.WarmStart) > 0:
		return errors.New("the HMM's weights come from counting alone, so it takes no warm start: leave out warmStart")
	case o.Transitions != "" && o.Transitions != "all":
		return fmt.Errorf("the HMM needs its start, transition and end probabilities, so transitions must be all, not %q", o.Transitions)
	}
	return nil
}

func (p *Problem) config() *chain.Config { return p.Structure.(structure.Chain).Config() }

// estimates keeps the weights of two neighbouring steps, because explaining a step
// goes to and fro between them.
type estimates struct {
	slots [2]estimate
	// rule is the one whose step Propose works out, and rows is its workspace.
	rule learn.Rule
	k    float64
	run  *Run
	rows []int32
}

type estimate struct {
	*counts.Estimator
	// All its weights are those of that many examples under the smoothing k, unless k is 0.
	examples int
	k        float64
}

// slot returns the place for the weights of the present counts or, with next, for those of the step after.
func (e *estimates) slot(next int) (slot *estimate, examples int) {
	examples = min(e.run.Steps(), e.run.Train.Len()) + next
	if slot = &e.slots[examples%2]; slot.Estimator == nil {
		slot.Estimator = counts.NewEstimator(e.run.config())
	}
	return slot, examples
}

// weights returns the weights of the present counts: all of them, or at least these rows.
func (e *estimates) weights(k float64, rows []int32) learn.Weights {
	switch slot, examples := e.slot(0); {
	case slot.examples == examples && slot.k == k:
		return slot.Weights()
	case rows != nil && e.run.Steps() < e.run.Train.Len():
		slot.k = 0
		return slot.Some(e.run.model.Weights(), k, rows)
	default:
		slot.examples, slot.k = examples, k
		return slot.All(e.run.model.Weights(), k)
	}
}

// Check implements [learn.Rule].
func (e *estimates) Check(task learn.Task) error { return e.rule.Check(task) }

// Propose implements [learn.Rule]. The trainer has bound the task to the counts, so this binds it to the weights.
func (e *estimates) Propose(s *learn.Step) {
	e.rows = e.run.Train.Task.AppendRows(e.rows[:0])
	s.Weights = e.weights(e.k, e.rows)
	s.Task.Bind(s.Example, s.Weights)
	e.rule.Propose(s)
}

// smoothing returns a rule's smoothing. One that is only tried on the run's weights has the run's.
func (r *Run) smoothing(rule RuleOptions) float64 {
	if rule.Smoothing != nil {
		return *rule.Smoothing
	}
	return *r.rule.Smoothing
}

// Fraction returns the counts behind a current weight, or nil under a rule that does not count.
func (r *Run) Fraction(row, column int) *counts.Fraction {
	if !r.Counts {
		return nil
	}
	return new(counts.FractionOf(r.config(), r.model.Weights().At, *r.rule.Smoothing, row, column))
}

// Counting reports whether the step's Δ is added to counts, and not to weights.
func (m *Moment) Counting() bool { return m.Rule.Smoothing != nil }

// Fractions returns the counts behind a weight before a counting step, and after it.
func (m *Moment) Fractions(row, column int) (before, after counts.Fraction) {
	table, config, k := m.run.model.Weights(), m.run.config(), *m.Rule.Smoothing
	added := func(row, column int) float64 { return table.At(row, column) + m.Delta(row, column) }
	return counts.FractionOf(config, table.At, k, row, column), counts.FractionOf(config, added, k, row, column)
}

// leave puts the weights that the step leaves in view, until undo is called.
func (m *Moment) leave() (after learn.Weights, undo func()) {
	r := m.run
	if r.Counts && !m.Counting() {
		// Another rule's step moves the weights, and must not touch the counts.
		slot, _ := r.estimates.slot(1)
		slot.k = 0
		return slot.Hold(m.After), func() {}
	}
	undo = r.trainer.ApplyReversibly(m.Step).Restore
	if r.Counts {
		return r.estimates.weights(*m.Rule.Smoothing, nil), undo
	}
	return r.Current(), undo
}
