package chain

import (
	"iter"

	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

const batchLabels = 2048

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
		var spare learn.Output
		for {
			// Thousands of answers are listed for every frame, so they are allocated in batches.
			if len(spare) == 0 {
				spare = make(learn.Output, l.tokens*max(1, batchLabels/l.tokens))
			}
			own := spare[:l.tokens:l.tokens]
			spare = spare[copy(own, y):]
			if !yield(own) {
				return
			}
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
