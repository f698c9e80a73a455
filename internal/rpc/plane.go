package rpc

import "structlab/internal/panels/plane"

// The methods behind the figures of points in a plane.
func init() {
	handleRun("plane", func(c *call, _ none) (plane.Step, error) { return plane.Draw(c.run, c.job) })
	handleRun("planeEnds", func(c *call, p plane.EndsRequest) (plane.Ends, error) { return plane.Finish(c.run, p, c.job) })
}
