package datasets

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/core/corpus"
)

const (
	// PlaneEdge bounds both coordinates of a point, on either side of 0.
	PlaneEdge  = 3
	mostPoints = 300

	// A separable class fills a disc of this radius, and an overlapping one has this standard deviation.
	discRadius, cloudSpread = 0.78, 0.65
)

var (
	pointLabels = []string{"A", "B", "C"}
	// The centres are a third of a turn apart, so that boundaries through the origin can part the classes.
	centres = []Point{{0, 1.3, 0}, {-1.13, -0.65, 1}, {1.13, -0.65, 2}}
	// The outlier is an A far out among the Bs.
	outlier = Point{-2.9, -0.5, 0}
)

var points = Task{
	ID:          "points",
	Structure:   "points",
	Title:       "Points in a plane",
	Teaches:     "One label for each point. A step adds the point to one arrow and takes it from another.",
	Credit:      creditGenerated,
	Labels:      pointLabels,
	Sample:      "0.5,1.5",
	Presets:     []string{"separable", "overlapping", "outlier"},
	Generated:   true,
	Defaults:    Settings{Size: 18, Seed: 6}, // a layout in which the outlier shows well
	SizeRange:   Range{Min: 1, Max: mostPoints, Step: 1},
	NoiseRange:  Range{Max: 0.5, Step: 0.05},
	NoiseMeans:  "the share of training points that are given another label; held-out points keep theirs",
	Build:       scatter,
	TakesPoints: true,
	observe: func(token string) ([]corpus.Attribute, error) {
		p, err := readPosition(strings.Split(token, ","))
		if err != nil {
			return nil, fmt.Errorf("%q is not a point such as 0.5,-1.2: %w", token, err)
		}
		return p.Sequence().Attributes[0], nil
	},
}

// Point is an example of the task points. Label indexes the task's labels.
type Point struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Label int     `json:"label"`
}

// Sequence makes a point a sequence of one token, whose two attributes are its coordinates.
func (p Point) Sequence() corpus.Sequence {
	return corpus.Sequence{
		Tokens: []string{fmt.Sprintf("%g,%g", p.X, p.Y)}, Labels: []string{pointLabels[p.Label]},
		Attributes: [][]corpus.Attribute{{{Name: "x", Value: p.X}, {Name: "y", Value: p.Y}}},
	}
}

// PointsOf turns the task's sequences back into points. One without a label has the label −1.
func PointsOf(sequences []corpus.Sequence) ([]Point, error) {
	list := make([]Point, len(sequences))
	for i, s := range sequences {
		if len(s.Tokens) != 1 || len(s.Attributes) != 1 || len(s.Attributes[0]) != 2 {
			return nil, errors.New("give one point at a time, with no space in it, such as 0.5,-1.2")
		}
		list[i] = Point{s.Attributes[0][0].Value, s.Attributes[0][1].Value, slices.Index(pointLabels, strings.Join(s.Labels, ""))}
	}
	return list, nil
}

func scatter(s Settings, _ []byte) (data Data, err error) {
	draw := func(stream uint64, count int, noise float64) (list []corpus.Sequence) {
		d := newDice(s.Seed, stream)
		for i := range count {
			p := near(d, centres[i%len(centres)], s.Preset == "overlapping")
			// Drawn for every point, so that the noise changes labels and nothing else.
			if flip, by := d.chance(noise), d.between(1, 2); flip {
				p.Label = (p.Label + by) % len(pointLabels)
			}
			list = append(list, p.Sequence())
		}
		return list
	}
	data.Train, data.Test = draw(trainStream, s.Size, s.Noise), draw(testStream, heldOut, 0)
	if s.Preset == "outlier" {
		data.Train[s.Size-1] = outlier.Sequence()
	}
	if s.Points != "" {
		data.Train, err = readPoints(s.Points)
	}
	return data, err
}

// near draws a point of a class, to one decimal place so that a step can be done by hand.
func near(d dice, centre Point, overlapping bool) Point {
	for {
		dx, dy := float64(cloudSpread*d.Normal()), float64(cloudSpread*d.Normal())
		p := Point{math.Round(10*(centre.X+dx))/10 + 0, math.Round(10*(centre.Y+dy))/10 + 0, centre.Label}
		inDisc := float64(dx*dx)+float64(dy*dy) <= discRadius*discRadius
		if (overlapping || inDisc) && max(math.Abs(p.X), math.Abs(p.Y)) <= PlaneEdge {
			return p
		}
	}
}
