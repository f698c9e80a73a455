package corpus

// This file checks what was read, whatever its format. A misread file still trains,
// often to a fine score, so each sign of one gets a warning that says what settles it.

import (
	"maps"
	"slices"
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
	if i := strings.Index(r.text, textfile.Unreadable); i >= 0 && r.damage == nil {
		r.warn("line %d: the text has %s in place of characters that an earlier decoding lost (%d in all); "+
			"open the original file, in its own encoding", textfile.LineOf(r.text, i), textfile.Unreadable, strings.Count(r.text, textfile.Unreadable))
	}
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
