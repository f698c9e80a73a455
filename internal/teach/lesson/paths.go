package lesson

// This file has the measures of a trellis: a step's example under a run's weights, or the
// sentence of typed tables.

import (
	"math"
	"strings"

	"structlab/core/chain"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
)

const lowestRank = 50

// trellis is a sequence with its scores. Only tables can lack a gold path.
type trellis struct {
	*lattice.Lattice
	tokens []string
	gold   []int
	loss   func(y []int) float64
}

func ofTrellis(more string, measure func(*request, trellis) any) function {
	trained := ofStep(more, func(r *request, m *lab.Moment) any {
		scores, ok := m.Task.(lattice.Scores)
		if !ok {
			r.fail("this task finds %s, so it has no paths", r.Kind.Finds)
			return nil
		}
		return measure(r, trellis{lattice.From(scores, len(r.Labels)), r.Train.Tokens(m.Example), m.Gold, func(y []int) float64 { return m.Task.Loss(y) }})
	})
	return orTables(trained, measure)
}

// orTables lets a function measure the sentence of tables too.
func orTables(trained function, measure func(*request, trellis) any) function {
	return function{trained.takes, func(r *request) (any, error) {
		if r.Tables == nil {
			return trained.give(r)
		}
		tables, err := r.tablesAfter(r.step)
		if err != nil {
			return nil, err
		}
		t := trellis{tokens: tables.Tokens("")}
		if t.Lattice, err = tables.Lattice(t.tokens); err != nil {
			return nil, err
		}
		if dead := tables.Dead(t.Lattice, t.tokens); dead != nil {
			r.fail("%s", dead.Message)
			return nil, r.err
		}
		if tables.Gold != "" {
			t.gold, err = tables.Path(tables.Gold, t.Tokens)
		}
		t.loss = func(y []int) float64 { return chain.Config{}.TaskLoss(r.gold(t), y) }
		return measure(r, t), err
	}}
}

func (r *request) gold(t trellis) []int {
	if t.gold == nil {
		r.fail(`the tables have no gold path: give them a "gold"`)
		return make([]int, t.Tokens)
	}
	return t.gold
}

func (r *request) spell(y []int) string {
	names := make([]string, len(y))
	for i, label := range y {
		names[i] = r.Labels[label]
	}
	return strings.Join(names, " ")
}

func ofCell(measure func(t trellis, token, label int) float64) function {
	return ofTrellis(", token, label", func(r *request, t trellis) any { return measure(t, r.token(t.Tokens), r.label(r.texts[0])) })
}

// prefix is a cell of Viterbi's table: the best score of a path up to a node.
func prefix(t trellis, token, label int) float64 {
	t.Viterbi(lattice.Bonus{}, nil)
	return t.Best(token, label)
}

func ranked(r *request, t trellis) any {
	paths, rank := t.BestPaths(lowestRank), r.numbers[0]
	if !isStep(rank) || rank < 1 || int(rank) > len(paths) {
		r.fail("the rank must be a whole number from 1 to %d", len(paths))
		return nil
	}
	return r.spell(paths[int(rank)-1])
}

// tokenwise gives each token its highest node, and ignores the links.
func tokenwise(r *request, t trellis) any {
	y := make([]int, t.Tokens)
	for token := range y {
		y[token], _ = lattice.Earliest(t.Row(t.Emission, token)[:t.Labels])
	}
	return r.spell(y)
}

func probability(r *request, t trellis) any {
	return math.Exp(t.Score(r.path(t.Tokens)) - t.LogSums().LogZ)
}
