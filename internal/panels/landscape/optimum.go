package landscape

// This file finds the true minimum of a smooth loss with L-BFGS, to show how near
// training has come.

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/numeric/kernel"
	"structlab/internal/structure"
)

const (
	// A small model has at most this many weights, and data that takes this much work to decode.
	smallWeights, smallWork = 20_000, 4_000_000
	maxEvaluations          = 2000
	// The search stops at a gradient of norm flat, and counts as having converged at nearlyFlat.
	flat, nearlyFlat = 1e-7, 1e-4
)

// Optimum is the minimum of what a smooth rule descends, its mean loss over all
// the training data + λ/2 ‖w‖², and how far the run is from it.
type Optimum struct {
	At        [2]float64 `json:"at"`
	Lambda    float64    `json:"lambda"`
	Objective float64    `json:"objective"`
	// Gradient is the norm of the objective's gradient there.
	Gradient  float64 `json:"gradient"`
	Converged bool    `json:"converged"`
	// Now is the objective at the run's current weights, Gap how far that is
	// above the optimum's, and Distance how far apart the weights are.
	Now      float64 `json:"now"`
	Gap      float64 `json:"gap"`
	Distance float64 `json:"distance"`
}

// whyNoOptimum returns "rule", "size" or "lambda", or "" if the run has an optimum to show.
func whyNoOptimum(run *lab.Run) string {
	switch rule := run.Rule(); {
	case !rule.Descriptor().Smooth:
		return "rule"
	case !fewWeights(run.Problem) || len(sandbox.Sample(run.Train, smallWork)) < run.Train.Len():
		return "size"
	case rule.Lambda == nil || *rule.Lambda == 0:
		return "lambda"
	}
	return ""
}

func fewWeights(p *lab.Problem) bool { return p.Rows*len(p.Labels) <= smallWeights }

type objective struct {
	*meter
	rule   learn.Rule
	lambda float64
}

func newObjective(run *lab.Run) (objective, error) {
	m, err := newMeter(run, structure.Upto[int](run.Train.Len()), structure.Upto[int32](run.Rows), 1)
	return objective{m, atUnitRate(run.Rule().Descriptor()), *run.Rule().Lambda}, err
}

func penalty(lambda float64, w sandbox.Vector) float64 { return lambda / 2 * kernel.Dot(w, w) }

// evaluate fills in the objective and its gradient. The rule's direction is minus the gradient of its loss.
func (o objective) evaluate(at *optimize.Location) error {
	kernel.Scale(at.Gradient, at.X, o.lambda)
	share := 1 / float64(o.Task.Examples())
	loss, err := o.mean(o.rule, at.X, func(s *learn.Step) {
		for _, row := range s.Direction.Rows() {
			values := s.Direction.Row(int(row))
			for column, value := range values {
				at.Gradient[int(row)*len(values)+column] -= share * value
			}
		}
	})
	at.F = loss + penalty(o.lambda, at.X)
	return err
}

// minimise runs L-BFGS from zero. It drives the line search itself, because
// optimize.Minimize evaluates in goroutines of its own, where a job cannot pause.
func (o objective) minimise(job lab.Job) (*optimize.Location, error) {
	at := &optimize.Location{X: o.Zero(), Gradient: o.Zero()}
	if err := o.evaluate(at); err != nil {
		return nil, err
	}
	best := copyOf(at)
	search := optimize.LinesearchMethod{NextDirectioner: &optimize.LBFGS{Store: 15}, Linesearcher: &optimize.MoreThuente{}}
	// The search gives up when rounding leaves it no way down, and the gradient then says how close it came.
	op, stuck := search.Init(at)
	for done := 0; stuck == nil && done < maxEvaluations && norm(best.Gradient) > flat; op, stuck = search.Iterate(at) {
		if op == optimize.MajorIteration {
			best = copyOf(at)
			continue
		}
		done++
		if err := o.evaluate(at); err != nil {
			return nil, err
		}
		if err := job.Report(lab.Progress{Phase: "optimum"}); err != nil {
			return nil, err
		}
	}
	return best, nil
}

func copyOf(at *optimize.Location) *optimize.Location {
	return &optimize.Location{X: slices.Clone(at.X), F: at.F, Gradient: slices.Clone(at.Gradient)}
}

func norm(v sandbox.Vector) float64 { return math.Sqrt(kernel.Dot(v, v)) }

func difference(a, b sandbox.Vector) sandbox.Vector {
	d := make(sandbox.Vector, len(a))
	kernel.AddScaled(d, a, b, -1)
	return d
}

// optimum returns the optimum's account, and its weights with every row of the problem.
func (c *Cache) optimum(run *lab.Run, job lab.Job) (*Optimum, sandbox.Vector, error) {
	o, err := newObjective(run)
	if err != nil {
		return nil, nil, err
	}
	best, err := c.best.get(run, o.lambda, func() (*optimize.Location, error) { return o.minimise(job) })
	if err != nil {
		return nil, nil, err
	}
	now := &optimize.Location{X: o.Gather(run.Current().At), Gradient: o.Zero()}
	err = o.evaluate(now)
	return &Optimum{
		Lambda: o.lambda, Objective: best.F, Gradient: norm(best.Gradient), Converged: norm(best.Gradient) <= nearlyFlat,
		Now: now.F, Gap: now.F - best.F, Distance: norm(difference(now.X, best.X)),
	}, best.X, err
}
