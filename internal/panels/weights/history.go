package weights

// This file follows one weight through a whole run.

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
)

const (
	// A longer run is cut into this many stretches, of which each keeps its extremes.
	stretches = 150
	// nearbyMoves is how many moves are listed on each side of the run's step.
	nearbyMoves = 200
)

// Point is a weight once Step steps have been taken, with any edit made then.
type Point struct {
	Step     int     `json:"step"`
	Value    float64 `json:"value"`
	Averaged float64 `json:"averaged"`
}

// Move is a step that added Delta to a weight, beside any shrinkage, or else to its count.
type Move struct {
	Step  int     `json:"step"`
	Delta float64 `json:"delta"`
}

// History is one weight's course, in a size that does not grow with the run.
type History struct {
	Until  int     `json:"until"`
	Points []Point `json:"points"`
	// Low and High are the least and greatest value among the points.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Moves are those nearest the run's step. Earlier and Later count the rest.
	Moves   []Move `json:"moves"`
	Earlier int    `json:"earlier"`
	Later   int    `json:"later"`
}

// Follow replays a copy of the run up to step until, or to its own if that is
// later, and watches one weight.
func Follow(run *lab.Run, weight lab.WeightName, until int, job lab.Job) (History, error) {
	row, column, err := run.Locate(weight)
	if err != nil {
		return History{}, err
	}
	fork, err := run.Fork(job)
	if err != nil {
		return History{}, err
	}
	h := History{Until: max(until, run.Steps()), Moves: []Move{}}
	line := outline{width: h.Until/stretches + 1}
	now := func() Point {
		if f := fork.Fraction(row, column); f != nil {
			return Point{fork.Steps(), f.Weight, f.Weight} // Current would work out every weight at every step
		}
		return Point{fork.Steps(), fork.Current().At(row, column), fork.Final().At(row, column)}
	}
	h.Points = []Point{now()}
	ahead := 0
	err = fork.Walk(h.Until, job, func(s *learn.Step) bool {
		line.add(now())
		if values := s.Direction.Row(row); values != nil && s.Rate*values[column] != 0 {
			if s.T > run.Steps() {
				ahead++
			}
			h.add(Move{s.T, s.Rate * values[column]}, ahead)
		}
		return true
	})
	line.flush()
	h.Points = slices.Compact(slices.Concat(h.Points, line.points, []Point{now()}))
	for _, p := range h.Points {
		h.Low, h.High = min(h.Low, p.Value, p.Averaged), max(h.High, p.Value, p.Averaged)
	}
	return h, err
}

// add notes a move that comes ahead moves after the run's step, or 0 if it is not after.
func (h *History) add(move Move, ahead int) {
	if ahead > nearbyMoves {
		h.Later++
		return
	}
	if h.Moves = append(h.Moves, move); ahead == 0 && len(h.Moves) > nearbyMoves {
		h.Moves, h.Earlier = h.Moves[1:], h.Earlier+1
	}
}

// outline keeps the first, lowest, highest and last point of each stretch, so
// that no spike is lost.
type outline struct {
	width           int
	points, stretch []Point
}

func (o *outline) add(p Point) {
	if p.Step%o.width == 0 {
		o.flush()
		o.stretch = append(o.stretch, p, p, p, p)
	}
	if p.Value < o.stretch[1].Value {
		o.stretch[1] = p
	}
	if p.Value > o.stretch[2].Value {
		o.stretch[2] = p
	}
	o.stretch[3] = p
}

func (o *outline) flush() {
	slices.SortFunc(o.stretch, func(a, b Point) int { return a.Step - b.Step })
	o.points, o.stretch = append(o.points, o.stretch...), o.stretch[:0]
}
