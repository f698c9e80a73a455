package tree

// This file defines a sentence, and the features of an arc in it.

import (
	"fmt"
	"slices"
)

// maxWords keeps the chart, which grows with the cube of the length, to a few megabytes.
const maxWords = 100

// Word is a word with its part of speech, such as NOUN.
type Word struct {
	Text string `json:"text"`
	Tag  string `json:"tag"`
}

// Example is a sentence with its right tree.
type Example struct {
	Words []Word
	// Heads has each word's head: its position from 1, or 0 for the root. It may be
	// nil for a sentence that is only decoded, with a = 0.
	Heads []int
}

// Features lists the features of every possible arc in the examples, each once:
// the lengths, then the pairs of tags, then those that name a word.
func Features(examples []Example) []string {
	var tagged, worded []string
	for _, x := range examples {
		eachArc(len(x.Words), func(head, word int) {
			names := arcFeatures(x.Words, head, word)
			tagged, worded = append(tagged, names[0]), append(worded, names[1])
		})
	}
	slices.Sort(tagged)
	slices.Sort(worded)
	// A word may be spelled like a tag, and the two then share a weight.
	worded = slices.DeleteFunc(worded, func(name string) bool {
		_, found := slices.BinarySearch(tagged, name)
		return found
	})
	return slices.Concat(lengths, slices.Compact(tagged), slices.Compact(worded))
}

// With finer lengths, the article in "with a spoon" could tell it from "with noodles".
var lengths = []string{"length 1", "length 2+"}

// arcFeatures writes the two ends in the order of the sentence, with the arrow pointing at the word.
func arcFeatures(words []Word, head, word int) []string {
	w := words[word-1]
	if head == 0 {
		return []string{"ROOT → " + w.Tag, "ROOT → " + w.Text}
	}
	tag, length := words[head-1].Tag, lengths[min(max(head-word, word-head), len(lengths))-1]
	if head < word {
		return []string{tag + " → " + w.Tag, tag + " → " + w.Text, length}
	}
	return []string{w.Tag + " ← " + tag, w.Text + " ← " + tag, length}
}

// eachArc visits the arcs that some tree of n words has, which is all but those from a word to itself.
func eachArc(n int, visit func(head, word int)) {
	for word := 1; word <= n; word++ {
		for head := range n + 1 {
			if head != word {
				visit(head, word)
			}
		}
	}
}

func (x Example) check() error {
	n := len(x.Words)
	switch {
	case n == 0 || n > maxWords:
		return fmt.Errorf("it has %d words, and needs from 1 to %d", n, maxWords)
	case x.Heads == nil:
		return nil
	case len(x.Heads) != n:
		return fmt.Errorf("it has %d words and %d heads, and needs a head for each word", n, len(x.Heads))
	}
	roots := 0
	for i, head := range x.Heads {
		if head < 0 || head > n {
			return fmt.Errorf("word %d has the head %d, which is not from 0 to %d", i+1, head, n)
		}
		if head == 0 {
			roots++
		}
	}
	if roots != 1 {
		return fmt.Errorf("%d words hang from the root, and exactly one must", roots)
	}
	return checkProjective(x.Heads)
}

// checkProjective requires every word under an arc to descend from the arc's head. No arcs then cross.
func checkProjective(heads []int) error {
	descends := func(word, from int) bool {
		for steps := 0; word != from && word != 0 && steps < len(heads); steps++ {
			word = heads[word-1]
		}
		return word == from
	}
	for word := 1; word <= len(heads); word++ {
		if !descends(word, 0) {
			return fmt.Errorf("the heads from word %d go round in a circle, and never reach the root", word)
		}
	}
	for i, head := range heads {
		for under := min(head, i+1) + 1; under < max(head, i+1); under++ {
			if !descends(under, head) {
				return fmt.Errorf("the arc from word %d to word %d crosses another, so the tree is not projective", head, i+1)
			}
		}
	}
	return nil
}
