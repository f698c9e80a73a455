package chain

// This file reads sequences as a hidden Markov model does. A token's one attribute
// is its word, and the words that training lacks share an attribute.

import (
	"errors"
	"slices"
	"strings"

	core "structlab/core/chain"
	"structlab/core/corpus"
	"structlab/internal/structure"
)

var errNoWords = errors.New("the HMM counts words, and this data has attributes in their place, such as pixels or measurements: " +
	"choose another rule")

// learnWords numbers the words of the training data, after any that a saved run lists.
func (m *model) learnWords(vocabulary []string) (_ []core.Input, err error) {
	if m.encoder, err = corpus.NewEncoder("word", ""); err != nil {
		return nil, err
	}
	m.encoder.Add(structure.UnseenWord)
	for _, name := range vocabulary {
		m.encoder.Add(name)
	}
	return encodeWords(m.sentences, m.encoder.Learn)
}

func encodeWords(sequences []corpus.Sequence, encode func([]corpus.Sequence) ([]core.Input, error)) ([]core.Input, error) {
	bare := make([]corpus.Sequence, len(sequences))
	for i, s := range sequences {
		if !hasWords(s) {
			return nil, errNoWords
		}
		bare[i].Tokens = s.Tokens
	}
	inputs, err := encode(bare)
	for i, x := range inputs {
		if int(x.Starts[x.Len()]-x.Starts[0]) == x.Len() {
			continue
		}
		filled := core.Input{Starts: structure.Upto[int32](x.Len() + 1), Attributes: make([]int32, x.Len())}
		for token := range filled.Attributes {
			filled.Attributes[token] = structure.UnseenRow
			if known, _ := x.Token(token); len(known) > 0 {
				filled.Attributes[token] = known[0]
			}
		}
		inputs[i] = filled
	}
	return inputs, err
}

// hasWords is false if the tokens only stand for lists of attributes. They are words
// if an attribute of each says so, as w=fish and word.lower=fish do.
func hasWords(s corpus.Sequence) bool {
	for i, attributes := range s.Attributes {
		namesWord := func(a corpus.Attribute) bool {
			name, word, _ := strings.Cut(a.Name, "=")
			return word == s.Tokens[i] && (strings.HasPrefix(name, "w") || name == "token")
		}
		if !slices.ContainsFunc(attributes, namesWord) {
			return false
		}
	}
	return true
}
