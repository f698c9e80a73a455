package worksheet

// This file takes a sheet's steps, and records every number that the key will
// show.

import (
	"iter"
	"math"
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/teach/homework"
)

// table reads a value for each of the sheet's weights.
func (w *Worksheet) table(at func(row, column int) float64) homework.Table {
	return homework.Tabulate(len(w.rows), len(w.problem.Labels), func(i, column int) float64 { return at(w.rows[i], column) })
}

// A workedStep holds every number that the key shows for a step.
type workedStep struct {
	lab.Trace
	moves, clipped bool
	// lead is the least by which ŷ⁰ and ŷ^a beat their nearest rivals.
	lead     float64
	searches []search
	// paths are the labellings that matter: for the CRF, all of them.
	paths                           []path
	rate, norm, unclipped           float64
	before, direction, delta, after homework.Table
	// toward and away are the features whose difference is the direction.
	toward, away homework.Table
}

// A search is one run of Viterbi, with a row for each token.
type search struct {
	a          float64
	tied       bool
	own, total homework.Table
	winner     learn.Output
	// final adds the end weights to the last row of total.
	final []float64
}

type path struct {
	labels []string
	// terms add up to score, in the order of the sentence.
	terms       []float64
	score, loss float64
}

func (w *Worksheet) record(m *lab.Moment) error {
	s := workedStep{
		Trace: w.problem.Summary(m), moves: m.Moves(), clipped: m.Clipped, lead: math.Inf(1),
		rate: m.Rate, norm: m.Direction.SquaredNorm(), unclipped: m.Unclipped,
		before: w.table(m.Weights.At), delta: w.table(m.Delta), after: w.table(m.After), direction: w.table(homework.Entries(m.Direction)),
	}
	toward := m.Toward
	if toward == nil {
		toward = m.Gold
	}
	s.toward = w.table(homework.Entries(homework.Features(m.Task, toward)))
	s.away = homework.Tabulate(len(w.rows), len(w.problem.Labels), func(i, c int) float64 { return s.toward[i][c] - s.direction[i][c] })
	bound, _ := homework.ScoresOf(w.problem, m.Task, 0)
	all := w.problem.Train.Answers(m.Example).All()
	shown := []learn.Output{m.Gold}
	if listsAll(w.rule) {
		shown = slices.Collect(all)
	}
	for _, a := range slices.Compact([]float64{0, m.Factor}) {
		bound.A = a
		winner, second, gap := runnerUp(bound, all)
		if s.lead = min(s.lead, gap); !listsAll(w.rule) {
			s.searches, shown = append(s.searches, newSearch(bound)), append(shown, winner, second)
		}
	}
	for i, y := range shown {
		if slices.IndexFunc(shown, func(other learn.Output) bool { return slices.Equal(other, y) }) == i {
			s.paths = append(s.paths, w.newPath(bound, m.Example, y))
		}
	}
	w.steps = append(w.steps, s)
	return nil
}

func newSearch(s homework.Scores) search {
	tokens, labels := s.Tokens(), len(s.Config.Labels)
	l := lattice.From(s, labels)
	l.Viterbi(lattice.Bonus{}, nil)
	found := search{a: s.A, tied: s.Tied(s.A), winner: s.Decode(s.A, nil)}
	if s.A != 0 && s.Config.Loss == chain.ZeroOne {
		return found // this loss has no table of its own
	}
	found.own, found.total = homework.Tabulate(tokens, labels, s.Emission), homework.Tabulate(tokens, labels, l.Best)
	for label, total := range found.total[tokens-1] {
		found.final = append(found.final, total+s.End(label))
	}
	return found
}

// runnerUp returns ŷ^a, the best other labelling, and the gap between them.
func runnerUp(s homework.Scores, all iter.Seq[learn.Output]) (winner, second learn.Output, gap float64) {
	winner = s.Decode(s.A, nil)
	second, gap = winner, math.Inf(1)
	top := homework.Objective(s.Task, s.A, winner)
	for y := range all {
		if behind := top - homework.Objective(s.Task, s.A, y); behind < gap && !slices.Equal(y, winner) {
			second, gap = y, behind
		}
	}
	return winner, second, gap
}

func (w *Worksheet) newPath(s homework.Scores, example int, y learn.Output) path {
	p := path{labels: w.problem.Train.Names(example, y), score: s.Score(y), loss: s.Loss(y)}
	for token, label := range y {
		edge := s.Config.StartRow()
		if token > 0 {
			edge = s.Config.TransitionRow(y[token-1])
		}
		if s.Config.Uses(edge) {
			p.terms = append(p.terms, s.Entering(y, token, label))
		}
		p.terms = append(p.terms, s.Task.Emission(token, label))
	}
	if s.Config.Uses(s.Config.EndRow()) {
		p.terms = append(p.terms, s.End(y[len(y)-1]))
	}
	return p
}
