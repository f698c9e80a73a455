package corpus

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/limits"
)

// A table holds its cells by column, so that sequences are slices of them.
type table struct {
	header     []string // or nil
	headerLine int
	columns    [][]string
	lines      []int32
	// needsHeader says that the table is CSV, which usually has one.
	needsHeader bool
	// plain says that no cell has spaces in or around it.
	plain bool
	// gaps are the rows that follow a blank line, and breaks those that follow
	// a mark which always ends a sentence.
	gaps, breaks []int
}

// readTable reads columns and CSV.
func (r *reader) readTable() error {
	separators := anySeparator
	if r.Format == formatColumns {
		separators = blankSeparator
	}
	d := r.sniff(separators)
	l := newLoader(r, d)
	if err := limits.Cells(strings.Count(r.text, string(rune(d.separator)))); err != nil && d.separator != ' ' {
		return at(0, err)
	}
	if err := scanRows(r.text, l.separator, l.visit); err != nil || len(l.lines) == 0 {
		return err
	}
	if d.titled {
		r.warn("line %d is the header; the text above it was skipped", d.dataAfter)
	}
	if l.comments > 0 {
		r.warn("line %d: skipped as a comment (%d in all)", l.firstComment, l.comments)
	}
	if l.quoted {
		l.unquote()
	}
	return r.addTable(&l.table)
}

// A loader fills a table from rows.
type loader struct {
	table
	dialect
	aligned, quoted, unlabelled bool
	// lastCells are the last cells of the sample's ordinary rows: usually labels.
	lastCells map[string]bool
	// secondCells tell a row that lacks its label from a short comment.
	secondCells            map[string]bool
	spans                  bool
	atStart                bool // of a sentence
	comments, firstComment int
}

func newLoader(r *reader, d dialect) *loader {
	l := &loader{dialect: d, atStart: true, unlabelled: r.opt.Unlabelled, lastCells: map[string]bool{}, secondCells: map[string]bool{}}
	l.needsHeader = d.separator != ' ' && d.separator != '\t'
	l.headerLine, l.plain = d.dataAfter, d.separator == ' '
	var width int
	width, l.aligned = d.width()
	if width == 1 && d.separator == ' ' && l.unlabelled {
		l.separator, l.plain = '\t', false // a line is a token, spaces and all
	}
	l.quoted = (d.separator == ' ' || d.separator == '\t') && width > 1 && isQuoted(r.text, d.separator)
	for _, name := range d.heading {
		name, _ = unquote(strings.TrimSpace(name))
		l.header = append(l.header, name)
	}
	rows := min(strings.Count(r.text, "\n")+1, limits.MaxTokens, min(limits.MaxCells, len(r.text))/max(1, width))
	l.lines, l.columns = make([]int32, 0, rows), make([][]string, max(1, width))
	for c := range l.columns {
		l.columns[c] = make([]string, 0, rows)
	}
	var lasts []string
	for _, x := range d.rows {
		if len(x.cells) >= width && !startsComment(x.cells) {
			lasts = append(lasts, strings.TrimSpace(x.cells[len(x.cells)-1]))
			l.lastCells[lasts[len(lasts)-1]] = true
			l.secondCells[x.cells[min(1, len(x.cells)-1)]] = true
		}
	}
	l.spans = share(lasts, isSpanLabel) > 0.9
	return l
}

func (l *loader) visit(line int, cells []string) error {
	row := len(l.lines)
	switch {
	case line <= l.dataAfter:
		return nil
	case len(cells) == 0:
		l.gaps, l.atStart = appendOnce(l.gaps, row), true
		return nil
	case isDocStart(cells) || l.isHeading(cells):
		l.breaks, l.atStart = appendOnce(l.breaks, row), true
		return nil
	case l.isComment(cells):
		if l.comments++; l.comments == 1 {
			l.firstComment = line
		}
		return nil
	}
	if l.aligned {
		cells = slices.DeleteFunc(cells, isBlank)
	}
	if len(cells) != len(l.columns) {
		var err error
		if cells, err = l.mend(line, cells); err != nil {
			return err
		}
	}
	if row >= limits.MaxTokens || (row+1)*len(cells) > limits.MaxCells {
		return at(line, cmp.Or(limits.Tokens(row+1), limits.Cells((row+1)*len(cells))))
	}
	for c, cell := range cells {
		l.columns[c] = append(l.columns[c], cell)
	}
	l.lines, l.atStart = append(l.lines, int32(line)), false
	return nil
}

// appendOnce notes that a sentence starts at row, unless that is known.
func appendOnce(rows []int, row int) []int {
	if row == 0 || (len(rows) > 0 && rows[len(rows)-1] == row) {
		return rows
	}
	return append(rows, row)
}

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
	return nil, errorAt(line, "%s has %s, but the other lines have %d; %s", quote(strings.Join(cells, string(rune(l.separator)))),
		plural(len(cells), "column"), width, l.advice(cells))
}

func (l *loader) advice(cells []string) string {
	switch {
	case slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") }):
		return unclosedQuote
	case len(l.lines) == 0 && l.heading == nil:
		return "correct the line, or remove it if it is a title (plain sentences need labels, as in the/DET dog/NOUN)"
	case len(cells) < len(l.columns) && l.separator == '\t':
		return "add the missing label or value (if lines list a label and then attributes, choose the format crfsuite)"
	case len(cells) < len(l.columns):
		return "add the missing label or value"
	case l.separator == ' ':
		return "if a token has a space in it, separate all the columns with tabs"
	case l.separator == '\t':
		return "remove the extra cell (if lines list a label and then attributes, choose the format crfsuite)"
	}
	return "put a token that has a " + strconv.Quote(string(rune(l.separator))) + " in it between quotation marks"
}

const unclosedQuote = `a quotation mark is not closed on its line; in CSV the token " is written """"`

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func (t *table) unquote() {
	for _, column := range t.columns {
		for i, cell := range column {
			if inner, ok := unquote(strings.TrimSpace(cell)); ok {
				column[i] = inner
			}
		}
	}
}
