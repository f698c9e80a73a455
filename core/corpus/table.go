package corpus

// This file reads column files and CSV into a table of cells.

import (
	"cmp"
	"slices"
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
	// untitled says that the first row is data, whatever it looks like.
	untitled bool
	// brokenRows stand in for lines that do not fit, so that their sentences can be left out.
	brokenRows []int
	// gaps are the rows that follow a blank line, and breaks those that follow
	// a mark which always ends a sentence.
	gaps, breaks []int
}

// unknownCell fills a broken row. It is not UTF-8, so no file has it.
const unknownCell = "\xff"

// push adds a row. A broken row keeps the numbers at its start, which may say
// what sentence it is part of.
func (t *table) push(line int, cells []string, broken bool) {
	if broken {
		t.brokenRows = append(t.brokenRows, len(t.lines))
		numbers := 0
		for numbers < min(len(cells), len(t.columns)-2) && hasDigit(cells[numbers]) {
			numbers++
		}
		cells = append(cells[:numbers:numbers], slices.Repeat([]string{unknownCell}, len(t.columns)-numbers)...)
	}
	for c, cell := range cells {
		t.columns[c] = append(t.columns[c], cell)
	}
	t.lines = append(t.lines, int32(line))
}

func looksLikeHeadedColumns(s *sample) bool {
	return s.table.heading != nil && s.table.separator == ' '
}

func looksLikeCSV(s *sample) bool {
	return s.table.heading != nil || (s.table.separator != ' ' && s.table.separator != '\t')
}

// readTable reads columns and CSV.
func (r *reader) readTable() error {
	separators := anySeparator
	if r.Format == formatColumns {
		separators = blankSeparator
	}
	d := r.sample.sniff(separators)
	l, err := newLoader(r, d)
	if err != nil {
		return err
	}
	if err := scanRows(r.text, l.separator, l.visit); err != nil || len(l.lines) == 0 {
		return err
	}
	r.Revised = r.Revised || d.heading != nil && r.sample.headsChosenSpans(append([]row{{cells: d.heading}}, d.rows...)) &&
		findLabelName(plainNames(d.heading)) < 0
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

// checkTableSize refuses too large a table before room is made for it.
func (r *reader) checkTableSize(width int) error {
	if r.lineCount <= limits.MaxTokens && r.lineCount <= limits.MaxCells/max(1, width) {
		return nil
	}
	rows := 0
	for number, line := range lines(r.text) {
		if !isBlank(line) {
			rows++
		}
		if err := cmp.Or(limits.Tokens(rows), limits.Cells(rows*width)); err != nil {
			return at(number, err)
		}
	}
	return nil
}

// A loader fills a table from rows.
type loader struct {
	table
	dialect
	reader                      *reader
	aligned, quoted, unlabelled bool
	// lastCells are the last cells of the sample's ordinary rows: usually labels.
	lastCells map[string]bool
	// secondCells tell a row that lacks its label from a short comment.
	secondCells            map[string]bool
	spans                  bool
	atStart                bool // of a sentence
	comments, firstComment int
}

func newLoader(r *reader, d dialect) (*loader, error) {
	l := &loader{dialect: d, reader: r, atStart: true, unlabelled: r.opt.Unlabelled, lastCells: map[string]bool{}, secondCells: map[string]bool{}}
	l.needsHeader = d.separator != ' ' && d.separator != '\t'
	l.headerLine, l.plain = d.dataAfter, d.separator == ' '
	var width int
	width, l.aligned = d.width()
	if err := r.checkTableSize(width); err != nil {
		return nil, err
	}
	if width == 1 && d.separator == ' ' && l.unlabelled {
		l.separator, l.plain = '\t', false // a line is a token, spaces and all
	}
	l.quoted = (d.separator == ' ' || d.separator == '\t') && width > 1 && isQuoted(r.text, d.separator)
	for _, name := range d.heading {
		name, _ = unquote(strings.TrimSpace(name))
		l.header = append(l.header, name)
	}
	rows := min(r.lineCount, limits.MaxTokens, min(limits.MaxCells, len(r.text))/max(1, width))
	l.lines, l.columns = make([]int32, 0, rows), make([][]string, max(1, width))
	// All cells share one allocation, so the garbage collector runs once, while it is still empty.
	slab := make([]string, rows*len(l.columns))
	for c := range l.columns {
		l.columns[c] = slab[c*rows : c*rows : (c+1)*rows]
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
	return l, nil
}

func (l *loader) visit(line int, cells []string) error {
	row := len(l.lines)
	switch {
	case line <= l.dataAfter:
		return nil
	case len(cells) == 0:
		l.gaps, l.atStart = appendOnce(l.gaps, row), true
		return nil
	case isBoundary(cells) || l.isHeading(cells):
		l.reader.Revised = l.reader.Revised || isSentenceMark(cells)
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
	if l.atStart = false; len(cells) == len(l.columns) {
		l.push(line, cells, false)
		return nil
	}
	cells, fault := l.mend(line, cells)
	l.push(line, cells, fault != nil)
	return l.reader.passOver(fault)
}

// appendOnce notes that a sentence starts at row, unless that is known.
func appendOnce(rows []int, row int) []int {
	if row == 0 || (len(rows) > 0 && rows[len(rows)-1] == row) {
		return rows
	}
	return append(rows, row)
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
