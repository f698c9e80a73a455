package viterbi

// This file makes the usual mistakes on purpose, to see which of them gives a
// student's answer.

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"structlab/internal/numeric/lattice"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

var (
	summed     = slips.Slip{ID: "summed", Text: "You summed over the labels, as the forward algorithm does. Viterbi keeps only the largest term."}
	greedy     = slips.Slip{ID: "greedy", Text: "That is greedy: it goes on only from the best label so far. A weaker cell can win once its transition counts, so try every one."}
	noEmission = slips.Slip{ID: "no-emission", Text: "The emission is missing: every cell includes that of its own token under its own label."}
	noStart    = slips.Slip{ID: "no-start", Text: "The start is missing: a cell of the first token includes its label's start."}
	noEnd      = slips.Slip{ID: "no-end", Text: "The end is missing: each cell of the last token takes its label's end before the best is chosen."}
	noLink     = slips.Slip{ID: "no-transitions", Text: "The transition is missing: each term includes the one from the earlier label to this one."}
	noPrevious = slips.Slip{ID: "no-previous", Text: "The earlier cell is missing: each term begins with a cell of the column before."}
	transposed = slips.Slip{ID: "transposed", Text: "The transitions are read the wrong way round: the row is the earlier label, and the column the later one."}
	noPointers = slips.Slip{ID: "no-pointers", Text: "That is the best cell of each column, and those need not lie on one path. Begin at the last token and follow the pointers back."}
	otherScale = slips.Slip{ID: "other-scale", Text: "That is right on the other scale: a score is the natural logarithm of a probability."}
	rough      = slips.Slip{ID: "rounding", Text: "That is close. Keep two significant digits of a probability, or two decimal places of a logarithm."}
)

// A misstep is the score that a slip leads to.
type misstep struct {
	slip  slips.Slip
	score float64
}

// An attempt is a wrong number, with the right score and the known ways to miss it.
type attempt struct {
	typed, right float64
	missteps     []misstep
}

// wrongCells works one cell from a right column before it, with each slip in turn.
func (e *Exercise) wrongCells(token, label int) []misstep {
	own := e.Emission[token][label]
	if token == 0 {
		return []misstep{{noStart, own}, {noEmission, e.lattice.Start[label]}}
	}
	before, arrivals := e.Cells[token-1], e.Arrivals(token, label)
	leader, _ := lattice.Earliest(before)
	turned := e.overLabels(func(from int) float64 { return before[from] + e.link(label, from) })
	links := e.overLabels(func(from int) float64 { return e.link(from, label) })
	steps := []misstep{
		{summed, e.sum(arrivals) + own},
		{greedy, arrivals[leader] + own},
		{noEmission, slices.Max(arrivals)},
		{transposed, slices.Max(turned) + own},
		{noLink, before[leader] + own},
		{noPrevious, slices.Max(links) + own},
	}
	if !e.Multiplies() {
		steps = append(steps, misstep{summed, floats.LogSumExp(arrivals) + own})
	}
	return steps
}

func (e *Exercise) wrongTotals() []misstep {
	last := e.Cells[len(e.Cells)-1]
	return []misstep{{noEnd, last[e.Path[len(e.Path)-1]]}, {noEnd, slices.Max(last)}, {summed, e.sum(e.Endings())}}
}

// sum adds up the numbers that a student sees.
func (e *Exercise) sum(scores []float64) float64 {
	if e.Multiplies() {
		return floats.LogSumExp(scores)
	}
	return floats.Sum(scores)
}

// explain names the slips that account for the most wrong numbers.
func (e *Exercise) explain(wrong []attempt) []slips.Slip {
	var found []slips.Slip
	for _, a := range wrong {
		found = append(found, e.slipsBehind(a)...)
	}
	return slips.Best(homework.Each(found, func(slip slips.Slip) slips.Fit {
		others := slices.DeleteFunc(slices.Clone(found), func(each slips.Slip) bool { return each == slip })
		return slips.Fit{Slip: slip, Left: len(others)}
	}))
}

func (e *Exercise) slipsBehind(a attempt) (found []slips.Slip) {
	for _, m := range a.missteps {
		if e.agrees(a.typed, m.score) && !slices.Contains(found, m.slip) {
			found = append(found, m.slip)
		}
	}
	score := a.typed
	if e.Multiplies() {
		score = math.Log(a.typed)
	}
	switch {
	case found != nil:
		return found
	case agrees(a.typed, a.right, !e.Multiplies()):
		return []slips.Slip{otherScale}
	case math.Abs(score-a.right) < 0.1:
		return []slips.Slip{rough}
	}
	return nil
}

// misdecodings names the wrong ways to decode that give a path.
func (e *Exercise) misdecodings(path []int) []slips.Slip {
	var fits []slips.Fit
	try := func(slip slips.Slip, result []int) {
		if slices.Equal(result, path) {
			fits = append(fits, slips.Fit{Slip: slip})
		}
	}
	leaders := homework.Each(e.Cells, func(cells []float64) int {
		leader, _ := lattice.Earliest(cells)
		return leader
	})
	try(noEnd, e.tracedFrom(leaders[len(leaders)-1]))
	try(noPointers, leaders)
	try(greedy, e.lattice.Greedy())
	return slips.Best(fits)
}

// tracedFrom follows the pointers back from a label at the last token.
func (e *Exercise) tracedFrom(label int) []int {
	path := make([]int, len(e.Tokens))
	for token := len(path) - 1; token >= 0; token-- {
		path[token], label = label, e.Pointers[token][label]
	}
	return path
}
