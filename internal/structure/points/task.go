package points

// This file is the multiclass model: a label's score is its arrow · the point.

import (
	"iter"
	"math"

	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/numeric/kernel"
	"structlab/internal/numeric/lattice"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

// task implements [structure.Task], and [structure.Answers] for the point that is bound.
type task struct {
	list  []datasets.Point
	golds []int

	bound  int
	scores []float64
}

func newTask(list []datasets.Point, labels int) *task {
	t := &task{list: list, scores: make([]float64, labels)}
	for _, p := range list {
		t.golds = append(t.golds, p.Label)
	}
	return t
}

func (t *task) Shape() (rows, columns int)   { return 2, len(t.scores) }
func (t *task) Examples() int                { return len(t.list) }
func (t *task) Gold() learn.Output           { return t.golds[t.bound : t.bound+1] }
func (t *task) Score(y learn.Output) float64 { return t.scores[y[0]] }
func (t *task) Loss(y learn.Output) float64  { return t.cost(y[0]) }

func (t *task) Bind(example int, w learn.Weights) {
	t.bound = example
	for label := range t.scores {
		t.scores[label] = float64(t.list[example].X*w.At(0, label)) + float64(t.list[example].Y*w.At(1, label))
	}
}

func (t *task) cost(label int) float64 {
	if label == t.golds[t.bound] {
		return 0
	}
	return 1
}

// best returns the first of the labels that share the highest score + a × loss, and how many do.
func (t *task) best(a float64) (first, count int) {
	top := math.Inf(-1)
	for label, score := range t.scores {
		top = max(top, score+float64(a*t.cost(label)))
	}
	for label := len(t.scores) - 1; label >= 0; label-- {
		if t.scores[label]+float64(a*t.cost(label)) >= top-lattice.Tolerance(top) {
			first, count = label, count+1
		}
	}
	return first, count
}

func (t *task) Decode(a float64, dst learn.Output) learn.Output {
	label, _ := t.best(a)
	return append(dst[:0], label)
}

func (t *task) Tied(a float64) bool {
	_, count := t.best(a)
	return count > 1
}

func (t *task) AddFeatures(d *learn.Direction, c float64, y learn.Output) { t.add(d, c, y[0]) }

func (t *task) add(d *learn.Direction, c float64, label int) {
	d.Add(0, label, float64(c*t.list[t.bound].X))
	d.Add(1, label, float64(c*t.list[t.bound].Y))
}

func (t *task) AddResidual(d *learn.Direction) (logZ float64) {
	best, _ := t.best(0)
	top, total := t.scores[best], 0.0
	for _, score := range t.scores {
		total += kernel.Exp(score - top)
	}
	for label, score := range t.scores {
		t.add(d, 1-t.cost(label)-kernel.Exp(score-top)/total, label)
	}
	return top + kernel.Log(total)
}

// AppendRows leaves out a coordinate that is 0, whose weights cannot change the answer.
func (t *task) AppendRows(dst []int32) []int32 {
	for row, value := range [...]float64{t.list[t.bound].X, t.list[t.bound].Y} {
		if value != 0 {
			dst = append(dst, int32(row))
		}
	}
	return dst
}

func (t *task) Count() structure.Count    { return structure.Exactly(len(t.scores)) }
func (t *task) Best(k int) []learn.Output { return structure.BestOf(t, t.All(), k) }

func (t *task) Random(dice *random.Source) learn.Output {
	return learn.Output{dice.IntN(len(t.scores))}
}

func (t *task) All() iter.Seq[learn.Output] {
	return func(yield func(learn.Output) bool) {
		for label := 0; label < len(t.scores) && yield(learn.Output{label}); {
			label++
		}
	}
}
