package tables

// This file cuts pasted text into cells, and finds which of them are headings. The text may come
// from a spreadsheet, a PDF, Markdown, LaTeX or a printed array.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// clip is a pasted grid. A side without headings has nil.
type clip struct {
	rows, columns []string
	cells         [][]string
	// skipped counts the lines of prose around it, such as a caption.
	skipped int
}

func (c *clip) turn() {
	turned := make([][]string, len(c.cells[0]))
	for _, row := range c.cells {
		for j, cell := range row {
			turned[j] = append(turned[j], cell)
		}
	}
	c.rows, c.columns, c.cells = c.columns, c.rows, turned
}

func isNumber(cell string) bool {
	_, err := ParseNumber(cell)
	return !errors.Is(err, errNumber)
}

// wordy reports whether most of the cells that are not empty are not numbers.
func wordy(cells []string) bool {
	balance := 0
	for _, cell := range cells {
		if isNumber(cell) {
			balance--
		} else if !isEmpty(cell) {
			balance++
		}
	}
	return balance > 0
}

// cutCells also reports whether a separator kept the place of empty cells.
func cutCells(text string) (lines [][]string, placed bool) {
	if strings.Contains(strings.Join(strings.Fields(text), ""), "[[") {
		array := text[strings.Index(text, "["):max(strings.LastIndex(text, "]"), strings.Index(text, "["))]
		text = strings.NewReplacer("\n", " ", "\t", " ", "[", " ", "]", "\n", ",", " ").Replace(array)
	}
	// A PDF sets <s> as mathematics, and copies it with gaps.
	text = strings.NewReplacer("< s >", "<s>", "<s >", "<s>", "< s>", "<s>", "< /s >", "</s>", "</s >", "</s>", "< /s>", "</s>").Replace(text)
	var texts []string
	for line := range strings.Lines(text) {
		// Rules between rows are no cells.
		line = strings.TrimSuffix(strings.TrimRight(strings.ReplaceAll(line, `\hline`, ""), " \r\n"), `\\`)
		if strings.TrimSpace(line) != "" && (!strings.Contains(line, "---") || strings.Trim(line, "-|:+ ") != "") {
			texts = append(texts, line)
		}
	}
	separator := separatorOf(texts)
	for _, line := range texts {
		cells := joinPowers(strings.Fields(line))
		if separator == "|" {
			line = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|")
		}
		if separator != "" {
			cells = strings.Split(line, separator)
		}
		for i, cell := range cells {
			if cells[i] = strings.TrimSpace(cell); len(cell) > 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
				cells[i] = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
			}
		}
		lines = append(lines, cells)
	}
	return lines, separator != ""
}

// separatorOf returns "" for spaces.
func separatorOf(lines []string) string {
	everyLine := func(sign string) bool {
		return !slices.ContainsFunc(lines, func(line string) bool { return !strings.Contains(line, sign) })
	}
	if slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "\t") }) {
		return "\t"
	}
	for _, sign := range []string{"|", "&", ";"} {
		if everyLine(sign) {
			return sign
		}
	}
	// A comma separates cells only where it cannot be a decimal comma.
	unread := func(field string) bool {
		return field != "," && strings.Contains(field, ",") && (!isNumber(field) || strings.HasSuffix(field, ","))
	}
	if everyLine(",") && !slices.ContainsFunc(lines, func(line string) bool { return !slices.ContainsFunc(strings.Fields(line), unread) }) {
		return ","
	}
	return ""
}

// joinPowers makes one cell again of 3.2 × 10^-5.
func joinPowers(fields []string) []string {
	for i := 1; i+1 < len(fields); i++ {
		if joined := strings.Join(fields[i-1:i+2], ""); strings.Map(plainSign, fields[i]) == "x" && isNumber(joined) {
			fields = slices.Replace(fields, i-1, i+2, joined)
		}
	}
	return fields
}

// regroup finds the rows again in cells that a PDF gave one on a line, or all on one. A row begins at its heading.
func regroup(cells []string, lines [][]string) [][]string {
	rows := [][]string{nil}
	for i, cell := range cells {
		if !isNumber(cell) && !isEmpty(cell) && i > 0 && i+1 < len(cells) && (isNumber(cells[i+1]) || isEmpty(cells[i+1])) {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], cell)
	}
	if len(rows) < 2 || isNumber(cells[0]) || isEmpty(cells[0]) {
		return lines
	}
	return rows
}

// readClip finds the headings. The labels that are known help to tell them from numbers.
func readClip(text string, labels []string) (c clip, err error) {
	lines, placed := cutCells(text)
	if flat := slices.Concat(lines...); len(flat) == len(lines) || len(lines) == 1 {
		lines = regroup(flat, lines)
	}
	prose := func(line []string) bool { return wordy(line[min(1, len(line)-1):]) }
	for len(lines) > 2 && prose(lines[0]) && (prose(lines[1]) || len(lines[0]) == 1 && len(lines[1]) > 2) {
		lines, c.skipped = lines[1:], c.skipped+1
	}
	for len(lines) > 2 && prose(lines[len(lines)-1]) && len(lines[len(lines)-1]) != len(lines[1]) {
		lines, c.skipped = lines[:len(lines)-1], c.skipped+1
	}
	if len(lines) == 0 || len(lines) == 1 && len(lines[0]) == 1 {
		c.cells = [][]string{{strings.TrimSpace(text)}}
		return c, nil
	}
	top, width := lines[0], len(lines[len(lines)-1])
	if len(lines) > 1 && len(top) == width-1 && len(lines[1]) == width && (wordy(top) || areNumerals(top)) {
		top = append([]string{""}, top...) // a PDF drops the empty corner
	} else if !placed && len(top) > width && wordy(top) && len(lines) > 1 {
		top = top[len(top)-width:] // the corner has spaces in it
	}
	lines[0] = top
	if width, err = even(lines, placed); err != nil {
		return c, err
	}
	var side []string
	for _, line := range lines[1:] {
		side = append(side, line[0])
	}
	top, corner := lines[0][1:], lines[0][0]
	hasTop, hasSide := wordy(top) && len(lines) > 1, wordy(side) && width > 1
	// Words can be numbers, as the faces of a die are. Then the corner is not a heading like its neighbours.
	apart := corner == "" || !isNumber(corner) && !slices.Contains(labels, corner) && edgeNamed(corner) == ""
	numbered := func(heads []string) bool {
		return apart && areNumerals(heads) && (corner == "" || slices.ContainsFunc(heads, func(head string) bool { return head > "1" }))
	}
	switch {
	case len(lines) == 1:
		hasSide = !isNumber(corner) && corner != "" && !wordy(top)
	case width == 1:
		hasTop = !isNumber(corner)
	case hasSide && numbered(top), hasTop && numbered(side), corner == "" && numbered(top) && numbered(side):
		hasTop, hasSide = true, true
	}
	if hasTop {
		c.columns, lines = lines[0], lines[1:]
	}
	for _, line := range lines {
		if hasSide {
			c.rows, line = append(c.rows, line[0]), line[1:]
		}
		c.cells = append(c.cells, line)
	}
	if hasTop && hasSide {
		c.columns = c.columns[1:]
	}
	for _, heading := range slices.Concat(c.rows, c.columns) {
		if strings.Contains(heading, "|") && strings.HasSuffix(heading, ")") {
			return c, fmt.Errorf("the heading %.40q is a formula: head the rows and columns with the labels or words alone, "+
				"and paste the transitions and the emissions apart", heading)
		}
	}
	return c, nil
}

// areNumerals reports whether the cells are whole numbers that all differ.
func areNumerals(cells []string) bool {
	return len(indexOf(cells)) == len(cells) && !slices.ContainsFunc(cells, func(cell string) bool { return !isDigits(cell) })
}

// even gives every line the same length. Without separators, nothing says which cell a short line lacks.
func even(lines [][]string, placed bool) (width int, err error) {
	for _, line := range lines {
		width = max(width, len(line))
	}
	for i, line := range lines {
		if len(line) < width && !placed && (i > 0 || len(line) < width-1 || !wordy(line)) {
			return 0, fmt.Errorf("the pasted line %.40q has %s, but another has %d: give each empty cell a 0 or a dash, and paste again",
				strings.TrimSpace(strings.Join(line, " ")), counted(len(line), "cell"), width)
		}
	}
	for i, line := range lines {
		if len(line) < width && !placed {
			line = append([]string{""}, line...)
		}
		lines[i] = grown(line, width)
	}
	return width, nil
}

// edgeNamed returns the table that a heading such as <s> stands for, or "".
func edgeNamed(heading string) Grid {
	switch strings.ToLower(strings.Trim(strings.ReplaceAll(heading, " ", ""), "[]()")) {
	case "<s>", "⟨s⟩", "start", "<start>", "begin", "bos", "<bos>", "π", "pi", "initial", "q0":
		return StartGrid
	case "</s>", "⟨/s⟩", "<e>", "end", "<end>", "stop", "<stop>", "eos", "<eos>", "final", "qf":
		return EndGrid
	}
	return ""
}
