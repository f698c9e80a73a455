package corpus

// This file reads CoNLL-U, the format of the Universal Dependencies treebanks.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/limits"
)

var conlluFields = []string{"id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"}

// globalColumns starts a CoNLL-U Plus file, which lists its own fields.
const globalColumns = "# global.columns ="

func looksLikeCoNLLU(s *sample) bool {
	return strings.HasPrefix(strings.TrimSpace(s.text), globalColumns) || s.mostLines(func(line string) bool {
		f := splitCoNLLU(nil, line)
		return len(f) == len(conlluFields) && isWordID(f[0]) && (f[6] == "_" || isDigits(f[6])) && !isDigits(f[7])
	})
}

// splitCoNLLU also takes spaces, which is what tabs become on a web page.
func splitCoNLLU(fields []string, line string) []string {
	if strings.Contains(line, "\t") {
		return splitTabs(fields, strings.TrimSpace(line))
	}
	return splitSpaces(fields, line, limits.MaxColumns)
}

// isWordID reports whether id numbers a word (3), a range (3-4) or an empty node (3.1).
func isWordID(id string) bool {
	if cut := strings.IndexAny(id, "-."); cut >= 0 {
		return isDigits(id[:cut]) && isDigits(id[cut+1:])
	}
	return isDigits(id)
}

// conlluColumns settles which fields hold the word's number, the token and the label.
func (r *reader) conlluColumns() (id, token, label int, err error) {
	r.Columns = slices.Clone(conlluFields)
	first, _, _ := strings.Cut(strings.TrimSpace(r.text), "\n")
	if list, ok := strings.CutPrefix(first, globalColumns); ok {
		r.Columns = splitSpaces(nil, strings.ToLower(list), limits.MaxColumns)
	}
	for _, line := range r.sample.lines {
		if len(r.Sample) == sampleRowCount {
			break
		}
		if fields := splitCoNLLU(nil, line); len(fields) == len(r.Columns) {
			r.noteRow(fields)
		}
	}
	if token, label, err = r.chooseColumns(); err != nil {
		return 0, 0, 0, err
	}
	if token < 0 {
		token = slices.Index(r.Columns, "form")
	}
	if label < 0 {
		label = slices.Index(r.Columns, "upos")
	}
	if label < 0 {
		label = len(r.Columns) - 1
	}
	if id = slices.Index(r.Columns, "id"); id < 0 || token < 0 || token == label {
		return 0, 0, 0, errorAt(1, "CoNLL-U needs the fields ID and FORM and another for the label; choose other columns")
	}
	r.TokenColumn, r.LabelColumn = r.Columns[token], r.Columns[label]
	return id, token, label, nil
}

// readCoNLLU gives no extra columns: a treebank's other fields are annotations
// that would give the label away, and that new text does not have.
func (r *reader) readCoNLLU() error {
	id, token, label, err := r.conlluColumns()
	if err != nil {
		return err
	}
	var p pending
	var fields []string
	previous, afterGap, labelled := 0, false, false
	for number, line := range lines(r.text) {
		if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed[0] == '#' {
			afterGap = true
			continue
		}
		if fields = splitCoNLLU(fields[:0], line); len(fields) != len(r.Columns) || !isWordID(strings.TrimSpace(fields[id])) {
			fault := errorAt(number, "a CoNLL-U line has the word's number and %d more fields, separated by tabs, but this has %s "+
				"and starts with %s; write _ for an empty field", len(r.Columns)-1, plural(len(fields), "field"), quote(fields[0]))
			if afterGap {
				err, previous, afterGap = r.flush(&p), 0, false
			}
			if err := cmp.Or(err, r.spoil(&p, fault)); err != nil {
				return err
			}
			continue
		}
		n, err := strconv.Atoi(strings.TrimSpace(fields[id]))
		if err != nil {
			continue // a range or an empty node
		}
		if n <= previous || (afterGap && n != previous+1) {
			if err := r.flush(&p); err != nil {
				return err
			}
		}
		previous, afterGap = n, false
		var fault error
		value := fields[label]
		labelled = labelled || value != "_"
		if value == "_" && r.LabelColumn == "upos" {
			if value = ""; !r.opt.Unlabelled {
				fault = errorAt(number, "the word %s has no UPOS tag; fill it in, or choose a column such as xpos with the option labelColumn",
					quote(fields[token]))
			}
		}
		if err := cmp.Or(p.push(number, strings.Trim(fields[token], " "), value), r.spoil(&p, fault)); err != nil {
			return err
		}
	}
	if len(p.Tokens) > 0 && !labelled {
		if !r.opt.Unlabelled {
			return errorAt(p.lines[0], "no word has a value for %s; choose another label column", r.LabelColumn)
		}
		clear(r.labels)
		clear(p.Labels)
	}
	return r.flush(&p)
}
