package tracecheck

// This file finds the cause of a wrong step, by replaying the run with each known
// mistake and keeping those that match the trace furthest.

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

// diagnose tries every slip on the step before which the model stands.
func (c *checker) diagnose(differences []Difference) ([]slips.Slip, error) {
	step, field := c.last.T, differences[0].Field
	if differsIn(differences, "delta") {
		field = "delta"
	}
	var fits []slips.Fit
	if c.gaveTiedPath() {
		fits = append(fits, slips.Fit{Slip: slips.TieOrder, Reach: step})
	}
	before, err := c.model.MarshalBinary()
	if err != nil {
		return nil, err
	}
	for _, sl := range slips.All {
		if !sl.Fits(c.rule) {
			continue
		}
		for _, from := range sl.StartsAt(c.origin, before) {
			f, explains, err := c.try(sl, from, step, field)
			if unlessDiverged(err) != nil {
				return nil, err
			}
			if explains {
				fits = append(fits, f)
			}
		}
	}
	return slips.Best(fits), nil
}

// unlessDiverged forgives a wrong rule for overflowing.
func unlessDiverged(err error) error {
	if errors.Is(err, learn.ErrDiverged) {
		return nil
	}
	return err
}

// try reports whether a slip gives the step's delta and the field that differed.
func (c *checker) try(sl slips.Flaw, from []byte, step int, field string) (f slips.Fit, explains bool, err error) {
	if sl.FromZero {
		c.model.Clear(false)
	} else if err := c.model.UnmarshalBinary(from); err != nil {
		return f, false, err
	}
	if earlier, err := c.follow(sl, step-1); err != nil || earlier != nil {
		return f, false, err
	}
	s, left, err := c.propose(sl)
	if err != nil || differsIn(left, field) || differsIn(left, "delta") {
		return f, false, err
	}
	c.trainer.Apply(s)
	_, err = c.follow(sl, step+lookAhead)
	return slips.Fit{Slip: sl.Slip, Left: len(left), Reach: c.model.Steps()}, true, err
}

// gaveTiedPath reports whether the first labelling that differs scores as well
// as the right one, as when rounding decides a tie in no fixed order.
func (c *checker) gaveTiedPath() bool {
	got, p := c.trace.lines[c.last.T-1], c.problem
	names, want, a := got.Predicted, c.last.Predicted, 0.0
	if names == nil || slices.Equal(names, p.Train.Names(c.last.Example, want)) {
		names, want, a = got.Adjusted, c.last.Adjusted, c.rule.Slope()
	}
	y := make(learn.Output, len(names))
	for i, name := range names {
		y[i] = slices.Index(p.Labels, name)
	}
	return p.Kind.Labelled && len(y) == len(want) && !slices.Contains(y, -1) && !slices.Equal(y, want) && homework.TiesWithBest(p.Train.Task, a, y)
}
