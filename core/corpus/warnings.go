package corpus

// This file points out data that can be read but is probably not what the user
// meant.

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"structlab/core/score"
)

// isSpanLabel reports whether label is O, or like B-PER.
func isSpanLabel(label string) bool { return score.AreSpans([]string{"O", "B-X", label}) }

// warnOfLabels points out labels that are probably slips of the hand.
func (r *reader) warnOfLabels() {
	labels := slices.Sorted(maps.Keys(r.labels))
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(r.labels[b].count, r.labels[a].count) })
	commonest := map[string]string{}
	var strays []string
	strayTokens, alike := 0, 0
	for _, label := range labels {
		folded := strings.Map(fold, label)
		if other, seen := commonest[folded]; !seen {
			commonest[folded] = label
		} else if alike++; alike <= 5 {
			r.warn("line %d: the labels %s and %s differ only by case or spaces, and count as two labels; "+
				"spell them alike if they are one", r.labels[label].line, quote(label), quote(other))
		}
		if !isSpanLabel(label) {
			strays, strayTokens = append(strays, label), strayTokens+r.labels[label].count
		}
	}
	if len(strays) > 0 && len(labels)-len(strays) >= 2 && 4*strayTokens < r.tokens {
		r.warn("line %d: the label %s is neither O nor like B-TYPE, as most others are, so spans cannot be scored; "+
			"correct it, or remove the line if it is a heading", r.labels[strays[0]].line, quote(strays[0]))
	}
	if r.padded > 0 && r.padded < r.tokens {
		r.warn("line %d: a label has spaces around it, which were removed (%d in all)", r.firstPadded, r.padded)
	}
	if len(labels) == 1 && r.tokens >= 20 && !r.opt.Unlabelled {
		r.warn("every token has the label %s; check that the right column is read as the label", quote(labels[0]))
	}
}

// warnOfLengths points out sentence breaks that were probably misplaced.
func (r *reader) warnOfLengths() {
	switch n := len(r.Sequences); {
	case n == r.tokens && n >= 5 && r.Format != formatText:
		r.warn("every sequence has one token, so transitions play no part; check how the sentences are separated")
	case n == 1 && (r.tokens > 200 || (r.tokens > 12 && r.Format == formatCSV)):
		r.warn("all %d tokens form one sequence; if they are several sentences, put a blank line after each, "+
			"or add a column headed sentence", r.tokens)
	}
}

// fold drops case, spaces and invisible characters.
func fold(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
		return -1
	}
	return unicode.ToLower(r)
}

// warnOfText points out damage that the text had before it came here.
func (r *reader) warnOfText() {
	if i := strings.Index(r.text, "\x1b["); i >= 0 {
		r.warn("line %d: the text has a terminal's colour codes, which were kept; save it without colour", lineOf(r.text, i))
	}
}
