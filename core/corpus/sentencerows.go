package corpus

// This file reads a table with a whole sentence in each row: as words with spaces
// between them, or as a list that pandas, NumPy or JSON printed.

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"structlab/internal/limits"
	"structlab/internal/textfile"
)

func hasSpace(cell string) bool { return strings.Contains(strings.TrimSpace(cell), " ") }

func isList(cell string) bool {
	cell = strings.TrimSpace(cell)
	return strings.HasPrefix(cell, "[") && strings.HasSuffix(cell, "]")
}

// isQuotedList tells ['a'] from a token such as [CLS].
func isQuotedList(cell string) bool { return isList(cell) && strings.ContainsAny(cell, `'"`) }

func listsIn(x row) (n int) {
	for _, cell := range x.cells {
		if isQuotedList(cell) {
			n++
		}
	}
	return n
}

// textColumn finds a column that is headed sentence and holds the sentences themselves, or returns -1.
func (t *table) textColumn(names []string, label int) int {
	holdsMany := func(c int) bool { return share(start(t.columns[c]), hasSpace) > 0.5 }
	// "Sentence: 1" has a space too, but comes before the sentence.
	for c := len(names) - 1; c >= 0; c-- {
		if isSentenceName(names[c]) && c != label && (share(start(t.columns[c]), isQuotedList) > 0.5 ||
			label >= 0 && holdsMany(c) && holdsMany(label)) {
			return c
		}
	}
	return -1
}

// hasSentenceRows reports whether each row holds the words of a sentence.
func (t *table) hasSentenceRows(l layout) bool {
	if t.plain || share(start(t.columns[l.token]), hasSpace) <= 0.5 {
		return false
	}
	if l.label < 0 || isEmpty(t.columns[l.label]) {
		return t.header != nil && slices.Contains([]string{"text", "sentence"}, plainName(t.header[l.token]))
	}
	return share(start(t.columns[l.label]), hasSpace) > 0.5
}

func (r *reader) addSentenceRows(t *table, l layout) error {
	for row, text := range t.columns[l.token] {
		line := int(t.lines[row])
		var err error
		switch {
		case text == unknownCell:
			r.broken.sentences++
		case l.label < 0 || isBlank(t.columns[l.label][row]):
			err = r.addSentence(line, text)
		default:
			err = r.addParallel(line, Sequence{Tokens: splitWords(text), Labels: splitWords(t.columns[l.label][row])})
		}
		if err := r.leaveOut(err); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addParallel(line int, seq Sequence) error {
	if seq.Labels != nil && len(seq.Tokens) != len(seq.Labels) {
		return lengthsDiffer(line, len(seq.Tokens), len(seq.Labels))
	}
	return r.add(seq, onLine(line))
}

// hasLists reports whether each row lists a sentence's tokens, or the labels of its text.
func (t *table) hasLists(l layout) bool {
	tokens := start(t.columns[l.token])
	if share(tokens, isList) >= 0.5 {
		// A token such as [CLS] is no list.
		return slices.ContainsFunc(tokens, func(cell string) bool { return strings.ContainsAny(cell, `'", `) })
	}
	return l.label >= 0 && share(tokens, hasSpace) > 0.5 && share(start(t.columns[l.label]), isList) > 0.5
}

// addListRows takes the other columns that list something for each token as inputs.
func (r *reader) addListRows(t *table, l layout) error {
	r.Revised = true
	listed := make([]bool, len(t.columns))
	for c, column := range t.columns {
		listed[c] = share(start(column), isList) >= 0.5
	}
	items := func(c, row int) ([]string, error) {
		if cell := t.columns[c][row]; listed[c] && !isBlank(cell) {
			return listItems(int(t.lines[row]), cell)
		}
		return splitWords(t.columns[c][row]), nil
	}
	first, _ := items(l.token, 0)
	l.extra = slices.DeleteFunc(l.extra, func(c int) bool {
		inputs, _ := items(c, 0)
		return !listed[c] || len(inputs) != len(first)
	})
	for _, c := range l.extra {
		r.inputs = append(r.inputs, r.Columns[c])
	}
	for row, cell := range t.columns[l.token] {
		if cell == unknownCell {
			r.broken.sentences++
		} else if err := r.leaveOut(r.addListRow(int(t.lines[row]), l, func(c int) ([]string, error) { return items(c, row) })); err != nil {
			return err
		}
	}
	r.warnOfNumberedLabels()
	return nil
}

func (r *reader) addListRow(line int, l layout, items func(column int) ([]string, error)) (err error) {
	var seq Sequence
	if seq.Tokens, err = items(l.token); err != nil {
		return err
	}
	if l.label >= 0 {
		if seq.Labels, err = items(l.label); err != nil {
			return err
		}
	}
	for _, c := range l.extra {
		inputs, err := items(c)
		if err != nil {
			return err
		}
		if len(inputs) != len(seq.Tokens) {
			return inputsDiffer(line, len(seq.Tokens), len(inputs), r.Columns[c])
		}
		seq.Extra = append(seq.Extra, inputs)
	}
	return r.addParallel(line, seq)
}

// listItems reads ['a', 'b'], ['a' 'b'], ["a","b"] and [1, 2].
func listItems(line int, cell string) (items []string, err error) {
	rest, listed := strings.CutPrefix(strings.TrimSpace(cell), "[")
	for len(items) <= limits.MaxSequenceLength {
		if rest = strings.TrimLeftFunc(rest, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }); listed && rest == "]" {
			return items, nil
		}
		if strings.HasPrefix(rest, "...") {
			return nil, errorAt(line, "the list %s was printed with ... in place of some items; save it in full, as JSON Lines", quote(cell))
		}
		if strings.HasPrefix(rest, "np.") { // as in np.str_('a')
			_, rest, _ = strings.Cut(rest, "(")
		}
		item, after, ok := cutItem(rest)
		if !ok || !listed {
			return nil, errorAt(line, "%s is not a list of tokens or of labels, such as ['a', 'dog']; "+
				"correct it, or if it has character offsets, export the data as JSON", quote(cell))
		}
		items, rest = append(items, textfile.Normal(item)), strings.TrimPrefix(after, ")")
	}
	return nil, at(line, limits.SequenceLength(len(items)))
}

// cutItem reads a quoted string, or a bare word or number, from the start of text.
func cutItem(text string) (item, rest string, ok bool) {
	if text == "" || text[0] != '\'' && text[0] != '"' {
		end := strings.IndexAny(text, ", \t\n()[]{")
		return text[:max(0, end)], text[max(0, end):], end > 0
	}
	end := 1
	for ; end < len(text) && text[end] != text[0]; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	if end >= len(text) {
		return "", "", false
	}
	item, rest = text[1:end], text[end+1:]
	if !strings.Contains(item, `\`) || json.Unmarshal([]byte(text[:end+1]), &item) == nil {
		return item, rest, true
	}
	// Python's escapes are Go's, except that \xa0 is a character and not a byte.
	var runes []rune
	for item != "" {
		r, _, tail, err := strconv.UnquoteChar(item, text[0])
		if err != nil {
			return "", "", false
		}
		runes, item = append(runes, r), tail
	}
	return string(runes), rest, true
}
