package chain

import (
	"iter"
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

// labellings implements [structure.Answers] for a sequence.
type labellings struct {
	scores         lattice.Scores
	tokens, labels int
}

func (l labellings) Count() structure.Count { return structure.Power(l.labels, l.tokens) }

// All goes in the order of a dictionary, by counting in base labels.
func (l labellings) All() iter.Seq[learn.Output] {
	return func(yield func(learn.Output) bool) {
		y := make(learn.Output, l.tokens)
		for yield(slices.Clone(y)) {
			token := l.tokens - 1
			for ; token >= 0 && y[token] == l.labels-1; token-- {
				y[token] = 0
			}
			if token < 0 {
				return
			}
			y[token]++
		}
	}
}

func (l labellings) Random(dice *random.Source) learn.Output {
	y := make(learn.Output, l.tokens)
	for token := range y {
		y[token] = dice.IntN(l.labels)
	}
	return y
}

func (l labellings) Best(k int) (best []learn.Output) {
	for _, path := range lattice.From(l.scores, l.labels).BestPaths(k) {
		best = append(best, path)
	}
	return best
}
