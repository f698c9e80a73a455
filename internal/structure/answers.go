package structure

// This file is about the set of all answers to one example, which is what a rule
// chooses from. It is usually far too large to list.

import (
	"iter"
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
	"structlab/internal/numeric/random"
)

// Answers is every possible output of an example. It is valid while the task
// stays bound to that example. The outputs that it gives belong to the caller.
type Answers interface {
	Count() Count
	// All visits each answer once. Look at Count first.
	All() iter.Seq[learn.Output]
	// Random draws an answer, each with the same chance.
	Random(dice *random.Source) learn.Output
	// Best returns the k answers with the highest scores, or all if there are
	// fewer, in order. The first is the prediction.
	Best(k int) []learn.Output
}

// Count is a number of answers, which may be too large for any integer.
type Count struct {
	// Exact is 0 if the number is above 2⁵³.
	Exact int64 `json:"exact"`
	// Log10 is the number's logarithm, so it has 1 + ⌊Log10⌋ digits.
	Log10 float64 `json:"log10"`
}

// Exactly returns the count n, which is from 1 to 2⁵³.
func Exactly(n int) Count { return Count{Exact: int64(n), Log10: math.Log10(float64(n))} }

// Power returns the count base^exponent.
func Power(base, exponent int) Count {
	c := Count{Exact: 1, Log10: float64(exponent) * math.Log10(float64(base))}
	for range exponent {
		if c.Exact > (1<<53)/int64(base) {
			return Count{Log10: c.Log10}
		}
		c.Exact *= int64(base)
	}
	return c
}

// AtMost reports whether the count is no more than n.
func (c Count) AtMost(n int) bool { return c.Exact > 0 && c.Exact <= int64(n) }

// BestOf is [Answers.Best] for a structure with few enough answers to list. A
// tie goes to the one that comes first.
func BestOf(task learn.Task, all iter.Seq[learn.Output], k int) (best []learn.Output) {
	var left []learn.Output
	var scores []float64
	for y := range all {
		left, scores = append(left, y), append(scores, task.Score(y))
	}
	for len(best) < k && len(left) > 0 {
		top := slices.Max(scores)
		i := max(0, slices.IndexFunc(scores, func(score float64) bool { return score >= top-lattice.Tolerance(top) }))
		best = append(best, left[i])
		left, scores = slices.Delete(left, i, i+1), slices.Delete(scores, i, i+1)
	}
	return best
}
