package lab

// This file converts between the weight matrix and weights by name: it sets
// initial weights, and writes weights as JSON.

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"

	"structlab/core/learn"
	"structlab/internal/structure"
)

// The names of weights belong to the structures, and are used wherever a run is.
type (
	// Weights is the JSON form of weights and of their changes.
	Weights = structure.Weights
	// WeightName names one weight.
	WeightName = structure.WeightName
	// WeightKind is the part of a model that a weight belongs to.
	WeightKind = structure.WeightKind
)

// maxWeight leaves room to add up and rescale weights that a user sets.
const maxWeight = 1e100

// Name returns the name of the weight at a row and column.
func (p *Problem) Name(row, column int) WeightName {
	kind, feature := p.RowName(row)
	return WeightName{Kind: kind, Feature: feature, Label: p.Labels[column]}
}

// Locate is the inverse of Name.
func (p *Problem) Locate(name WeightName) (row, column int, err error) {
	if column = slices.Index(p.Labels, name.Label); column < 0 {
		return 0, 0, fmt.Errorf("there is no label %q: the labels are %s", name.Label, structure.FewOf(p.Labels))
	}
	row, err = p.FindRow(name.Kind, name.Feature)
	return row, column, err
}

func checkWeight(value float64) error {
	if math.Abs(value) <= maxWeight {
		return nil
	}
	return fmt.Errorf("a weight must be a number no further from 0 than %v, not %v", maxWeight, value)
}

// setInitial writes initial weights into a zero model, and reports whether it
// left out any that the model does not have.
func (p *Problem) setInitial(model *learn.Model, init *Weights) (dropped bool, err error) {
	if init == nil {
		return false, nil
	}
	for name, value := range init.All {
		row, column, err := p.Locate(name)
		if err == nil {
			err = checkWeight(value)
		}
		if err != nil {
			return false, fmt.Errorf("the initial weights: %w", err)
		}
		if p.Uses(row) {
			model.Set(row, column, value)
		} else {
			dropped = dropped || value != 0
		}
	}
	return dropped, nil
}

// EncodeWeights writes all of w in the form of [Weights].
func (p *Problem) EncodeWeights(w learn.Weights) json.RawMessage {
	rows, values := make([]int32, p.Rows), make([]float64, len(p.Labels))
	for i := range rows {
		rows[i] = int32(i)
	}
	read := func(row int) []float64 {
		w.SumRows(values, rows[row:row+1], nil)
		return values
	}
	return p.encodeRows(rows, 1, p.Counts, read)
}

// EncodeDirection writes c × d in the form of [Weights].
func (p *Problem) EncodeDirection(d *learn.Direction, c float64) json.RawMessage {
	return p.encodeRows(slices.Sorted(slices.Values(d.Rows())), c, false, d.Row)
}

// encodeRows writes the JSON itself, because maps of millions of weights would
// take several times the memory. The rows are in order, and so are their kinds.
// Zeros are left out unless it is asked for all: a word without weights would be taken for unseen.
func (p *Problem) encodeRows(rows []int32, c float64, all bool, values func(row int) []float64) json.RawMessage {
	labels := make([][]byte, len(p.Labels))
	for i, label := range p.Labels {
		labels[i] = quote(label)
	}
	out := append([]byte(`{"labels":`), quote(p.Labels)...)
	if p.Counts && len(rows) > 0 && rows[0] == structure.UnseenRow {
		out = append(appendEntries(append(out, `,"unseen":{`...), labels, c, all, values(structure.UnseenRow)), '}')
		rows = rows[1:]
	}
	for _, kind := range []WeightKind{structure.Emission, structure.Transition, structure.Start, structure.End} {
		out = append(out, `,"`+kind+`":{`...)
		for ; len(rows) > 0; rows = rows[1:] {
			name := p.Name(int(rows[0]), 0)
			if name.Kind != kind {
				break
			}
			row := values(int(rows[0]))
			switch {
			case kind == structure.Start || kind == structure.End:
				out = appendEntries(out, labels, c, all, row)
			case all || slices.ContainsFunc(row, func(x float64) bool { return c*x != 0 }):
				out = append(append(separate(out), quote(name.Feature)...), ":{"...)
				out = append(appendEntries(out, labels, c, all, row), '}')
			}
		}
		out = append(out, '}')
	}
	return append(out, '}')
}

func appendEntries(out []byte, labels [][]byte, c float64, all bool, row []float64) []byte {
	for column, x := range row {
		if all || c*x != 0 {
			out = append(append(separate(out), labels[column]...), ':')
			out = strconv.AppendFloat(out, c*x, 'g', -1, 64)
		}
	}
	return out
}

func separate(out []byte) []byte {
	if out[len(out)-1] == '{' {
		return out
	}
	return append(out, ',')
}

func quote[T string | []string](text T) []byte {
	quoted, _ := json.Marshal(text) // text always encodes
	return quoted
}
