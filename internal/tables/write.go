package tables

// This file writes a tables file, with a row on each line so that a person can edit it.

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"

	"structlab/internal/structure"
)

// JSON returns the tables file, with every cell a plain number or "-inf".
func (t *Tables) JSON() []byte { return t.encode(nil) }

// File is JSON, but keeps the fractions as they were typed.
func (t *Tables) File() []byte { return t.encode(t.fractions) }

func quote(text string) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // text always encodes
	return strings.TrimSuffix(out.String(), "\n")
}

func quoteAll(texts []string) (quoted []string) {
	for _, text := range texts {
		quoted = append(quoted, quote(text))
	}
	return quoted
}

func block(open string, lines []string, shut string) string {
	if len(lines) == 0 {
		return open + shut
	}
	return open + "\n    " + strings.Join(lines, ",\n    ") + "\n  " + shut
}

func (t *Tables) encode(fractions map[Place]string) []byte {
	var fields []string
	add := func(name, value string, given bool) {
		if given {
			fields = append(fields, `"`+name+`": `+value)
		}
	}
	labels := quoteAll(t.Labels)
	rows := func(grid Grid, names []string) (lines []string) {
		for i, row := range t.grid(grid) {
			var cells []string
			for column, value := range row {
				text := format(value, -1)
				if fraction := fractions[Place{grid, i, column}]; fraction != "" {
					text = quote(fraction)
				} else if math.IsInf(value, -1) {
					text = quote(text)
				}
				if text != "" {
					cells = append(cells, labels[column]+": "+text)
				}
			}
			line := "{" + strings.Join(cells, ", ") + "}"
			if names != nil {
				line = names[i] + ": " + line
			}
			lines = append(lines, line)
		}
		return lines
	}
	add("title", quote(t.Title), t.Title != "")
	add("credit", quote(t.Credit), t.Credit != "")
	add("scale", quote(string(t.Scale)), true)
	add("labels", "["+strings.Join(labels, ", ")+"]", true)
	add("start", rows(StartGrid, nil)[0], t.Start != nil)
	add("transition", block("{", rows(TransitionGrid, labels), "}"), t.Transition != nil)
	add("end", rows(EndGrid, nil)[0], t.End != nil)
	if t.Positions {
		add("positions", block("[", rows(EmissionGrid, nil), "]"), true)
	} else {
		add("emission", block("{", rows(EmissionGrid, quoteAll(t.keys)), "}"), true)
	}
	add("unseen", rows(UnseenGrid, nil)[0], t.Unseen != nil)
	add("sentence", quote(t.Sentence), t.Sentence != "")
	add("gold", quote(t.Gold), t.Gold != "")
	add("sequences", block("[", quoteAll(t.Sequences), "]"), len(t.Sequences) > 0)
	return []byte("{\n  " + strings.Join(fields, ",\n  ") + "\n}\n")
}

// Places visits every cell, blank or not.
func (t *Tables) Places(yield func(Place) bool) {
	for _, grid := range []Grid{EmissionGrid, UnseenGrid, TransitionGrid, StartGrid, EndGrid} {
		for i, row := range t.grid(grid) {
			for column := range row {
				if !yield(Place{grid, i, column}) {
					return
				}
			}
		}
	}
}

// Name calls a cell as the page does, as in "fish as N".
func (t *Tables) Name(at Place) string { return at.name(t.Labels, t.Words) }

// At returns a cell as it was written, and 0 for a blank.
func (t *Tables) At(at Place) float64 {
	if value := t.grid(at.Grid)[at.Row][at.Column]; !isBlank(value) {
		return value
	}
	return 0
}

// All visits the cells that have a number, with the name of the weight that each stands for.
func (t *Tables) All(yield func(structure.WeightName, float64) bool) {
	for at := range t.Places {
		name := structure.WeightName{Kind: structure.WeightKind(at.Grid), Label: t.Labels[at.Column]}
		switch {
		case at.Grid == TransitionGrid:
			name.Feature = t.Labels[at.Row]
		case at.Grid == EmissionGrid && t.Positions:
			name.Kind, name.Feature = "position", format(float64(at.Row+1), -1)
		case at.Grid == EmissionGrid:
			name.Feature = t.keys[at.Row]
		}
		if value := t.grid(at.Grid)[at.Row][at.Column]; !isBlank(value) && !yield(name, value) {
			return
		}
	}
}
