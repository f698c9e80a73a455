package rpc

import (
	"errors"

	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/panels/weights"
)

// The methods behind the weight editor, and behind stopping at an epoch without mistakes.
func init() {
	handleRun("edits", func(c *call, _ none) ([]step.Edit, error) { return step.Edits(c.run), nil })
	handleRun("readWeight", func(c *call, p weightParams) (weights.Reading, error) { return weights.Read(c.run, p.Weight, c.job) })
	handleRun("weightHistory", func(c *call, p weightParams) (weights.History, error) {
		return weights.Follow(c.run, p.Weight, p.Until, c.job)
	})
	handleChange("setWeight", func(c *call, p editParams) error {
		if p.Value == nil {
			return errors.New("a weight needs a number as its value")
		}
		return weights.Set(c.run, p.Weight, *p.Value, c.job)
	})
	handleChange("removeEdit", func(c *call, edit step.Edit) error { return weights.Remove(c.run, edit, c.job) })
	handleRun("seekClean", func(c *call, p struct{ From, To int }) (cleanResult, error) {
		found, err := weights.SeekClean(c.run, p.From, p.To, c.job)
		return cleanResult{Found: found, Step: c.run.Steps(), Epoch: c.run.Epoch()}, err
	})
}

type weightParams struct {
	Weight lab.WeightName
	Until  int
}

type cleanResult struct {
	Found bool `json:"found"`
	Step  int  `json:"step"`
	Epoch int  `json:"epoch"`
}
