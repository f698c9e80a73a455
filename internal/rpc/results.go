package rpc

import (
	"errors"

	"structlab/internal/lab"
)

// The methods that use a run's weights without changing them.
func init() {
	handleRun("predict", func(c *call, p struct{ Tokens []string }) (lab.Prediction, error) { return c.run.Predict(p.Tokens) })
	handleRun("weights", encodeWeights)
	handleRun("curves", func(c *call, _ none) (lab.Curves, error) { return c.run.Curves(c.job) })
}

func encodeWeights(c *call, p struct{ Averaged *bool }) (lab.Encoded[lab.Weights], error) {
	switch {
	case p.Averaged != nil && !*p.Averaged:
		return c.run.Export(c.run.Current()), nil
	case p.Averaged != nil && !*c.run.Options().Average && c.run.Trainable():
		return nil, errors.New("this run keeps no average: start it with average on")
	}
	return c.run.Export(c.run.Final()), nil
}
