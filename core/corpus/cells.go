package corpus

// This file turns a table whose columns are understood into sequences, and checks
// its cells on the way.

import (
	"slices"
	"strings"

	"structlab/core/score"
)

// addTable cuts a table into sequences.
func (r *reader) addTable(t *table) error {
	isEnd := func(row int) bool { return row == len(t.lines) }
	t.gaps, t.breaks = slices.DeleteFunc(t.gaps, isEnd), slices.DeleteFunc(t.breaks, isEnd)
	l, err := r.findLayout(t)
	if err != nil {
		return err
	}
	r.TokenColumn = r.Columns[l.token]
	if l.label >= 0 {
		r.LabelColumn = r.Columns[l.label]
	}
	for _, row := range t.brokenRows {
		t.columns[l.token][row] = unknownCell
	}
	if t.hasLists(l) {
		return r.addListRows(t, l)
	}
	if err := t.tidy(l); err != nil {
		return err
	}
	if t.header == nil && !t.untitled && len(t.brokenRows) == 0 && l.label >= 0 && r.opt.LabelColumn == "" {
		if err := r.checkFirstRow(t, t.columns[l.label]); err != nil {
			return err
		}
	}
	if t.hasSentenceRows(l) {
		return r.addSentenceRows(t, l)
	}
	for _, c := range l.extra {
		r.inputs = append(r.inputs, r.Columns[c])
	}
	ends := r.sentenceEnds(t, l)
	r.Sequences = slices.Grow(r.Sequences, len(ends))
	extras := make([][]string, len(ends)*len(l.extra))
	from := 0
	line := func(i int) int { return int(t.lines[from+i]) }
	for _, to := range ends {
		seq := Sequence{Tokens: t.columns[l.token][from:to:to]}
		if l.label >= 0 {
			seq.Labels = t.columns[l.label][from:to:to]
		}
		if n := len(l.extra); n > 0 {
			seq.Extra, extras = extras[:n:n], extras[n:]
			for k, c := range l.extra {
				seq.Extra[k] = t.columns[c][from:to:to]
			}
		}
		if err := r.add(seq, line); err != nil {
			return err
		}
		from = to
	}
	return nil
}

// tidy trims the input cells, and finds rows that a stray quotation mark ran together.
func (t *table) tidy(l layout) error {
	if t.plain {
		return nil
	}
	for c, column := range t.columns {
		for i, cell := range column {
			if strings.Contains(cell, "\n") && (c == l.token || c == l.label) {
				return errorAt(int(t.lines[i]), "%s runs over several lines: %s", quote(cell), unclosedQuote)
			}
			// A token may be a no-break space, but not merely a space.
			if trimmed := strings.TrimSpace(cell); c != l.label && (trimmed != "" || strings.Trim(cell, " ") == "") {
				column[i] = trimmed
			}
		}
	}
	return nil
}

func lengthsDiffer(line, tokens, labels int) error {
	return errorAt(line, "the sentence has %s but %s; give each token one label", plural(tokens, "token"), plural(labels, "label"))
}

func inputsDiffer(line, tokens, inputs int, name string) error {
	return errorAt(line, "the sentence has %s but %d in %s; give each token one", plural(tokens, "token"), inputs, quote(name))
}

func hasLower(cell string) bool { return cell != strings.ToUpper(cell) }

// checkFirstRow looks for a title, or a header with no familiar name in it,
// which must not be taken for a token.
func (r *reader) checkFirstRow(t *table, labels []string) error {
	first := strings.TrimSpace(labels[0])
	if r.isKnown(first) || isSpanLabel(strings.ToUpper(first)) ||
		slices.ContainsFunc(labels[1:], func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), first) }) {
		return nil
	}
	line, rest := int(t.lines[0]), start(labels[1:])
	switch {
	case hasLower(first) && (t.needsHeader || score.AreSpans(rest)):
		return errorAt(line, "%s is like no other label, so this line may be a header or a title; remove it, or head the "+
			"columns sentence, token and label (or choose the label column by its name or number)", quote(first))
	case hasLower(first) && len(labels) == 1 && len(t.columns) > 2:
		return errorAt(line, "this looks like a sentence without labels; write it as the/DET dog/NOUN, "+
			"or put a token and its label on each line")
	case len(labels) > 20*max(1, distinct(rest)) || (hasLower(first) && len(rest) > 3 && share(rest, hasLower) == 0):
		r.warn("line %d: the label %s occurs only here; remove the line if it is a header or a title", line, quote(first))
	}
	return nil
}
