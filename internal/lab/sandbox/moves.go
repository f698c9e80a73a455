package sandbox

// This file finds the weights that a step moves most.

import (
	"cmp"
	"math"
	"slices"

	"structlab/internal/lab"
)

// Cell is a weight's place in the problem.
type Cell struct{ Row, Column int }

// Moves returns how many weights a step's Δ moves, and up to count of those that it moves furthest.
func Moves(m *lab.Moment, count int) (total int, largest []Cell) {
	size := func(c Cell) float64 { return math.Abs(m.Delta(c.Row, c.Column)) }
	rows := slices.Clone(m.Direction.Rows())
	slices.Sort(rows)
	for _, row := range rows {
		for column := range m.Direction.Row(int(row)) {
			cell := Cell{int(row), column}
			if size(cell) == 0 {
				continue
			}
			total++
			if len(largest) < count || size(cell) > size(largest[count-1]) {
				largest = append(largest, cell)
				slices.SortStableFunc(largest, func(a, b Cell) int { return cmp.Compare(size(b), size(a)) })
				largest = largest[:min(count, len(largest))]
			}
		}
	}
	return total, largest
}
