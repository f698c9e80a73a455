package rpc

import "structlab/internal/panels/arcs"

// The methods behind the figures of a dependency tree.
func init() {
	handleRun("arcs", func(c *call, _ none) (arcs.Step, error) { return arcs.Draw(c.run, c.job) })
	handleRun("parse", func(c *call, p struct{ Sentence string }) (arcs.Parse, error) { return arcs.Try(c.run, p.Sentence) })
}
