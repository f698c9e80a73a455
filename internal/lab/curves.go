package lab

// This file measures learning curves. A point depends only on the run's state at
// its step, and the steps that have one depend only on the options, so the curves
// are the same however the run got there. Measuring takes time, so a run does it
// on its way only while it is watched. A second run, the scout, takes the steps
// again for any points that are missing.

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab/history"
)

const (
	// A run gets about plannedPoints over its planned epochs, and half as many more each time its length doubles.
	plannedPoints = 100
	// The first steps are watched most closely, so each has a point.
	firstSteps = 20
	// Each point decodes at most this much of each split.
	curveExamples, curveTokens = 100, 2500
	// A split of no more than fewTokens is measured whole, however many examples they make.
	fewTokens = 300
	// A run is small enough to be scouted to its planned end if steps × largestStep is within cheapWork.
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
	// Here measures the run's present step, and End is the last step that the curves cover.
	Here *Point `json:"here,omitempty"`
	End  int    `json:"end,omitempty"`
}

// curveLog holds the points measured so far, in order. A run shares it with its scout.
type curveLog struct {
	points []Point
	// train and test are the examples that a point measures. They are nil until one does.
	train, test []int
	// scout is kept when a call of Curves is stopped, so that the next goes on from there.
	scout *Run
}

func (r *Run) planned() int { return *r.options.Epochs * r.Train.Len() }

// curveGrid says which steps have a point.
type curveGrid struct{ planned, spacing int }

func (r *Run) newGrid() curveGrid {
	return curveGrid{r.planned(), max(1, (max(r.planned(), r.Train.Len())+plannedPoints-1)/plannedPoints)}
}

// before returns the last step before this one that has a point, or −1.
func (g curveGrid) before(step int) int {
	if step <= firstSteps {
		return step - 1
	}
	spacing := g.spacing
	for step > plannedPoints*spacing {
		spacing *= 2
	}
	last := max(firstSteps, (step-1)/spacing*spacing)
	if g.planned < step {
		return max(last, g.planned)
	}
	return last
}

func (g curveGrid) has(step int) bool { return g.before(step+1) == step }

// Watch sets whether the run measures its curves as it moves, which saves
// [Run.Curves] from taking the steps again. It returns the setting as it was.
func (r *Run) Watch(on bool) (was bool) {
	was, r.watched = r.watched, on && r.Trainable()
	r.record()
	return was
}

// Curves returns the learning curves up to the furthest step that the run has
// reached since its last change, and on a small problem at least to the end of the
// planned epochs. If the run is beyond their last point, it has one too.
func (r *Run) Curves(job Job) (Curves, error) {
	if !r.Trainable() {
		return Curves{Points: []Point{}}, nil
	}
	defer r.Watch(r.Watch(true))
	c, end := r.curves, r.reach
	if r.cheapToScout() {
		end = max(end, r.planned())
	}
	if err := r.fillCurves(end, job); err != nil {
		return Curves{}, err
	}
	points := slices.Clone(c.upTo(end))
	var here Point
	if i, found := c.find(r.Steps()); found {
		here = points[i]
	} else if here = r.measure(); i == len(points) {
		points = append(points, here)
	}
	train, test := r.curveSamples()
	return Curves{
		Points: points, Here: &here, End: end, Planned: r.planned(), TrainExamples: len(train), TestExamples: len(test),
		Sampled: len(train) < r.Train.Len() || len(test) < r.Test.Len(),
	}, nil
}

func (r *Run) cheapToScout() bool {
	draws := r.options.Draws()
	for _, c := range r.changes {
		if c.Parameters != nil {
			draws = max(draws, c.Parameters.Draws())
		}
	}
	return r.history.KeepsCheckpoints() && r.planned() <= cheapWork/(r.largestStep()*max(1, draws/4)+1)
}

// fillCurves has the scout measure the missing points up to end.
func (r *Run) fillCurves(end int, job Job) error {
	var wanted []int
	for step := r.grid.before(end + 1); step >= 0; step = r.grid.before(step) {
		if _, found := r.curves.find(step); !found {
			wanted = append(wanted, step)
		}
	}
	if _, found := r.curves.find(r.Steps()); !found && math.IsNaN(r.loss) {
		wanted = append(wanted, r.Steps())
	}
	slices.Sort(wanted)
	// The scout never goes back, and it keeps no undos this far from the end of its journey.
	trip := journey{phase: "seek", to: end + history.MaxUndos, job: job}
	for _, step := range wanted {
		scout, err := r.scoutTo(step, &trip)
		if errors.Is(err, learn.ErrDiverged) {
			return nil // the curves end there, and the run itself will say why
		} else if err != nil {
			return err
		}
		if step == r.Steps() {
			r.loss = scout.loss
		}
	}
	r.curves.scout = nil
	return nil
}

// scoutTo moves the scout to a step, from a checkpoint of the run if that is nearer.
func (r *Run) scoutTo(step int, trip *journey) (_ *Run, err error) {
	c := r.curves
	if c.scout == nil || c.scout.Steps() > step {
		if c.scout, err = r.Fork(trip.job); err != nil {
			return nil, err
		}
		c.scout.curves, c.scout.watched, c.scout.history = c, true, history.History{}
	}
	scout := c.scout
	if nearest := r.history.Latest(step); nearest.Step > scout.Steps() && !math.IsNaN(nearest.Loss) {
		if err := scout.load(nearest); err != nil {
			return nil, err
		}
	}
	scout.record()
	return scout, scout.advance(trip, step, nil)
}

// addLoss counts the loss of the step just taken toward the next point.
func (r *Run) addLoss(s *learn.Step) {
	if r.grid.has(s.T - 1) {
		r.loss = 0
	}
	r.loss += s.Loss
}

// pointDue reports whether the run should measure the step that it is at.
func (r *Run) pointDue() bool {
	if !r.watched || !r.grid.has(r.Steps()) || math.IsNaN(r.loss) {
		return false
	}
	_, found := r.curves.find(r.Steps())
	return !found
}

func (r *Run) record() {
	if r.pointDue() {
		place, _ := r.curves.find(r.Steps())
		r.curves.points = slices.Insert(r.curves.points, place, r.measure())
	}
}

func (r *Run) curveSamples() (train, test []int) {
	c := r.curves
	if c.train == nil {
		c.train, c.test = curveSample(r.Train), curveSample(r.Test)
	}
	return c.train, c.test
}

func curveSample(split *Split) []int {
	if all := split.Sample(fewTokens, fewTokens); len(all) == split.Len() {
		return all
	}
	return split.Sample(curveExamples, curveTokens)
}

func (r *Run) measure() Point {
	train, test := r.curveSamples()
	point := Point{Step: r.Steps()}
	point.TrainError, point.TrainLoss = r.Train.Measure(r.Final(), train)
	if len(test) > 0 {
		errorRate, loss := r.Test.Measure(r.Final(), test)
		point.TestError, point.TestLoss = &errorRate, &loss
	}
	if point.Step > 0 && !math.IsNaN(r.loss) {
		point.RuleLoss = new(r.loss / float64(point.Step-r.grid.before(point.Step)))
	}
	return point
}

// adoptPoints takes those points of a saved file that this run would have measured too.
func (r *Run) adoptPoints(saved []Point) {
	previous := -1
	for _, point := range saved {
		if point.Step <= previous || point.Step > maxSeed {
			return
		}
		if r.grid.has(point.Step) && r.grid.before(point.Step) == previous && (point.RuleLoss != nil || point.Step == 0) {
			r.curves.points, r.reach = append(r.curves.points, point), max(r.reach, point.Step)
		}
		previous = point.Step
	}
}

// find returns the place of a step's point, or where it would go.
func (c *curveLog) find(step int) (place int, found bool) {
	return slices.BinarySearchFunc(c.points, step, func(p Point, step int) int { return cmp.Compare(p.Step, step) })
}

func (c *curveLog) upTo(step int) []Point {
	end, _ := c.find(step + 1)
	return c.points[:end]
}

func (c *curveLog) forgetFrom(step int) { c.points, c.scout = c.upTo(step-1), nil }
