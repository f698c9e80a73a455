package corpus

// This file reads the files of the CoNLL shared tasks of 2009 and 2012. They have
// a column for each predicate, so their width changes from sentence to sentence.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/limits"
)

// A sharedTask says where its year's words and parts of speech are, from 0.
type sharedTask struct {
	name       string
	token, pos int
	isRow      func(fields []string) bool
}

var sharedTasks = []sharedTask{
	{"CoNLL-2009", 1, 4, func(f []string) bool {
		return len(f) >= 14 && isDigits(f[0]) && (isDigits(f[8]) || f[8] == "_") && (f[12] == "Y" || f[12] == "_")
	}},
	{"CoNLL-2012", 3, 4, func(f []string) bool {
		return len(f) >= 11 && isDigits(f[1]) && isDigits(f[2]) && strings.Contains(f[5], "*")
	}},
}

func (s *sample) sharedTask() (sharedTask, bool) {
	i := slices.IndexFunc(sharedTasks, func(task sharedTask) bool {
		return s.mostLines(func(line string) bool { return task.isRow(splitCoNLLU(nil, line)) })
	})
	return sharedTasks[max(0, i)], i >= 0
}

// looksLikeSharedTask also takes any wide table of this shape, once its columns are chosen.
func looksLikeSharedTask(s *sample) bool {
	if _, known := s.sharedTask(); known || s.opt.Compared {
		return !s.opt.Compared && s.table.heading == nil
	}
	widths, previous := map[int]bool{}, 0
	for _, line := range lines(s.text) {
		width := 0
		if !isDocumentLine(line) {
			width = len(splitCoNLLU(nil, line))
		}
		if width > 0 && (width < 6 || previous > 0 && width != previous) {
			return false
		}
		widths[width], previous = true, width
	}
	return len(widths) > 2 && isDigits(s.opt.TokenColumn) && isDigits(s.opt.LabelColumn)
}

// isDocumentLine knows "#begin document" and "#end document", and blank lines.
func isDocumentLine(line string) bool {
	return isBlank(line) || strings.HasPrefix(line, "#begin ") || strings.HasPrefix(line, "#end ") || strings.HasPrefix(line, "# ")
}

// sharedTaskColumns settles which fields hold the token and the label.
func (r *reader) sharedTaskColumns() (token, label int, err error) {
	rows := slices.DeleteFunc(slices.Clone(r.sample.lines), isDocumentLine)
	width := 0
	for _, line := range rows {
		width = max(width, len(splitCoNLLU(nil, line)))
	}
	for c := range width {
		r.Columns = append(r.Columns, strconv.Itoa(c+1))
	}
	for _, line := range rows[:min(len(rows), sampleRowCount)] {
		r.noteRow(splitCoNLLU(nil, line))
	}
	if token, label, err = r.chooseColumns(); err != nil {
		return 0, 0, err
	}
	task, _ := r.sample.sharedTask()
	if token < 0 {
		token = task.token
	}
	if label < 0 {
		label = task.pos
		r.doubt("this is %s, and its parts of speech, in column %d, are read as the labels; choose with the option labelColumn", task.name, label+1)
	}
	if token == label || max(token, label) >= width {
		return 0, 0, errorAt(0, "the token and the label need a column each; choose them with the option tokenColumn and the option labelColumn")
	}
	r.TokenColumn, r.LabelColumn = r.Columns[token], r.Columns[label]
	return token, label, nil
}

// readSharedTask gives no extra columns, for the same reason as CoNLL-U.
func (r *reader) readSharedTask() error {
	token, label, err := r.sharedTaskColumns()
	if err != nil {
		return err
	}
	r.Revised = true
	var p pending
	var fields []string
	width := 0
	for number, line := range lines(r.text) {
		if isDocumentLine(line) {
			width, err = 0, r.flush(&p)
		} else if fields = splitCoNLLU(fields[:0], line); len(fields) != cmp.Or(width, len(fields)) || len(fields) <= max(token, label) {
			err = r.spoil(&p, errorAt(number, "this line has %s, but needs %d; give all of a sentence's lines the same columns",
				plural(len(fields), "column"), max(width, token+1, label+1)))
		} else {
			width, err = len(fields), cmp.Or(at(number, limits.Columns(len(fields))), p.push(number, fields[token], fields[label]))
		}
		if err != nil {
			return err
		}
	}
	return r.flush(&p)
}
