package tracecheck

// This file finds out whether a tie explains a wrong step. That the step has one is not
// enough: some other way to settle it must give what the student wrote.

import (
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

// maxSettlements bounds the ways to settle a step's ties that are tried.
const maxSettlements = 1024

// settlements lists the ways to settle the ties of the step that is bound, in no
// fixed order, as when rounding decides them.
func (c *checker) settlements() (flaws []slips.Flaw) {
	got := c.trace.lines[c.last.T-1]
	predictions, rivals := c.tiedAnswers(0, got.Predicted), []learn.Output{nil}
	if a := c.rule.Slope(); a != 0 {
		rivals = c.tiedAnswers(a, got.Adjusted)
	}
	for _, predicted := range predictions {
		for _, adjusted := range rivals {
			if len(flaws) == maxSettlements {
				return flaws
			}
			flaws = append(flaws, slips.Settling(predicted, adjusted))
		}
	}
	return flaws
}

// tiedAnswers lists what the student may have taken for ŷ^a: the answer that
// they name, or else those that score as well as the right one.
func (c *checker) tiedAnswers(a float64, names []string) []learn.Output {
	p, task := c.problem, c.problem.Train.Task
	right := task.Decode(a, nil)
	candidates := []learn.Output{right}
	if names != nil {
		y := homework.Each(names, func(name string) int { return slices.Index(p.Labels, name) })
		if p.Kind.Labelled && len(y) == len(right) && !slices.Contains(y, -1) {
			candidates[0] = y
		}
	} else if s, ok := homework.ScoresOf(p, task, a); ok && s.Tied(a) {
		candidates = homework.Each(lattice.From(s, len(p.Labels)).BestPaths(maxSettlements), func(y []int) learn.Output { return y })
		if s.Config.Loss == chain.ZeroOne {
			candidates = append(candidates, slices.Clone(task.Gold()))
		}
	}
	best := homework.Objective(task, a, right)
	return slices.DeleteFunc(candidates, func(y learn.Output) bool { return best-homework.Objective(task, a, y) > lattice.Tolerance(best) })
}

// tieExplains reports whether one of the settlements gives the step before which the model stands.
func (c *checker) tieExplains(field string) (f slips.Fit, explains bool, err error) {
	step, line := c.last.T, &c.trace.lines[c.last.T-1]
	for _, sl := range c.settlements() {
		// Comparing every weight of the model is slow, so it waits for a settlement that gives the delta.
		weights := line.Weights
		line.Weights = nil
		_, left, err := c.propose(sl)
		if line.Weights = weights; err == nil && accounts(sl, left, field) {
			_, left, err = c.propose(sl)
		}
		if err != nil || accounts(sl, left, field) {
			return slips.Fit{Slip: sl.Slip, Left: len(left), Reach: step}, err == nil, err
		}
	}
	return f, false, nil
}
