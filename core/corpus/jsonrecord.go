package corpus

// This file reads one sentence from JSON, in each of the shapes that data sets
// use.

import (
	"slices"
	"strings"

	"structlab/internal/limits"
)

// list returns the items of a flat array, or the words of a string.
func (j *jsonReader) list(v jsonValue) ([]string, error) {
	if v.isScalar() && isQuotedList(v.scalar()) {
		j.Revised = true
		return listItems(j.lineOf(v), v.scalar())
	}
	if v.isScalar() {
		return splitWords(v.scalar()), nil
	}
	var items []string
	for item := range v.children() {
		if !item.isScalar() || v.isObject() {
			return nil, errorAt(j.lineOf(item), "%s is not one token or label; %s",
				quote(item.text), jsonAdvice)
		}
		if items = append(items, item.scalar()); len(items) > limits.MaxSequenceLength {
			return nil, at(j.lineOf(v), limits.SequenceLength(len(items)))
		}
	}
	return items, nil
}

// readRecord reads an object whose members are parallel lists.
func (j *jsonReader) readRecord(v jsonValue, members []jsonValue, keys []string, token int) error {
	if j.Columns == nil {
		if err := j.settleKeys(members, keys, token); err != nil {
			return err
		}
	}
	var lists []jsonValue
	for _, key := range slices.Concat([]string{j.TokenColumn}, j.inputs) {
		m, ok := member(members, key)
		if !ok {
			return errorAt(j.lineOf(v), "the record lacks the key %s, which the first one has; add it", quote(key))
		}
		lists = append(lists, m)
	}
	labels, labelled := member(members, j.LabelColumn)
	if labelled = labelled && j.LabelColumn != "" && labels.text != "null"; labelled {
		lists = append(lists, labels)
	} else if !j.opt.Unlabelled {
		return errorAt(j.lineOf(v), "the record has no labels; %s, or choose the key as the label column", jsonAdvice)
	}
	if lists[0].holds(jsonValue.isArray) {
		return j.readColumnar(lists, labelled)
	}
	return j.addLists(j.lineOf(v), lists, labelled)
}

// settleKeys picks the tokens, the labels and the other inputs in the first record.
func (j *jsonReader) settleKeys(members []jsonValue, keys []string, token int) error {
	j.Columns, j.Sample = keys, sampleOfRecord(members)
	chosen, label, err := j.chooseColumns()
	if err != nil {
		return err
	}
	if chosen >= 0 {
		token = chosen
	}
	l := layout{token: token, label: label}
	names := without(plainNames(keys), token)
	length := len(members[token].firstChildren(limits.MaxSequenceLength + 1))
	for c, m := range members {
		parallel := m.isArray() && length > 0 && len(m.firstChildren(length+1)) == length &&
			isFlatArray(m) == isFlatArray(members[token])
		if c != token && parallel && !isCounterName(names[c]) {
			l.extra = append(l.extra, c)
		} else if m.isScalar() && members[token].isArray() && !strings.Contains(m.text, " ") && length != 1 {
			names[c] = "" // such as the class of the whole sentence
		}
	}
	if l.label < 0 {
		l.label = findLabelName(names)
	}
	if l.label < 0 && len(l.extra) > 0 && !j.opt.Unlabelled {
		l.label = l.extra[len(l.extra)-1]
		j.warn("the key %s is read as the labels", quote(keys[l.label]))
	}
	// For prediction, a list such as pos_tags may be the model's input.
	if j.opt.Unlabelled && label < 0 && slices.Contains(l.extra, l.label) && len(l.extra) < j.opt.InputColumns {
		l.label = -1
	}
	l.extra = slices.DeleteFunc(l.extra, func(c int) bool { return c == l.label })
	if j.TokenColumn = keys[token]; l.label >= 0 {
		j.LabelColumn = keys[l.label]
		j.orderInputs(&l, names)
	}
	for _, c := range l.extra {
		j.inputs = append(j.inputs, keys[c])
	}
	return nil
}

// sampleOfRecord lays a record's lists side by side.
func sampleOfRecord(members []jsonValue) (rows [][]string) {
	for c, m := range members {
		if m.holds(jsonValue.isArray) {
			m = m.firstChildren(1)[0]
		}
		items := []jsonValue{m}
		if m.isArray() {
			items = m.firstChildren(sampleRowCount)
		}
		for i, item := range items {
			if i == len(rows) {
				rows = append(rows, make([]string, len(members)))
			}
			rows[i][c] = shorten(item.scalar())
		}
	}
	return rows
}

// readColumnar reads {"tokens": [[...], [...]], "labels": [[...], [...]]}.
func (j *jsonReader) readColumnar(lists []jsonValue, labelled bool) error {
	columns := make([][]jsonValue, len(lists))
	for c, list := range lists {
		if columns[c] = list.firstChildren(limits.MaxTokens + 1); len(columns[c]) != len(columns[0]) {
			return errorAt(j.lineOf(list), "%s has %s but %s has %d; give both the same sentences",
				quote(lists[0].key), plural(len(columns[0]), "sentence"), quote(list.key), len(columns[c]))
		}
	}
	for i, tokens := range columns[0] {
		for c := range lists {
			columns[c][i].key = lists[c].key
			lists[c] = columns[c][i]
		}
		if err := j.leaveOut(j.addLists(j.lineOf(tokens), lists, labelled)); err != nil {
			return err
		}
	}
	return nil
}

// addLists adds a sentence from its tokens, its other inputs and perhaps its labels.
func (j *jsonReader) addLists(line int, lists []jsonValue, labelled bool) error {
	if !labelled && lists[0].isString() && !isQuotedList(lists[0].scalar()) {
		return j.addSentence(line, lists[0].scalar())
	}
	columns := make([][]string, len(lists))
	for c, list := range lists {
		var err error
		if columns[c], err = j.list(list); err != nil {
			return err
		}
		isLabels := labelled && c == len(lists)-1
		switch {
		case len(columns[c]) == len(columns[0]), isLabels && j.opt.Unlabelled && len(columns[c]) == 0:
		case isLabels:
			return lengthsDiffer(line, len(columns[0]), len(columns[c]))
		default:
			return inputsDiffer(line, len(columns[0]), len(columns[c]), list.key)
		}
	}
	return j.addColumns(line, columns, labelled)
}

func (j *jsonReader) addColumns(line int, columns [][]string, labelled bool) error {
	seq := Sequence{Tokens: columns[0]}
	if last := len(columns) - 1; labelled {
		seq.Labels, columns = columns[last], columns[:last:last]
	}
	if len(columns) > 1 {
		seq.Extra = columns[1:]
	}
	if len(j.Sequences) > 0 && len(seq.Tokens) > 0 && len(seq.Extra) != len(j.Sequences[0].Extra) {
		return errorAt(line, "the tokens here have another number of fields than the first sentence's; %s", jsonAdvice)
	}
	return j.add(seq, onLine(line))
}

// readTuples reads a sentence as NLTK keeps it: [["a", "DET"], ["dog", "NOUN"]].
func (j *jsonReader) readTuples(v jsonValue) error {
	var columns [][]string
	for pair := range v.children() {
		fields, err := j.list(pair)
		if err != nil {
			return err
		}
		if columns == nil {
			columns = make([][]string, len(fields))
		}
		if !pair.isArray() || len(fields) != len(columns) || len(fields) < 2 || len(fields) > 4 {
			return errorAt(j.lineOf(pair), "%s is not a token and its label; %s", quote(pair.text), jsonAdvice)
		}
		for c, field := range fields {
			columns[c] = append(columns[c], field)
		}
	}
	// Two long lists are more likely the tokens and then the labels.
	if len(columns[0]) == 2 && len(columns) > 2 && len(j.Sequences) == 0 {
		return errorAt(j.lineOf(v), "these two lists may be two tokens, or the tokens and their labels; %s", jsonAdvice)
	}
	return j.addColumns(j.lineOf(v), columns, true)
}
