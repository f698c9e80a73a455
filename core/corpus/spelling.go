package corpus

// This file checks how the labels are spelt: slips of the hand split one label in
// two, or cost the data its span scores.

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

// commonestFirst returns the labels.
func (r *reader) commonestFirst() []string {
	labels := slices.Sorted(maps.Keys(r.labels))
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(r.labels[b].count, r.labels[a].count) })
	return labels
}

func (r *reader) checkSpelling() {
	commonest, alike := map[string]string{}, 0
	for _, label := range r.commonestFirst() {
		folded := strings.Map(fold, strings.Map(plainDash, label))
		other, seen := commonest[folded]
		if !seen {
			commonest[folded] = label
			continue
		}
		say, difference := r.warn, "case or spaces"
		if strings.Map(fold, label) != strings.Map(fold, other) {
			say, difference = r.doubt, "a kind of dash"
		}
		if alike++; alike <= 5 {
			say("line %d: the labels %s and %s differ only by %s, and count as two labels; spell them alike if they are one",
				r.labels[label].line, quote(label), quote(other), difference)
		}
	}
	if r.padded.count > 0 && r.padded.count < r.tokens {
		r.warn("line %d: a label has spaces around it, which were removed (%d in all)", r.padded.line, r.padded.count)
	}
}

// fold drops case, spaces and invisible characters.
func fold(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
		return -1
	}
	return unicode.ToLower(r)
}

func plainDash(r rune) rune {
	if unicode.Is(unicode.Dash, r) {
		return '-'
	}
	return r
}

// checkSpans says why labels that seem to mark spans will get no F1.
func (r *reader) checkSpans() {
	labels := r.commonestFirst()
	if r.opt.Unlabelled || len(labels) < 2 || score.AreSpans(labels) {
		return
	}
	const lost = "so spans get no F1"
	total := 0
	for _, use := range r.labels {
		total += use.count
	}
	// The commonest label that begins a span sets the way of writing them.
	model := "B-TYPE"
	if i := slices.IndexFunc(labels, func(label string) bool { return len(label) > 2 && score.AreSpans([]string{"O", label}) }); i >= 0 {
		model = labels[i]
	} else if r.labels["B"] != nil && r.labels["I"] != nil {
		model = "B"
	}
	strays := slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return score.AreSpans([]string{"O", model, label}) })
	if len(strays) == 0 {
		return
	}
	stray, strayTokens := strays[0], 0
	for _, label := range strays {
		strayTokens += r.labels[label].count
	}
	line, fitting := r.labels[stray].line, len(labels)-len(strays)
	switch {
	case strings.Map(plainDash, stray) != stray && isSpanLabel(strings.Map(plainDash, stray)):
		r.doubt("line %d: the label %s has a dash in place of a hyphen, %s; write it as %s", line, quote(stray), lost, quote(strings.Map(plainDash, stray)))
	case fitting >= 2 && 4*strayTokens < total, share(labels, resemblesSpanLabel) > 0.5 && slices.ContainsFunc(labels, resemblesBeginning):
		r.doubt("line %d: the label %s is neither O nor written like %s, %s; correct it, or remove the line if it is a heading",
			line, quote(stray), model, lost)
	case labels[0] == "O" && total >= 5 && 2*r.labels["O"].count > total:
		r.doubt("labels such as %s do not say where a span begins, %s; for span scores, write B-%s on a span's first token and I-%[3]s on the rest",
			quote(stray), lost, shorten(stray))
	case labels[0] == "*" && slices.ContainsFunc(labels, func(label string) bool { return label[0] == '(' }):
		r.doubt("the labels mark spans with brackets, %s; for span scores, write them as B-TYPE, I-TYPE and O", lost)
	}
}

// resemblesSpanLabel takes what people write for O, and a prefix in any case with any mark after it.
func resemblesSpanLabel(label string) bool {
	runes := []rune(strings.ToUpper(label))
	if len(runes) == 1 {
		return strings.ContainsAny(string(runes), "O0_-О") // the last is Cyrillic
	}
	return len(runes) > 2 && strings.ContainsRune("BIESLUM", runes[0]) && !isAlphanumeric(runes[1])
}

func resemblesBeginning(label string) bool {
	return len(label) > 2 && resemblesSpanLabel(label) && strings.ContainsAny(label[:1], "BbIi")
}
