package step

// This file lists the weights that a step changes, the largest change first.

import (
	"cmp"
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
)

// Change is one weight's move: Before + Shrinkage + Delta = After, unless Delta goes to its count.
type Change struct {
	Weight    lab.WeightName `json:"weight"`
	Before    float64        `json:"before"`
	Shrinkage float64        `json:"shrinkage"`
	Delta     float64        `json:"delta"`
	After     float64        `json:"after"`
	// Observed and Expected are the CRF's counts of the feature.
	Observed float64 `json:"observed"`
	Expected float64 `json:"expected"`
	// Tally is there under a rule that counts.
	Tally *Tally `json:"tally,omitempty"`
}

// Changes is a window on the weights whose Δ is not 0, the largest first.
type Changes struct {
	From  int      `json:"from"`
	Total int      `json:"total"`
	Rows  []Change `json:"rows"`
}

// entry is a cell of the step's direction.
type entry struct {
	row, column int
	value       float64
	// order is its row's place in the direction, which follows the example.
	order int
}

// eachMove visits the entries of the direction that move a weight.
func (s *step) eachMove(visit func(entry)) {
	if !s.taken || s.Rate == 0 {
		return
	}
	for order, row := range s.Direction.Rows() {
		for column, value := range s.Direction.Row(int(row)) {
			if value != 0 {
				visit(entry{row: int(row), column: column, value: value, order: order})
			}
		}
	}
}

func (s *step) byImportance(a, b entry) int {
	if order := cmp.Compare(math.Abs(b.value), math.Abs(a.value)); order != 0 {
		return order
	}
	// Emissions come before the rows that follow them, and a rise before its fall.
	lastEmission := s.problem.Attributes() - 1
	return cmp.Or(
		cmp.Compare(max(a.row, lastEmission), max(b.row, lastEmission)), cmp.Compare(a.order, b.order),
		cmp.Compare(b.value*s.Rate, a.value*s.Rate), cmp.Compare(a.column, b.column))
}

func everyMove(entry) bool { return true }

// largestMoves returns the first count of the wanted moves by importance, in memory bounded by count.
func (s *step) largestMoves(count int, wanted func(entry) bool) []entry {
	var kept []entry
	smallest := 0.0
	trim := func() {
		slices.SortFunc(kept, s.byImportance)
		kept = kept[:min(count, len(kept))]
	}
	s.eachMove(func(e entry) {
		if math.Abs(e.value) < smallest || !wanted(e) {
			return
		}
		if kept = append(kept, e); len(kept) >= 4*count {
			trim()
			smallest = math.Abs(kept[count-1].value)
		}
	})
	trim()
	return kept
}

func (s *step) changes(v Viewport) Changes {
	c := Changes{Rows: []Change{}}
	s.eachMove(func(entry) { c.Total++ })
	if c.Total == 0 {
		return c
	}
	from, to := window(v.ChangeFrom, v.ChangeCount, c.Total)
	c.From = from
	var observed *learn.Direction
	if s.Reports == rules.Marginals {
		observed = s.Scratch()
		s.Task.AddFeatures(observed, 1, s.Gold)
	}
	for _, e := range s.largestMoves(to, everyMove)[from:] {
		c.Rows = append(c.Rows, s.change(e, observed))
	}
	return c
}

func (s *step) change(e entry, observed *learn.Direction) Change {
	c := Change{
		Weight: s.problem.Name(e.row, e.column),
		Before: s.Weights.At(e.row, e.column), Delta: s.Delta(e.row, e.column), After: s.After(e.row, e.column),
	}
	c.Shrinkage = (s.Shrink - 1) * c.Before
	if s.Counting() {
		c.Tally = new(tallyOf(s.Fractions(e.row, e.column)))
	}
	if observed != nil {
		if counts := observed.Row(e.row); counts != nil {
			c.Observed = counts[e.column]
		}
		c.Expected = c.Observed - e.value
	}
	return c
}
