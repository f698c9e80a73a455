package rpc

import "structlab/internal/panels/compare"

// The methods behind the page's Compare rules tab.
func init() {
	handleRun("compareAnswers", func(c *call, _ none) (compare.Plots, error) { return compare.Answers(c.run, c.job) })
	handleRun("compareUpdate", func(c *call, _ none) (compare.Updates, error) { return compare.Update(c.run, c.job) })
	handleRun("compareRace", func(c *call, p compare.Effort) (compare.Results, error) { return compare.Race(c.run, p, c.job) })
	handleRun("compareSweep", func(c *call, p sweepParams) (compare.Trials, error) {
		return compare.Sweep(c.run, p.Parameter, p.Effort, c.job)
	})
}

type sweepParams struct {
	compare.Effort
	Parameter string
}
