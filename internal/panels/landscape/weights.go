package landscape

// This file picks the weights that serve as a landscape's axes.

import (
	"errors"
	"slices"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/structure"
)

// listed bounds a list of weights to choose from.
const listed = 60

// Weights lists weights that could be an axis: without a search, those of the
// step's example, starting with the ones that it moves furthest. With one, those
// whose attribute and labels contain all its words, in any letter case.
func Weights(run *lab.Run, search string, job lab.Job) ([]lab.WeightName, error) {
	var cells []sandbox.Cell
	var err error
	if words := strings.Fields(strings.ToLower(search)); len(words) > 0 {
		cells = matching(run.Problem, words)
	} else {
		err = inspect(run, job, func(m *lab.Moment) error { cells = suggested(m, listed); return nil })
	}
	names := make([]lab.WeightName, len(cells))
	for i, cell := range cells {
		names[i] = run.Name(cell.Row, cell.Column)
	}
	return names, err
}

// inspect shows the run's last step, or its first at step 0.
func inspect(run *lab.Run, job lab.Job, show func(*lab.Moment) error) error {
	if run.Counts {
		return errors.New("the HMM counts, and takes no steps down a loss, so it has no landscape: choose another rule")
	}
	return sandbox.Before(run, job, func() error { return run.Preview(run.Rule(), show) })
}

func suggested(m *lab.Moment, count int) []sandbox.Cell {
	_, cells := sandbox.Moves(m, count)
	_, columns := m.Task.Shape()
	for _, row := range m.Task.(learn.Perturbable).AppendRows(nil) {
		for column := 0; column < columns && len(cells) < count; column++ {
			if cell := (sandbox.Cell{Row: int(row), Column: column}); !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func matching(p *lab.Problem, words []string) (cells []sandbox.Cell) {
	labels := make([]string, len(p.Labels))
	for i, label := range p.Labels {
		labels[i] = strings.ToLower(label)
	}
	for row := 0; row < p.Rows && len(cells) < listed; row++ {
		name := p.Name(row, 0)
		feature := strings.ToLower(name.Feature)
		if name.Kind != structure.Emission {
			feature += " " + string(name.Kind)
		}
		for column, label := range labels {
			missing := func(word string) bool { return !strings.Contains(feature, word) && !strings.Contains(label, word) }
			if p.Uses(row) && len(cells) < listed && !slices.ContainsFunc(words, missing) {
				cells = append(cells, sandbox.Cell{Row: row, Column: column})
			}
		}
	}
	return cells
}

// axesFor finds count different weights: those named, and for any that is nil or
// that this model lacks, the next that the step suggests. A model may have fewer.
func axesFor(p *lab.Problem, m *lab.Moment, names []*lab.WeightName, count int) []sandbox.Cell {
	unset := sandbox.Cell{Row: -1}
	cells := slices.Repeat([]sandbox.Cell{unset}, count)
	for i, name := range names[:min(count, len(names))] {
		if name == nil {
			continue
		}
		row, column, err := p.Locate(*name)
		if cell := (sandbox.Cell{Row: row, Column: column}); err == nil && p.Uses(row) && !slices.Contains(cells, cell) {
			cells[i] = cell
		}
	}
	for _, cell := range suggested(m, 2*count) {
		if i := slices.Index(cells, unset); i >= 0 && !slices.Contains(cells, cell) {
			cells[i] = cell
		}
	}
	return slices.DeleteFunc(cells, func(c sandbox.Cell) bool { return c == unset })
}

func rowsOf(cells []sandbox.Cell) (rows []int32) {
	for _, cell := range cells {
		rows = append(rows, int32(cell.Row))
	}
	return rows
}
