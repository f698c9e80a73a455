package lab

// This file records learning curves. Measuring takes time, so it starts only when
// someone asks for them, and it uses a sample of the examples at a limited number
// of steps.

import (
	"errors"
	"slices"

	"structlab/core/learn"
)

const (
	// A run gets about plannedPoints over its planned epochs, and at most maxPoints if it goes on.
	plannedPoints = 100
	maxPoints     = 240
	// The first steps are watched most closely, so each has a point.
	firstSteps = 20
	// Each point decodes at most this much of each split.
	curveExamples, curveTokens = 100, 2500
	// A run is small enough to replay just for its curves if steps × largestStep is within cheapWork.
	cheapWork = 60_000_000
)

// Point measures the run's Final weights after a step.
type Point struct {
	Step int `json:"step"`
	// The errors are fractions of tokens, and the losses mean task losses.
	TrainError float64  `json:"trainError"`
	TrainLoss  float64  `json:"trainLoss"`
	TestError  *float64 `json:"testError,omitempty"`
	TestLoss   *float64 `json:"testLoss,omitempty"`
	// RuleLoss is the mean of the rule's own loss over the steps since the last point.
	RuleLoss *float64 `json:"ruleLoss,omitempty"`
}

// Curves are a run's learning curves.
type Curves struct {
	Points []Point `json:"points"`
	// Planned is the number of steps in the run's epochs.
	Planned int `json:"planned"`
	// Sampled says that the points measure only the counted examples.
	Sampled       bool `json:"sampled"`
	TrainExamples int  `json:"trainExamples"`
	TestExamples  int  `json:"testExamples"`
}

// curveLog gathers points as steps are first taken. Its methods accept nil.
type curveLog struct {
	points      []Point
	interval    int
	train, test []int
	// seen is the furthest step observed. The sum is over the steps since the last point.
	seen, summed int
	sum          float64
}

func (r *Run) planned() int { return *r.options.Epochs * r.Train.Len() }

func (r *Run) watchCurves(points []Point) {
	r.curves = &curveLog{
		points:   points,
		interval: max(1, (max(r.planned(), r.Train.Len())+plannedPoints-1)/plannedPoints),
		train:    r.Train.Sample(curveExamples, curveTokens), test: r.Test.Sample(curveExamples, curveTokens),
	}
	r.curves.forgetFrom(maxSeed)
}

// Curves returns the learning curves, and has later steps extend them. On a
// small problem they reach to the end of the planned epochs, wherever the run
// is. On a large one they cover the steps taken since the first call.
func (r *Run) Curves(job Job) (Curves, error) {
	if !r.Trainable() {
		return Curves{Points: []Point{}}, nil
	}
	if r.curves == nil {
		r.watchCurves(nil)
	}
	c, horizon := r.curves, max(r.planned(), r.Steps())
	if r.cheapToReplay(horizon) && (len(c.points) == 0 || c.seen+c.interval <= horizon) {
		if err := r.replayCurves(horizon, job); err != nil {
			return Curves{}, err
		}
	}
	points := slices.Clone(c.points)
	if len(points) == 0 || points[len(points)-1].Step < r.Steps() {
		points = append(points, c.measure(r))
		if len(c.points) == 0 {
			c.points, c.seen = points, r.Steps()
		}
	}
	return Curves{
		Points: points, Planned: r.planned(), TrainExamples: len(c.train), TestExamples: len(c.test),
		Sampled: len(c.train) < r.Train.Len() || len(c.test) < r.Test.Len(),
	}, nil
}

func (r *Run) cheapToReplay(steps int) bool {
	return r.history.KeepsCheckpoints() && steps <= cheapWork/(r.largestStep()*max(1, r.rule.Draws()/4)+1)
}

// replayCurves extends the curves on a fork, so that the run stays where it is.
func (r *Run) replayCurves(horizon int, job Job) error {
	fork, err := r.Fork(job)
	if err != nil {
		return err
	}
	if fork.curves = r.curves; len(fork.curves.points) == 0 {
		fork.curves.record(fork)
	}
	if err = fork.Walk(horizon, job, nil); errors.Is(err, learn.ErrDiverged) {
		return nil // the curves end there, and the run itself will say why
	}
	return err
}

// observe notes a step's loss, and reports whether a point is due after it.
func (c *curveLog) observe(s *learn.Step) bool {
	if c == nil || s.T <= c.seen {
		return false
	}
	c.seen, c.summed, c.sum = s.T, c.summed+1, c.sum+s.Loss
	return s.T <= firstSteps || s.T%c.interval == 0
}

func (c *curveLog) measure(r *Run) Point {
	point := Point{Step: r.Steps()}
	point.TrainError, point.TrainLoss = r.Train.Measure(r.Final(), c.train)
	if len(c.test) > 0 {
		errorRate, loss := r.Test.Measure(r.Final(), c.test)
		point.TestError, point.TestLoss = &errorRate, &loss
	}
	if c.summed > 0 && c.seen == r.Steps() {
		point.RuleLoss = new(c.sum / float64(c.summed))
	}
	return point
}

func (c *curveLog) record(r *Run) {
	c.points = append(c.points, c.measure(r))
	c.summed, c.sum = 0, 0
	if len(c.points) > maxPoints {
		c.thin()
	}
}

// thin doubles the interval, and merges each dropped point's rule loss into the next.
func (c *curveLog) thin() {
	c.interval *= 2
	var kept []Point
	var dropped *float64
	for i, point := range c.points {
		if i > 0 && i < len(c.points)-1 && point.Step%c.interval != 0 {
			dropped = point.RuleLoss
			continue
		}
		if dropped != nil && point.RuleLoss != nil {
			point.RuleLoss = new((*dropped + *point.RuleLoss) / 2)
		}
		kept, dropped = append(kept, point), nil
	}
	c.points = kept
}

func (c *curveLog) forgetFrom(step int) {
	if c == nil {
		return
	}
	c.points = slices.DeleteFunc(c.points, func(p Point) bool { return p.Step >= step })
	c.seen, c.summed, c.sum = 0, 0, 0
	if len(c.points) > 0 {
		c.seen = c.points[len(c.points)-1].Step
	}
}
