package corpus

// This file decides which column of a table holds the tokens, which the labels,
// and which are other inputs.

import (
	"slices"
	"strconv"
	"strings"
)

// A layout says what each column of a table is for. A missing column is -1.
type layout struct {
	token, label int
	extra        []int
	// sentence and document hold a value that changes between sentences, and
	// position counts the tokens of each.
	sentence, document, position int
}

// chooseColumn finds the column that the user asked for, or -1 if none was.
func chooseColumn(role, choice string, columns []string) (int, error) {
	if choice == "" {
		return -1, nil
	}
	if n, err := strconv.Atoi(choice); err == nil && 1 <= n && n <= len(columns) {
		return n - 1, nil
	}
	if i := indexOfName(columns, choice); i >= 0 {
		return i, nil
	}
	return -1, errorAt(0, "there is no column %s for the %s; choose one of %s", quote(choice), role,
		strings.Join(columns[:min(len(columns), 20)], ", "))
}

// chooseColumns finds the token and label columns that the user asked for.
func (r *reader) chooseColumns() (token, label int, err error) {
	if token, err = chooseColumn("token", r.opt.TokenColumn, r.Columns); err != nil {
		return -1, -1, err
	}
	// Data to be labelled need not have the label column of the training data.
	if label, err = chooseColumn("label", r.opt.LabelColumn, r.Columns); err != nil && !r.opt.Unlabelled {
		return -1, -1, err
	}
	if token >= 0 && token == label {
		return -1, -1, errorAt(0, "column %s cannot be both the token and the label; choose two columns", r.Columns[token])
	}
	return token, label, nil
}

// titles names each column by its header, or else by its number.
func (t *table) titles() []string {
	titles := make([]string, len(t.columns))
	for c := range titles {
		titles[c] = strconv.Itoa(c + 1)
		if t.header != nil && t.header[c] != "" && !isDigits(t.header[c]) && indexOfName(t.header, t.header[c]) == c {
			titles[c] = t.header[c]
		}
	}
	return titles
}

// findLayout settles the columns: by the user's choice, the header, and the values.
func (r *reader) findLayout(t *table) (layout, error) {
	r.Columns = t.titles()
	for row := 0; row < len(t.lines) && len(r.Sample) < sampleRowCount; row++ {
		var cells []string
		for _, column := range t.columns {
			cells = append(cells, column[row])
		}
		if !slices.Contains(cells, unknownCell) {
			r.noteRow(cells)
		}
	}
	l := layout{sentence: -1, document: -1, position: -1}
	var err error
	if l.token, l.label, err = r.chooseColumns(); err != nil {
		return l, err
	}
	names := plainNames(t.header)
	if err := r.checkNames(t, &l, names); err != nil {
		return l, err
	}
	if l.token < 0 {
		l.token = findName(without(names, l.label), tokenNames)
	}
	if l.label < 0 && r.opt.Compared {
		l.label = findPredictions(without(names, l.token))
	} else if l.label < 0 {
		l.label = findLabelName(without(names, l.token))
	}
	free := r.setNumberingAside(t, &l, names)
	if l.token < 0 && l.label < 0 && !r.opt.Compared && r.labelComesFirst(t, free) {
		l.label, free = free[0], free[1:]
		r.warn("the labels were found in column %s, before the tokens", r.Columns[l.label])
	}
	switch text := t.textColumn(names, l.label); {
	case l.token >= 0:
	case text >= 0:
		l.token, r.Revised = text, r.Revised || len(free) > 0
	case len(free) > 0:
		l.token, free = free[0], free[1:]
	case l.sentence >= 0:
		l.token, l.sentence = l.sentence, -1 // a whole sentence in each row
	default:
		return l, errorAt(int(t.lines[0]), "there is no column of tokens; add one, headed token")
	}
	l.extra = free
	return l, r.settleLabel(t, &l, names)
}

// without hides the name of a column that is taken.
func without(names []string, taken int) []string {
	if taken < 0 || taken >= len(names) {
		return names
	}
	names = slices.Clone(names)
	names[taken] = ""
	return names
}

// checkNames refuses a header that names the token or the label twice.
func (r *reader) checkNames(t *table, l *layout, names []string) error {
	for _, role := range [][2]int{{l.token, findName(names, tokenNames)}, {l.label, findLabelName(names)}} {
		chosen, c := role[0], role[1]
		if chosen < 0 && c >= 0 && slices.ContainsFunc(t.header[c+1:], func(name string) bool {
			return strings.EqualFold(name, t.header[c])
		}) {
			return errorAt(t.headerLine, "two columns are headed %s; rename one, or choose the column by its number", quote(t.header[c]))
		}
	}
	return nil
}

// labelComesFirst recognises files such as "B-PER Ann".
func (r *reader) labelComesFirst(t *table, free []int) bool {
	if len(free) < 2 {
		return false
	}
	isLabel := func(cell string) bool { return r.isKnown(cell) || isSpanLabel(strings.TrimSpace(cell)) }
	first, last := start(t.columns[free[0]]), start(t.columns[free[len(free)-1]])
	return share(first, isLabel) == 1 && distinct(first) > 1 && share(last, isLabel) < 0.5
}

// start returns enough of a column to judge it by.
func start(column []string) []string {
	return slices.DeleteFunc(slices.Clone(column[:min(len(column), sampleLines)]), func(cell string) bool { return cell == unknownCell })
}

// settleLabel takes the last input column as the label if there is none yet,
// unless the data may be unlabelled and that column is an input.
func (r *reader) settleLabel(t *table, l *layout, names []string) error {
	switch last := len(l.extra) - 1; {
	case l.label < 0 && last >= 0:
		if !r.opt.Unlabelled || r.holdsLabels(t.columns[l.extra[last]], last+1, t.header == nil) {
			l.label, l.extra = l.extra[last], l.extra[:last]
		}
	case l.label >= 0 && r.opt.Unlabelled && r.opt.LabelColumn == "":
		if column := t.columns[l.label]; !isEmpty(column) && !r.holdsLabels(column, last+2, true) {
			l.label, l.extra = -1, append(l.extra, l.label)
			slices.Sort(l.extra)
		}
	}
	if l.label < 0 && !r.opt.Unlabelled {
		return errorAt(int(t.lines[0]), "the token %s has no label; put a label after each token, with a space or a tab between",
			quote(t.columns[l.token][0]))
	}
	if l.label >= 0 {
		r.orderInputs(l, names)
	}
	return nil
}

// orderInputs deals with input columns that may really hold another kind of label.
func (r *reader) orderInputs(l *layout, names []string) {
	if l.label < len(names) && slices.Contains(predictionNames, names[l.label]) {
		r.putGoldLast(l, names)
	} else if i := slices.IndexFunc(l.extra, func(c int) bool { return c > l.label }); i >= 0 && l.label > l.token && !r.opt.Compared {
		r.warn("column %s comes after the label and is read as an input; if it gives the label away, "+
			"turn the columns feature off", r.Columns[l.extra[i]])
	}
}

// holdsLabels reports whether a column of data for prediction is the label,
// which would leave that many input columns.
func (r *reader) holdsLabels(column []string, inputs int, otherwise bool) bool {
	known := share(start(column), r.isKnown)
	switch {
	case r.opt.InputColumns > 0:
		return inputs >= r.opt.InputColumns || known > 0.9
	case len(r.known) > 0:
		return known > 0.5
	}
	return otherwise
}

// putGoldLast arranges a file of predictions so that it can be scored.
func (r *reader) putGoldLast(l *layout, names []string) {
	gold := findLabelName(without(without(names, l.label), l.token))
	if i := slices.Index(l.extra, gold); i >= 0 {
		l.extra = append(slices.Delete(l.extra, i, i+1), gold)
		if !r.opt.Compared {
			r.warn("column %s is read as the label; to train on column %s instead, remove the other", r.Columns[l.label], r.Columns[gold])
		}
	}
}

func isEmpty(column []string) bool {
	return !slices.ContainsFunc(column, func(cell string) bool { return !isBlank(cell) && cell != unknownCell })
}
