package corpus

// This file reads a sentence on each line, either as word/TAG pairs or as plain
// words.

import (
	"cmp"
	"strings"

	"structlab/internal/limits"
)

// splitWords splits a line at spaces, stopping just past the longest sequence.
func splitWords(line string) []string {
	return splitSpaces(nil, strings.TrimSpace(line), limits.MaxSequenceLength)
}

// cutTag splits word/TAG at the last separator, so that 1/2/NUM is the token 1/2.
func cutTag(pair string, separator byte) (token, label string, ok bool) {
	cut := strings.LastIndexByte(pair, separator)
	if cut == len(pair)-1 && cut > 1 && pair[cut-1] == separator {
		cut-- // the tag is the separator itself, as in ///
	}
	if cut <= 0 || cut == len(pair)-1 {
		return "", "", false
	}
	return pair[:cut], pair[cut+1:], true
}

// tagSeparator returns what joins words to their tags on these lines, or 0.
func (r *reader) tagSeparator(data []string) byte {
	var pairs, firsts []string
	for _, line := range data {
		words := splitWords(line)
		pairs, firsts = append(pairs, words...), append(firsts, words[0])
	}
	for _, separator := range []byte("/_|") {
		tagged := func(pair string) bool {
			_, label, ok := cutTag(pair, separator)
			return ok && (!r.opt.Unlabelled || len(r.known) == 0 || r.isKnown(label))
		}
		// In columns, at most the labels or a few tokens have a separator in them.
		if all := share(pairs, tagged); all > 0.75 || (separator == '/' && all > 0.5 && share(firsts, tagged) > 0.5) {
			return separator
		}
	}
	return 0
}

func (r *reader) readSlash() error {
	data := dataLines(r.sample())
	separator := cmp.Or(r.tagSeparator(data), '/')
	// With one pair on each line, blank lines separate the sentences.
	vertical := hasBreaks(r.sample()) && share(data, func(line string) bool { return len(splitWords(line)) == 1 }) == 1
	var p pending
	for number, line := range lines(r.text) {
		pairs := splitWords(line)
		if !vertical || len(pairs) == 0 {
			if err := r.flush(&p); err != nil {
				return err
			}
		}
		if len(pairs) == 0 || strings.HasPrefix(pairs[0], docStart) || pairs[0] == "#" && !r.opt.Unlabelled && isComment(pairs, separator) {
			continue
		}
		for _, pair := range pairs {
			token, label, ok := cutTag(pair, separator)
			if !ok && !r.opt.Unlabelled {
				return errorAt(number, "%s is not a token and its label; write it as word%cTAG, with no space inside",
					quote(pair), separator)
			}
			if err := p.push(number, cmp.Or(token, pair), label); err != nil {
				return err
			}
		}
	}
	return r.flush(&p)
}

// isComment reports whether a line that starts with # is mostly untagged words.
func isComment(words []string, separator byte) bool {
	return share(words, func(word string) bool { _, _, ok := cutTag(word, separator); return ok }) < 0.3
}

// readSentences reads plain sentences, one a line.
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
