package assignment

// This file reads the ids of a class from a table that a spreadsheet saved.

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"structlab/internal/textfile"
)

// A rosterRow is a row that is not blank, with its cells trimmed.
type rosterRow struct {
	line  int
	cells []string
}

// shortened is a long number as a spreadsheet shows it, with digits lost.
var shortened = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)

// ReadRoster returns the ids under the heading id, in order.
func ReadRoster(content []byte, encoding string) (ids, warnings []string, err error) {
	text, warning, err := textfile.Read(content, textfile.Beside(content, encoding))
	if err != nil {
		return nil, nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, nil, errors.New("this file is empty: a roster has the heading id, and a row for each student")
	}
	header, rows, err := findTable(text)
	if err != nil {
		return nil, nil, err
	}
	column := slices.IndexFunc(header.cells, isIDHeading)
	if slices.ContainsFunc(header.cells[column+1:], isIDHeading) {
		return nil, nil, fmt.Errorf("line %d: two columns are headed id: rename one", header.line)
	}
	lines := map[string]int{}
	for _, row := range rows {
		if slices.Equal(row.cells, header.cells) {
			continue // two lists were joined
		}
		id, err := row.id(column, len(header.cells))
		if first, repeated := lines[id]; err == nil && repeated {
			err = fmt.Errorf("the id %q is on line %d too: give each student one row, and an id of their own", id, first)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", row.line, err)
		}
		ids, lines[id] = append(ids, id), row.line
	}
	if ids == nil {
		return nil, nil, errors.New("there are no students under the heading id")
	}
	// A wrong guess at the encoding matters only if it shows in an id.
	if warning != "" && strings.ContainsFunc(strings.Join(ids, ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		warnings = append(warnings, warning)
	}
	return ids, warnings, nil
}

func isIDHeading(cell string) bool { return strings.EqualFold(cell, "id") }

// findTable takes the separator that gives the earliest row with the heading id. Rows above that are a title.
func findTable(text string) (header rosterRow, rows []rosterRow, err error) {
	for _, separator := range ",;\t|" {
		all, broken := splitRows(text, separator)
		i := slices.IndexFunc(all, func(row rosterRow) bool { return slices.ContainsFunc(row.cells, isIDHeading) })
		if i >= 0 && (header.cells == nil || all[i].line < header.line) {
			header, rows, err = all[i], all[i+1:], broken
		}
	}
	if header.cells == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		err = fmt.Errorf("no column is headed id (the first row is %.80q): write id above the students' ids", first)
	}
	return header, rows, err
}

// splitRows also reads a table with stray quotation marks, unless one of them swallows the rows after it.
func splitRows(text string, separator rune) ([]rosterRow, error) {
	if rows, err := splitQuoted(text, separator, false); err == nil {
		return rows, nil
	}
	return splitQuoted(text, separator, true)
}

func splitQuoted(text string, separator rune, lazy bool) (rows []rosterRow, err error) {
	reader := csv.NewReader(strings.NewReader(strings.TrimRight(text, "\n")))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			if lazy && strings.Contains(cell, "\n") {
				return rows, fmt.Errorf("line %d: a quotation mark is not closed: close it or remove it", line)
			}
			cells[i] = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		}
		if strings.Join(cells, "") != "" {
			rows = append(rows, rosterRow{line, cells})
		}
	}
}

func (r rosterRow) id(column, width int) (id string, err error) {
	if column < len(r.cells) {
		id = r.cells[column]
	}
	// Exports write ="007" to keep the zeros from a spreadsheet.
	if inner, wrapped := strings.CutPrefix(id, `="`); wrapped && strings.Index(inner, `"`) == len(inner)-1 {
		id = strings.TrimSuffix(inner, `"`)
	}
	switch {
	case (column > 0 || width == 1) && strings.Join(r.cells[min(width, len(r.cells)):], "") != "":
		return "", errors.New("this row has more cells than the heading, so its id is not clear: put quotation marks round a cell that holds the separator")
	case id == "":
		return "", errors.New("this row has no id: give it one, or delete the row")
	case strings.ContainsFunc(id, unicode.IsControl):
		return "", fmt.Errorf("the id %.40q has a tab, a line break or the like in it: remove that", id)
	case shortened.MatchString(id):
		return "", fmt.Errorf("the id %s is a long number that a spreadsheet has shortened: format the column as text, and save the roster again", id)
	}
	return id, nil
}
