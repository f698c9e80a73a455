package lab

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"

	"structlab/core/learn"
)

// Weights is the JSON form of weights and of their changes. A missing weight is 0.
type Weights struct {
	Labels     []string                      `json:"labels"`
	Emission   map[string]map[string]float64 `json:"emission"`
	Transition map[string]map[string]float64 `json:"transition"`
	Start      map[string]float64            `json:"start"`
	End        map[string]float64            `json:"end"`
}

// WeightKind is the part of a model that a weight belongs to.
type WeightKind string

// The kinds of weight. All of a segment's weights count as emissions.
const (
	Emission   WeightKind = "emission"
	Transition WeightKind = "transition"
	Start      WeightKind = "start"
	End        WeightKind = "end"
)

// WeightName names one weight.
type WeightName struct {
	Kind WeightKind `json:"kind"`
	// Feature is an emission's attribute, or the label that a transition leaves.
	Feature string `json:"feature,omitempty"`
	Label   string `json:"label"`
}

// maxWeight leaves room to add up and rescale weights that a user sets.
const maxWeight = 1e100

// All visits the listed weights, in a fixed order.
func (w *Weights) All(yield func(WeightName, float64) bool) {
	row := func(kind WeightKind, feature string, values map[string]float64) bool {
		for _, label := range sortedKeys(values) {
			if !yield(WeightName{kind, feature, label}, values[label]) {
				return false
			}
		}
		return true
	}
	table := func(kind WeightKind, rows map[string]map[string]float64) bool {
		return !slices.ContainsFunc(sortedKeys(rows), func(feature string) bool { return !row(kind, feature, rows[feature]) })
	}
	_ = table(Emission, w.Emission) && table(Transition, w.Transition) && row(Start, "", w.Start) && row(End, "", w.End)
}

// Name returns the name of the weight at a row and column.
func (p *Problem) Name(row, column int) WeightName {
	name := WeightName{Kind: Emission, Label: p.Labels[column]}
	switch {
	case p.Chain == nil:
		name.Feature = p.featureNames[row]
	case row < p.Chain.Attributes:
		name.Feature = p.Encoder.Name(row)
	case row == p.Chain.StartRow():
		name.Kind = Start
	case row == p.Chain.EndRow():
		name.Kind = End
	default:
		name.Kind, name.Feature = Transition, p.Labels[row-p.Chain.Attributes]
	}
	return name
}

// Locate is the inverse of Name.
func (p *Problem) Locate(name WeightName) (row, column int, err error) {
	if column = slices.Index(p.Labels, name.Label); column < 0 {
		return 0, 0, fmt.Errorf("there is no label %q: the labels are %s", name.Label, firstFew(p.Labels))
	}
	known := p.Chain != nil
	switch {
	case name.Kind == Emission && p.Chain == nil:
		row = slices.Index(p.featureNames, name.Feature)
		known = row >= 0
	case !known:
	case name.Kind == Emission:
		row, known = p.Encoder.ID(name.Feature)
	case name.Kind == Transition:
		from := slices.Index(p.Labels, name.Feature)
		row, known = p.Chain.TransitionRow(from), from >= 0
	case name.Kind == Start:
		row = p.Chain.StartRow()
	case name.Kind == End:
		row = p.Chain.EndRow()
	default:
		return 0, 0, fmt.Errorf("a weight's kind cannot be %q: choose emission, transition, start or end", name.Kind)
	}
	if !known {
		return 0, 0, fmt.Errorf("the model has no %s weights for %q", name.Kind, name.Feature)
	}
	return row, column, nil
}

// Uses reports whether a row's weights exist under the option transitions.
func (p *Problem) Uses(row int) bool { return p.Chain == nil || p.Chain.Uses(row) }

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
	return p.encodeRows(rows, 1, func(row int) []float64 {
		w.SumRows(values, rows[row:row+1], nil)
		return values
	})
}

// EncodeDirection writes c × d in the form of [Weights].
func (p *Problem) EncodeDirection(d *learn.Direction, c float64) json.RawMessage {
	return p.encodeRows(slices.Sorted(slices.Values(d.Rows())), c, d.Row)
}

// encodeRows writes the JSON itself, because maps of millions of weights would
// take several times the memory. The rows are in order, and so are their kinds.
func (p *Problem) encodeRows(rows []int32, c float64, values func(row int) []float64) json.RawMessage {
	labels := make([][]byte, len(p.Labels))
	for i, label := range p.Labels {
		labels[i] = quote(label)
	}
	out := append([]byte(`{"labels":`), quote(p.Labels)...)
	for _, kind := range []WeightKind{Emission, Transition, Start, End} {
		out = append(out, `,"`+kind+`":{`...)
		for ; len(rows) > 0; rows = rows[1:] {
			name := p.Name(int(rows[0]), 0)
			if name.Kind != kind {
				break
			}
			row := values(int(rows[0]))
			switch {
			case kind == Start || kind == End:
				out = appendEntries(out, labels, c, row)
			case slices.ContainsFunc(row, func(x float64) bool { return c*x != 0 }):
				out = append(append(separate(out), quote(name.Feature)...), ":{"...)
				out = append(appendEntries(out, labels, c, row), '}')
			}
		}
		out = append(out, '}')
	}
	return append(out, '}')
}

func appendEntries(out []byte, labels [][]byte, c float64, row []float64) []byte {
	for column, x := range row {
		if c*x != 0 {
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
