package worksheet

// This file stores what a sheet asks, so that it can be marked later without
// the data, the seed or the way in which it was drawn.

import (
	"cmp"
	"errors"
	"slices"

	"structlab/core/corpus"
	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/teach/homework"
)

// Exercise is all that a sheet is worked from. Its JSON is part of an assignment's file.
type Exercise struct {
	Options lab.Options `json:"options"`
	// Examples are taken in order, and again from the first if there are more steps.
	Examples []corpus.Sequence `json:"examples"`
	Steps    int               `json:"steps"`
	// Weights are those before step 1, with the rows and columns that the sheet prints.
	Weights homework.Table `json:"weights"`
	// Excerpts says that the examples are cut from longer ones.
	Excerpts bool `json:"excerpts,omitempty"`
}

// Exercise returns what the sheet asks.
func (w *Worksheet) Exercise() Exercise {
	return Exercise{w.options, w.problem.Data.Train, len(w.steps), w.initial, w.excerpts}
}

// Problem returns the sheet's examples, ready to decode.
func (w *Worksheet) Problem() *lab.Problem { return w.problem }

// Rows lists the problem's rows of weights that the sheet prints.
func (w *Worksheet) Rows() []int { return w.rows }

var errDamaged = errors.New("its examples and weights do not fit together")

// Open works a stored exercise again.
func Open(e Exercise) (*Worksheet, error) {
	kind, err := e.Options.Kind()
	if err != nil {
		return nil, err
	}
	if err := checkSheet(e.Options, kind, e.Steps); err != nil {
		return nil, err
	}
	if len(e.Options.Labels) > maxLabels || slices.ContainsFunc(e.Examples, func(s corpus.Sequence) bool {
		return len(s.Tokens) == 0 || len(s.Tokens) > maxTokens || len(s.Labels) != len(s.Tokens)
	}) {
		return nil, errDamaged
	}
	w, run, err := begin(e.Options, e.Examples)
	if err != nil {
		return nil, err
	}
	if len(e.Weights) != len(w.rows) || slices.ContainsFunc(e.Weights, func(row []float64) bool { return len(row) != len(run.Labels) }) {
		return nil, errDamaged
	}
	w.excerpts = e.Excerpts
	return w, cmp.Or(w.setWeights(run, func(i, column int) float64 { return e.Weights[i][column] }), w.work(run, e.Steps))
}

// begin returns a sheet with no steps yet, and the run that is to take them.
func begin(o lab.Options, examples []corpus.Sequence) (*Worksheet, *lab.Run, error) {
	p, err := lab.NewProblem(&o, lab.Data{Data: datasets.Data{Train: examples}}, nil)
	if err != nil {
		return nil, nil, err
	}
	run, err := lab.NewRun(p, o, nil)
	if err != nil {
		return nil, nil, err
	}
	rows, err := rowsInUse(p)
	return &Worksheet{options: run.Options(), rule: run.Options().Descriptor(), problem: p, rows: rows}, run, err
}

func (w *Worksheet) setWeights(run *lab.Run, value func(i, column int) float64) error {
	for i, row := range w.rows {
		for column := range run.Labels {
			if err := run.Edit(run.Name(row, column), value(i, column)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *Worksheet) work(run *lab.Run, steps int) (err error) {
	w.initial = w.table(run.Current().At)
	for ; err == nil && steps > 0; steps-- {
		err = run.StepWith(w.record)
	}
	return err
}
