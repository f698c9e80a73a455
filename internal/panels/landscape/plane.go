package landscape

// This file measures one loss over a grid of weights, for a contour map.

import (
	"fmt"
	"math"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/numeric/kernel"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// A map has this many points a side. A sampled loss is smooth and slow to measure, so it gets fewer.
const gridSide, sampledSide = 35, 19

// PlaneRequest chooses a plane, and the loss to map over it.
type PlaneRequest struct {
	Loss rules.LossName `json:"loss"`
	// Axes is "components" or "weights". A weight that is not given is one that the step moves far.
	Axes    string            `json:"axes"`
	Weights []*lab.WeightName `json:"weights"`
	// Zoom halves the sides this many times, or doubles them if negative.
	Zoom int `json:"zoom"`
}

// Map is the mean of a loss over the training data, on a plane through the
// run's current weights, or through the Optimum if there is one. The log loss
// then includes the penalty λ/2 ‖w‖², so that its lowest point is the optimum.
type Map struct {
	Step int            `json:"step"`
	Loss rules.LossName `json:"loss"`
	Axes [2]Axis        `json:"axes"`
	// Straight says that the path spans no plane, so the axes are weights instead of components.
	Straight bool `json:"straight"`
	// Values has Side rows of Side points, from the low ends of the axes to the high.
	Side   int       `json:"side"`
	Values []float64 `json:"values"`
	// Path is the run's weights projected on the plane, and may go on past Step.
	// It is empty for a model too large to copy.
	Path []Waypoint `json:"path"`
	Now  [2]float64 `json:"now"`
	// Here is the loss that goes with the point Now.
	Here    Reading  `json:"here"`
	Optimum *Optimum `json:"optimum,omitempty"`
	// NoOptimum is "rule", "size" or "lambda".
	NoOptimum string        `json:"noOptimum,omitempty"`
	Examples  sandbox.Share `json:"examples"`
	Noise     Noise         `json:"noise"`
}

// Reading is the mapped loss at the run's current weights, and at their projection on the plane.
type Reading struct {
	Loss    float64 `json:"loss"`
	OnPlane float64 `json:"onPlane"`
	// Away is how far the weights are from the plane. At 0 the two losses are one.
	Away float64 `json:"away"`
}

// Axis is a weight, whose positions are its values, or a principal component with its Share of the variance.
type Axis struct {
	Weight *lab.WeightName `json:"weight,omitempty"`
	Share  float64         `json:"share"`
	From   float64         `json:"from"`
	To     float64         `json:"to"`

	direction sandbox.Vector
}

// Waypoint is where the weights were after a step.
type Waypoint struct {
	Step int        `json:"step"`
	At   [2]float64 `json:"at"`
}

// plane holds what is needed while a Map is worked out.
type plane struct {
	Map
	*meter
	run    *lab.Run
	origin sandbox.Vector
}

// Plane maps a loss over two weights, or over the run's principal components.
func (c *Cache) Plane(run *lab.Run, request PlaneRequest, job lab.Job) (Map, error) {
	if request.Axes != "components" && request.Axes != "weights" {
		return Map{}, fmt.Errorf("axes cannot be %q: choose components or weights", request.Axes)
	}
	var cells []sandbox.Cell
	err := inspect(run, job, func(m *lab.Moment) error { cells = axesFor(run.Problem, m, request.Weights, 2); return nil })
	if err != nil {
		return Map{}, err
	}
	if len(cells) < 2 {
		return Map{}, errNoWeights
	}
	p := plane{Map: Map{Step: run.Steps(), Loss: request.Loss, Side: gridSide, NoOptimum: whyNoOptimum(run)}, run: run}
	extra := rowsOf(cells)
	if fewWeights(run.Problem) {
		extra = structure.Upto[int32](run.Rows)
	}
	rule, err := p.prepare(extra)
	if err != nil {
		return Map{}, err
	}
	path, err := c.follow(run, p.Excerpt, extra, job)
	if err != nil {
		return Map{}, err
	}
	if p.origin = p.Gather(run.Current().At); p.NoOptimum == "" {
		if p.Optimum, p.origin, err = c.optimum(run, job); err != nil {
			return Map{}, err
		}
	}
	p.chooseAxes(request, cells, path)
	p.place(path, request.Zoom)
	if err = p.measure(rule, job); err == nil {
		err = p.readHere(rule)
	}
	return p.Map, err
}

// prepare samples the data, and returns the rule whose loss is to be mapped.
func (p *plane) prepare(extra []int32) (learn.Rule, error) {
	run := p.run
	examples := sample(run)
	p.Examples = sandbox.Share{Used: len(examples), Total: run.Train.Len()}
	sampler, err := samplerFor(run.Problem, run.Rule(), sampledSide*sampledSide*sandbox.Work(run.Train, examples))
	if err != nil {
		return nil, err
	}
	if p.Loss == sampler.Descriptor().Surrogate {
		p.Side, p.Noise = sampledSide, noiseOf(sampler)
	}
	if p.meter, err = newMeter(run, examples, extra, 1); err != nil {
		return nil, err
	}
	return ruleFor(p.Loss, p.Task, sampler)
}

func (p *plane) chooseAxes(request PlaneRequest, cells []sandbox.Cell, path trail) {
	p.Straight = request.Axes == "components" && path.components == nil
	for i, cell := range cells {
		if request.Axes == "components" && !p.Straight {
			p.Axes[i] = Axis{Share: path.components[i].share, direction: path.components[i].direction}
			continue
		}
		p.Axes[i] = Axis{Weight: new(p.run.Name(cell.Row, cell.Column)), direction: p.Zero()}
		p.Axes[i].direction[p.Index(cell.Row, cell.Column)] = 1
	}
}

func (p *plane) project(w sandbox.Vector) [2]float64 {
	return [2]float64{kernel.Dot(w, p.Axes[0].direction), kernel.Dot(w, p.Axes[1].direction)}
}

// place projects the path, and frames it with some room around.
func (p *plane) place(path trail, zoom int) {
	p.Now, p.Path = p.project(p.Gather(p.run.Current().At)), []Waypoint{}
	for i, w := range path.weights {
		p.Path = append(p.Path, Waypoint{path.steps[i], p.project(w)})
	}
	centre := p.project(p.origin)
	if p.Optimum != nil {
		p.Optimum.At = centre
	}
	for i := range p.Axes {
		low, high := min(centre[i], p.Now[i]), max(centre[i], p.Now[i])
		for _, point := range p.Path {
			low, high = min(low, point.At[i]), max(high, point.At[i])
		}
		margin := 0.3 * (high - low)
		if p.Axes[i].Weight != nil {
			margin = max(margin, 2)
		}
		scale := math.Ldexp(1, -min(max(zoom, -maxZoom), maxZoom))
		p.Axes[i].From, p.Axes[i].To = centre[i]+scale*(low-margin-centre[i]), centre[i]+scale*(high+margin-centre[i])
	}
}

// locate sets w to the weights at a position on the plane, whose origin is at centre.
func (p *plane) locate(w sandbox.Vector, position, centre [2]float64) {
	copy(w, p.origin)
	for i, axis := range p.Axes {
		kernel.AddScaled(w, w, axis.direction, position[i]-centre[i])
	}
}

func (p *plane) lossAt(rule learn.Rule, w sandbox.Vector) (float64, error) {
	value, err := p.mean(rule, w, nil)
	if p.Optimum != nil && p.Loss == p.run.Rule().Descriptor().Surrogate {
		value += penalty(p.Optimum.Lambda, w)
	}
	return value, err
}

func (p *plane) measure(rule learn.Rule, job lab.Job) error {
	centre, point := p.project(p.origin), p.Zero()
	for k := range p.Side * p.Side {
		var position [2]float64
		for i, index := range [2]int{k % p.Side, k / p.Side} {
			position[i] = p.Axes[i].From + (p.Axes[i].To-p.Axes[i].From)*float64(index)/float64(p.Side-1)
		}
		p.locate(point, position, centre)
		value, err := p.lossAt(rule, point)
		if err != nil {
			return err
		}
		p.Values = append(p.Values, value)
		if err := job.Report(lab.Progress{Phase: "landscape", Done: k + 1, Total: p.Side * p.Side}); err != nil {
			return err
		}
	}
	return nil
}

func (p *plane) readHere(rule learn.Rule) (err error) {
	current, shadow := p.Gather(p.run.Current().At), p.Zero()
	p.locate(shadow, p.Now, p.project(p.origin))
	p.Here.Away = norm(difference(current, shadow))
	if p.Here.Loss, err = p.lossAt(rule, current); err == nil {
		p.Here.OnPlane, err = p.lossAt(rule, shadow)
	}
	return err
}
