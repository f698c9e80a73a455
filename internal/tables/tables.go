// Package tables is a chain whose numbers are typed in and not learned: the start,
// transition, end and emission tables of a textbook, or a network's scores for each
// position. It reads, edits and writes them, hands them to the lattice to decode,
// and improves them by EM.
package tables

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/limits"
	"structlab/internal/numeric/kernel"
	"structlab/internal/numeric/lattice"
	"structlab/internal/structure"
	"structlab/internal/textfile"
)

// Scale says what the numbers are.
type Scale string

// Scores add, and probabilities multiply.
const (
	Score       Scale = "score"
	Probability Scale = "probability"
)

// Grid names a table, or another part of a sheet.
type Grid string

// The parts. Whole is the sheet itself.
const (
	StartGrid      Grid = "start"
	TransitionGrid Grid = "transition"
	EndGrid        Grid = "end"
	EmissionGrid   Grid = "emission"
	UnseenGrid     Grid = "unseen"
	LabelList      Grid = "labels"
	WordList       Grid = "words"
	GoldPath       Grid = "gold"
	Whole          Grid = "sheet"
)

// Place is a cell. Its column is a label, and its row a word, a position or the label that a transition leaves.
type Place struct {
	Grid   Grid `json:"grid"`
	Row    int  `json:"row"`
	Column int  `json:"column"`
}

// Notes are the texts that go with the numbers.
type Notes struct {
	Title  string `json:"title"`
	Credit string `json:"credit"`
	// Sentence is what to decode, and Gold its right labels. Both are separated by spaces.
	Sentence string `json:"sentence"`
	Gold     string `json:"gold"`
}

// Tables holds the numbers as they were written, in Scale. A cell that was left out is NaN, and
// a table that was left out is nil. Nothing changes them once they are made.
type Tables struct {
	Notes
	Scale              Scale
	Labels, Words      []string
	Start, End, Unseen []float64
	// Emission has a row for each word, or with Positions for each token of the sentence.
	Transition, Emission [][]float64
	Positions            bool
	// Sequences are unlabelled, for EM.
	Sequences []string
	Warnings  []string

	// keys are the words as the file wrote them, perhaps after w=.
	keys []string
	// fractions keeps a cell that was typed as 1/3 from coming back as 0.3333333333333333.
	fractions map[Place]string
	rows      map[string]int
	emits     bool
	// links has the scores of start, transition and end, and no tokens.
	links *lattice.Lattice
}

func isBlank(value float64) bool { return math.IsNaN(value) }

func blankRow(length int) []float64 { return slices.Repeat([]float64{math.NaN()}, length) }

// filled is false for a table with no number in it, which counts as left out.
func filled(rows ...[]float64) bool {
	return slices.ContainsFunc(rows, func(row []float64) bool {
		return slices.ContainsFunc(row, func(value float64) bool { return !isBlank(value) })
	})
}

// Has reports whether a table is part of the model. One that is left out is no factor.
func (t *Tables) Has(grid Grid) bool { return filled(t.grid(grid)...) }

func (t *Tables) grid(grid Grid) [][]float64 {
	switch grid {
	case StartGrid:
		return [][]float64{t.Start}
	case EndGrid:
		return [][]float64{t.End}
	case UnseenGrid:
		return [][]float64{t.Unseen}
	case TransitionGrid:
		return t.Transition
	}
	return t.Emission
}

// score is a written number as a logarithm. A blank is 0 on either scale.
func (s Scale) score(value float64) float64 {
	if isBlank(value) {
		value = 0
	}
	if s == Probability {
		return kernel.Log(value)
	}
	return value
}

func (t *Tables) setScores(scores, row []float64) {
	for label, value := range row {
		scores[label] = t.Scale.score(value)
	}
}

// index prepares the tables for decoding.
func (t *Tables) index() *Tables {
	t.rows, t.links = indexOf(t.Words), lattice.New(len(t.Labels))
	t.emits = t.Has(EmissionGrid) || t.Has(UnseenGrid)
	for grid, scores := range map[Grid][]float64{StartGrid: t.links.Start, TransitionGrid: t.links.Transition, EndGrid: t.links.End} {
		if t.Has(grid) {
			for i, row := range t.grid(grid) {
				t.setScores(t.links.Row(scores, i), row)
			}
		}
	}
	return t
}

func indexOf(names []string) map[string]int {
	index := make(map[string]int, len(names))
	for i, name := range names {
		index[name] = i
	}
	return index
}

// Split cuts a sentence into tokens at its spaces.
func Split(sentence string) []string { return strings.Fields(textfile.Normal(sentence)) }

// Tokens returns the tokens of a sentence, or if it is blank those of the tables' own.
// Positions that have no sentence are numbered.
func (t *Tables) Tokens(sentence string) []string {
	tokens := Split(sentence)
	if len(tokens) == 0 {
		tokens = Split(t.Sentence)
	}
	if len(tokens) == 0 && t.Positions {
		for i := range t.Emission {
			tokens = append(tokens, strconv.Itoa(i+1))
		}
	}
	return tokens
}

// Lattice returns the scores of a sentence, as logarithms. An impossible cell is −∞.
func (t *Tables) Lattice(tokens []string) (*lattice.Lattice, error) {
	switch {
	case len(tokens) == 0:
		return nil, errors.New("there are no tokens to label: type a sentence")
	case t.Positions && len(tokens) != len(t.Emission):
		return nil, fmt.Errorf("the sentence has %s, but there are scores for %s: give one row of scores for each token",
			counted(len(tokens), "token"), counted(len(t.Emission), "position"))
	}
	if err := limits.Decoding(len(tokens), len(t.Labels)); err != nil {
		return nil, err
	}
	l := t.links.Clone()
	t.emit(l, tokens)
	return l, nil
}

// emit gives a lattice the emissions of a sentence.
func (t *Tables) emit(l *lattice.Lattice, tokens []string) {
	l.Resize(len(tokens))
	clear(l.Emission)
	if !t.emits {
		return
	}
	unseen := t.Unseen
	if unseen == nil {
		unseen = blankRow(len(t.Labels))
	}
	for i, token := range tokens {
		row := unseen
		if word, known := t.rows[token]; t.Positions {
			row = t.Emission[i]
		} else if known {
			row = t.Emission[word]
		}
		t.setScores(l.Row(l.Emission, i), row)
	}
}

// Knows reports whether a word has a row of its own, or needs none.
func (t *Tables) Knows(word string) bool {
	_, known := t.rows[word]
	return known || t.Positions || !t.emits
}

// Missing lists, once each, the tokens that nothing in the tables speaks for.
func (t *Tables) Missing(tokens []string) (missing []string) {
	if t.Has(UnseenGrid) {
		return nil
	}
	listed := map[string]bool{}
	for _, token := range tokens {
		if !t.Knows(token) && !listed[token] {
			missing, listed[token] = append(missing, token), true
		}
	}
	return missing
}

// WarnOf says which tokens are decoded with no emission scores. As probabilities they would have no path at all.
func (t *Tables) WarnOf(tokens []string) []string {
	missing := t.Missing(tokens)
	if len(missing) == 0 || t.Scale == Probability {
		return nil
	}
	return []string{"a word that the emission table lacks scores 0 with every label: " + structure.FewOf(missing) + t.suggest(missing[0])}
}

// Path reads labels that are separated by spaces, one for each of that many tokens.
func (t *Tables) Path(text string, tokens int) (path []int, err error) {
	for _, name := range Split(text) {
		label := slices.Index(t.Labels, name)
		if label < 0 {
			return nil, fmt.Errorf("the gold path has %q, which is not a label: the labels are %s", name, structure.FewOf(t.Labels))
		}
		path = append(path, label)
	}
	if len(path) != tokens {
		return nil, fmt.Errorf("the gold path has %s, but the sentence has %s", counted(len(path), "label"), counted(tokens, "token"))
	}
	return path, nil
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
