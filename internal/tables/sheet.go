package tables

// This file is the editor's side of the tables. A sheet holds each cell as the text that was
// typed, so a bad cell can be named and mended, and is never lost.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"structlab/internal/limits"
	"structlab/internal/numeric/kernel"
	"structlab/internal/textfile"
)

const (
	mostProblems = 100
	// shownDigits are those of a number that is shown on the other scale.
	shownDigits = 4
)

// Sheet is tables as text. A table that is absent, or has only empty cells, is no factor. A label or word
// with neither a name nor a number is a spare line, and is passed over.
type Sheet struct {
	Notes
	Scale  Scale    `json:"scale"`
	Labels []string `json:"labels"`
	// With Positions there are no Words, and Emission has a row for each token of the sentence.
	Words     []string `json:"words"`
	Positions bool     `json:"positions"`
	Start     []string `json:"start,omitempty"`
	End       []string `json:"end,omitempty"`
	Unseen    []string `json:"unseen,omitempty"`
	// Transition is by the label that is left and then the next, and Emission by word and then label.
	Transition [][]string `json:"transition,omitempty"`
	Emission   [][]string `json:"emission"`
	// Sequences has one on each line.
	Sequences string `json:"sequences"`
}

var numberGrids = []Grid{StartGrid, TransitionGrid, EndGrid, EmissionGrid, UnseenGrid}

// Sheet writes the tables out for editing.
func (t *Tables) Sheet() Sheet {
	s := Sheet{
		Notes: t.Notes, Scale: t.Scale, Labels: slices.Clone(t.Labels), Words: slices.Clone(t.Words), Positions: t.Positions,
		Sequences: strings.Join(t.Sequences, "\n"),
	}
	for _, grid := range numberGrids {
		for i, row := range t.grid(grid) {
			for column, value := range row {
				at := Place{grid, i, column}
				s.set(at, cmp.Or(t.fractions[at], format(value, -1)))
			}
		}
	}
	return s
}

func (s *Sheet) line(grid Grid) *[]string {
	return map[Grid]*[]string{StartGrid: &s.Start, EndGrid: &s.End, UnseenGrid: &s.Unseen}[grid]
}

// rows returns a table's rows, which share the sheet's cells.
func (s *Sheet) rows(grid Grid) [][]string {
	switch grid {
	case TransitionGrid:
		return s.Transition
	case EmissionGrid:
		return s.Emission
	}
	if line := *s.line(grid); len(line) > 0 {
		return [][]string{line}
	}
	return nil
}

// set makes room for the cell if it has to.
func (s *Sheet) set(at Place, text string) {
	var line *[]string
	switch at.Grid {
	case TransitionGrid:
		s.Transition = grown(s.Transition, at.Row+1)
		line = &s.Transition[at.Row]
	case EmissionGrid:
		s.Emission = grown(s.Emission, at.Row+1)
		line = &s.Emission[at.Row]
	default:
		line = s.line(at.Grid)
	}
	*line = grown(*line, max(at.Column+1, len(s.Labels)))
	(*line)[at.Column] = text
}

func grown[T any](list []T, length int) []T {
	return append(list, make([]T, max(0, length-len(list)))...)
}

// squared returns a copy in which every row and column has all its cells.
func (s Sheet) squared() (Sheet, error) {
	if !s.Scale.valid() {
		return s, fmt.Errorf("scale cannot be %q: choose score or probability", s.Scale)
	}
	own := s
	own.Start, own.End, own.Unseen, own.Transition, own.Emission = nil, nil, nil, nil, nil
	width, height := max(len(s.Labels), len(s.Transition)), max(len(s.Words), len(s.Emission))
	for _, grid := range numberGrids {
		for _, row := range s.rows(grid) {
			width = max(width, len(row))
		}
	}
	if err := cmp.Or(limits.Labels(width), limits.TableCells(height, width)); err != nil {
		return s, err
	}
	own.Labels, own.Words = grown(slices.Clone(s.Labels), width), grown(slices.Clone(s.Words), height)
	if s.Positions {
		own.Words, height = nil, len(s.Emission)
	}
	for _, grid := range numberGrids {
		rows := s.rows(grid)
		if grid == EmissionGrid || grid == TransitionGrid && len(rows) > 0 {
			rows = grown(slices.Clone(rows), map[Grid]int{EmissionGrid: height, TransitionGrid: width}[grid])
		}
		for i, row := range rows {
			for column, text := range grown(slices.Clone(row), width) {
				own.set(Place{grid, i, column}, text)
			}
		}
	}
	return own, nil
}

// each visits every cell.
func (s *Sheet) each(visit func(at Place, text string)) {
	for _, grid := range numberGrids {
		for i, row := range s.rows(grid) {
			for column, text := range row {
				visit(Place{grid, i, column}, text)
			}
		}
	}
}

// Problem is a fault that keeps a sheet from being used. For a label's name, Column says which, and so does Row.
// The same goes for a word's.
type Problem struct {
	Place
	Message string `json:"message"`
}

// Sums are totals of probabilities. Those of a label's transitions include its end.
type Sums struct {
	Start      float64   `json:"start"`
	Transition []float64 `json:"transition"`
	Emission   []float64 `json:"emission"`
}

// Checked is the verdict on a sheet.
type Checked struct {
	// File is the text of the tables file, unless there are problems.
	File     string    `json:"file,omitempty"`
	Problems []Problem `json:"problems"`
	// Shown is the sheet on the scale that was asked for. A bad cell stays as it was typed.
	Shown Sheet `json:"shown"`
	Sums  Sums  `json:"sums"`
	// Missing lists the words of the sentence that have no row.
	Missing []string `json:"missing"`
}

func (c *Checked) fault(at Place, err error) {
	if err != nil && len(c.Problems) < mostProblems {
		c.Problems = append(c.Problems, Problem{at, err.Error()})
	}
}

// Check reads every cell of a sheet. If shown is the other scale, it also writes them on that.
func (s Sheet) Check(shown Scale) (c Checked, err error) {
	if s, err = s.squared(); err != nil {
		return c, err
	}
	c.Shown, _ = s.squared() // a copy, which passes as the first did
	usedLabels, usedWords, usedGrids := map[int]bool{}, map[int]bool{}, map[Grid]bool{}
	s.each(func(at Place, text string) {
		if !isEmpty(text) {
			usedLabels[at.Column], usedGrids[at.Grid] = true, true
			usedLabels[at.Row] = usedLabels[at.Row] || at.Grid == TransitionGrid
			usedWords[at.Row] = usedWords[at.Row] || at.Grid == EmissionGrid
		}
	})
	t := &Tables{Notes: s.Notes, Scale: s.Scale, Positions: s.Positions, fractions: map[Place]string{}}
	var columns, rows []int
	t.Labels, columns = c.names(LabelList, "label", s.Labels, usedLabels)
	t.Words, rows = c.names(WordList, "word", s.Words, usedWords)
	if len(t.Labels) == 0 {
		c.fault(Place{Grid: LabelList}, errors.New("there are no labels yet: name one, or paste a grid with its headings"))
	}
	t.makeRoom(&s)
	c.Sums = Sums{Transition: make([]float64, len(s.Labels)), Emission: make([]float64, len(s.Labels))}
	s.each(func(at Place, text string) {
		value, err := s.Scale.parse(text)
		if err != nil {
			c.fault(at, badCell(at.name(s.Labels, s.Words), text, err))
			return
		}
		to := Place{at.Grid, at.Row, columns[at.Column]}
		if at.Grid == TransitionGrid {
			to.Row = columns[at.Row]
		} else if at.Grid == EmissionGrid && !s.Positions {
			to.Row = rows[at.Row]
		}
		if to.Row < 0 || to.Column < 0 || !usedGrids[at.Grid] {
			return
		}
		if t.grid(to.Grid)[to.Row][to.Column] = value; strings.Contains(text, "/") {
			t.fractions[to] = strings.TrimSpace(text)
		}
		c.Sums.add(at, s.Scale, value)
		if shown.valid() && shown != s.Scale {
			c.Shown.set(at, s.Scale.convert(value, shownDigits))
		}
	})
	if shown.valid() {
		c.Shown.Scale = shown
	}
	c.finish(t, &s)
	return c, nil
}

// names returns those that are in use, and where each of the sheet's went: −1 for a spare line.
func (c *Checked) names(grid Grid, noun string, typed []string, used map[int]bool) (names []string, places []int) {
	seen := map[string]bool{}
	for i, name := range typed {
		name = strings.TrimSpace(textfile.Normal(name))
		switch at := (Place{grid, i, i}); {
		case name == "" && !used[i]:
			places = append(places, -1)
			continue
		case name == "":
			c.fault(at, fmt.Errorf("%s %d has numbers but no name: name it, or remove it", noun, i+1))
		case seen[name]:
			c.fault(at, fmt.Errorf("the %s %q is listed twice: rename or remove one", noun, name))
		case strings.ContainsFunc(name, unicode.IsSpace) && grid == WordList:
			c.fault(at, fmt.Errorf("the word %q has a space in it, and a sentence is cut at spaces: join its parts with _", name))
		}
		names, places, seen[name] = append(names, name), append(places, len(names)), true
	}
	return names, places
}

// makeRoom gives the tables a blank cell for each of a sheet's.
func (t *Tables) makeRoom(s *Sheet) {
	blank := func(rows int) (table [][]float64) {
		for range rows {
			table = append(table, blankRow(len(t.Labels)))
		}
		return table
	}
	for grid, line := range map[Grid]*[]float64{StartGrid: &t.Start, EndGrid: &t.End, UnseenGrid: &t.Unseen} {
		if len(s.rows(grid)) > 0 {
			*line = blankRow(len(t.Labels))
		}
	}
	if t.Emission = blank(len(t.Words)); s.Positions {
		t.Emission = blank(len(s.Emission))
	}
	if len(s.Transition) > 0 {
		t.Transition = blank(len(t.Labels))
	}
}

func (s *Sums) add(at Place, scale Scale, value float64) {
	total := &s.Emission[at.Column]
	switch at.Grid {
	case StartGrid:
		total = &s.Start
	case TransitionGrid:
		total = &s.Transition[at.Row]
	case EndGrid:
		total = &s.Transition[at.Column]
	}
	if scale == Score || isBlank(value) {
		value = kernel.Exp(scale.score(value))
	}
	*total = min(*total+value, maxScore)
}

// finish checks the sentence against the tables, and writes them if all is well.
func (c *Checked) finish(t *Tables, s *Sheet) {
	t.keys = slices.Clone(t.Words)
	// A word that looks like a feature would make the others look like features too.
	if slices.ContainsFunc(t.Words, func(word string) bool { return strings.HasPrefix(word, wordPrefix) }) {
		for i, word := range t.Words {
			t.keys[i] = wordPrefix + word
		}
	}
	for line := range strings.Lines(s.Sequences) {
		if line = strings.TrimSpace(line); line != "" {
			t.Sequences = append(t.Sequences, line)
		}
	}
	if t.Positions {
		t.Unseen = nil
	}
	tokens, listed := t.Tokens(""), indexOf(t.Words)
	for _, token := range tokens {
		if _, has := listed[token]; !has && !t.Positions {
			c.Missing, listed[token] = append(c.Missing, token), 0
		}
	}
	if len(c.Problems) > 0 {
		return
	}
	if t.index(); t.Positions && len(t.Emission) == 0 {
		c.fault(Place{Grid: Whole}, errors.New("there are no scores yet: paste a row for each token"))
	} else if len(tokens) > 0 {
		_, err := t.Lattice(tokens)
		c.fault(Place{Grid: Whole}, err)
	}
	if len(c.Problems) == 0 {
		c.File = string(t.File())
	}
}
