// Package tree is the structure whose answer is a dependency tree: a head for each
// word. It fits core/tree to the rest of the product. A sentence is a sequence whose
// one extra column has the tags, and whose labels are the heads' positions.
package tree

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"structlab/core/corpus"
	core "structlab/core/tree"
	"structlab/internal/datasets"
	"structlab/internal/structure"
)

// Kind describes the structure.
var Kind = structure.Kind{
	Description: structure.Description{
		ID: "tree", Finds: "a tree", In: "a sentence",
		Nouns: structure.Nouns{
			Learner: "parser", Example: "sentence", Token: "head", Mistake: "wrong head", Answers: "possible trees",
			Glosses: "Under each word is its right head: the word that it hangs from.", Faults: "wrong arcs",
		},
		Views:     []structure.View{structure.ArcsView, structure.TryView},
		Positions: true, Counted: true,
	},
	Prepare: prepare, Figure: "arcs", Trial: "parse",
}

const (
	// Every tree of a labelled sentence is listed, and 7 words have 3,876.
	mostLabelledWords = 7
	// The arcs of a longer typed sentence could not be told apart on a screen.
	mostTypedWords = 30
)

// model implements [structure.Structure], [structure.Reader], [structure.MistakeCounter] and [structure.Piecewise].
type model struct {
	structure.Features
	train *core.Task
}

func prepare(source *structure.Source) (p structure.Prepared, err error) {
	m := &model{Features: source.Vocabulary}
	if m.Features == nil {
		examples, err := examplesOf(source.Data.Train)
		if err != nil {
			return p, err
		}
		m.Features = core.Features(examples)
	}
	if slices.ContainsFunc(slices.Concat(source.Data.Train, source.Data.Test), func(s corpus.Sequence) bool { return s.Labels == nil }) {
		return p, errors.New("a sentence has no tree")
	}
	if p.Train, err = m.Read(source.Data.Train); err != nil {
		return p, err
	}
	p.Structure, m.train = m, p.Train.Task.(*core.Task)
	p.Test, err = m.Read(source.Data.Test)
	return p, err
}

func examplesOf(sequences []corpus.Sequence) ([]core.Example, error) {
	examples := make([]core.Example, len(sequences))
	for i, s := range sequences {
		most := mostTypedWords
		if s.Labels != nil {
			most = mostLabelledWords
		}
		if len(s.Tokens) > most {
			return nil, fmt.Errorf("the sentence has %d words, and at most %d can be parsed", len(s.Tokens), most)
		}
		x := &examples[i]
		for k, text := range s.Tokens {
			word := core.Word{Text: text, Tag: datasets.PartOfSpeech(text)}
			if len(s.Extra) > 0 {
				word.Tag = s.Extra[0][k]
			}
			x.Words = append(x.Words, word)
		}
		for _, label := range s.Labels {
			head, err := strconv.Atoi(label)
			if err != nil {
				return nil, fmt.Errorf("the head %q is not a word's position", label)
			}
			x.Heads = append(x.Heads, head)
		}
	}
	return examples, nil
}

func (m *model) Read(sequences []corpus.Sequence) (*structure.Split, error) {
	list, err := examplesOf(sequences)
	if err != nil {
		return nil, err
	}
	task, err := core.New(list, m.Features)
	return &structure.Split{Examples: &sentences{list, m.Features, task}, Task: task, Sequences: sequences}, err
}

// Unseen reports that no feature names the word. A file of weights alone has only those that are not 0.
func (m *model) Unseen(s *structure.Split, token int) bool {
	word := s.Tokens(0)[token]
	return !slices.ContainsFunc(m.Features, func(feature string) bool {
		return strings.HasSuffix(feature, " → "+word) || strings.HasPrefix(feature, word+" ← ")
	})
}

func (m *model) Vocabulary() int      { return len(m.Features) }
func (m *model) CountsMistakes() bool { return true }

func (m *model) PieceRows(token, head int) []int32 {
	if n := len(m.train.Words()); token < 0 || token >= n || head < 0 || head > n {
		return nil
	}
	return m.train.ArcRows(head, token+1)
}
