package chain

// This file lets a user type plain words for a model that was trained on more: on
// extra columns such as parts of speech, or on attributes. What is missing is
// guessed from the training data.

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"structlab/core/corpus"
	"structlab/internal/structure"
)

// lexicon is what the training data says about each word. It is built on first use.
type lexicon struct {
	// extra holds each word's commonest extra columns, joined by tabs.
	extra map[string]string
	// rare does the same for unknown words, small and capitalised, going by the words seen once.
	rare [2]string
}

// commonest keeps the value that has been added most often.
type commonest struct {
	counts map[string]int
	total  int
	top    string
}

func (c *commonest) add(value string) {
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.counts[value]++
	c.total++
	if c.counts[value] > c.counts[c.top] {
		c.top = value
	}
}

func capitalised(word string) int {
	if first, _ := utf8.DecodeRuneInString(word); unicode.IsUpper(first) {
		return 1
	}
	return 0
}

func (m *model) lexicon() *lexicon {
	if m.words.extra != nil {
		return &m.words
	}
	seen, cells := map[string]*commonest{}, []string{}
	for _, sequence := range m.sentences {
		for i, word := range sequence.Tokens {
			cells = cells[:0]
			for _, column := range sequence.Extra {
				cells = append(cells, column[i])
			}
			if seen[word] == nil {
				seen[word] = &commonest{}
			}
			seen[word].add(strings.Join(cells, "\t"))
		}
	}
	var rare [2]commonest
	m.words.extra = make(map[string]string, len(seen))
	for _, word := range structure.SortedKeys(seen) {
		m.words.extra[word] = seen[word].top
		if seen[word].total == 1 {
			rare[capitalised(word)].add(seen[word].top)
		}
	}
	m.words.rare = [2]string{rare[0].top, rare[1].top}
	return &m.words
}

// complete gives sequences the kind of input that training had, and says what it guessed.
func (m *model) complete(sequences []corpus.Sequence) (_ []corpus.Sequence, warnings []string, err error) {
	sequences = slices.Clone(sequences)
	for i := range sequences {
		s := &sequences[i]
		switch {
		case s.Attributes != nil && !m.input.Attributes:
			return nil, nil, errors.New("this data lists attributes, but the model was trained on words: give it words, or set format")
		case s.Attributes == nil && m.input.Attributes && m.task != nil:
			observed, err := m.task.Sequence(s.Tokens)
			if err != nil {
				return nil, nil, err
			}
			s.Attributes = observed.Attributes
		case s.Attributes == nil && m.input.Attributes:
			s.Attributes = m.attributesNamedBy(s.Tokens)
			warnings = []string{"the model was trained on attributes, so each token is read as attribute names"}
		case len(s.Extra) < m.input.Extra:
			m.guessExtra(s)
			warnings = []string{"the training data had more input columns, so each word takes those that it most often had there"}
			if len(m.sentences) == 0 {
				warnings = []string{"the training data had more input columns, which stay empty: give them, " +
					"or use the whole saved run, which can guess them"}
			}
		}
	}
	return sequences, warnings, nil
}

func (m *model) attributesNamedBy(tokens []string) [][]corpus.Attribute {
	attributes := make([][]corpus.Attribute, len(tokens))
	for i, token := range tokens {
		attributes[i] = []corpus.Attribute{}
		for _, name := range strings.Fields(token) {
			if _, known := m.encoder.ID(name); !known {
				name = "w=" + name
			}
			attributes[i] = append(attributes[i], corpus.Attribute{Name: name, Value: 1})
		}
	}
	return attributes
}

func (m *model) guessExtra(s *corpus.Sequence) {
	words, given := m.lexicon(), len(s.Extra)
	s.Extra = slices.Clip(s.Extra)
	for range m.input.Extra - given {
		s.Extra = append(s.Extra, make([]string, len(s.Tokens)))
	}
	for i, word := range s.Tokens {
		joined, known := words.extra[word]
		if !known {
			joined = words.rare[capitalised(word)]
		}
		for c, cell := range strings.Split(joined, "\t") {
			if c >= given && c < len(s.Extra) {
				s.Extra[c][i] = cell
			}
		}
	}
}

func (m *model) Unseen(s *structure.Split, i int) bool {
	word := s.Sequences[0].Tokens[i]
	if !m.input.Attributes && len(m.sentences) > 0 {
		_, known := m.lexicon().extra[word]
		return !known
	}
	if _, known := m.encoder.ID("w=" + word); known {
		return false
	}
	attributes, _ := s.Examples.(*examples).list[0].Token(i)
	return len(attributes) == 0 || m.byWord || m.wordsOnly
}
