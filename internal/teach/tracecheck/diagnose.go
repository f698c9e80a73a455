package tracecheck

// This file finds the cause of a wrong step, by replaying the run with each known
// mistake and keeping those that match the trace furthest.

import (
	"errors"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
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
	if c.rule.Descriptor().Slips.Has(rules.Decoding) || field == "predicted" {
		f, explains, err := c.tieExplains(field)
		if unlessDiverged(err) != nil {
			return nil, err
		}
		if explains {
			fits = append(fits, f)
		}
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
	others, err := c.otherRules(step)
	return slips.Best(append(fits, others...)), err
}

// otherRules finds the rules whose own steps, at their defaults, the trace follows from its start.
func (c *checker) otherRules(step int) (fits []slips.Fit, err error) {
	defer func(own lab.RuleOptions) { c.rule = own }(c.rule)
	own := c.rule.Rule
	for _, other := range rules.All {
		if other.ID == own || c.estimator != nil || homework.CheckRule(other.ID) != nil {
			continue
		}
		if c.rule, err = c.problem.ResolveRule(lab.RuleOptions{Rule: other.ID}); err != nil {
			continue // it cannot train on this problem
		}
		if err := c.model.UnmarshalBinary(c.origin); err != nil {
			return nil, err
		}
		differences, err := c.follow(slips.Flaw{}, step+lookAhead)
		if unlessDiverged(err) != nil {
			return nil, err
		}
		if err == nil && differences == nil {
			text := "These are the steps of the rule " + other.ID + ", not " + own + ". If you meant that rule, choose it and check again."
			fits = append(fits, slips.Fit{Slip: slips.Slip{ID: "other-rule", Text: text}, Reach: c.model.Steps()})
		}
	}
	return fits, nil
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
	if err != nil || !accounts(sl, left, field) {
		return f, false, err
	}
	c.trainer.Apply(s)
	_, err = c.follow(sl, step+lookAhead)
	return slips.Fit{Slip: sl.Slip, Left: len(left), Reach: c.model.Steps()}, true, err
}

// accounts reports whether a slip that leaves some differences explains the field and the delta.
// A tie must also give the labellings that the student wrote down.
func accounts(sl slips.Flaw, left []Difference, field string) bool {
	if sl.Slip == slips.TieOrder && (differsIn(left, "predicted") || differsIn(left, "adjusted")) {
		return false
	}
	return !differsIn(left, field) && !differsIn(left, "delta")
}
