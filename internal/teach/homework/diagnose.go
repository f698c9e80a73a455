package homework

import (
	"cmp"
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
		if !sl.fits(c.rule) {
			continue
		}
		for _, from := range sl.startsAt(c.origin, before) {
			f, explains, err := c.try(sl, from, step, field)
			if unlessDiverged(err) != nil {
				return nil, err
			}
			if explains {
				fits = append(fits, f)
			}
		}
	}
	return best(fits), nil
}

// startsAt lists the states to try a slip from: the origin if it can be at work
// before it shows, and the one before the wrong step if it can show at once.
func (s slip) startsAt(origin, before []byte) [][]byte {
	switch {
	case s.delayed():
		return [][]byte{origin}
	case s.parameters != nil || s.before != nil:
		return [][]byte{before, origin} // a wrong rate shrinks wrongly even when delta is zero
	}
	return [][]byte{before}
}

// unlessDiverged forgives a wrong rule for overflowing.
func unlessDiverged(err error) error {
	if errors.Is(err, learn.ErrDiverged) {
		return nil
	}
	return err
}

// try reports whether a slip gives the step's delta and the field that differed.
func (c *checker) try(sl slip, from []byte, step int, field string) (f fit, explains bool, err error) {
	if sl.fromZero {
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
	return fit{sl.Slip, len(left), c.model.Steps()}, true, err
}

// gaveTiedPath reports whether the first labelling that differs scores as well
// as the right one, as when rounding decides a tie in no fixed order.
func (c *checker) gaveTiedPath() bool {
	got, p := c.trace.lines[c.last.t-1], c.problem
	names, want, a := got.Predicted, c.last.predicted, 0.0
	if names == nil || slices.Equal(names, p.Train.Names(c.last.example, want)) {
		names, want, a = got.Adjusted, c.last.adjusted, c.rule.Slope()
	}
	y := make(learn.Output, len(names))
	for i, name := range names {
		y[i] = slices.Index(p.Labels, name)
	}
	return p.Kind.Labelled && len(y) == len(want) && !slices.Contains(y, -1) && !slices.Equal(y, want) && tiesWithBest(p.Train.Task, a, y)
}

// A fit says how well a slip explains a trace.
type fit struct {
	Slip
	// left counts the differences that remain at the first wrong step, and reach is the last step that agrees.
	left, reach int
}

func compareFits(a, b fit) int { return cmp.Or(a.left-b.left, b.reach-a.reach) }

// best returns the slips that fit best, each once.
func best(fits []fit) (causes []Slip) {
	slices.SortStableFunc(fits, compareFits)
	for _, f := range fits {
		if compareFits(f, fits[0]) == 0 && len(causes) < maxCauses && !slices.Contains(causes, f.Slip) {
			causes = append(causes, f.Slip)
		}
	}
	return causes
}
