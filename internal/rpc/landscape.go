package rpc

import (
	"structlab/internal/lab"
	"structlab/internal/panels/landscape"
)

// The methods behind the page's Loss landscape tab.
func init() {
	var cache landscape.Cache
	handleRun("landscapeLine", func(c *call, p landscape.LineRequest) (landscape.Profile, error) {
		return landscape.Line(c.run, p, c.job)
	})
	handleRun("landscapePlane", func(c *call, p landscape.PlaneRequest) (landscape.Map, error) {
		return cache.Plane(c.run, p, c.job)
	})
	handleRun("landscapeWeights", func(c *call, p struct{ Search string }) ([]lab.WeightName, error) {
		return landscape.Weights(c.run, p.Search, c.job)
	})
}
