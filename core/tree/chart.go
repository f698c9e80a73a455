package tree

// This file is Eisner's algorithm. A tree is built from half-trees: a head with
// all its descendants on one side. Two halves that face each other are joined by
// an arc, and then completed by the far half of the arc's word. Every tree is
// built in exactly one way, so the same steps find the best score if alternatives
// are combined by their maximum, and ln Z (inside–outside) if they are summed.

import (
	"math"

	"structlab/internal/numeric/kernel"
)

// The kinds of cell. Each is indexed by two positions, where the root is 0.
const (
	// arc (head, word) is the score of one arc.
	arc = iota
	// half (head, end) is a head with its descendants as far as end, which may be on either side.
	half
	// facing (left, right) is two halves that cover the words from one head to the other.
	facing
	// joined (head, word) is the two facing halves with the arc between their heads.
	joined
	kinds
)

var impossible = math.Inf(-1)

// step is one way to build a cell from two smaller ones, whose scores add.
type step struct{ result, left, right int32 }

// chart is the workspace for a sentence of n words.
type chart struct {
	n     int
	steps []step
	// inside combines the ways to build a cell, and outside the ways to build the rest of a tree around it.
	inside, outside []float64
}

func (c *chart) cell(kind, i, j int) int32 { return int32((kind*(c.n+1)+i)*(c.n+1) + j) }

// resize lists the steps, so that each comes after those that it builds on.
func (c *chart) resize(n int) {
	if n == c.n {
		return
	}
	c.n, c.steps = n, c.steps[:0]
	cells := kinds * (n + 1) * (n + 1)
	c.inside, c.outside = kernel.Resize(c.inside, cells), kernel.Resize(c.outside, cells)
	add := func(result, left, right int32) { c.steps = append(c.steps, step{result, left, right}) }
	for width := 1; width < n; width++ {
		for i, j := 1, 1+width; j <= n; i, j = i+1, j+1 {
			for k := i; k < j; k++ {
				add(c.cell(facing, i, j), c.cell(half, i, k), c.cell(half, j, k+1))
			}
			add(c.cell(joined, i, j), c.cell(facing, i, j), c.cell(arc, i, j))
			add(c.cell(joined, j, i), c.cell(facing, i, j), c.cell(arc, j, i))
			for k := i; k < j; k++ {
				add(c.cell(half, i, j), c.cell(joined, i, k+1), c.cell(half, k+1, j))
				add(c.cell(half, j, i), c.cell(joined, j, k), c.cell(half, k, i))
			}
		}
	}
	// The root takes exactly one word, whose two halves cover the sentence.
	for word := 1; word <= n; word++ {
		add(c.cell(joined, 0, word), c.cell(half, word, 1), c.cell(arc, 0, word))
		add(c.cell(half, 0, n), c.cell(joined, 0, word), c.cell(half, word, n))
	}
}

// set gives an arc its score for the next solve.
func (c *chart) set(head, word int, score float64) { c.inside[c.cell(arc, head, word)] = score }

// solve combines the scores of all trees.
func (c *chart) solve(combine func(a, b float64) float64) float64 {
	in, out, whole := c.inside, c.outside, c.cell(half, 0, c.n)
	for i := range out {
		if out[i] = impossible; int32(i) >= c.cell(half, 0, 0) {
			in[i] = impossible
		}
	}
	for word := 1; word <= c.n; word++ {
		in[c.cell(half, word, word)] = 0
	}
	for _, s := range c.steps {
		in[s.result] = combine(in[s.result], in[s.left]+in[s.right])
	}
	out[whole] = 0
	for i := len(c.steps) - 1; i >= 0; i-- {
		s := c.steps[i]
		out[s.left] = combine(out[s.left], out[s.result]+in[s.right])
		out[s.right] = combine(out[s.right], out[s.result]+in[s.left])
	}
	return in[whole]
}

// through returns what solve found for only those trees that have an arc.
func (c *chart) through(head, word int) float64 {
	if head == word {
		return impossible
	}
	return c.inside[c.cell(arc, head, word)] + c.outside[c.cell(arc, head, word)]
}

// highest returns the largest through of the arcs into a word.
func (c *chart) highest(word int) float64 {
	top := impossible
	for head := range c.n + 1 {
		top = max(top, c.through(head, word))
	}
	return top
}

func larger(a, b float64) float64 { return max(a, b) }

// logSum returns ln(eᵃ + eᵇ) without overflow.
func logSum(a, b float64) float64 {
	if a == impossible || b == impossible {
		return max(a, b)
	}
	return max(a, b) + kernel.Log(1+kernel.Exp(-math.Abs(a-b)))
}
