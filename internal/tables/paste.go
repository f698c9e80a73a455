package tables

// This file puts a pasted grid into a sheet. Books print their tables either way round, so the
// headings and the sums decide which side is which, and a note tells the user what was decided.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/internal/limits"
	"structlab/internal/structure"
	"structlab/internal/textfile"
)

// Paste is text that was pasted or typed at a cell. At the labels or words, it is a list of names.
type Paste struct {
	Sheet Sheet
	Place
	Text string
	// Shown is the scale that the text is on, if it is not the sheet's.
	Shown Scale
	// Turned says that the page draws this grid with a row for each label.
	Turned bool
	// Swap reads the text the other way round than it would be read.
	Swap bool
}

// Pasted is the sheet afterwards.
type Pasted struct {
	Sheet Sheet `json:"sheet"`
	// Note says what was understood. It is empty for a single cell.
	Note string `json:"note"`
	// Guessed says that the text could also be read the other way round, with Swap.
	Guessed bool `json:"guessed"`
}

// Apply changes a copy of the sheet.
func (p Paste) Apply() (result Pasted, err error) {
	if p.Sheet, err = p.Sheet.squared(); err != nil {
		return result, err
	}
	if err = cmp.Or(limits.TablesSize(len(p.Text)), limits.TableCells(p.Row, 1), limits.Labels(p.Column)); err != nil {
		return result, err
	}
	p.Text, p.Row, p.Column = textfile.Normal(strings.ReplaceAll(strings.ReplaceAll(p.Text, "\r\n", "\n"), "\r", "\n")), max(0, p.Row), max(0, p.Column)
	c, err := readClip(p.Text, p.Sheet.Labels)
	listed := p.Grid == LabelList || p.Grid == WordList
	if listed && (err != nil || c.rows == nil && c.columns == nil && (len(c.cells) == 1 || len(c.cells[0]) == 1) || wordy(slices.Concat(c.cells...))) {
		p.names()
		result.Sheet, err = p.Sheet.squared()
		return result, err
	}
	if !slices.Contains(numberGrids, p.Grid) {
		p.Place = Place{Grid: EmissionGrid}
	}
	if err == nil && len(c.cells)*len(c.cells[0]) > 1 && wordy(slices.Concat(c.cells...)) {
		err = errors.New("what was pasted is mostly words, and not a grid of numbers: copy the table with one row on each line")
	}
	if err == nil {
		result, err = p.grid(c)
	}
	if err == nil {
		result.Sheet, err = p.Sheet.squared()
	}
	return result, err
}

func (p *Paste) names() {
	list, from := &p.Sheet.Labels, max(p.Row, p.Column)
	if p.Grid == WordList {
		list = &p.Sheet.Words
	}
	names := strings.Fields(p.Text)
	*list = grown(*list, from+len(names))
	copy((*list)[from:], names)
}

func (p *Paste) grid(c clip) (result Pasted, err error) {
	s := &p.Sheet
	if c.rows != nil && c.columns != nil {
		p.Place = Place{Grid: p.gridOf(c)}
	}
	if s.Positions && p.Grid == EmissionGrid {
		p.takeGold(&c)
	}
	turn, sure := p.orient(c)
	if turn = turn != p.Swap; turn {
		c.turn()
	}
	if err := cmp.Or(limits.Labels(len(c.cells[0])-2), limits.TableCells(len(c.cells), len(c.cells[0]))); err != nil {
		return result, err
	}
	notes := p.clearFor(c)
	before, filled := len(s.named()), map[Grid]bool{}
	columns := make([]int, len(c.cells[0]))
	for j := range columns {
		if columns[j] = p.Column + j; c.columns != nil && p.edge(c.columns[j]) == "" {
			columns[j] = find(&s.Labels, nil, c.columns[j])
		}
	}
	words := indexOf(s.Words)
	for i, line := range c.cells {
		row := p.rowOf(c, i, words)
		for j, text := range line {
			at, used := Place{row.Grid, row.Row, columns[j]}, true
			if c.columns != nil && p.edge(c.columns[j]) != "" {
				// A column for the start is used only if there is no row for it.
				at = Place{p.edge(c.columns[j]), 0, row.Row}
				used = row.Grid == TransitionGrid && (at.Grid == EndGrid || !p.hasEdge(c.rows, StartGrid))
			} else if row.Grid == EndGrid && p.hasEdge(c.columns, EndGrid) {
				used = false
			}
			if used {
				if text, err = p.onOwnScale(text); err != nil {
					return result, err
				}
				s.set(at, text)
				filled[at.Grid] = true
			}
		}
	}
	if len(c.cells)*len(columns) == 1 && c.rows == nil && c.columns == nil {
		return result, nil
	}
	return Pasted{Note: p.note(c, filled, turn, before, notes), Guessed: !sure}, nil
}

// takeGold moves a last column of labels, as a tagger's output has beside its scores, to the gold path.
func (p *Paste) takeGold(c *clip) {
	last := len(c.cells[0]) - 1
	var gold []string
	for _, line := range c.cells {
		gold = append(gold, line[last])
	}
	if last == 0 || !wordy(gold) {
		return
	}
	for i, line := range c.cells {
		c.cells[i] = line[:last]
	}
	if p.Sheet.Gold = strings.Join(gold, " "); c.columns != nil {
		c.columns = c.columns[:last]
	}
}

// named lists the labels that have a name.
func (s *Sheet) named() []string {
	return slices.DeleteFunc(slices.Clone(s.Labels), func(label string) bool { return label == "" })
}

// edge returns the start or the end if a heading stands for it. Among words, "stop" is only a word.
func (p *Paste) edge(heading string) Grid {
	if p.Grid == EmissionGrid || slices.Contains(p.Sheet.Labels, heading) {
		return ""
	}
	return edgeNamed(heading)
}

func (p *Paste) hasEdge(headings []string, grid Grid) bool {
	return slices.ContainsFunc(headings, func(heading string) bool { return p.edge(heading) == grid })
}

func shared(headings, names []string) (count int) {
	known := indexOf(names)
	for _, heading := range headings {
		if _, has := known[heading]; has && heading != "" {
			count++
		}
	}
	return count
}

// gridOf goes by the headings of both sides, wherever the text was pasted. Transitions have labels on both.
func (p *Paste) gridOf(c clip) Grid {
	plain := func(headings []string) []string {
		return slices.DeleteFunc(slices.Clone(headings), func(heading string) bool { return edgeNamed(heading) != "" })
	}
	rows, columns := plain(c.rows), plain(c.columns)
	fewer, labels := min(len(rows), len(columns)), p.Sheet.Labels
	linked := shared(rows, columns) == fewer || shared(rows, labels) == len(rows) && shared(columns, labels) == len(columns)
	if linked && (fewer > 0 || p.Grid != EmissionGrid) {
		return TransitionGrid
	}
	return EmissionGrid
}

// orient reports whether to turn a clip so that its columns are labels and, for transitions, the labels that follow.
func (p *Paste) orient(c clip) (turn, sure bool) {
	labels, height, width := p.Sheet.Labels, len(c.cells), len(c.cells[0])
	rowSums, columnSums := p.sumsToOne(c)
	switch inRows, inColumns := shared(c.rows, labels), shared(c.columns, labels); {
	case height*width == 1 && c.rows == nil && c.columns == nil:
		return false, true
	case p.Grid == TransitionGrid && c.rows == nil && c.columns == nil:
		return p.Turned, false
	case p.Grid == TransitionGrid:
		forward := p.hasEdge(c.rows, StartGrid) || p.hasEdge(c.columns, EndGrid)
		if backward := p.hasEdge(c.columns, StartGrid) || p.hasEdge(c.rows, EndGrid); forward != backward && rowSums == columnSums {
			return backward, forward
		}
		return columnSums && !rowSums, rowSums && !columnSums
	case p.Grid != EmissionGrid:
		return width == 1 && height > 1 || c.columns == nil && inRows > 0, true
	case inRows != inColumns:
		return inRows > inColumns, true
	case c.rows == nil && c.columns == nil && p.Sheet.Positions:
		return false, width == len(labels) && height != width // a network gives a row for each token
	case c.rows == nil && c.columns == nil:
		if fits := len(labels) - p.Column; p.Row == 0 && (width == fits) != (height == fits) && min(width, height) > 1 {
			return height == fits, true
		}
		return p.Turned, false
	case (c.rows == nil || c.columns == nil) && len(p.Sheet.named()) > 0:
		return c.rows == nil, true // the headings are no labels, so they are words
	case rowSums != columnSums && !p.Sheet.Positions:
		return rowSums, false
	case capitals(c.rows) != capitals(c.columns):
		return capitals(c.rows), false
	}
	return p.Turned, false
}

// capitals reports whether headings look like tags.
func capitals(headings []string) bool {
	all := strings.Join(headings, " ")
	return all == strings.ToUpper(all) && all != strings.ToLower(all)
}

// sumsToOne says whether every row's numbers are a distribution, and whether every column's are.
func (p *Paste) sumsToOne(c clip) (rows, columns bool) {
	sums := [2][]float64{make([]float64, len(c.cells)), make([]float64, len(c.cells[0]))}
	for i, line := range c.cells {
		for j, text := range line {
			if value, err := ParseNumber(text); err == nil {
				sums[0][i], sums[1][j] = sums[0][i]+value, sums[1][j]+value
			}
		}
	}
	allOne := func(sums []float64) bool {
		return slices.Max(sums) > 0 && !slices.ContainsFunc(sums, func(sum float64) bool { return sum != 0 && math.Abs(sum-1) > 0.015 })
	}
	return allOne(sums[0]), allOne(sums[1])
}

// clearFor makes way for a grid that has nothing to do with what the sheet holds.
func (p *Paste) clearFor(c clip) (notes []string) {
	s := &p.Sheet
	if len(c.cells)*len(c.cells[0]) > 1 && c.columns != nil && shared(c.columns, s.Labels) == 0 {
		if len(s.named()) > 0 && s.hasNumbers() {
			notes = append(notes, "None of its labels were here, so it replaces the old tables.")
			s.Notes, s.Sequences, s.Words = Notes{}, "", nil
		}
		if len(s.named()) > 0 || !s.hasNumbers() {
			s.Labels, s.Start, s.End, s.Unseen, s.Transition, s.Emission = nil, nil, nil, nil, nil, nil
			p.Column = 0
		}
	}
	if s.Positions && p.Grid == EmissionGrid && (c.rows != nil || p.Row == 0 && len(c.cells) > 1 && len(c.cells[0]) >= len(s.Labels)) {
		if s.Emission, p.Row = nil, 0; c.rows != nil {
			s.Sentence = strings.Join(c.rows, " ")
		}
	}
	return notes
}

func (s *Sheet) hasNumbers() (has bool) {
	s.each(func(_ Place, text string) { has = has || !isEmpty(text) })
	return has
}

// find returns a name's place in a list. A new name takes the first line without one, or goes last.
func find(list *[]string, index map[string]int, name string) int {
	if i, known := index[name]; known {
		return i
	}
	if i := slices.Index(*list, name); index == nil && i >= 0 {
		return i
	}
	i := len(*list)
	if _, spare := index[""]; (spare || index == nil) && slices.Contains(*list, "") {
		i = slices.Index(*list, "")
	}
	*list = grown(*list, i+1)
	if (*list)[i] = name; index != nil {
		index[name] = i
	}
	return i
}

// rowOf returns where a row of the clip goes.
func (p *Paste) rowOf(c clip, i int, words map[string]int) Place {
	s := &p.Sheet
	switch {
	case c.rows != nil && p.edge(c.rows[i]) != "":
		return Place{Grid: p.edge(c.rows[i])}
	case p.Grid == StartGrid && i > 0:
		return Place{Grid: TransitionGrid, Row: i - 1} // books print the start as the first row of the transitions
	case p.Grid != TransitionGrid && p.Grid != EmissionGrid:
		return Place{Grid: p.Grid}
	case c.rows == nil || p.Grid == EmissionGrid && s.Positions:
		return Place{Grid: p.Grid, Row: p.Row + i}
	case p.Grid == TransitionGrid:
		return Place{Grid: TransitionGrid, Row: find(&s.Labels, nil, c.rows[i])}
	}
	return Place{Grid: EmissionGrid, Row: find(&s.Words, words, c.rows[i])}
}

// onOwnScale leaves a cell that cannot be read as it is, for the check to name. It refuses
// one that the check would take for a number of the sheet's own scale.
func (p *Paste) onOwnScale(text string) (string, error) {
	const typedDigits = 12
	if !p.Shown.valid() || p.Shown == p.Sheet.Scale || isEmpty(text) {
		return text, nil
	}
	value, err := p.Shown.parse(text)
	if err == nil {
		return p.Shown.convert(value, typedDigits), nil
	}
	if _, own := p.Sheet.Scale.parse(text); own == nil {
		return text, fmt.Errorf("%.40q is no probability: show logarithms to enter it as a score", text)
	}
	return text, nil
}

func (p *Paste) note(c clip, filled map[Grid]bool, turned bool, labelsBefore int, more []string) string {
	var parts []string
	names := map[Grid]string{
		StartGrid: "the start", TransitionGrid: "the transitions", EndGrid: "the end", UnseenGrid: "the row for unseen words",
		EmissionGrid: "the emissions of " + counted(len(c.cells), "word"),
	}
	if p.Sheet.Positions {
		names[EmissionGrid] = "the scores of " + counted(len(c.cells), "position")
	}
	for _, grid := range numberGrids {
		if filled[grid] {
			parts = append(parts, names[grid])
		}
	}
	notes := []string{"Pasted " + strings.Join(parts, " and ") + "."}
	if filled[TransitionGrid] {
		notes = append(notes, fmt.Sprintf("Each %s was read as the label that comes first.", map[bool]string{false: "row", true: "column"}[turned]))
	}
	if labels := p.Sheet.named(); len(labels) > labelsBefore {
		notes = append(notes, "The labels are now "+structure.FewOf(labels)+".")
	}
	if c.skipped > 0 {
		notes = append(notes, "It passed over "+counted(c.skipped, "line")+" of text.")
	}
	return strings.Join(append(notes, more...), " ")
}
