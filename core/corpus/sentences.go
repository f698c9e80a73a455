package corpus

// This file finds where a table's sentences end, from blank rows or from columns
// that number them.

import (
	"slices"
	"strconv"
	"strings"
)

// setNumberingAside finds the columns that number rows, tokens, sentences and
// documents, and returns those that are still free and not empty.
func (r *reader) setNumberingAside(t *table, l *layout, names []string) (free []int) {
	var counters []int
	for c, column := range t.columns {
		switch {
		case c == l.token || c == l.label || isEmpty(column):
		case t.header == nil:
			free = append(free, c)
		case isSentenceName(names[c]) && (l.sentence < 0 || isNumbering(names[c], sentenceStems)):
			l.sentence = c
		case isSentenceName(names[c]): // the text of a sentence that also has a number
		case isDocumentName(names[c]):
			l.document = c
		case isCounterName(names[c]):
			counters = append(counters, c)
		default:
			free = append(free, c)
		}
	}
	for _, c := range counters {
		if isPosition(t.columns[c]) {
			if l.position < 0 || len(changes(t.columns[c], restarts)) > 0 {
				l.position = c
			}
		} else if l.sentence < 0 && t.isGrouping(c, true) {
			l.sentence = c
		}
	}
	return r.setUnnamedAside(t, l, free)
}

// setUnnamedAside recognises numbering by its values, as long as that leaves
// a token and a label.
func (r *reader) setUnnamedAside(t *table, l *layout, free []int) []int {
	if len(free) == 0 {
		return nil
	}
	needed := 1
	if r.opt.Unlabelled {
		needed = max(1, r.opt.InputColumns)
	}
	if l.token >= 0 {
		needed--
	}
	if l.label < 0 && (!r.opt.Unlabelled || r.opt.InputColumns == 0 || share(start(t.columns[free[len(free)-1]]), r.isKnown) > 0.5) {
		needed++
	}
	for i := 0; i < len(free) && len(free) > needed; {
		switch c := free[i]; {
		case l.position < 0 && len(t.lines) > 2 && isPosition(t.columns[c]) && i == 0:
			l.position = c
		case l.sentence < 0 && t.isGrouping(c, false) && (i == 0 || len(t.gaps) == 0):
			l.sentence = c
			r.warn("column %s is read as the sentence number", r.Columns[c])
		case t.header == nil:
			return free
		default:
			i++
			continue
		}
		free = slices.Delete(free, i, i+1)
	}
	return free
}

// isPosition reports whether a column counts up from 0 or 1, perhaps many times.
func isPosition(column []string) bool {
	first, previous := -1, -2
	for i, cell := range column {
		if cell == unknownCell {
			continue
		}
		n, err := strconv.Atoi(plainID(cell))
		if previous == -2 {
			first = min(n, max(n-i, 1))
		}
		if err != nil || first < 0 || first > 1 || (n != first && n != previous+1 && column[i-1] != unknownCell) {
			return false
		}
		previous = n
	}
	// 1 1 1 2 numbers sentences, not tokens.
	return len(changes(column, restarts)) == 0 || len(changes(column, drops)) > 0
}

// isGrouping reports whether column c names the sentence of each row: it keeps
// a value for a run of rows, and never comes back to it.
func (t *table) isGrouping(c int, named bool) bool {
	column := t.columns[c]
	if !named && !hasDigit(column[0]) {
		return false
	}
	starts := changes(column, differs)
	if named {
		return len(starts) < len(column)-1
	}
	if len(starts) == 0 || 2*len(starts) >= len(column) || (len(t.gaps) > 0 && !slices.Equal(starts, t.gaps)) {
		return false
	}
	values := []string{plainID(column[0])}
	for _, row := range starts {
		values = append(values, plainID(column[row]))
	}
	return distinct(values) == len(values) && share(values, hasDigit) == 1
}

// plainID makes 1.0, which is how pandas writes 1 in a column with gaps, the same as 1.
func plainID(cell string) string {
	cell = strings.TrimSpace(cell)
	if whole, zeros, found := strings.Cut(cell, "."); found && isDigits(whole) && strings.Trim(zeros, "0") == "" {
		return whole
	}
	return cell
}

func hasDigit(cell string) bool {
	return strings.ContainsFunc(cell, func(r rune) bool { return '0' <= r && r <= '9' })
}

func differs(before, now string) bool { return before != now }

// drops compares two whole numbers as they are written.
func drops(before, now string) bool {
	return len(now) < len(before) || (len(now) == len(before) && now < before)
}

func restarts(before, now string) bool { return now == before || drops(before, now) }

// changes returns the rows at which a column's value changes in the given way.
// An empty cell repeats the one above.
func changes(column []string, changed func(before, now string) bool) []int {
	var rows []int
	before := plainID(column[0])
	for row := 1; row < len(column); row++ {
		if now := plainID(column[row]); now != "" && now != unknownCell {
			if before != unknownCell && changed(before, now) {
				rows = append(rows, row)
			}
			before = now
		}
	}
	return rows
}

// sentenceEnds returns the row after each sentence.
func (r *reader) sentenceEnds(t *table, l layout) []int {
	ends := append(slices.Clone(t.breaks), len(t.lines))
	if l.sentence >= 0 {
		starts := changes(t.columns[l.sentence], differs)
		r.Revised = r.Revised || mixesIDs(t.columns[l.sentence])
		if l.document < 0 && len(t.breaks) == 0 {
			r.warnOfReturns(t, l.sentence, starts)
		}
		ends = append(ends, starts...)
	}
	// Where a column tells sentences apart, a blank row is only a blank row.
	if l.sentence < 0 || len(ends) == len(t.breaks)+1 && len(t.gaps) < len(t.lines)/2 {
		ends = append(ends, t.gaps...)
	}
	if l.document >= 0 {
		ends = append(ends, changes(t.columns[l.document], differs)...)
	}
	if l.position >= 0 {
		starts := changes(t.columns[l.position], restarts)
		isWithin := func(gap int) bool { _, restarted := slices.BinarySearch(starts, gap); return !restarted }
		if i := slices.IndexFunc(t.gaps, isWithin); i >= 0 && starts != nil && l.sentence < 0 {
			r.warn("line %d: the blank line above ends a sentence, though the numbering goes on; remove it if that is not meant", t.lines[t.gaps[i]])
		}
		ends = append(ends, starts...)
	}
	slices.Sort(ends)
	return slices.Compact(ends)
}

// mixesIDs reports whether a column has a number both as 1 and as 1.0 in a row.
func mixesIDs(column []string) bool {
	for row := 1; row < len(column); row++ {
		if a, b := strings.TrimSpace(column[row-1]), strings.TrimSpace(column[row]); a != b && plainID(a) == plainID(b) {
			return true
		}
	}
	return false
}

// warnOfReturns notices a sheet that was sorted by another column.
func (r *reader) warnOfReturns(t *table, c int, starts []int) {
	seen := map[string]bool{plainID(t.columns[c][0]): true}
	for _, row := range starts {
		name := plainID(t.columns[c][row])
		if seen[name] {
			r.warn("line %d: sentence %s occurred earlier, and is read as another sentence; "+
				"if the rows were sorted, sort them back", t.lines[row], quote(name))
			return
		}
		seen[name] = true
	}
}
