package assignment

// This file reads a class from a table that a spreadsheet or a course platform saved.

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"structlab/internal/teach/homework"
	"structlab/internal/textfile"
)

// IDHeading heads the ids in a gradebook, and in a roster unless another heading is named.
const IDHeading = "id"

// A Roster lists a class.
type Roster struct {
	IDs []string
	// Headings are those of the other columns, and Cells has each student's cells under them.
	Headings []string
	Cells    [][]string
}

// A rosterRow is a row that is not blank, with its cells trimmed.
type rosterRow struct {
	line  int
	cells []string
}

// shortened is a long number as a spreadsheet shows it, with digits lost.
var shortened = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)

// ReadRoster returns the students in order, with the ids that stand under a heading.
func ReadRoster(content []byte, encoding, heading string) (r Roster, warnings []string, err error) {
	text, warning, err := textfile.Read(content, textfile.Beside(content, encoding))
	if err != nil {
		return r, nil, err
	}
	if warning != "" {
		warnings = append(warnings, warning)
	}
	header, rows, column, err := findTable(text, heading)
	if err != nil {
		return r, nil, err
	}
	var students []rosterRow
	lines, source := map[string]int{}, strings.Split(text, "\n")
	for _, row := range rows {
		if slices.Equal(row.cells, header.cells) {
			continue // two lists were joined
		}
		switch id, err := row.id(column, len(header.cells)); {
		case err != nil:
			return r, nil, fmt.Errorf("line %d: %w", row.line, err)
		case id == "":
			warnings = append(warnings, fmt.Sprintf("line %d has no id, so it gets no sheet: %.200q", row.line, strings.TrimSpace(source[row.line-1])))
		case lines[id] > 0:
			return r, nil, fmt.Errorf("line %d: the id %q is on line %d too: give each student one row, and an id of their own", row.line, id, lines[id])
		default:
			r.IDs, students, lines[id] = append(r.IDs, id), append(students, row), row.line
		}
	}
	if students == nil {
		return r, nil, fmt.Errorf("there are no students under the heading %q%s", heading, chooseColumn(header))
	}
	r.keepColumns(header, students)
	return r, warnings, nil
}

// keepColumns keeps every column with something in it, except the one that the gradebook has as id.
func (r *Roster) keepColumns(header rosterRow, students []rosterRow) {
	r.Cells = make([][]string, len(students))
	widest := slices.MaxFunc(students, func(a, b rosterRow) int { return len(a.cells) - len(b.cells) })
	for column := range max(len(header.cells), len(widest.cells)) {
		heading, cells := header.cell(column), homework.Each(students, func(row rosterRow) string { return row.cell(column) })
		if heading+strings.Join(cells, "") == "" || (strings.EqualFold(heading, IDHeading) && slices.Equal(cells, r.IDs)) {
			continue
		}
		r.Headings = append(r.Headings, cmp.Or(heading, fmt.Sprintf("column %d", column+1)))
		for i, cell := range cells {
			r.Cells[i] = append(r.Cells[i], cell)
		}
	}
}

// findTable takes the separator that gives the earliest row with the heading. Rows above that are a title.
func findTable(text, heading string) (header rosterRow, rows []rosterRow, column int, err error) {
	isHeading := func(cell string) bool { return strings.EqualFold(cell, strings.TrimSpace(heading)) }
	var fullest rosterRow
	for _, separator := range ",;\t|" {
		all, broken := splitRows(text, separator)
		for i, row := range all {
			if at := slices.IndexFunc(row.cells, isHeading); at >= 0 && (header.cells == nil || row.line < header.line) {
				header, rows, column, err = row, all[i+1:], at, broken
			}
			if i < longestTitle && len(row.filled()) > len(fullest.filled()) {
				fullest = row
			}
		}
	}
	switch {
	case fullest.cells == nil:
		err = errors.New("this file is empty: a roster has a row of headings, and a row for each student")
	case header.cells == nil:
		err = fmt.Errorf("no column is headed %q%s", heading, chooseColumn(fullest))
	case slices.ContainsFunc(header.cells[column+1:], isHeading):
		err = fmt.Errorf("line %d: two columns are headed %q: rename one", header.line, heading)
	}
	return header, rows, column, err
}

// longestTitle is how many rows are searched for headings to suggest.
const longestTitle = 6

func chooseColumn(header rosterRow) string {
	quoted := homework.Each(header.filled(), func(cell string) string { return fmt.Sprintf("%.60q", cell) })
	return fmt.Sprintf(". The headings on line %d are %s: name the one with the students' ids, as in --id-column HEADING",
		header.line, strings.Join(quoted, ", "))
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

func (r rosterRow) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r rosterRow) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	// Exports write ="007" to keep the zeros from a spreadsheet.
	if inner, wrapped := strings.CutPrefix(r.cells[column], `="`); wrapped && strings.Index(inner, `"`) == len(inner)-1 {
		return strings.TrimSuffix(inner, `"`)
	}
	return r.cells[column]
}

func (r rosterRow) id(column, width int) (string, error) {
	id := r.cell(column)
	switch {
	case (column > 0 || width == 1) && strings.Join(r.cells[min(width, len(r.cells)):], "") != "":
		return "", errors.New("this row has more cells than the heading, so its id is not clear: put quotation marks round a cell that holds the separator")
	case strings.ContainsFunc(id, unicode.IsControl):
		return "", fmt.Errorf("the id %.40q has a tab, a line break or the like in it: remove that", id)
	case shortened.MatchString(id):
		return "", fmt.Errorf("the id %s is a long number that a spreadsheet has shortened: format the column as text, and save the roster again", id)
	}
	return id, nil
}
