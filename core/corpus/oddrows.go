package corpus

// This file deals with rows that do not fit their table: comments, repeated
// headers, and rows with too few or too many cells.

import (
	"slices"
	"strconv"
	"strings"
)

// isHeading reports whether a row repeats the header, as in files that were
// joined, or underlines it.
func (l *loader) isHeading(cells []string) bool {
	if l.heading == nil {
		return false
	}
	return slices.Equal(cells, l.heading) || (len(l.lines) == 0 && strings.Contains(cells[len(cells)-1], "---") &&
		strings.Trim(strings.Join(cells, ""), "-: ") == "")
}

// isComment tells "# sent_id = 4" from the token # with its label.
func (l *loader) isComment(cells []string) bool {
	if !startsComment(cells) {
		return false
	}
	last := strings.TrimSpace(cells[len(cells)-1])
	switch {
	case len(cells) == 1:
		// In a table of tabs, "# O" is a token and its label, typed with a space.
		fields := strings.Fields(last)
		return len(fields) != len(l.columns) || !l.lastCells[fields[len(fields)-1]]
	case !l.atStart && l.heading == nil:
		return false
	case len(cells) > 3 && cells[2] == "=":
		return true
	case l.lastCells[last] || isSpanLabel(last) || (len(cells) == 2 && l.secondCells[last]):
		return false
	}
	return len(cells) != len(l.columns) || (l.heading == nil && l.separator == ' ' && (l.spans || l.comments > 0))
}

// mend fits a row of another width to the table where that is safe, and
// otherwise explains it.
func (l *loader) mend(line int, cells []string) ([]string, error) {
	width := len(l.columns)
	if l.separator == '\t' && len(cells) < width {
		fields := splitSpaces(nil, strings.Join(cells, " "), width)
		if len(fields) == width && (l.lastCells[fields[width-1]] || isSpanLabel(fields[width-1])) {
			return fields, nil
		}
	}
	if len(cells) < width && l.separator != ' ' && l.heading != nil {
		return append(cells, make([]string, width-len(cells))...), nil
	}
	return cells, errorAt(line, "%s has %s, but the other lines have %d; %s", quote(strings.Join(cells, string(rune(l.separator)))),
		plural(len(cells), "column"), width, l.advice(cells))
}

func (l *loader) advice(cells []string) string {
	switch {
	case slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") }):
		return unclosedQuote
	case len(l.lines) == 0 && l.heading == nil:
		return "correct the line, or remove it if it is a title (plain sentences need labels, as in the/DET dog/NOUN)"
	case len(cells) < len(l.columns) && l.separator == '\t':
		return "add the missing label or value" + orCRFsuite
	case len(cells) < len(l.columns):
		return "add the missing label or value"
	case l.separator == ' ':
		return "if a token has a space in it, separate all the columns with tabs"
	case l.separator == '\t':
		return "remove the extra cell" + orCRFsuite
	}
	return "put a token that has a " + strconv.Quote(string(rune(l.separator))) + " in it between quotation marks"
}

const orCRFsuite = " (if lines list a label and then attributes, set the option format to crfsuite)"

const unclosedQuote = `a quotation mark is not closed on its line; in CSV the token " is written """"`
