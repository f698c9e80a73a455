package tables

// This file checks what was read from a file, and lays it out by label.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"structlab/internal/limits"
	"structlab/internal/structure"
)

const (
	wordPrefix    = "w="
	positionsGrid = Grid("positions")
)

func (r *reader) build() (*Tables, error) {
	t := r.tables
	unsaid := t.Scale == ""
	t.Scale = cmp.Or(t.Scale, Score)
	if t.Positions = len(r.grids[positionsGrid]) > 0; t.Positions && (len(r.grids[EmissionGrid]) > 0 || len(r.grids[UnseenGrid]) > 0) {
		return nil, errors.New("positions take the place of emission and unseen: give one or the other")
	}
	if err := r.settleLabels(); err != nil {
		return nil, err
	}
	emission, err := r.settleWords()
	if t.Positions {
		emission = r.grids[positionsGrid]
	}
	if err = cmp.Or(err, limits.TableCells(len(emission), len(t.Labels))); err != nil {
		return nil, err
	}
	columns := indexOf(t.Labels)
	t.fractions, t.Emission = map[Place]string{}, make([][]float64, len(emission))
	lay := func(into *[]float64, grid Grid, index int, row fileRow) {
		if err == nil {
			*into, err = r.layRow(Place{Grid: grid, Row: index}, row, columns)
		}
	}
	for i, into := range []*[]float64{&t.Start, &t.End, &t.Unseen} {
		grid := []Grid{StartGrid, EndGrid, UnseenGrid}[i]
		for _, row := range r.grids[grid] {
			lay(into, grid, 0, row)
		}
	}
	if _, given := r.grids[TransitionGrid]; given {
		for range t.Labels {
			t.Transition = append(t.Transition, blankRow(len(t.Labels)))
		}
	}
	for _, row := range r.grids[TransitionGrid] {
		from, known := columns[row.name]
		if !known {
			return nil, r.locate(row.offset, t.notALabel(TransitionGrid, row.name))
		}
		lay(&t.Transition[from], TransitionGrid, from, row)
	}
	for i, row := range emission {
		lay(&t.Emission[i], EmissionGrid, i, row)
	}
	if err != nil {
		return nil, err
	}
	if unsaid && t.lookLikeProbabilities() {
		t.Warnings = append(t.Warnings, `every number is from 0 to 1, but they are added as scores: if they are probabilities, write "scale": "probability"`)
	}
	return t.index(), nil
}

func (t *Tables) lookLikeProbabilities() (fractional bool) {
	for _, value := range t.All {
		if value < 0 || value > 1 {
			return false
		}
		fractional = fractional || value > 0 && value < 1
	}
	return fractional
}

func (r *reader) layRow(at Place, row fileRow, columns map[string]int) (values []float64, err error) {
	t := r.tables
	values = blankRow(len(t.Labels))
	for _, e := range row.entries {
		var known bool
		if at.Column, known = columns[e.label]; !known {
			return nil, r.locate(e.offset, t.notALabel(at.Grid, e.label))
		}
		if values[at.Column], err = t.Scale.parse(e.text); err != nil {
			return nil, r.locate(e.offset, badCell(at.name(t.Labels, t.Words), e.text, err))
		}
		if strings.Contains(e.text, "/") {
			t.fractions[at] = e.text
		}
	}
	return values, nil
}

func badCell(name, text string, err error) error {
	return fmt.Errorf("%s is %.40q, which %w", name, text, err)
}

// name calls a cell as the page calls a weight. Without words, the rows are positions.
func (p Place) name(labels, words []string) string {
	label := labels[p.Column]
	switch {
	case p.Grid == StartGrid:
		return "start → " + label
	case p.Grid == EndGrid:
		return label + " → end"
	case p.Grid == TransitionGrid:
		return labels[p.Row] + " → " + label
	case p.Grid == UnseenGrid:
		return "an unseen word as " + label
	case p.Row < len(words):
		return words[p.Row] + " as " + label
	}
	return fmt.Sprintf("position %d as %s", p.Row+1, label)
}

func (t *Tables) notALabel(grid Grid, name string) error {
	advice := "the labels are " + structure.FewOf(t.Labels)
	switch edge := edgeNamed(name); {
	case edge != "":
		advice = fmt.Sprintf("its numbers belong in the table %q", edge)
	case grid == EmissionGrid && len(t.Words) > 0 && slices.Contains(t.Labels, t.Words[0]):
		advice = `write the word first and then the label, as in {"fish": {"N": 0.1}}`
	}
	if grid == EmissionGrid && t.Positions {
		grid = positionsGrid
	}
	return fmt.Errorf("%s has %q, which is not a label: %s", grid, name, advice)
}

// settleLabels checks the listed labels, or without a list takes those of the tables, by code point.
func (r *reader) settleLabels() error {
	t := r.tables
	if len(t.Labels) == 0 {
		linked := map[string]bool{}
		for _, row := range r.grids[TransitionGrid] {
			linked[row.name], r.named[row.name] = true, true
		}
		// An emission table that is the wrong way round must not turn its words into labels.
		turned := len(r.grids[EmissionGrid]) > 0 && !slices.ContainsFunc(r.grids[EmissionGrid], func(row fileRow) bool {
			return !linked[row.name] || slices.ContainsFunc(row.entries, func(e entry) bool { return linked[e.label] })
		})
		if turned {
			r.named = linked
		}
		t.Labels = slices.DeleteFunc(structure.SortedKeys(r.named), func(name string) bool {
			return strings.HasPrefix(name, "<") && edgeNamed(name) != ""
		})
	}
	switch {
	case len(t.Labels) == 0:
		return fmt.Errorf("the tables have no labels: the form is %s", example)
	case slices.Contains(t.Labels, ""):
		return errors.New("a label is empty: give it a name, or remove it")
	}
	for i, label := range t.Labels {
		if slices.Contains(t.Labels[:i], label) {
			return fmt.Errorf("the label %q is listed twice: list each once", label)
		}
	}
	return limits.Labels(len(t.Labels))
}

// settleWords returns the emission rows that belong to words. Trained weights may have others, such as suffixes.
func (r *reader) settleWords() (rows []fileRow, err error) {
	t, all := r.tables, r.grids[EmissionGrid]
	trained := slices.ContainsFunc(all, func(row fileRow) bool { return strings.HasPrefix(row.name, wordPrefix) })
	var features []string
	seen := map[string]int{}
	for _, row := range all {
		word, prefixed := strings.CutPrefix(row.name, wordPrefix)
		switch i, repeated := seen[word]; {
		case trained && !prefixed && (word == "bias" || strings.Index(word, "=") > 0):
			features = append(features, word)
		case repeated && t.keys[i] != row.name:
			return nil, r.locate(row.offset, fmt.Errorf("emission has both %q and %q, which are the same word: keep one", t.keys[i], row.name))
		case repeated:
			rows[i] = row
		default:
			seen[word] = len(rows)
			rows, t.Words, t.keys = append(rows, row), append(t.Words, word), append(t.keys, row.name)
		}
	}
	if len(features) > 0 {
		t.Warnings = append(t.Warnings, fmt.Sprintf("tables look only at the word, so the weights of %s, such as %q, are left out; "+
			"to decode with every feature, open the saved run", counted(len(features), "other feature"), features[0]))
	}
	return rows, nil
}
