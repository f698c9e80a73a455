// Package tree is a [learn.Task] whose output is a dependency tree. All seven
// rules train it.
//
// An output has each word's head: its position from 1, or 0 for the root. No arcs
// cross, and exactly one word hangs from the root. The task loss counts the words
// with a wrong head.
//
// A tree's score is the sum of its arcs'. The weights are one column, and an arc
// uses three of its rows. For the arc from "ate" to "spoon" in "she ate soup with a spoon":
//
//	VERB → NOUN    the two tags
//	VERB → spoon   the head's tag and the word
//	length 2+      how far apart they are: 1, or 2 and more
//
// A head that comes after its word is written after it, as in "DET ← NOUN". The arc
// from the root has the tag ROOT, and no length. Decoding is exact, by Eisner's algorithm.
package tree

import (
	"fmt"

	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
)

// Task finds a tree for each of its sentences. It is not safe for concurrent use.
type Task struct {
	sentences []sentence
	rows      int

	bound sentence
	// scores has those of the bound sentence's arcs.
	scores []float64
	chart  chart
}

// sentence is an example with the weight rows of each arc.
type sentence struct {
	Example
	arcs [][]int32
}

func (s *sentence) at(head, word int) int { return head*len(s.Words) + word - 1 }

var _ interface {
	learn.Task
	learn.Probabilistic
	learn.Perturbable
} = (*Task)(nil)

// New returns a task over the examples, which it keeps and does not modify. The features
// name the rows of the weights, and are as a rule the [Features] of the training
// examples. One that is not among them, such as a new word's, adds nothing to a score.
func New(examples []Example, features []string) (*Task, error) {
	rowOf := make(map[string]int32, len(features))
	for row, name := range features {
		rowOf[name] = int32(row)
	}
	t := &Task{rows: len(features)}
	for i, x := range examples {
		if err := x.check(); err != nil {
			return nil, fmt.Errorf("example %d: %w", i, err)
		}
		s := sentence{x, make([][]int32, len(x.Words)*(len(x.Words)+1))}
		eachArc(len(x.Words), func(head, word int) {
			for _, name := range arcFeatures(x.Words, head, word) {
				if row, known := rowOf[name]; known {
					s.arcs[s.at(head, word)] = append(s.arcs[s.at(head, word)], row)
				}
			}
		})
		t.sentences = append(t.sentences, s)
	}
	return t, nil
}

// Shape implements [learn.Task].
func (t *Task) Shape() (rows, columns int) { return t.rows, 1 }

// Examples implements [learn.Task].
func (t *Task) Examples() int { return len(t.sentences) }

// Bind implements [learn.Task].
func (t *Task) Bind(example int, w learn.Weights) {
	t.bound = t.sentences[example]
	t.chart.resize(len(t.bound.Words))
	t.scores = kernel.Resize(t.scores, len(t.bound.arcs))
	for i, rows := range t.bound.arcs {
		t.scores[i] = 0
		for _, row := range rows {
			t.scores[i] += w.At(int(row), 0)
		}
	}
}

// Words returns the bound example's words, which the caller does not modify.
func (t *Task) Words() []Word { return t.bound.Words }

// ArcRows returns the weight rows of an arc of the bound example, which the caller
// does not modify. Both ends are positions from 1, and the root is 0.
func (t *Task) ArcRows(head, word int) []int32 { return t.bound.arcs[t.bound.at(head, word)] }

// ArcScore returns the sum of the weights in an arc's [Task.ArcRows].
func (t *Task) ArcScore(head, word int) float64 { return t.scores[t.bound.at(head, word)] }

// Gold implements [learn.Task].
func (t *Task) Gold() learn.Output { return t.bound.Heads }

// Score implements [learn.Task].
func (t *Task) Score(y learn.Output) (score float64) {
	for i, head := range y {
		score += t.ArcScore(head, i+1)
	}
	return score
}

// Loss implements [learn.Task].
func (t *Task) Loss(y learn.Output) (wrong float64) {
	for i, head := range t.bound.Heads {
		if y[i] != head {
			wrong++
		}
	}
	return wrong
}

// AddFeatures implements [learn.Task].
func (t *Task) AddFeatures(d *learn.Direction, c float64, y learn.Output) {
	for i, head := range y {
		t.addArc(d, c, head, i+1)
	}
}

func (t *Task) addArc(d *learn.Direction, c float64, head, word int) {
	for _, row := range t.ArcRows(head, word) {
		d.Add(int(row), 0, c)
	}
}

// AppendRows implements [learn.Perturbable].
func (t *Task) AppendRows(dst []int32) []int32 {
	for _, rows := range t.bound.arcs {
		dst = append(dst, rows...)
	}
	return dst
}
