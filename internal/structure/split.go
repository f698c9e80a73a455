package structure

// This file has what a structure says about its examples, and what can be worked
// out from that in the same way for every structure.

import (
	"slices"

	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/internal/numeric/random"
)

// Task is a [learn.Task] that every rule can train.
type Task interface {
	learn.Task
	learn.Probabilistic
	learn.Perturbable
}

// Examples is a structure's account of a list of examples. Methods that take
// an output y need the split's task to be bound to example i.
type Examples interface {
	// Size returns the number of tokens in an example: its words, or its frames.
	Size(i int) int
	Tokens(i int) []string
	// Gold returns the right answer, which may have labels that the weights have no column for.
	Gold(i int) learn.Output
	// Spell writes an output as a word for each token.
	Spell(i int, y learn.Output) []string

	// Loss returns the task loss of an output.
	Loss(i int, y learn.Output) float64
	// Mistake reports whether an output counts as wrong, and Wrong counts its wrong tokens.
	Mistake(i int, y learn.Output) bool
	Wrong(i int, y learn.Output) int

	// Answers returns all the possible outputs of example i, which is bound.
	Answers(i int) Answers

	// Work estimates the arithmetic of decoding an example, and SampleWork the
	// weights that are touched in adding noise for it and decoding it once more.
	Work(i int) int
	SampleWork(i int) int
	// Excerpt returns a task of the chosen examples alone. Its weights are the
	// returned rows, in order: at least those that the examples use, and the extra ones.
	Excerpt(chosen []int, extra []int32) (task Task, rows []int32, err error)
}

// Phraser is Examples whose answers are hard to read as Spell writes them.
type Phraser interface {
	// Phrase writes a whole answer on a line, and Faults only its wrong parts.
	Phrase(i int, y learn.Output) string
	Faults(i int, y learn.Output) string
	// Gloss has a word for each token.
	Gloss(i int, y learn.Output) []string
}

// Split is a list of examples that the weights can decode: the training data,
// the held-out data, or sentences that a user typed.
type Split struct {
	Examples
	Task Task
	// Sequences is nil for a structure whose examples are records.
	Sequences []corpus.Sequence
	// Captions, unless it is nil, names each example.
	Captions []string
	Warnings []string
}

// Len returns the number of examples.
func (s *Split) Len() int { return s.Task.Examples() }

// Names is Spell, but allows a nil output.
func (s *Split) Names(i int, y learn.Output) []string {
	if y == nil {
		return nil
	}
	return s.Spell(i, y)
}

// Gloss is Spell for a reader, where Spell is for a program.
func (s *Split) Gloss(i int, y learn.Output) []string {
	if phraser, ok := s.Examples.(Phraser); ok {
		return phraser.Gloss(i, y)
	}
	return s.Names(i, y)
}

// Predict binds example i and returns ŷ⁰, in dst's memory.
func (s *Split) Predict(i int, w learn.Weights, dst learn.Output) learn.Output {
	s.Task.Bind(i, w)
	return s.Task.Decode(0, dst)
}

// Measure decodes the listed examples, and returns the fraction of their tokens
// that are wrong and their mean task loss.
func (s *Split) Measure(w learn.Weights, examples []int) (errorRate, taskLoss float64) {
	var y learn.Output
	var wrong, tokens int
	for _, i := range examples {
		y = s.Predict(i, w, y)
		wrong, tokens, taskLoss = wrong+s.Wrong(i, y), tokens+s.Size(i), taskLoss+s.Loss(i, y)
	}
	return float64(wrong) / float64(max(1, tokens)), taskLoss / float64(max(1, len(examples)))
}

// Sample returns a seeded sample of the examples, in order: as many as fit both
// bounds, and at least one if there are any.
func (s *Split) Sample(maxExamples, maxTokens int) []int {
	const sampleSeed = 0x73616d70
	order := random.New(sampleSeed).Perm(s.Len())
	count := 0
	for ; count < min(len(order), maxExamples); count++ {
		if maxTokens -= s.Size(order[count]); maxTokens < 0 && count > 0 {
			break
		}
	}
	return slices.Sorted(slices.Values(order[:count]))
}

// Pick returns the items at the given indices.
func Pick[T any](items []T, indices []int) []T {
	if len(items) == 0 {
		return nil
	}
	picked := make([]T, len(indices))
	for k, i := range indices {
		picked[k] = items[i]
	}
	return picked
}

// Upto returns the numbers below n.
func Upto[T int | int32](n int) []T {
	numbers := make([]T, n)
	for i := range numbers {
		numbers[i] = T(i)
	}
	return numbers
}
