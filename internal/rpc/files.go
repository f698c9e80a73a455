package rpc

import "structlab/internal/lab"

// The methods that read or write a file.
func init() {
	handle("open", func(c *call, _ none) (runInfo, error) { return c.adopt(lab.Open(c.files["run"], c.job)) })
	handleRun("save", save)
	handleRun("evaluate", evaluate)
}

func save(c *call, p struct{ WeightsOnly bool }) (_ none, err error) {
	if p.WeightsOnly {
		c.file, err = c.run.SaveWeights()
	} else {
		c.file, err = c.run.Save()
	}
	return none{}, err
}

func evaluate(c *call, reading lab.Reading) (_ lab.Scores, err error) {
	split := c.run.Test
	if data, given := c.files["data"]; given {
		if split, err = c.run.ReadSplit(data, reading, true); err != nil {
			return lab.Scores{}, err
		}
	}
	return c.run.Evaluate(split, c.job)
}
