package corpus

// This file cuts an annotated text into tokens, and turns its spans into B-, I- and O.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"structlab/internal/limits"
	"structlab/internal/textfile"
)

// offsetNotes counts what could not be carried over exactly.
type offsetNotes struct{ cuts, overlaps, misquotes, unfinished, versions tally }

func (j *jsonReader) addAnnotated(line int, record annotated) error {
	if record.unfinished {
		j.noticed.unfinished.note(line, "")
		return nil
	}
	if record.versions > 1 {
		j.noticed.versions.note(line, "")
	}
	if record.tokens == nil {
		record.tokens = locateTokens(record.text)
	}
	if err := limits.SequenceLength(len(record.tokens)); err != nil {
		return at(line, err)
	}
	if record.faulty != "" {
		return errorAt(line, `%s is not a span; write its start, its end and its label, as in [0, 3, "PER"]`, quote(record.faulty))
	}
	text := []rune(record.text)
	for i, span := range record.spans {
		var found bool
		if record.spans[i], found = span.placedIn(text); !found {
			j.noticed.misquotes.note(line, span.quoted)
		}
	}
	for _, span := range slices.Concat(record.spans, record.tokens) {
		if span.start < 0 || span.start >= span.end || span.end > len(text) {
			return errorAt(line, "the offsets %d and %d are not a piece of the text, which has %s; count from 0, and end after the last one",
				span.start, span.end, plural(len(text), "character"))
		}
	}
	piece := func(s offsetSpan) string { return strings.TrimSpace(textfile.Normal(string(text[s.start:s.end]))) }
	tokens := slices.DeleteFunc(record.tokens, func(token offsetSpan) bool { return piece(token) == "" })
	seq := Sequence{Labels: slices.Repeat([]string{"O"}, len(tokens))}
	for _, token := range tokens {
		seq.Tokens = append(seq.Tokens, piece(token))
	}
	slices.SortStableFunc(record.spans, func(a, b offsetSpan) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	// As the spans are in order, from only moves forward. The tokens before taken have a label.
	from, taken := 0, 0
	for _, span := range slices.Compact(record.spans) {
		for from < len(tokens) && tokens[from].end <= span.start {
			from++
		}
		if from < taken {
			j.noticed.overlaps.note(line, string(text[span.start:min(span.end, span.start+100)]))
			continue
		}
		for taken = from; taken < len(tokens) && tokens[taken].start < span.end; taken++ {
			if seq.Labels[taken] = "I-" + span.label; taken == from {
				seq.Labels[taken] = "B-" + span.label
			}
		}
		if taken > from && (tokens[from].start < span.start || tokens[taken-1].end > span.end) {
			cutToken := seq.Tokens[taken-1]
			if tokens[from].start < span.start {
				cutToken = seq.Tokens[from]
			}
			j.noticed.cuts.note(line, quote(piece(span))+" cuts the token "+quote(cutToken))
		}
	}
	return j.add(seq, onLine(line))
}

// placedIn reports whether a span marks the text that it quotes. JavaScript counts an
// emoji as two, so offsets that mark it only when counted that way are converted.
func (s offsetSpan) placedIn(text []rune) (offsetSpan, bool) {
	marks := func(s offsetSpan) bool {
		// Label Studio quotes a line end as \n.
		return 0 <= s.start && s.start <= s.end && s.end <= len(text) &&
			slices.Equal(strings.Fields(string(text[s.start:s.end])), strings.Fields(strings.ReplaceAll(s.quoted, `\n`, " ")))
	}
	if s.quoted == "" || marks(s) {
		return s, true
	}
	moved, units := s, 0
	for _, r := range text[:max(0, min(s.end, len(text)))] {
		if extra := utf16.RuneLen(r) - 1; units < s.start {
			moved.start, moved.end = moved.start-extra, moved.end-extra
		} else if units < s.end {
			moved.end -= extra
		}
		units += utf16.RuneLen(r)
	}
	if marks(moved) {
		return moved, true
	}
	return s, false
}

// locateTokens splits text as [Tokenize] does, except that a character of Chinese
// or Japanese, which have no spaces, is a token.
func locateTokens(text string) (tokens []offsetSpan) {
	var spaced strings.Builder
	wasAlone := false
	for _, r := range text {
		if !unicode.IsMark(r) {
			alone := unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || r >= 0x3000 && unicode.IsPunct(r)
			if alone || wasAlone {
				spaced.WriteByte(' ')
			}
			wasAlone = alone
		}
		spaced.WriteRune(r)
	}
	end := 0
	for _, token := range splitSentence(spaced.String(), limits.MaxSequenceLength) {
		before, after, _ := strings.Cut(text, token)
		start := end + utf8.RuneCountInString(before)
		text, end = after, start+utf8.RuneCountInString(token)
		tokens = append(tokens, offsetSpan{start: start, end: end})
	}
	return tokens
}

func (j *jsonReader) warnOfOffsets() {
	if t := j.noticed.cuts; t.count > 0 {
		j.warn("line %d: the span %s, so the whole token gets its label (%d in all); check the offsets", t.line, t.example, t.count)
	}
	if t := j.noticed.overlaps; t.count > 0 {
		j.warn("line %d: the span %s overlaps another, and is left out (%d in all), since a token has one label", t.line, quote(t.example), t.count)
	}
	if t := j.noticed.misquotes; t.count > 0 {
		j.warn("line %d: a span's offsets do not mark its own text, %s (%d in all), and are read as they are; check them", t.line, quote(t.example), t.count)
	}
	if t := j.noticed.unfinished; t.count > 0 {
		j.warn("line %d: a text that was rejected or never annotated is left out (%d in all)", t.line, t.count)
	}
	if t := j.noticed.versions; t.count > 0 {
		j.warn("line %d: a text was annotated more than once (%d in all), and the first annotation is read", t.line, t.count)
	}
}
