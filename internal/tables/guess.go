package tables

// This file gives EM somewhere to start for words that the tables do not have yet.

import (
	"strings"

	"structlab/internal/numeric/random"
)

// lean is how far a guess is from the word's share of the tokens, at most. With none, EM would be stuck.
const lean = 0.3

// Guess is a word's emissions, by label.
type Guess struct {
	Word  string            `json:"word"`
	Cells map[string]string `json:"cells"`
}

// Unlabelled is the text that EM learns from: the sequences, or else the sentence.
func (t *Tables) Unlabelled() string {
	if len(t.Sequences) == 0 {
		return t.Sentence
	}
	return strings.Join(t.Sequences, "\n")
}

// Unlisted returns the words that keep EM from starting, because they have no row.
func (t *Tables) Unlisted() (words []string) {
	if t.Positions || t.Scale != Probability || t.Has(UnseenGrid) {
		return nil
	}
	listed := indexOf(t.Words)
	for _, token := range Split(t.Unlabelled()) {
		if _, has := listed[token]; !has {
			words, listed[token] = append(words, token), 0
		}
	}
	return words
}

// Guesses has a row for each unlisted word: its share of the tokens, a little more under one label and less under another.
func (t *Tables) Guesses() (guesses []Guess) {
	tokens, counts, dice := Split(t.Unlabelled()), map[string]float64{}, random.New(1)
	for _, token := range tokens {
		counts[token]++
	}
	for i, word := range t.Unlisted() {
		guess := Guess{word, map[string]string{}}
		for j, label := range t.Labels {
			more := -lean * (0.5 + dice.Float64()/2)
			if j == i%len(t.Labels) {
				more = -more
			}
			guess.Cells[label] = format(counts[word]/float64(len(tokens))*(1+more), 2)
		}
		guesses = append(guesses, guess)
	}
	return guesses
}
