package segment

import (
	"iter"

	"structlab/core/learn"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

// spans implements [structure.Answers] for a signal of that many frames.
type spans struct {
	task   learn.Task
	frames int
}

func (s spans) Count() structure.Count { return structure.Exactly(s.frames * (s.frames + 1) / 2) }

// All goes in the order that settles ties: by offset, and then by onset.
func (s spans) All() iter.Seq[learn.Output] {
	return func(yield func(learn.Output) bool) {
		for offset := 1; offset <= s.frames; offset++ {
			for onset := range offset {
				if !yield(learn.Output{onset, offset}) {
					return
				}
			}
		}
	}
}

// Random picks two different boundaries.
func (s spans) Random(dice *random.Source) learn.Output {
	first, second := dice.IntN(s.frames+1), dice.IntN(s.frames)
	if second >= first {
		return learn.Output{first, second + 1}
	}
	return learn.Output{second, first}
}

func (s spans) Best(k int) []learn.Output { return structure.BestOf(s.task, s.All(), k) }
