package answers

// This file finds the upper convex hull of the answers. Whatever the slope of a
// line that comes down on the plot, the first dot that it meets is a corner of
// the hull, so these are all the answers that a rule could ever decode.

import (
	"maps"
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
)

// Corner is a dot on the hull.
type Corner struct {
	Dot int `json:"dot"`
	// Slope is that of the edge that arrives from the left, and 0 for the first
	// corner. A line meets the last corner whose edge is steeper than itself.
	Slope float64 `json:"slope"`
}

// upperHull returns the hull of some dots.
func upperHull(costs, scores []float64) (hull []Corner) {
	highest := map[float64]int{}
	for dot, cost := range costs {
		if other, known := highest[cost]; !known || scores[dot] > scores[other] {
			highest[cost] = dot
		}
	}
	for _, cost := range slices.Sorted(maps.Keys(highest)) {
		next := Corner{Dot: highest[cost]}
		for ; len(hull) > 0; hull = hull[:len(hull)-1] {
			last := hull[len(hull)-1]
			next.Slope = (scores[next.Dot] - scores[last.Dot]) / (cost - costs[last.Dot])
			// A dot that only rounding lifts over the line between its neighbours is no corner.
			if len(hull) == 1 || (last.Slope-next.Slope)*(cost-costs[last.Dot]) > lattice.Tolerance(scores[last.Dot]) {
				break
			}
		}
		hull = append(hull, next)
	}
	return hull
}

// decodeHull finds the corners without listing the answers. Between two known
// corners, decoding at the slope of the line through them gives either a new
// corner or proof that there is none. It decodes at most budget times, and
// reports whether that was enough.
func decodeHull(task learn.Task, steep float64, budget int, found func(learn.Output)) (whole bool) {
	type dot struct{ cost, score float64 }
	decode := func(a float64) dot {
		budget--
		y := task.Decode(a, nil)
		found(y)
		return dot{task.Loss(y), task.Score(y)}
	}
	edges := [][2]dot{{decode(-steep), decode(steep)}}
	for ; len(edges) > 0 && budget > 0; edges = edges[1:] {
		left, right := edges[0][0], edges[0][1]
		if right.cost <= left.cost {
			continue
		}
		a := (left.score - right.score) / (right.cost - left.cost)
		middle := decode(a)
		if rise := middle.score - left.score + a*(middle.cost-left.cost); rise > lattice.Tolerance(left.score) {
			edges = append(edges, [2]dot{left, middle}, [2]dot{middle, right})
		}
	}
	return len(edges) == 0
}
