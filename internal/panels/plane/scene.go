package plane

// This file turns weights into shapes. Each is the part of the square where some
// linear inequalities hold, so each is a convex polygon.

import (
	"math"

	"structlab/core/learn"
	"structlab/internal/datasets"
)

// Vector is x and y.
type Vector [2]float64

func (v Vector) minus(u Vector) Vector { return Vector{v[0] - u[0], v[1] - u[1]} }
func (v Vector) dot(u Vector) float64  { return float64(v[0]*u[0]) + float64(v[1]*u[1]) }

// toward goes a share of the way from v to u.
func (v Vector) toward(u Vector, share float64) Vector {
	return Vector{v[0] + float64(share*(u[0]-v[0])), v[1] + float64(share*(u[1]-v[1]))}
}

// rounded keeps what a screen can show, so that a recording is small.
func (v Vector) rounded() Vector {
	return Vector{math.Round(1000*v[0])/1000 + 0, math.Round(1000*v[1])/1000 + 0}
}

// Polygon lists its corners in order. It is empty if it has no area in the square.
type Polygon []Vector

var square = Polygon{
	{-datasets.PlaneEdge, -datasets.PlaneEdge},
	{datasets.PlaneEdge, -datasets.PlaneEdge},
	{datasets.PlaneEdge, datasets.PlaneEdge},
	{-datasets.PlaneEdge, datasets.PlaneEdge},
}

// where returns the part of a polygon in which normal · x ≥ least.
func (p Polygon) where(normal Vector, least float64) (kept Polygon) {
	for i, from := range p {
		to := p[(i+1)%len(p)]
		here, next := normal.dot(from)-least, normal.dot(to)-least
		if here >= 0 {
			kept = append(kept, from)
		}
		if here > 0 && next < 0 || here < 0 && next > 0 {
			kept = append(kept, from.toward(to, here/(here-next)))
		}
	}
	return kept
}

func (p Polygon) rounded() (corners Polygon) {
	for _, corner := range p {
		if corner = corner.rounded(); len(corners) == 0 || corner != corners[len(corners)-1] {
			corners = append(corners, corner)
		}
	}
	if len(corners) < 3 {
		return nil
	}
	return corners
}

// Scene is one set of weights as shapes. The lists of arrows, regions and cores follow the labels.
type Scene struct {
	Arrows []Vector `json:"arrows"`
	// A region is where a label is predicted.
	Regions []Polygon `json:"regions"`
	// A boundary between two regions runs from the origin to one of these points on the square's edge.
	Boundaries []Vector `json:"boundaries"`
	// A core is where a label leads every other by 1 or more, under a rule that asks for that. The rest is the margin.
	Cores []Polygon `json:"cores,omitempty"`
	// Shades are there under a rule with probabilities.
	Shades []Shade `json:"shades,omitempty"`
}

// Shade is where a label has at least some probability.
type Shade struct {
	Label   int     `json:"label"`
	Chance  float64 `json:"chance"`
	Polygon Polygon `json:"polygon"`
}

var shadeChances = []float64{0.5, 0.6, 0.7, 0.8, 0.9, 0.99}

// arrows has the weights of each of the three labels.
type arrows [3]Vector

func arrowsOf(w learn.Weights) (a arrows) {
	for label := range a {
		a[label] = Vector{w.At(0, label), w.At(1, label)}
	}
	return a
}

// leads returns two vectors whose products with a point are a label's lead over each other label.
func (a arrows) leads(label int) (first, second Vector) {
	return a[label].minus(a[(label+1)%3]), a[label].minus(a[(label+2)%3])
}

func (a arrows) leadingBy(label int, lead float64) Polygon {
	first, second := a.leads(label)
	return square.where(first, lead).where(second, lead).rounded()
}

// hidden reports whether an earlier label has the same arrow, and so wins every tie with this one.
func (a arrows) hidden(label int) bool {
	return label > 0 && a[label] == a[0] || label == 2 && a[2] == a[1]
}

func (a arrows) scene(margin bool) Scene {
	s := Scene{Arrows: a[:], Regions: make([]Polygon, len(a)), Boundaries: a.boundaries()}
	for label := range a {
		if !a.hidden(label) {
			s.Regions[label] = a.leadingBy(label, 0)
		}
		if margin {
			s.Cores = append(s.Cores, a.leadingBy(label, 1))
		}
	}
	return s
}

func (a arrows) boundaries() (ends []Vector) {
	for label := range a {
		first, second := a.leads(label)
		if a.hidden(label) || a.hidden((label+1)%3) || first == (Vector{}) {
			continue
		}
		// The two labels tie along a line, of which only the part where the third does not beat them counts.
		reach := datasets.PlaneEdge / max(math.Abs(first[0]), math.Abs(first[1]))
		for _, side := range []float64{reach, -reach} {
			if end := (Vector{-side * first[1], side * first[0]}); second.dot(end) >= -1e-9*math.Abs(second[0])-1e-9*math.Abs(second[1]) {
				ends = append(ends, end.rounded())
			}
		}
	}
	return ends
}

// shades cuts each curved outline with its tangents. A label has the probability p or more where
// ln(e^−u + e^−v) ≤ ln((1−p)/p) for its two leads u and v. The left side is the largest
// H(q) − qu − (1−q)v over q from 0 to 1, where H is the entropy, and each q gives one tangent.
func (a arrows) shades() (shades []Shade) {
	for label := range a {
		first, second := a.leads(label)
		for _, chance := range shadeChances {
			odds := math.Log(chance / (1 - chance))
			p := square.where(first, odds).where(second, odds)
			for _, q := range []float64{0.02, 0.07, 0.17, 0.32, 0.5, 0.68, 0.83, 0.93, 0.98} {
				p = p.where(second.toward(first, q), odds-q*math.Log(q)-(1-q)*math.Log(1-q))
			}
			if p = p.rounded(); p != nil {
				shades = append(shades, Shade{label, chance, p})
			}
		}
	}
	return shades
}
