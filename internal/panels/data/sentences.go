// Package data works out what the page's Data and Scores tabs show: a
// preview of files, pages of sentences, and the sentences behind a confusion.
package data

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/core/corpus"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

const (
	// passageLength is the most tokens in a passage, so that a page is small whatever the data.
	passageLength = 80
	longestPage   = 50
)

// A Passage is a sequence, or a stretch of a long one.
type Passage struct {
	Sentence int `json:"sentence"`
	// From is the position of the first token, in a sequence of Length.
	From      int      `json:"from"`
	Length    int      `json:"length"`
	Tokens    []string `json:"tokens"`
	Labels    []string `json:"labels"`
	Predicted []string `json:"predicted,omitempty"`
}

// Window asks for Count passages, starting at From.
type Window struct{ From, Count int }

// Page is a window on Total passages.
type Page struct {
	Total    int       `json:"total"`
	Passages []Passage `json:"passages"`
}

// add counts the stretches of a sequence that wanted accepts, and keeps those in the window.
func (p *Page) add(w Window, whole Passage, wanted func(Passage) bool) {
	for from := 0; from < len(whole.Tokens); from += passageLength {
		to := min(from+passageLength, len(whole.Tokens))
		part := Passage{
			Sentence: whole.Sentence, From: from, Length: len(whole.Tokens),
			Tokens: whole.Tokens[from:to], Labels: whole.Labels[from:to],
		}
		if whole.Predicted != nil {
			part.Predicted = whole.Predicted[from:to]
		}
		if !wanted(part) {
			continue
		}
		if p.Total >= w.From && len(p.Passages) < min(w.Count, longestPage) {
			p.Passages = append(p.Passages, part)
		}
		p.Total++
	}
}

// Sentences pages through the passages in which search is part of a token, in
// any letter case, or is a label.
func Sentences(sequences []corpus.Sequence, search string, w Window) Page {
	return find(len(sequences), func(i int) Passage {
		return Passage{Sentence: i, Tokens: sequences[i].Tokens, Labels: sequences[i].Labels}
	}, search, w)
}

// Examples is [Sentences] for one side of a problem's data, whatever its structure.
func Examples(p *lab.Problem, side Side, search string, w Window) Page {
	split := side.Of(p)
	if p.Kind.Shows(structure.SentencesView) {
		return Sentences(split.Sequences, search, w)
	}
	return find(split.Len(), func(i int) Passage { return passageOf(split, i) }, search, w)
}

func passageOf(split *lab.Split, i int) Passage {
	return Passage{Sentence: i, Tokens: split.Tokens(i), Labels: split.Gloss(i, split.Gold(i))}
}

func find(count int, example func(i int) Passage, search string, w Window) Page {
	search = norm.NFC.String(strings.TrimSpace(search))
	lower := strings.ToLower(search)
	holds := func(token string) bool { return strings.Contains(strings.ToLower(token), lower) }
	page := Page{Passages: []Passage{}}
	for i := range count {
		page.add(w, example(i), func(p Passage) bool {
			return slices.ContainsFunc(p.Tokens, holds) || slices.Contains(p.Labels, search)
		})
	}
	return page
}

// Side chooses the training or the held-out examples.
type Side struct{ HeldOut bool }

// Of returns that side of a problem.
func (s Side) Of(p *lab.Problem) *lab.Split {
	if s.HeldOut {
		return p.Test
	}
	return p.Train
}

// Position names one token of a problem's data.
type Position struct {
	Side
	Sentence, Token int
}

func (at Position) check(p *lab.Problem) error {
	sequences := at.Of(p).Sequences
	if at.Sentence < 0 || at.Sentence >= len(sequences) || at.Token < 0 || at.Token >= len(sequences[at.Sentence].Tokens) {
		return fmt.Errorf("there is no token %d in sequence %d: choose another", at.Token+1, at.Sentence+1)
	}
	return nil
}

// Attributes names what some features, or a template, would make of a token.
func Attributes(p *lab.Problem, at Position, features, template string) ([]corpus.Attribute, error) {
	if err := at.check(p); err != nil {
		return nil, err
	}
	encoder, err := corpus.NewEncoder(features, template)
	if err != nil {
		return nil, err
	}
	return encoder.Attributes(at.Of(p).Sequences[at.Sentence], at.Token)
}

var errNoSentences = errors.New("this run has no sentences: open a data file, or a run that was saved with its data")
