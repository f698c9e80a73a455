package corpus

// This file reads the Penn Treebank's .pos files: word/TAG pairs, with each noun
// phrase in brackets on a line of its own.

import (
	"slices"
	"strings"
)

func isPennBracket(word string) bool { return word == "[" || word == "]" }

// isPennRule knows the lines around a paragraph and around the copyright notice.
func isPennRule(word string) bool {
	return strings.HasPrefix(word, "*x*") || len(word) > 3 && strings.Trim(word, "=") == ""
}

func looksLikePenn(s *sample) bool {
	var words []string
	phrases, rows := 0, 0
	for _, line := range s.lines {
		if onLine := splitWords(line); !isPennRule(onLine[0]) {
			if rows++; slices.Contains(onLine, "[") && slices.Contains(onLine, "]") {
				phrases++
			}
			words = append(words, slices.DeleteFunc(onLine, isPennBracket)...)
		}
	}
	return 5*phrases > rows && taggedShare(words, '/') > 0.75
}

// readPenn goes by the tag of a full stop, since a sentence runs over many lines,
// and a blank line also stands between two noun phrases that touch.
func (r *reader) readPenn() error {
	r.separator = '/'
	hasStops := slices.ContainsFunc(r.sample.words(), isFullStop)
	// A file that has been tidied has each sentence on one line, brackets and all.
	tidied := slices.ContainsFunc(r.sample.lines, func(line string) bool {
		words := splitWords(line)
		return slices.Contains(words[1:], "[") || slices.Contains(words[:len(words)-1], "]")
	})
	var p pending
	stopped, gap, last := false, false, ""
	for number, line := range lines(r.text) {
		words := splitWords(line)
		if len(words) == 0 {
			gap = true
			continue
		}
		if isPennRule(words[0]) {
			stopped, gap, last = true, false, ""
			continue
		}
		touching := hasStops && last == "]" && words[0] == "["
		ends := tidied || gap && !touching
		gap = false
		for _, word := range words {
			if ends || stopped && !tidied && (last == "" || !closesSentence(word)) {
				if err := r.flush(&p); err != nil {
					return err
				}
				ends, stopped = false, false
			}
			if last = word; !isPennBracket(word) {
				stopped = stopped || isFullStop(word)
				if err := r.pushPair(&p, number, word); err != nil {
					return err
				}
			}
		}
	}
	return r.flush(&p)
}

func isFullStop(pair string) bool { return strings.HasSuffix(pair, "/.") }

// closesSentence reports whether a word may follow a full stop within its sentence.
func closesSentence(word string) bool {
	_, tag, _ := cutTag(word, '/')
	return word == "]" || slices.Contains([]string{".", "''", ")", "-RRB-"}, tag)
}
