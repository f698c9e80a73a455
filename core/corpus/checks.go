package corpus

// This file checks what was read, whatever its format. A misread file still trains,
// often to a fine score, so each sign of one gets a warning that says what settles it.

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/textfile"
)

func (r *reader) check() {
	if r.Sequences[0].Labels != nil {
		if !r.opt.Unlabelled && !r.opt.Compared && r.opt.LabelColumn == "" {
			r.checkLabelColumn()
		}
		if r.opt.Compared {
			r.checkFirstPair()
		}
		r.checkSpelling()
		r.checkSpans()
	}
	if r.opt.Format == "" && !r.opt.Compared {
		r.checkTokens()
	}
	if r.opt.TokenColumn == "" && !r.opt.Compared && r.inputs != nil {
		r.checkTokenColumn()
	}
	r.checkLengths()
	if i := strings.Index(r.text, "\x1b["); i >= 0 {
		r.warn("line %d: the text has a terminal's colour codes, which were kept; save it without colour", textfile.LineOf(r.text, i))
	}
}

// first returns enough sequences to judge the file by.
func (r *reader) first() []Sequence {
	const enoughTokens = 2000
	n := 0
	for tokens := 0; n < len(r.Sequences) && tokens < enoughTokens; n++ {
		tokens += len(r.Sequences[n].Tokens)
	}
	return r.Sequences[:n]
}

// checkLabelColumn asks whether what was taken for the labels is something else.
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
	} else if name, label := r.rivalColumn(); name != "" {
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
	case numbered && share(long, func(s Sequence) bool { return pointAtTokens(numbersOf(s.Labels)) }) >= 0.9:
		return "numbers that point at other tokens, as the heads of a dependency tree do"
	}
	return ""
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

// rivalColumn finds an input column with spans of a type that the labels have too.
// If the labels are all O, any spans will do.
func (r *reader) rivalColumn() (name, example string) {
	types := map[string]bool{}
	for label := range r.labels {
		if !isSpanLabel(label) {
			return "", ""
		}
		if label != "O" {
			types[label[2:]] = true
		}
	}
	for c, name := range r.inputs {
		var cells []string
		for _, seq := range r.first() {
			cells = append(cells, seq.Extra[c]...)
		}
		i := slices.IndexFunc(cells, func(cell string) bool {
			return len(cell) > 2 && (types[cell[2:]] || len(types) == 0) && isSpanLabel(cell)
		})
		if i >= 0 && share(cells, isSpanLabel) > 0.9 {
			return name, cells[i]
		}
	}
	return "", ""
}

// checkFirstPair notices a header with unfamiliar names above gold and predicted labels.
func (r *reader) checkFirstPair() {
	first := r.Sequences[0]
	gold, predicted := first.gold()[0], first.Labels[0]
	if r.labels[gold].count == 1 && r.labels[predicted].count == 1 && r.tokens > 2 && !isSpanLabel(gold) {
		r.warn("line %d: the labels %s and %s occur only here, and count as a mistake; remove the line if it is a header",
			r.labels[gold].line, quote(gold), quote(predicted))
	}
}

// warnOfNumberedLabels is for lists, in which data sets often give a label's number for its name.
func (r *reader) warnOfNumberedLabels() {
	if labels := slices.Collect(maps.Keys(r.labels)); share(labels, isDigits) == 1 && !r.opt.Unlabelled {
		r.warn("the labels are numbers; if they stand for names such as B-PER, put the names in their place to get span scores")
	}
}

// checkTokenColumn notices a column that numbers the tokens, but not well enough to be set aside.
func (r *reader) checkTokenColumn() {
	counted, all := 0, 0
	for _, seq := range r.first() {
		for i := 1; i < len(seq.Tokens); i++ {
			before, isNumber := parseValue(seq.Tokens[i-1])
			if now, ok := parseValue(seq.Tokens[i]); ok && isNumber && now == before+1 {
				counted++
			}
			all++
		}
	}
	if counted > 2 && 4*counted >= 3*all {
		r.doubt("the tokens in column %s count up, as row numbers do; choose the tokens with the option tokenColumn", r.TokenColumn)
	}
}

// checkTokens looks for tokens that were not split from their other parts.
func (r *reader) checkTokens() {
	var tokens []string
	for _, seq := range r.first() {
		if seq.Attributes == nil {
			tokens = append(tokens, seq.Tokens...)
		}
	}
	for _, separator := range []byte("|/_,;\t") {
		joined := func(token string) bool {
			_, last, ok := cutTag(token, separator)
			return ok && !isDigits(last)
		}
		if len(tokens) > 1 && share(tokens, joined) > 0.5 {
			r.doubt("most tokens still have %s in them, as %s does; if it separates their parts, use one separator and as many parts "+
				"throughout, or set the option format", quote(string(rune(separator))), quote(tokens[slices.IndexFunc(tokens, joined)]))
			return
		}
	}
}

// checkLengths looks for sentence breaks that were misplaced or missed.
func (r *reader) checkLengths() {
	singles, longest := 0, 0
	for _, seq := range r.Sequences {
		if longest = max(longest, len(seq.Tokens)); len(seq.Tokens) == 1 {
			singles++
		}
	}
	say := r.doubt
	if r.opt.Format != "" || r.Format == formatSVMlight && longest == 1 {
		say = r.warn // it may well be meant
	}
	switch n := len(r.Sequences); {
	case n >= 5 && 10*singles >= 9*n && r.Format != formatText:
		say("%d of the %d sequences have one token, so transitions play little part; if that is not meant, check how the "+
			"sentences are separated, and the option format", singles, n)
	case longest > 200 && 10*longest >= 9*r.tokens, n == 1 && r.tokens > 12 && r.Format == formatCSV:
		say("%d of the %d tokens form one sequence; if they are several sentences, put a blank line after each, "+
			"add a column headed sentence, or check the option format", longest, r.tokens)
	}
}
