// Package viterbi sets Viterbi's table as an exercise on tables and a sentence,
// and marks what a student fills in. The quiz and the worksheet share it.
package viterbi

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"structlab/internal/numeric/lattice"
	"structlab/internal/tables"
	"structlab/internal/teach/homework"
)

const (
	// An exercise has at most these many labels, tokens and cells.
	maxLabels, maxTokens, maxCells = 8, 12, 48
	// maxLogarithm bounds the probabilities that a calculator can hold, and maxScore the scores worth adding by hand.
	maxLogarithm, maxScore = 220, 1e6
)

// Exercise is a sentence to decode by hand, and its solution. Every number is a
// score, whatever the scale that it is to be worked in.
type Exercise struct {
	Credit string
	Scale  tables.Scale
	Labels []string
	Tokens []string
	// Start, Transition and End are left out where the tables have none. Emission has a row for each token.
	Start      []float64
	Transition homework.Table
	End        []float64
	Emission   homework.Table
	// Positions says that the emissions belong to the tokens' places, and not to their words.
	Positions bool
	// Cells is Viterbi's table, with a row for each token.
	Cells homework.Table
	// Pointers has the label that each cell is best reached from, or −1 at the first token and where no path leads.
	Pointers [][]int
	// Path is the best path, and Total its score. Tied says that another path scores the same.
	Path  []int
	Total float64
	Tied  bool

	lattice *lattice.Lattice
}

// Question says what an exercise is on. What is left blank is the tables' own.
type Question struct {
	Sentence string
	Scale    tables.Scale
}

// ErrNoSentence refuses tables that come with nothing to decode.
var ErrNoSentence = errors.New("these tables have no sentence, and the exercise needs one to decode")

// New sets the exercise, or says why it cannot be done by hand.
func New(t *tables.Tables, q Question) (Exercise, error) {
	tokens := t.Tokens(q.Sentence)
	if err := checkSize(len(t.Labels), len(tokens)); err != nil {
		return Exercise{}, err
	}
	l, err := t.Lattice(tokens)
	if err != nil {
		return Exercise{}, err
	}
	e := Exercise{Credit: t.Credit, Scale: q.Scale, Labels: t.Labels, Tokens: tokens, Positions: t.Positions, lattice: l}
	if e.Scale == "" {
		e.Scale = t.Scale
	}
	e.Emission = homework.Tabulate(l.Tokens, l.Labels, func(token, label int) float64 { return l.Row(l.Emission, token)[label] })
	if t.Has(tables.StartGrid) {
		e.Start = l.Start[:l.Labels]
	}
	if t.Has(tables.TransitionGrid) {
		e.Transition = homework.Tabulate(l.Labels, l.Labels, e.link)
	}
	if t.Has(tables.EndGrid) {
		e.End = l.End[:l.Labels]
	}
	if e.solve(); !possible(e.Total) {
		return Exercise{}, fmt.Errorf("there is no best path to find: %s", t.Dead(l, tokens).Message)
	}
	return e, e.checkNumbers()
}

func checkSize(labels, tokens int) error {
	switch most := min(maxTokens, maxCells/labels); {
	case labels > maxLabels:
		return fmt.Errorf("these tables have %d labels, and at most %d can be worked by hand", labels, maxLabels)
	case tokens == 0:
		return ErrNoSentence
	case tokens > most:
		return fmt.Errorf("the sentence has %d tokens, and with %d labels at most %d can be worked by hand: give a shorter one", tokens, labels, most)
	}
	return nil
}

func (e *Exercise) solve() {
	l := e.lattice
	e.Path, e.Tied = l.ViterbiTied(lattice.Bonus{}, nil)
	e.Cells, e.Total = homework.Tabulate(l.Tokens, l.Labels, l.Best), l.Score(e.Path)
	for token, cells := range e.Cells {
		pointers := slices.Repeat([]int{-1}, l.Labels)
		for label, score := range cells {
			if token > 0 && possible(score) {
				pointers[label], _ = lattice.Earliest(e.Arrivals(token, label))
			}
		}
		e.Pointers = append(e.Pointers, pointers)
	}
}

func (e *Exercise) checkNumbers() error {
	for _, cells := range e.Cells {
		for _, score := range cells {
			switch size := math.Abs(score); {
			case !possible(score):
			case size > maxScore:
				return fmt.Errorf("a cell has a score of %.3g, too large to work with by hand", score)
			case size > maxLogarithm && e.Multiplies():
				return errors.New("these probabilities are beyond a calculator's range: work in logarithms, or give a shorter sentence")
			}
		}
	}
	return nil
}

// Multiplies reports whether the exercise is worked in probabilities.
func (e *Exercise) Multiplies() bool { return e.Scale == tables.Probability }

func possible(score float64) bool { return !math.IsInf(score, -1) }

func (e *Exercise) link(from, to int) float64 { return e.lattice.Row(e.lattice.Transition, from)[to] }

// overLabels lists a value for each label.
func (e *Exercise) overLabels(value func(label int) float64) []float64 {
	return homework.Tabulate(1, len(e.Labels), func(_, label int) float64 { return value(label) })[0]
}

// Arrivals are what a cell after the first token chooses from: each cell before it, with its transition.
func (e *Exercise) Arrivals(token, label int) []float64 {
	return e.overLabels(func(from int) float64 { return e.Cells[token-1][from] + e.link(from, label) })
}

// Endings are what the best path is chosen from: each cell of the last token, with its end.
func (e *Exercise) Endings() []float64 {
	return e.overLabels(func(label int) float64 { return e.Cells[len(e.Cells)-1][label] + e.lattice.End[label] })
}
