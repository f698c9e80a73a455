// Package sandbox copies a few training examples, and the weights that they use,
// out of a run. Other weights can then be tried on them at a cost that does not
// depend on the size of the model, and without touching the run.
package sandbox

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
)

// Vector holds an excerpt's weights row after row, padded with zeros for the kernels.
type Vector []float64

// Excerpt is a task of its own, whose example i is the i-th of those chosen.
type Excerpt struct {
	Task  learn.Task
	Model *learn.Model
	// rows holds, in order, the problem's row for each of the excerpt's.
	rows    []int32
	columns int
	loaded  Vector
}

// New copies training examples, with the rows that they use and any extra ones.
func New(p *lab.Problem, examples []int, extra []int32) (e *Excerpt, err error) {
	e = &Excerpt{columns: len(p.Labels)}
	e.Task, e.rows, err = p.Train.Excerpt(examples, extra)
	e.Model, e.loaded = learn.NewModel(len(e.rows), e.columns, false), e.Zero()
	return e, err
}

// Zero returns a new vector of zeros.
func (e *Excerpt) Zero() Vector { return make(Vector, kernel.Pad(len(e.rows)*e.columns)) }

// Index returns the place in a vector of a weight of the problem, whose row the excerpt has.
func (e *Excerpt) Index(row, column int) int {
	place, _ := slices.BinarySearch(e.rows, int32(row))
	return place*e.columns + column
}

// Gather makes a vector from a function of the problem's rows and columns, such as [learn.Weights.At].
func (e *Excerpt) Gather(at func(row, column int) float64) Vector {
	v := e.Zero()
	for place, row := range e.rows {
		for column := range e.columns {
			v[place*e.columns+column] = at(int(row), column)
		}
	}
	return v
}

// Load gives the excerpt's model these weights.
func (e *Excerpt) Load(v Vector) learn.Weights {
	for i, value := range v {
		if value != e.loaded[i] {
			e.loaded[i] = value
			e.Model.Set(i/e.columns, i%e.columns, value)
		}
	}
	return e.Model.Weights()
}
