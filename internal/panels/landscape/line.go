package landscape

// This file measures every loss along a line through the weights: along the step's
// update, or along one weight.

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/numeric/kernel"
	"structlab/internal/rules"
)

const (
	// A line has this many points on each side of its origin.
	linePoints = 60
	// The task loss is a staircase. The edge of a stair is found by this many halvings.
	halvings = 8
	// The length of the line is doubled at most this often in search of a stair.
	doublings = 8
	maxZoom   = 10
)

var errNoWeights = errors.New("this example uses too few weights to draw over: go to another step")

// LineRequest chooses a line through the weights before the run's last step.
type LineRequest struct {
	// Along is "update" or "weight". Without a Weight, the one that moves furthest is taken.
	Along  string          `json:"along"`
	Weight *lab.WeightName `json:"weight"`
	// Data asks for the mean over the training data, in place of the step's example.
	Data bool `json:"data"`
	// Zoom halves the reach this many times, or doubles it if negative.
	Zoom int `json:"zoom"`
}

// Profile is the losses along a line. A position is a weight's value, or a
// multiple of the update when Weight is nil.
type Profile struct {
	Step   int             `json:"step"`
	Weight *lab.WeightName `json:"weight,omitempty"`
	// Still says that the update is zero, so the line follows a weight instead.
	Still bool `json:"still"`
	// Before and After are the positions of the weights around the step.
	Before   float64       `json:"before"`
	After    float64       `json:"after"`
	Curves   []Curve       `json:"curves"`
	Examples sandbox.Share `json:"examples"`
	Noise    Noise         `json:"noise"`
}

// Curve is one loss along the line, or why the task has no such loss.
type Curve struct {
	Loss    rules.LossName `json:"loss"`
	Refusal string         `json:"refusal,omitempty"`
	Points  [][2]float64   `json:"points"`
	Before  float64        `json:"before"`
	After   float64        `json:"after"`
}

// line is origin + offset × direction.
type line struct {
	*meter
	origin, direction, point sandbox.Vector
	// The step ends at the offset stride, and the figure spans ±reach.
	stride, reach float64
	rule          lab.RuleOptions
	examples      []int
}

// Line measures each loss along one weight, or along the step's update.
func Line(run *lab.Run, request LineRequest, job lab.Job) (Profile, error) {
	if request.Along != "update" && request.Along != "weight" {
		return Profile{}, fmt.Errorf("along cannot be %q: choose update or weight", request.Along)
	}
	var l line
	var profile Profile
	if err := inspect(run, job, func(m *lab.Moment) error { return l.lay(run, m, request, &profile) }); err != nil {
		return profile, err
	}
	sampler, err := samplerFor(run.Problem, l.rule, 2*linePoints*sandbox.Work(run.Train, l.examples))
	if err != nil {
		return profile, err
	}
	if samples(l.rule.Descriptor()) && !request.Data {
		sampler = l.rule // the step's own samples, so that the curve passes through its loss
	}
	profile.Noise = noiseOf(sampler)
	l.findReach(request.Zoom)
	losses := rules.Losses()
	for i, loss := range losses {
		report := func(done int) error {
			return job.Report(lab.Progress{Phase: "landscape", Done: 2*linePoints*i + done, Total: 2 * linePoints * len(losses)})
		}
		curve := Curve{Loss: loss, Points: [][2]float64{}}
		if rule, refusal := ruleFor(loss, l.Task, sampler); refusal != nil {
			curve.Refusal = refusal.Error()
		} else if err := l.trace(&curve, rule, profile.Before, report); err != nil {
			return profile, err
		}
		profile.Curves = append(profile.Curves, curve)
	}
	return profile, nil
}

// lay places the line, and copies what it needs out of the step.
func (l *line) lay(run *lab.Run, m *lab.Moment, request LineRequest, profile *Profile) (err error) {
	l.rule, l.examples = m.Rule, []int{m.Example}
	profile.Step, profile.Examples = m.T, sandbox.Share{Used: 1, Total: 1}
	if request.Data {
		l.examples = sample(run)
		profile.Examples = sandbox.Share{Used: len(l.examples), Total: run.Train.Len()}
	}
	cells := axesFor(run.Problem, m, []*lab.WeightName{request.Weight}, 1)
	if len(cells) == 0 {
		return errNoWeights
	}
	if l.meter, err = newMeter(run, l.examples, rowsOf(cells), m.T); err != nil {
		return err
	}
	l.origin, l.direction, l.point = l.Gather(m.Weights.At), l.Gather(m.After), l.Zero()
	kernel.AddScaled(l.direction, l.direction, l.origin, -1)
	moves := m.Moves() || slices.ContainsFunc(l.direction, func(x float64) bool { return x != 0 })
	if request.Along == "update" && moves {
		l.stride, l.reach, profile.After = 1, 2, 1
		return nil
	}
	cell := cells[0]
	profile.Weight, profile.Still = new(run.Name(cell.Row, cell.Column)), request.Along == "update"
	profile.Before, profile.After = m.Weights.At(cell.Row, cell.Column), m.After(cell.Row, cell.Column)
	clear(l.direction)
	l.direction[l.Index(cell.Row, cell.Column)] = 1
	l.stride = profile.After - profile.Before
	l.reach = max(2, 2*math.Abs(l.stride))
	return nil
}

func (l *line) at(rule learn.Rule, offset float64) (float64, error) {
	kernel.AddScaled(l.point, l.origin, l.direction, offset)
	return l.mean(rule, l.point, nil)
}

// findReach widens the line until a stair is well within it, if there is one, and then zooms.
func (l *line) findReach(zoom int) {
	// An error here comes up again when the curves are traced.
	level := func(offset float64) float64 { loss, _ := l.at(predictor{}, offset); return loss }
	here := level(0)
	for i := range doublings {
		if reach := math.Ldexp(l.reach, i); level(-0.7*reach) != here || level(0.7*reach) != here {
			l.reach = reach
			break
		}
	}
	l.reach = math.Ldexp(l.reach, -min(max(zoom, -maxZoom), maxZoom))
}

func (l *line) trace(c *Curve, rule learn.Rule, position float64, report func(done int) error) (err error) {
	sharpen := c.Loss == rules.TaskLoss && len(l.examples) == 1
	for i := -linePoints; i <= linePoints; i++ {
		point := [2]float64{l.reach * float64(i) / linePoints}
		if point[1], err = l.at(rule, point[0]); err != nil {
			return err
		}
		if sharpen && len(c.Points) > 0 {
			c.Points = l.appendEdges(c.Points, point, halvings)
		} else {
			c.Points = append(c.Points, point)
		}
		if i == 0 {
			c.Before = point[1]
		}
		if err := report(i + linePoints); err != nil {
			return err
		}
	}
	for i := range c.Points {
		c.Points[i][0] += position
	}
	c.After, err = l.at(rule, l.stride)
	return err
}

// appendEdges appends a point of the task loss, after closing in on each jump since the last.
func (l *line) appendEdges(points [][2]float64, to [2]float64, depth int) [][2]float64 {
	from := points[len(points)-1]
	if depth == 0 || from[1] == to[1] {
		return append(points, to)
	}
	middle := [2]float64{(from[0] + to[0]) / 2}
	middle[1], _ = l.at(predictor{}, middle[0]) // finite, as it is on both sides
	return l.appendEdges(l.appendEdges(points, middle, depth-1), to, depth-1)
}
