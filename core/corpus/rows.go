package corpus

// This file splits the text of a table into rows and cells.

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"structlab/internal/limits"
)

// A visitor receives each row of a table, and no cells for a blank one. The
// slice is used again for the next row.
type visitor func(line int, cells []string) error

// scanRows splits text into rows. The separator ' ' stands for any run of spaces and tabs.
func scanRows(text string, separator byte, visit visitor) error {
	if separator != ' ' && separator != '\t' {
		return scanCSV(text, separator, visit)
	}
	var cells []string
	for number, line := range lines(text) {
		if separator == ' ' {
			cells = splitSpaces(cells[:0], line, limits.MaxColumns)
		} else {
			cells = splitTabs(cells[:0], line)
		}
		if err := limits.Columns(len(cells)); err != nil {
			return at(number, err)
		}
		if err := visit(number, withoutBlankEnd(cells)); err != nil {
			return err
		}
	}
	return nil
}

// splitSpaces appends the line's fields, stopping once there are more than
// most. A no-break space is part of a token.
func splitSpaces(cells []string, line string, most int) []string {
	start := 0
	for i := range len(line) {
		if c := line[i]; c == ' ' || c == '\t' {
			if i > start {
				if cells = append(cells, line[start:i]); len(cells) > most {
					return cells
				}
			}
			start = i + 1
		}
	}
	if start < len(line) {
		cells = append(cells, line[start:])
	}
	return cells
}

func splitTabs(cells []string, line string) []string {
	for cell := range strings.SplitSeq(strings.TrimRight(line, "\t"), "\t") {
		if cells = append(cells, cell); len(cells) > limits.MaxColumns {
			break
		}
	}
	return cells
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func withoutBlankEnd(cells []string) []string {
	for len(cells) > 0 && isBlank(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func scanCSV(text string, separator byte, visit visitor) error {
	for number, line := range lines(text) {
		if len(line) > 64*limits.MaxColumns {
			if err := limits.Columns(strings.Count(line, string(rune(separator)))); err != nil {
				return at(number, err)
			}
		}
	}
	in := csv.NewReader(strings.NewReader(text))
	in.Comma, in.FieldsPerRecord = rune(separator), -1
	in.LazyQuotes, in.TrimLeadingSpace, in.ReuseRecord = true, true, true
	for next := 1; ; {
		cells, err := in.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return at(next, err)
		}
		// The library passes over empty lines, which here end a sentence.
		line, _ := in.FieldPos(0)
		if line > next {
			if err := visit(next, nil); err != nil {
				return err
			}
		}
		lastLine, _ := in.FieldPos(len(cells) - 1)
		next = lastLine + strings.Count(cells[len(cells)-1], "\n") + 1
		if err := visit(line, withoutBlankEnd(cells)); err != nil {
			return err
		}
	}
}

// unquote undoes a spreadsheet's quoting of one cell, if it is well quoted.
func unquote(cell string) (string, bool) {
	if len(cell) < 2 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return cell, false
	}
	inner := cell[1 : len(cell)-1]
	if strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return cell, false
	}
	return strings.ReplaceAll(inner, `""`, `"`), true
}

// isQuoted reports whether a spreadsheet or a statistics package quoted the
// cells of a tab- or space-separated table. Elsewhere a quotation mark is just
// a token, so it takes quoted labels, or a doubled mark and no stray one.
func isQuoted(text string, separator byte) bool {
	if !strings.Contains(text, `"`) {
		return false
	}
	doubled, stray, rows, quotedEnds := false, false, 0, 0
	err := scanRows(text, separator, func(_ int, cells []string) error {
		for i, cell := range cells {
			inner, ok := unquote(strings.TrimSpace(cell))
			stray = stray || (!ok && strings.HasPrefix(cell, `"`))
			doubled = doubled || (ok && strings.Contains(inner, `"`))
			if ok && i == len(cells)-1 {
				quotedEnds++
			}
		}
		if rows += min(1, len(cells)); stray && 2*quotedEnds < rows-maxTitleRows {
			return io.EOF // settled
		}
		return nil
	})
	return err == nil && ((doubled && !stray) || 2*quotedEnds > rows)
}
