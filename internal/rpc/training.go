package rpc

import (
	"cmp"
	"errors"

	"structlab/internal/lab"
)

// The methods that move or change a run.
func init() {
	handleRun("step", func(c *call, _ none) (lab.Trace, error) { return c.run.Step() })
	handleRun("train", func(c *call, p struct{ Epochs *int }) (lab.Training, error) {
		return c.run.TrainEpochs(*cmp.Or(p.Epochs, c.run.Options().Epochs), c.job)
	})
	handleChange("seek", func(c *call, p struct{ Step *int }) error {
		if p.Step == nil {
			return errors.New("seek needs a step: a whole number, 0 or more")
		}
		return c.run.Seek(*p.Step, c.job)
	})
	handleChange("restore", func(c *call, p struct{ Recipe lab.Recipe }) error {
		defer c.run.Watch(c.run.Watch(true)) // the page asks for the curves next
		return c.run.Restore(p.Recipe, c.job)
	})
	handleRun("sortEdits", func(c *call, p struct{ Changes []lab.Change }) (sorted sortedEdits, _ error) {
		sorted.Fitting, sorted.Others = c.run.SortChanges(p.Changes)
		return sorted, nil
	})
	handleChange("edit", func(c *call, p editParams) error {
		if p.Value == nil {
			return errors.New("an edit needs a number as its value")
		}
		return c.run.Edit(p.Weight, *p.Value)
	})
}

type sortedEdits struct {
	Fitting []lab.Change `json:"fitting"`
	Others  []lab.Change `json:"others"`
}

type editParams struct {
	Weight lab.WeightName
	Value  *float64
}

// handleChange registers a method that answers with the run's summary.
func handleChange[P any](name string, change func(c *call, params P) error) {
	handleRun(name, func(c *call, params P) (runInfo, error) {
		err := change(c, params)
		return c.info(), err
	})
}
