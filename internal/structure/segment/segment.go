// Package segment is the structure whose answer is one stretch of a signal: an
// onset and an offset. It fits core/segment to the rest of the product.
package segment

import (
	"slices"
	"strconv"

	"structlab/core/learn"
	core "structlab/core/segment"
	"structlab/internal/structure"
)

// Kind describes the structure.
var Kind = structure.Kind{
	Description: structure.Description{
		ID: "segment", Finds: "a segment", In: "a signal",
		Nouns: structure.Nouns{Learner: "model", Example: "signal", Token: "frame", Mistake: "mistake", Answers: "possible answers"},
		Views: []structure.View{structure.SignalView, structure.QuizView},
		Parts: []string{"onset", "offset"},
	},
	Prepare: prepare, Codec: codec{}, Figure: "picture",
}

// model is the weights' names, and the training signals for the views that draw one.
type model struct {
	structure.Features
	train []core.Example
}

// Signal implements [structure.Signals].
func (m model) Signal(example int) core.Example { return m.train[example] }

func prepare(source *structure.Source) (p structure.Prepared, err error) {
	options := core.Options{Channels: source.Task.Channels, Tolerance: source.Task.Tolerance}
	train, err := newSignals(source.Data.TrainRecords, options)
	if err != nil {
		return p, err
	}
	test, err := newSignals(source.Data.TestRecords, options)
	if err != nil {
		return p, err
	}
	return structure.Prepared{
		Structure: model{train.task.FeatureNames(), train.list},
		Train:     &structure.Split{Examples: train, Task: train.task},
		Test:      &structure.Split{Examples: test, Task: test.task},
	}, nil
}

// signals implements [structure.Examples]. A signal's tokens are its frames.
type signals struct {
	list    []core.Example
	options core.Options
	task    *core.Task
}

func newSignals(records []any, options core.Options) (s *signals, err error) {
	s = &signals{list: structure.Records[core.Example](records), options: options}
	s.task, err = core.New(s.list, options)
	return s, err
}

func (s *signals) Size(i int) int          { return len(s.list[i].Frames) }
func (s *signals) Gold(i int) learn.Output { return s.list[i].Gold.Output() }

func (s *signals) Tokens(i int) []string {
	tokens := make([]string, s.Size(i))
	for frame := range tokens {
		tokens[frame] = strconv.Itoa(frame)
	}
	return tokens
}

func (s *signals) Spell(i int, y learn.Output) []string {
	names := slices.Repeat([]string{"out"}, s.Size(i))
	for frame := y[0]; frame < y[1]; frame++ {
		names[frame] = "in"
	}
	return names
}

func (s *signals) Loss(_ int, y learn.Output) float64 { return s.task.Loss(y) }

// Mistake forgives a boundary that misses by no more than the tolerance.
func (s *signals) Mistake(_ int, y learn.Output) bool { return s.task.Loss(y) > 0 }

func (s *signals) Wrong(i int, y learn.Output) int {
	gold := s.list[i].Gold
	shared := max(0, min(gold.Offset, y[1])-max(gold.Onset, y[0]))
	return gold.Offset - gold.Onset + y[1] - y[0] - 2*shared
}

func (s *signals) Answers(i int) structure.Answers { return spans{s.task, s.Size(i)} }

func (s *signals) Work(i int) int { return 4 * s.SampleWork(i) }

func (s *signals) SampleWork(i int) int {
	rows, _ := s.task.Shape()
	return s.Size(i) * (s.Size(i) + rows)
}

// Excerpt keeps every row, since each signal uses them all.
func (s *signals) Excerpt(chosen []int, _ []int32) (structure.Task, []int32, error) {
	rows, _ := s.task.Shape()
	task, err := core.New(structure.Pick(s.list, chosen), s.options)
	return task, structure.Upto[int32](rows), err
}
