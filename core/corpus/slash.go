package corpus

// This file reads sentences of word/TAG pairs, and of longer tokens such as
// word|POS|TAG.

import (
	"cmp"
	"slices"
	"strings"

	"structlab/internal/limits"
)

// sentenceMark stands between the sentences of some courses' files.
const sentenceMark = "###/###"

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

func (s *sample) words() (words []string) {
	for _, line := range s.lines {
		words = append(words, splitWords(line)...)
	}
	return words
}

func looksLikePairs(s *sample) bool { return s.tagSeparator() != 0 }

// tagSeparator returns what joins most words to their tags, or 0.
func (s *sample) tagSeparator() (best byte) {
	words, most := s.words(), 0.0
	for _, separator := range []byte("/_|") {
		tagged := func(word string) bool {
			_, label, ok := cutTag(word, separator)
			return ok && (!s.opt.Unlabelled || len(s.known) == 0 || s.isKnown(label) || s.opt.InputColumns > 1)
		}
		// In columns, at most the labels or a few tokens have a separator in them.
		all := share(words, tagged)
		if all > most && (all > 0.75 || separator == '/' && all > 0.5 && s.mostLines(func(line string) bool { return tagged(splitWords(line)[0]) })) {
			best, most = separator, all
		}
	}
	return best
}

// parts returns how many parts nearly all the words have. Dates and fractions
// have separators too, but only digits between them.
func (s *sample) parts(separator byte) int {
	words := s.words()
	for parts := 1; ; parts++ {
		var tags []string
		for i, word := range words {
			var tag string
			if words[i], tag, _ = cutTag(word, separator); tag != "" {
				tags = append(tags, tag)
			}
		}
		if parts > 1 && (len(tags) < 2 || 10*len(tags) < 9*len(words) || share(tags, isDigits) >= 0.5 || parts == mostParts) {
			return parts
		}
	}
}

const mostParts = 10

// eachWord calls visit for every word of the text, and end after every sentence.
func (r *reader) eachWord(visit func(line int, word string) error, end func() error) error {
	// With one word on each line, blank lines or marks separate the sentences.
	vertical := (r.sample.hasBreaks() || strings.Contains(r.sample.text, sentenceMark)) && len(r.sample.words()) == len(r.sample.lines)
	var compounds tally
	for number, line := range lines(r.text) {
		words := splitWords(line)
		if !vertical || len(words) == 0 {
			if err := end(); err != nil {
				return err
			}
		}
		// A line that starts with # is a comment if few of its words have a tag.
		if len(words) == 0 || strings.HasPrefix(words[0], docStart) || words[0] == "#" && !r.opt.Unlabelled && taggedShare(words, r.separator) < 0.3 {
			continue
		}
		if strings.Contains(line, "]") && openCompounds(words, r.separator) {
			compounds.note(number, "")
		}
		for _, word := range words {
			var err error
			if word == sentenceMark {
				err, r.Revised = end(), true
			} else {
				err = visit(number, word)
			}
			if err != nil {
				return err
			}
		}
	}
	if compounds.count > 0 {
		r.Revised = true
		r.warn("line %d: the words of a bracketed compound are read with their own tags, and the compound's tag is left out", compounds.line)
	}
	return end()
}

func taggedShare(words []string, separator byte) float64 {
	return share(words, func(word string) bool { _, _, ok := cutTag(word, separator); return ok })
}

// openCompounds turns [New/A York/N]NP into New/A York/N, and reports whether it changed anything.
func openCompounds(words []string, separator byte) (found bool) {
	opened := -1
	for i, word := range words {
		if token, _, _ := cutTag(word, separator); len(token) > 1 && token[0] == '[' && !strings.Contains(token, "]") {
			opened = i
		}
		pair, _, closes := strings.Cut(word, "]")
		if _, tag, ok := cutTag(pair, separator); opened >= 0 && closes && ok && !strings.Contains(tag, "[") {
			words[i] = pair
			words[opened], opened, found = words[opened][1:], -1, true
		}
	}
	return found
}

func (r *reader) readPairs() error {
	r.separator = cmp.Or(r.sample.tagSeparator(), '/')
	if parts := r.sample.parts(r.separator); parts > 2 || r.opt.InputColumns > 1 {
		return r.readParts(parts)
	}
	var p pending
	return r.eachWord(func(line int, pair string) error { return r.pushPair(&p, line, pair) }, func() error { return r.flush(&p) })
}

func (r *reader) pushPair(p *pending, line int, pair string) error {
	token, label, ok := cutTag(pair, r.separator)
	if !ok && !r.opt.Unlabelled {
		return r.spoil(p, errorAt(line, "%s is not a token and its label; write it as word%cTAG, with no space inside", quote(pair), r.separator))
	}
	return p.push(line, cmp.Or(token, pair), label)
}

// readParts reads the parts of each word as the columns of a table.
func (r *reader) readParts(parts int) error {
	t := &table{columns: make([][]string, parts), plain: true, untitled: true}
	r.Revised = parts > 2
	cells := make([]string, parts)
	err := r.eachWord(func(line int, word string) error {
		var fault error
		cells[0] = word
		for c := parts - 1; c > 0; c-- {
			cells[0], cells[c], _ = cutTag(cells[0], r.separator)
		}
		if slices.Contains(cells, "") {
			fault = errorAt(line, "%s does not have %d parts, as the other tokens do; separate them with %c", quote(word), parts, r.separator)
		}
		t.push(line, cells, fault != nil)
		return cmp.Or(r.passOver(fault), at(line, limits.Tokens(len(t.lines))), at(line, limits.Cells(parts*len(t.lines))))
	}, func() error {
		t.breaks = appendOnce(t.breaks, len(t.lines))
		return nil
	})
	if err != nil || len(t.lines) == 0 {
		return err
	}
	return r.addTable(t)
}
