package step

// This file picks the few changes that are always in view: the largest rises,
// the largest falls, and some of the weights whose changes cancel.

import (
	"cmp"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
)

// The widest screen has room for mostMoves of each kind.
const mostMoves = 8

// Moved sums up a step's changes.
type Moved struct {
	Up   Moves `json:"up"`
	Down Moves `json:"down"`
	// Toward is set if the step moves toward one label. Up then has its weights, and Down the others', whatever their signs.
	Toward string `json:"toward,omitempty"`
	// Cancelled has the first of the weights that both compared answers use alike.
	Cancelled []lab.WeightName `json:"cancelled"`
}

// Moves is the largest of the rises, or of the falls.
type Moves struct {
	Total int `json:"total"`
	// By is the Δ that all of them have, or 0 if they differ.
	By   float64  `json:"by"`
	Rows []Change `json:"rows"`
}

func (s *step) moved() Moved {
	m := Moved{Up: s.movesOf(1), Down: s.movesOf(-1)}
	if y := s.favoured(); y != nil {
		m.Toward = s.problem.Labels[y[0]]
	}
	if !s.taken || s.Away == nil || s.Rate == 0 || slices.Equal(s.Toward, s.Away) {
		return m
	}
	s.eachUse(s.Toward, func(row, column int, _ float64) {
		if s.Delta(row, column) == 0 && len(m.Cancelled) < mostMoves {
			m.Cancelled = append(m.Cancelled, s.problem.Name(row, column))
		}
	})
	return m
}

// favoured returns the answer that is moved toward, if that is one label with a column of its own.
// An example with a negative coordinate then lowers one of its weights.
func (s *step) favoured() learn.Output {
	if toward, _ := s.Rule.Descriptor().Pulls(s.Rate); s.taken && s.problem.Kind.Nouns.Column != "" {
		return s.Output(toward)
	}
	return nil
}

func (s *step) movesOf(sign float64) (m Moves) {
	wanted := func(e entry) bool { return e.value*s.Rate*sign > 0 }
	if y := s.favoured(); y != nil {
		wanted = func(e entry) bool { return (e.column == y[0]) == (sign > 0) }
	}
	s.eachMove(func(e entry) {
		if !wanted(e) {
			return
		}
		if m.Total++; m.Total == 1 {
			m.By = e.value * s.Rate
		} else if m.By != e.value*s.Rate {
			m.By = 0
		}
	})
	largest := s.largestMoves(mostMoves, wanted)
	if s.Counting() {
		// No count falls, so the words and the links have a row of cards each.
		among := func(words bool) []entry {
			return s.largestMoves(mostMoves, func(e entry) bool { return wanted(e) && words == (e.row < s.problem.Attributes()) })
		}
		largest = append(among(true), among(false)...)
	}
	if s.favoured() != nil { // x before y
		slices.SortFunc(largest, func(a, b entry) int { return cmp.Or(a.column-b.column, a.row-b.row) })
	}
	for _, e := range largest {
		m.Rows = append(m.Rows, s.change(e, nil))
	}
	return m
}

// eachUse visits the weights that an answer uses, with its feature for each.
func (s *step) eachUse(y learn.Output, visit func(row, column int, feature float64)) {
	features := s.Scratch()
	s.Task.AddFeatures(features, 1, y)
	for _, row := range features.Rows() {
		for column, feature := range features.Row(int(row)) {
			if feature != 0 {
				visit(int(row), column, feature)
			}
		}
	}
}
