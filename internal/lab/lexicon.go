package lab

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"structlab/core/corpus"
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

func (p *Problem) lexicon() *lexicon {
	if p.words.extra != nil {
		return &p.words
	}
	seen, cells := map[string]*commonest{}, []string{}
	for _, sequence := range p.Data.Train {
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
	p.words.extra = make(map[string]string, len(seen))
	for _, word := range sortedKeys(seen) {
		p.words.extra[word] = seen[word].top
		if seen[word].total == 1 {
			rare[capitalised(word)].add(seen[word].top)
		}
	}
	p.words.rare = [2]string{rare[0].top, rare[1].top}
	return &p.words
}

// complete gives sequences the kind of input that training had, and says what it guessed.
func (p *Problem) complete(sequences []corpus.Sequence) (_ []corpus.Sequence, warnings []string, err error) {
	sequences = slices.Clone(sequences)
	for i := range sequences {
		s := &sequences[i]
		switch {
		case s.Attributes != nil && !p.Input.Attributes:
			return nil, nil, errors.New("this data lists attributes, but the model was trained on words: give it words, or set format")
		case s.Attributes == nil && p.Input.Attributes && p.Task != nil:
			observed, err := p.Task.Sequence(s.Tokens)
			if err != nil {
				return nil, nil, err
			}
			s.Attributes = observed.Attributes
		case s.Attributes == nil && p.Input.Attributes:
			s.Attributes = p.attributesNamedBy(s.Tokens)
			warnings = []string{"the model was trained on attributes, so each token is read as attribute names"}
		case len(s.Extra) < p.Input.Extra:
			p.guessExtra(s)
			warnings = []string{"the training data had more input columns, so each word takes those that it most often had there"}
			if len(p.Data.Train) == 0 {
				warnings = []string{"the training data had more input columns, which stay empty: give them, " +
					"or use the whole saved run, which can guess them"}
			}
		}
	}
	return sequences, warnings, nil
}

func (p *Problem) attributesNamedBy(tokens []string) [][]corpus.Attribute {
	attributes := make([][]corpus.Attribute, len(tokens))
	for i, token := range tokens {
		attributes[i] = []corpus.Attribute{}
		for _, name := range strings.Fields(token) {
			if _, known := p.Encoder.ID(name); !known {
				name = "w=" + name
			}
			attributes[i] = append(attributes[i], corpus.Attribute{Name: name, Value: 1})
		}
	}
	return attributes
}

func (p *Problem) guessExtra(s *corpus.Sequence) {
	words, given := p.lexicon(), len(s.Extra)
	s.Extra = slices.Clip(s.Extra)
	for range p.Input.Extra - given {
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

// unseen reports whether training lacked token i of a split's first sequence.
func (p *Problem) unseen(s *Split, i int) bool {
	word := s.Sequences[0].Tokens[i]
	if !p.Input.Attributes && len(p.Data.Train) > 0 {
		_, known := p.lexicon().extra[word]
		return !known
	}
	if _, known := p.Encoder.ID("w=" + word); known {
		return false
	}
	attributes, _ := s.Examples[0].Token(i)
	return len(attributes) == 0 || p.byWord
}
