package homework

import (
	"errors"
	"slices"

	"structlab/core/learn"
)

// diagnose tries every slip on the step before which the model stands.
func (c *checker) diagnose(differences []Difference) ([]Slip, error) {
	step, field := c.last.t, differences[0].Field
	if differsIn(differences, "delta") {
		field = "delta"
	}
	var fits []fit
	if c.gaveTiedPath() {
		fits = append(fits, fit{Slip: tieOrder, reach: step})
	}
	before, err := c.model.MarshalBinary()
	if err != nil {
		return nil, err
	}
	for _, sl := range slips {
		if !sl.fits(c.rule.Rule) {
			continue
		}
		f, explains, err := c.try(sl, before, step, field)
		if unlessDiverged(err) != nil {
			return nil, err
		}
		if explains {
			fits = append(fits, f)
		}
	}
	return best(fits), nil
}

// unlessDiverged forgives a wrong rule for overflowing.
func unlessDiverged(err error) error {
	if errors.Is(err, learn.ErrDiverged) {
		return nil
	}
	return err
}

// try reports whether a slip gives the step's delta and the field that differed.
func (c *checker) try(sl slip, before []byte, step int, field string) (f fit, explains bool, err error) {
	switch {
	case sl.fromZero:
		c.model.Clear(false)
	case sl.delayed():
		err = c.model.UnmarshalBinary(c.origin)
	default:
		err = c.model.UnmarshalBinary(before)
	}
	if err != nil {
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
	return fit{sl.Slip, len(left), c.model.Steps()}, true, err
}

// gaveTiedPath reports whether the first labelling that differs scores as well
// as the right one, as when rounding decides a tie in no fixed order.
func (c *checker) gaveTiedPath() bool {
	got, p := c.trace.lines[c.last.t-1], c.problem
	names, want, a := got.Predicted, c.last.predicted, 0.0
	if names == nil || slices.Equal(names, p.Train.Names(c.last.example, want)) {
		names, want, a = got.Adjusted, c.last.adjusted, c.rule.Factor()
	}
	y := make(learn.Output, len(names))
	for i, name := range names {
		y[i] = slices.Index(p.Labels, name)
	}
	return p.Chain != nil && len(y) == len(want) && !slices.Contains(y, -1) && !slices.Equal(y, want) && tiesWithBest(p.Train.Task, a, y)
}
