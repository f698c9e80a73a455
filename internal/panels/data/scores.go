package data

// This file scores a run, and finds the sentences behind each cell of its
// confusion matrix.

import (
	"cmp"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
)

const commonestMistakes = 6

// Cell is a place in a confusion matrix.
type Cell struct {
	Gold      string `json:"gold"`
	Predicted string `json:"predicted"`
}

// Mistake is a cell off the diagonal, with its count.
type Mistake struct {
	Cell
	Count int `json:"count"`
}

// Report is the scores of one side of the data, and the confusion behind them.
type Report struct {
	lab.Scores
	Step  int `json:"step"`
	Wrong int `json:"wrong"`
	// Counts[g][p] tokens had the gold label Labels[g] and were given Labels[p].
	// Totals[g] is the sum of that row. Answers that are positions have no matrix.
	Labels []string `json:"labels"`
	Counts [][]int  `json:"counts"`
	Totals []int    `json:"totals"`
	// Mistakes are the commonest few, in order.
	Mistakes []Mistake `json:"mistakes"`
}

// Score scores the weights that predict.
func Score(run *lab.Run, side Side, job lab.Job) (Report, error) {
	scores, err := run.Evaluate(side.Of(run.Problem), job)
	if err != nil {
		return Report{}, err
	}
	labels, counts := scores.Confusion.Labels, scores.Confusion.Counts
	r := Report{Scores: scores, Step: run.Steps(), Labels: labels, Counts: counts, Totals: make([]int, len(labels)), Mistakes: []Mistake{}}
	for g, row := range counts {
		for p, count := range row {
			r.Totals[g] += count
			if g != p && count > 0 {
				r.Wrong += count
				r.Mistakes = append(r.Mistakes, Mistake{Cell{labels[g], labels[p]}, count})
			}
		}
	}
	if run.Kind.Positions {
		return Report{Scores: scores, Step: r.Step, Wrong: r.Wrong}, nil
	}
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return cmp.Compare(b.Count, a.Count) })
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), commonestMistakes)]
	return r, nil
}

// Behind pages through the passages that have a token in a cell or, without a cell, any wrong token.
func Behind(run *lab.Run, side Side, cell Cell, w Window, job lab.Job) (Page, error) {
	inCell := func(p Passage) bool {
		for t, gold := range p.Labels {
			if cell == (Cell{gold, p.Predicted[t]}) || cell == (Cell{}) && gold != p.Predicted[t] {
				return true
			}
		}
		return false
	}
	split, page := side.Of(run.Problem), Page{Passages: []Passage{}}
	err := run.Label(split, job, func(i int, y learn.Output) {
		whole := passageOf(split, i)
		whole.Predicted = split.Gloss(i, y)
		page.add(w, whole, inCell)
	})
	return page, err
}
