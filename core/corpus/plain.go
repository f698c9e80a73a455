package corpus

// This file reads plain sentences, one a line.

import (
	"strings"

	"structlab/internal/limits"
)

// looksLikeSentences tells plain sentences from space-separated columns.
func looksLikeSentences(s *sample) bool {
	if s.table.separator != ' ' || !s.opt.Unlabelled || s.choseColumns() {
		return false
	}
	widths := map[int]int{}
	var lastWords []string
	for _, line := range s.lines {
		fields := strings.Fields(line)
		widths[len(fields)]++
		// A full stop ends a sentence, but is also a part-of-speech tag.
		if last := fields[len(fields)-1]; len(fields) > 1 && strings.ContainsFunc(last, isAlphanumeric) {
			lastWords = append(lastWords, last)
		}
	}
	width := mode(widths)
	regular := 5*widths[width] >= 4*len(s.lines)
	switch {
	case width == 1 && 3*widths[1] >= 2*len(s.lines):
		return len(widths) > 1 && !s.hasBreaks() || len(s.lines) == 1
	case share(lastWords, s.isKnown) > 0.5 && (regular || len(lastWords) > 1), share(lastWords, isSpanLabel) > 0.5:
		return false
	case !regular || s.opt.InputColumns == 1:
		return true
	case s.opt.InputColumns > 1:
		return width != s.opt.InputColumns && width != s.opt.InputColumns+1
	}
	return !s.hasBreaks() && 2*distinct(lastWords) > len(s.lines) || len(lastWords) == 0
}

func (r *reader) readSentences() error {
	for number, line := range lines(r.text) {
		if err := r.addSentence(number, line); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addSentence(line int, text string) error {
	return r.add(Sequence{Tokens: tokenize(text, limits.MaxSequenceLength)}, onLine(line))
}
