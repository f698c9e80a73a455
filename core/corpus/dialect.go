package corpus

// This file works out how a table is written: its separator, its quoting and its
// header.

import (
	"slices"
	"strings"
)

// The separators to try, likeliest first.
const (
	anySeparator   = "\t,;| "
	blankSeparator = "\t "
)

// A row is a line of the sample that is not blank.
type row struct {
	line  int
	cells []string
}

// A dialect says how a table is written.
type dialect struct {
	separator byte
	heading   []string // the header as it is written, or nil
	// dataAfter is the line of the header, or of Excel's sep= line.
	dataAfter int
	// titled says that rows above the header are skipped.
	titled bool
	// rows is the sample, below the header.
	rows []row
}

func sampleRows(sample string, separator byte) []row {
	var rows []row
	// An error ends the sample early, and is reported when the table is read.
	_ = scanRows(sample, separator, func(line int, cells []string) error {
		if len(cells) > 0 && !isBoundary(cells) {
			rows = append(rows, row{line, slices.Clone(cells)})
		}
		return nil
	})
	return rows
}

// sniff finds which of separators the table has, and its header if any.
func (s *sample) sniff(separators string) dialect {
	first, _, _ := strings.Cut(s.text, "\n")
	declared, skip := strings.TrimPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep="), 0
	if len(declared) < len(first)-3 && declared != "" && strings.Contains(anySeparator, declared[:1]) {
		separators, skip = declared[:1], 1
	}
	var tried []dialect
	for _, separator := range []byte(separators) {
		rows := sampleRows(s.text, separator)
		rows = rows[min(skip, len(rows)):]
		if i := s.findHeader(rows, separator); i >= 0 && (len(rows[i].cells) > 1 || !strings.ContainsAny(rows[i].cells[0], "\t,;|")) {
			return dialect{separator: separator, heading: rows[i].cells, dataAfter: rows[i].line, titled: i > 0, rows: rows[i+1:]}
		}
		tried = append(tried, dialect{separator: separator, dataAfter: skip, rows: rows})
	}
	for _, d := range tried[:len(tried)-1] {
		if s.separates(d) {
			return d
		}
	}
	return tried[len(tried)-1]
}

// separates reports whether d's separator splits a table that has no header.
func (s *sample) separates(d dialect) bool {
	rows := slices.DeleteFunc(slices.Clone(d.rows), func(x row) bool { return strings.HasPrefix(x.cells[0], "#") })
	if len(rows) == 0 {
		rows = d.rows
	}
	split := share(rows, func(x row) bool { return len(x.cells) > 1 })
	if d.separator == '\t' {
		return split >= 0.5
	}
	if s.format == formatCSV || share(rows, func(x row) bool { return listsIn(x) > 1 }) > 0.5 {
		return split > 0.5
	}
	// Commas also occur in sentences, and bars in tags; a token has no space.
	oneWord := share(rows, func(x row) bool {
		return !slices.ContainsFunc(x.cells, func(cell string) bool { return strings.ContainsAny(strings.TrimSpace(cell), " \t") })
	})
	labelled := share(rows, func(x row) bool { return s.isKnown(x.cells[len(x.cells)-1]) || isSpanLabel(x.cells[len(x.cells)-1]) })
	return split > 0.7 && oneWord > 0.5 && (!s.opt.Unlabelled || labelled > 0.5 || s.opt.InputColumns > 1)
}

const docStart = "-DOCSTART-"

// isBoundary reports whether a row is a mark between sentences or documents.
func isBoundary(cells []string) bool { return isDocStart(cells) || isSentenceMark(cells) }

// isSentenceMark knows conlleval's -X-, and the ### of some courses' files.
func isSentenceMark(cells []string) bool {
	return cells[0] == "-X-" || cells[0] == "###" && cells[len(cells)-1] == "###"
}

// isDocStart reports whether a row is CoNLL-2003's mark between documents.
func isDocStart(cells []string) bool {
	for _, cell := range cells[:min(len(cells), 3)] {
		if len(cell) >= len(docStart) && strings.EqualFold(strings.Trim(cell, `" `), docStart) {
			return true
		}
	}
	return false
}

// width returns the usual number of cells in a row, and whether it takes
// dropping empty cells to see it, as when tabs line the columns up.
func (d *dialect) width() (width int, aligned bool) {
	if d.heading != nil {
		return len(d.heading), false
	}
	all, filled := map[int]int{}, map[int]int{}
	for _, x := range d.rows {
		if !startsComment(x.cells) || len(d.rows) == 1 {
			all[len(x.cells)]++
			filled[len(slices.DeleteFunc(slices.Clone(x.cells), isBlank))]++
		}
	}
	if len(all) == 0 && len(d.rows) > 0 {
		return len(d.rows[len(d.rows)-1].cells), false
	}
	if d.separator == '\t' && filled[mode(filled)] > all[mode(all)] {
		return mode(filled), true
	}
	return mode(all), false
}

// startsComment reports whether a row may be a comment. #tag alone never is.
func startsComment(cells []string) bool {
	first := cells[0]
	if !strings.HasPrefix(first, "#") {
		return false
	}
	return strings.Contains(strings.TrimSpace(first), " ") || (len(cells) > 1 && strings.Trim(first, "#") == "")
}
