//go:build !starter

package rpc

import (
	"errors"

	"structlab/internal/handson"
	"structlab/internal/lab"
	"structlab/internal/view"
)

// The methods behind the weight editor, and behind stopping at an epoch without mistakes.
func init() {
	handleRun("readWeight", func(c *call, p weightParams) (handson.Reading, error) { return handson.Read(c.run, p.Weight, c.job) })
	handleRun("weightHistory", func(c *call, p weightParams) (handson.History, error) {
		return handson.Follow(c.run, p.Weight, p.Until, c.job)
	})
	handleChange("setWeight", func(c *call, p editParams) error {
		if p.Value == nil {
			return errors.New("a weight needs a number as its value")
		}
		return handson.Set(c.run, p.Weight, *p.Value, c.job)
	})
	handleChange("removeEdit", func(c *call, edit view.Edit) error { return handson.Remove(c.run, edit, c.job) })
	handleRun("seekClean", func(c *call, p struct{ From, To int }) (cleanResult, error) {
		found, err := handson.SeekClean(c.run, p.From, p.To, c.job)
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
