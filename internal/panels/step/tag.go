package step

import (
	"strings"

	"structlab/core/corpus"
	"structlab/internal/lab"
)

// Tagged is a typed sentence, cut into tokens and labelled.
type Tagged struct {
	Tokens []string `json:"tokens"`
	lab.Prediction
}

// Tag labels a typed sentence. Punctuation is cut from a word unless the
// training data has the two together, as in "Mr.".
func Tag(run *lab.Run, sentence string) (Tagged, error) {
	words := append([]string{}, strings.Fields(sentence)...)
	prediction, err := run.Predict(words)
	if err != nil || run.Input.Attributes {
		return Tagged{Tokens: words, Prediction: prediction}, err
	}
	tokens := make([]string, 0, len(words))
	for i, word := range words {
		if prediction.Unseen[i] {
			tokens = append(tokens, corpus.Tokenize(word)...)
		} else {
			tokens = append(tokens, word)
		}
	}
	if len(tokens) != len(words) {
		prediction, err = run.Predict(tokens)
	}
	return Tagged{Tokens: tokens, Prediction: prediction}, err
}
