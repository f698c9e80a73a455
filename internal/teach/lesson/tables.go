package lesson

// This file measures typed tables. They take no steps, so a step counts iterations of EM.

import (
	"errors"
	"strings"

	"structlab/internal/panels/em"
	"structlab/internal/tables"
)

func (r *request) tablesAfter(iterations int) (*tables.Tables, error) {
	if iterations == 0 && !r.setup.Even {
		return r.Tables, nil
	}
	return r.setup.course.After(r.Run, em.Request{Iteration: iterations, Even: r.setup.Even}, r.job)
}

func (r *request) iteration() (em.Iteration, error) {
	return r.setup.course.Describe(r.Run, em.Request{Iteration: r.step, Even: r.setup.Even, WordCount: 1}, r.job)
}

func likelihood(r *request) (any, error) {
	it, err := r.iteration()
	if err != nil {
		return nil, err
	}
	return it.LogLikelihood[r.step], nil
}

// place finds a cell by the name that the page gives it.
func (r *request) place() (tables.Place, error) {
	t, name := r.Tables, strings.ReplaceAll(r.texts[0], "->", "→")
	for at := range t.Places {
		if t.Name(at) == name {
			return at, nil
		}
	}
	return tables.Place{}, errors.New("the tables have no cell '" + r.texts[0] + "': name one as in 'fish as N', 'N -> V', 'start -> N' or 'V -> end'")
}

// orCell makes a function of a weight read a cell, as it is written, if the run is of tables.
func orCell(trained function, read func(*request, tables.Place) (float64, error)) function {
	return function{trained.takes, func(r *request) (any, error) {
		if r.Tables == nil {
			return trained.give(r)
		}
		at, err := r.place()
		if err != nil {
			return nil, err
		}
		return read(r, at)
	}}
}

func cell(r *request, at tables.Place) (float64, error) {
	t, err := r.tablesAfter(r.step)
	if err != nil {
		return 0, err
	}
	return t.At(at), nil
}

// expectedCount is that of the iteration which ends at the step.
func expectedCount(r *request, at tables.Place) (float64, error) {
	if r.step == 0 {
		return 0, errors.New("EM's first counts are those of step 1")
	}
	it, err := r.setup.course.Describe(r.Run, em.Request{Iteration: r.step, Even: r.setup.Even, WordFrom: at.Row, WordCount: 1}, r.job)
	if err != nil {
		return 0, err
	}
	switch c := it.Counts; {
	case at.Grid == tables.StartGrid:
		return c.Start[at.Column], nil
	case at.Grid == tables.TransitionGrid:
		return c.Transition[at.Row][at.Column], nil
	case at.Grid == tables.EndGrid && c.End != nil:
		return c.End[at.Column], nil
	case at.Grid == tables.EmissionGrid:
		return c.Emission[0][at.Column], nil
	}
	return 0, errors.New("EM keeps no count of '" + r.texts[0] + "'")
}
