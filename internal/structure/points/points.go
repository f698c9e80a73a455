// Package points is the smallest structure: the answer is one label for a point in
// a plane. Each label has a weight for x and one for y, and no bias, so its weights
// are an arrow and every boundary goes through the origin.
package points

import (
	"errors"
	"slices"

	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/structure"
)

// Kind describes the structure.
var Kind = structure.Kind{
	Description: structure.Description{
		ID: "points", Finds: "one label", In: "a plane of points",
		Nouns: structure.Nouns{Learner: "model", Example: "point", Token: "point", Mistake: "mistake", Answers: "ways to label it", Column: "arrow"},
		Views: []structure.View{structure.PlaneView}, Labelled: true,
	},
	Prepare: prepare, Figure: "plane",
}

// model implements [structure.Structure], [structure.Reader] and [structure.MistakeCounter].
type model struct {
	structure.Features
	task *datasets.Task
}

func prepare(source *structure.Source) (p structure.Prepared, err error) {
	m := model{structure.Features{"x", "y"}, source.Task}
	unlabelled := func(s corpus.Sequence) bool { return len(s.Labels) != 1 || !slices.Contains(m.Columns(), s.Labels[0]) }
	if slices.ContainsFunc(slices.Concat(source.Data.Train, source.Data.Test), unlabelled) {
		return p, errors.New("a point has no label")
	}
	p.Structure = m
	if p.Train, err = m.split(source.Data.Train); err == nil {
		p.Test, err = m.split(source.Data.Test)
	}
	return p, err
}

func (m model) Columns() []string                 { return m.task.Labels }
func (m model) CountsMistakes() bool              { return true }
func (m model) Unseen(*structure.Split, int) bool { return false }

// Read takes each point from its token, such as "0.5,-1.2".
func (m model) Read(typed []corpus.Sequence) (_ *structure.Split, err error) {
	sequences := make([]corpus.Sequence, len(typed))
	for i := range typed {
		if sequences[i], err = m.task.Sequence(typed[i].Tokens); err != nil {
			return nil, err
		}
	}
	return m.split(sequences)
}

func (m model) split(sequences []corpus.Sequence) (*structure.Split, error) {
	list, err := datasets.PointsOf(sequences)
	t := newTask(list, len(m.Columns()))
	return &structure.Split{Examples: examples{t, sequences, m.Columns()}, Task: t, Sequences: sequences}, err
}

// examples implements [structure.Examples]. A point is one token.
type examples struct {
	task      *task
	sequences []corpus.Sequence
	labels    []string
}

func (e examples) Size(int) int                         { return 1 }
func (e examples) Tokens(i int) []string                { return e.sequences[i].Tokens }
func (e examples) Gold(i int) learn.Output              { return e.task.golds[i : i+1] }
func (e examples) Spell(_ int, y learn.Output) []string { return []string{e.labels[y[0]]} }
func (e examples) Loss(_ int, y learn.Output) float64   { return e.task.Loss(y) }
func (e examples) Mistake(_ int, y learn.Output) bool   { return e.task.Loss(y) > 0 }
func (e examples) Wrong(_ int, y learn.Output) int      { return int(e.task.Loss(y)) }
func (e examples) Answers(int) structure.Answers        { return e.task }
func (e examples) Work(i int) int                       { return 20 * e.SampleWork(i) }
func (e examples) SampleWork(int) int                   { return 2 * len(e.labels) }

func (e examples) Excerpt(chosen []int, _ []int32) (structure.Task, []int32, error) {
	return newTask(structure.Pick(e.task.list, chosen), len(e.labels)), []int32{0, 1}, nil
}
