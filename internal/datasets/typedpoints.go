package datasets

// This file reads the option points: "x,y,label" for each, with spaces or semicolons between them.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"structlab/core/corpus"
)

// A point takes far fewer characters than this, however it is spaced.
const longestPoint = 100

func readPoints(text string) ([]corpus.Sequence, error) {
	if len(text) > mostPoints*longestPoint {
		return nil, fmt.Errorf("points is too long: it may have at most %d points", mostPoints)
	}
	// A space beside a comma is inside a point.
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, ";", " ")), " ")
	items := strings.Fields(strings.NewReplacer(" , ", ",", ", ", ",", " ,", ",").Replace(text))
	if len(items) == 0 || len(items) > mostPoints {
		return nil, fmt.Errorf("points has %d points, and needs from 1 to %d", len(items), mostPoints)
	}
	list := make([]corpus.Sequence, len(items))
	for i, item := range items {
		p, err := readPoint(strings.Split(item, ","))
		if err != nil {
			return nil, fmt.Errorf("point %d, %.40q, is not like 0.5,-1.2,A: %w", i+1, item, err)
		}
		list[i] = p.Sequence()
	}
	return list, nil
}

func readPoint(cells []string) (Point, error) {
	if len(cells) != 3 {
		return Point{}, errors.New("it needs x, y and a label, with two commas, and a dot in any decimal")
	}
	p, err := readPosition(cells[:2])
	if p.Label = slices.Index(pointLabels, strings.ToUpper(cells[2])); err == nil && p.Label < 0 {
		err = errors.New("its label must be one of " + strings.Join(pointLabels, ", "))
	}
	return p, err
}

func readPosition(cells []string) (Point, error) {
	var at [2]float64
	if len(cells) != len(at) {
		return Point{}, errors.New("it needs x and y, with one comma, and a dot in any decimal")
	}
	for i, cell := range cells {
		value, err := strconv.ParseFloat(strings.Replace(cell, "−", "-", 1), 64)
		if err != nil || !(math.Abs(value) <= PlaneEdge) {
			return Point{}, fmt.Errorf("x and y must be numbers from -%d to %[1]d", PlaneEdge)
		}
		at[i] = value + 0 // never −0
	}
	return Point{X: at[0], Y: at[1]}, nil
}
