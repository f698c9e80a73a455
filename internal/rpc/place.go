package rpc

import "structlab/internal/lab"

// The page keeps a run's place from its first screen on, so the starter has this method too.
func init() {
	handleRun("place", func(c *call, _ none) (lab.Recipe, error) { return c.run.Recipe(), nil })
}
