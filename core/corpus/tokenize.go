package corpus

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"structlab/internal/textfile"
)

const (
	openers = `([{"“‘„«‹¿¡（「『`
	closers = `)]}"”’»›,;:!?.…）」』，。、！？；：،؟`
)

var abbreviations = []string{
	"mr", "mrs", "ms", "dr", "prof", "st", "jr", "sr", "vs", "etc", "inc", "corp", "co", "ltd", "mt", "ph.d",
}

// Tokenize splits a typed sentence at white space, and parts brackets, quotes
// and closing punctuation from the words that they touch. It leaves whole such
// tokens as #tag, 1/2, 3.5, don't, U.S. and :-).
func Tokenize(sentence string) []string { return tokenize(sentence, len(sentence)) }

// tokenize may stop once it has more than most tokens.
func tokenize(sentence string, most int) []string {
	return splitSentence(textfile.Normal(sentence), most)
}

// splitSentence returns pieces of the sentence as it is written.
func splitSentence(sentence string, most int) []string {
	tokens := []string{}
	for word := range strings.FieldsSeq(sentence) {
		if tokens = appendWord(tokens, word, most); len(tokens) > most {
			break
		}
	}
	return tokens
}

func appendWord(tokens []string, word string, most int) []string {
	if !strings.ContainsFunc(word, isAlphanumeric) {
		return append(tokens, word)
	}
	for size := openerSize(word); size > 0 && len(tokens) <= most; size = openerSize(word) {
		tokens, word = append(tokens, word[:size]), word[size:]
	}
	first := len(tokens)
	for size := closerSize(word); size > 0 && len(tokens) <= most; size = closerSize(word) {
		tokens, word = append(tokens, word[len(word)-size:]), word[:len(word)-size]
	}
	tokens = append(tokens, word)
	slices.Reverse(tokens[first:])
	return tokens
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// clitics keep their apostrophe, as in text that is already tokenised.
var clitics = []string{"'s", "'re", "'ve", "'ll", "'d", "'m"}

func openerSize(word string) int {
	r, size := utf8.DecodeRuneInString(word)
	if strings.ContainsRune(openers, r) || (r == '\'' && !slices.Contains(clitics, word)) {
		return size
	}
	return 0
}

func closerSize(word string) int {
	r, size := utf8.DecodeLastRuneInString(word)
	switch {
	case strings.HasSuffix(word, "..."):
		return len("...")
	case r == '.' && isAbbreviation(word[:len(word)-1]):
		return 0
	case r == '\'' || strings.ContainsRune(closers, r):
		return size
	}
	return 0
}

// isAbbreviation reports whether a full stop after stem belongs to it.
func isAbbreviation(stem string) bool {
	if len(stem) > 16 {
		return false
	}
	if slices.Contains(abbreviations, strings.ToLower(stem)) {
		return true
	}
	for part := range strings.SplitSeq(stem, ".") {
		if r, size := utf8.DecodeRuneInString(part); size != len(part) || !unicode.IsLetter(r) {
			return false
		}
	}
	return strings.Contains(stem, ".") || (stem != "I" && stem != strings.ToLower(stem))
}
