package step

// This file labels a sentence as a person would type it.

import (
	"slices"
	"strings"
	"unicode"

	"structlab/core/corpus"
	"structlab/internal/lab"
)

// Tagged is a typed sentence, cut into tokens and labelled.
type Tagged struct {
	Tokens []string `json:"tokens"`
	lab.Prediction
	// Lowered says that capitals were made small, and Stripped that punctuation
	// marks were left out, because the training data has none.
	Lowered  bool `json:"lowered"`
	Stripped bool `json:"stripped"`
}

// Tag labels a typed sentence. Punctuation is cut from a word unless the
// training data has the two together, as in "Mr.".
func Tag(run *lab.Run, sentence string) (t Tagged, err error) {
	plain := !run.Input.Attributes
	if t.Lowered = plain && hasCapital(sentence) && lacks(run.Train, hasCapital); t.Lowered {
		sentence = strings.ToLower(sentence)
	}
	words := append([]string{}, strings.Fields(sentence)...)
	t.Tokens = words
	if t.Prediction, err = run.Predict(words); err != nil || !plain {
		return t, err
	}
	t.Tokens = cut(words, t.Unseen)
	kept := slices.DeleteFunc(slices.Clone(t.Tokens), isPunctuation)
	if t.Stripped = len(kept) > 0 && len(kept) < len(t.Tokens) && lacks(run.Train, isPunctuation); t.Stripped {
		t.Tokens = kept
	}
	if !slices.Equal(t.Tokens, words) {
		t.Prediction, err = run.Predict(t.Tokens)
	}
	return t, err
}

func cut(words []string, unseen []bool) []string {
	tokens := make([]string, 0, len(words))
	for i, word := range words {
		if unseen[i] {
			tokens = append(tokens, corpus.Tokenize(word)...)
		} else {
			tokens = append(tokens, word)
		}
	}
	return tokens
}

// lacks is false without examples, since nothing is then known of the tokens.
func lacks(train *lab.Split, is func(token string) bool) bool {
	has := func(s corpus.Sequence) bool { return slices.ContainsFunc(s.Tokens, is) }
	return len(train.Sequences) > 0 && !slices.ContainsFunc(train.Sequences, has)
}

func hasCapital(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }

func isPunctuation(token string) bool { return strings.TrimFunc(token, unicode.IsPunct) == "" }
