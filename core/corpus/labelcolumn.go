package corpus

// This file checks that what was taken for the labels is not some other column.

import (
	"slices"
	"strconv"
	"strings"
)

func (r *reader) checkLabelColumn() {
	advice := "choose the labels with the option labelColumn"
	if r.Columns == nil {
		advice = "if the file was taken for the wrong format, set the option format"
	}
	where := ""
	if r.LabelColumn != "" {
		where = " in column " + r.LabelColumn
	}
	example := quote(r.Sequences[0].Labels[0])
	if kind := r.mistakenLabels(); kind != "" {
		r.doubt("the labels%s, such as %s, look like %s; %s", where, example, kind, advice)
	} else if name, label := r.rivalColumn(); name != "" && !r.hasSpanLabels() {
		r.doubt("column %s is read as the label, but it is column %s that holds spans such as %s; %s", r.LabelColumn, name, quote(label), advice)
	} else if name != "" {
		r.doubt("column %s is read as the label, but column %s also holds spans such as %s: they may be nested, and one may "+
			"give the other away; %s", r.LabelColumn, name, quote(label), advice)
	} else if len(r.labels) == 1 && r.tokens >= 20 {
		r.doubt("every token has the label %s; %s", example, advice)
	}
}

// mistakenLabels names what the labels look like, if that is not labels.
func (r *reader) mistakenLabels() string {
	mostTokens := func(pass func(label string) bool) bool {
		count := 0
		for label, use := range r.labels {
			if pass(label) {
				count += use.count
			}
		}
		return 2*count > r.tokens
	}
	long := slices.DeleteFunc(slices.Clone(r.first()), func(s Sequence) bool { return len(s.Labels) < 2 })
	// Where labels are numbered, 0 usually stands for O.
	numbered := r.Columns != nil && len(r.labels) > 2 && !mostTokens(func(label string) bool { return label == "0" })
	switch {
	case mostTokens(isList):
		return "lists"
	case mostTokens(func(label string) bool {
		i := strings.LastIndexAny(label, "|/")
		return i > 0 && isSpanLabel(label[i+1:])
	}):
		return "two labels joined"
	case mostTokens(func(label string) bool { index, _, paired := strings.Cut(label, ":"); return paired && isDigits(index) }):
		return "index:value pairs"
	case mostTokens(isOffsets) || numbered && share(long, func(s Sequence) bool { return rise(numbersOf(s.Labels)) }) >= 0.9:
		return "offsets or positions"
	case len(r.labels) > 2 && mostTokens(func(label string) bool { _, ok := parseValue(label); return ok && strings.Contains(label, ".") }):
		return "scores or probabilities"
	case r.Columns != nil && r.labelsAreWords():
		return "words"
	case numbered && share(long, func(s Sequence) bool { return pointAtTokens(numbersOf(s.Labels)) }) >= 0.9:
		return "numbers that point at other tokens, as the heads of a dependency tree do"
	}
	return ""
}

// labelsAreWords notices lemmas, which mostly repeat their tokens, and tags that stand before their words.
func (r *reader) labelsAreWords() bool {
	var tokens, labels []string
	alike := 0
	for _, seq := range r.first() {
		tokens, labels = append(tokens, seq.Tokens...), append(labels, seq.Labels...)
	}
	for i, token := range tokens {
		if len(token) > 1 && strings.EqualFold(token, labels[i]) {
			alike++
		}
	}
	hasUpper := func(cell string) bool { return cell != strings.ToLower(cell) }
	return len(tokens) > 3 && (2*alike > len(tokens) ||
		distinct(labels) > distinct(tokens) && share(labels, hasLower) > 0.5 && share(tokens, hasLower) == 0 && share(tokens, hasUpper) > 0.5)
}

// isOffsets knows 4-7, 4,7 and (4, 7).
func isOffsets(label string) bool {
	numbers := strings.FieldsFunc(label, func(r rune) bool { return strings.ContainsRune("(-, )", r) })
	return len(numbers) == 2 && share(numbers, isDigits) == 1
}

// numbersOf returns nil unless every label is a whole number.
func numbersOf(labels []string) (numbers []int) {
	for _, label := range labels {
		n, err := strconv.Atoi(label)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func rise(numbers []int) bool {
	return numbers != nil && slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers)
}

// pointAtTokens reports whether numbers are places in their own sentence, counted from
// 1 or from 0, with the odd one that points at nothing, or at itself, for a root.
func pointAtTokens(numbers []int) bool {
	return slices.ContainsFunc([]int{1, 0}, func(base int) bool {
		roots := 0
		for i, n := range numbers {
			switch place := n - base; {
			case place < -1 || place >= len(numbers) || place == i && base == 1:
				return false
			case place == -1 || place == i:
				roots++
			}
		}
		return roots > 0 && roots <= 1+len(numbers)/10
	})
}

func (r *reader) hasSpanLabels() bool { return share(r.commonestFirst(), isSpanLabel) > 0.5 }

// rivalColumn finds an input column with spans of a type that the labels have too,
// counting LOCderiv as LOC. If the labels have no types, any spans will do.
func (r *reader) rivalColumn() (name, example string) {
	var types []string
	for label := range r.labels {
		if label != "O" && isSpanLabel(label) {
			types = append(types, label[2:])
		}
	}
	isRival := func(cell string) bool {
		return len(cell) > 2 && isSpanLabel(cell) && (types == nil || slices.ContainsFunc(types, func(kind string) bool {
			return strings.HasPrefix(kind, cell[2:]) || strings.HasPrefix(cell[2:], kind)
		}))
	}
	for c, name := range r.inputs {
		var cells []string
		for _, seq := range r.first() {
			cells = append(cells, seq.Extra[c]...)
		}
		if share(cells, isSpanLabel) <= 0.9 {
			continue
		}
		if i := slices.IndexFunc(cells, isRival); i >= 0 {
			return name, cells[i]
		}
	}
	return "", ""
}
