package tree

// This file lists every tree of a short sentence.

import (
	"iter"
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

// trees implements [structure.Answers].
type trees struct {
	task learn.Task
	all  []learn.Output
}

func (t trees) Count() structure.Count    { return structure.Exactly(len(t.all)) }
func (t trees) Best(k int) []learn.Output { return structure.BestOf(t.task, t.All(), k) }

func (t trees) Random(dice *random.Source) learn.Output {
	return slices.Clone(t.all[dice.IntN(len(t.all))])
}

func (t trees) All() iter.Seq[learn.Output] { return slices.Values(t.all) }

// treesOf returns the trees of n words, in the order that settles ties.
func treesOf(n int) (all []learn.Output) {
	// span is a stretch of words that must be covered by subtrees which hang from head.
	type span struct{ from, to, head int }
	heads := make(learn.Output, n)
	var cover func(todo []span)
	// hang makes one subtree of the words from and to, in every way.
	hang := func(from, to, head int, todo []span) {
		for word := from; word <= to; word++ {
			heads[word-1] = head
			cover(append(slices.Clip(todo), span{from, word - 1, word}, span{word + 1, to, word}))
		}
	}
	cover = func(todo []span) {
		for len(todo) > 0 && todo[0].from > todo[0].to {
			todo = todo[1:]
		}
		if len(todo) == 0 {
			all = append(all, slices.Clone(heads))
			return
		}
		s := todo[0]
		for end := s.from; end <= s.to; end++ {
			hang(s.from, end, s.head, append(slices.Clip(todo[1:]), span{end + 1, s.to, s.head}))
		}
	}
	hang(1, n, 0, nil)
	slices.SortFunc(all, slices.Compare)
	return all
}
