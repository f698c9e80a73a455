package structure

// This file names weights. The weights are a matrix, but users, links and files
// refer to one by its kind, its feature and its label.

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Weights is the JSON form of weights and of their changes. A missing weight is 0.
type Weights struct {
	Labels     []string                      `json:"labels"`
	Emission   map[string]map[string]float64 `json:"emission"`
	Transition map[string]map[string]float64 `json:"transition"`
	Start      map[string]float64            `json:"start"`
	End        map[string]float64            `json:"end"`
	// Unseen is the emission of a word that training lacked. Only a rule that counts has one.
	Unseen map[string]float64 `json:"unseen,omitempty"`
}

// Under [Options.WordsOnly], all the words that training lacks have the attribute UnseenWord, which is in UnseenRow.
const (
	UnseenWord = "(unseen)"
	UnseenRow  = 0
)

// WeightKind is the part of a model that a weight belongs to.
type WeightKind string

// The kinds of weight. A structure without links between labels has only emissions.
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

// All visits the listed weights, in a fixed order.
func (w *Weights) All(yield func(WeightName, float64) bool) {
	row := func(kind WeightKind, feature string, values map[string]float64) bool {
		for _, label := range SortedKeys(values) {
			if !yield(WeightName{kind, feature, label}, values[label]) {
				return false
			}
		}
		return true
	}
	table := func(kind WeightKind, rows map[string]map[string]float64) bool {
		return !slices.ContainsFunc(SortedKeys(rows), func(feature string) bool { return !row(kind, feature, rows[feature]) })
	}
	_ = table(Emission, w.Emission) && table(Transition, w.Transition) && row(Start, "", w.Start) && row(End, "", w.End)
}

// SortedKeys lists a table's names by code point, so that no result depends on a map's order.
func SortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// NoSuchRow is the error of [Structure.FindRow] for a feature that the weights lack.
func NoSuchRow(kind WeightKind, feature string) error {
	return fmt.Errorf("the model has no %s weights for %q", kind, feature)
}

// FewOf lists some names for a message, and counts the rest.
func FewOf(names []string) string {
	const few = 8
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
}

// Features is the simplest [Structure]: one column of weights, with a row for each
// of these names. It takes each feature, and each mistake, to be of about size 1.
type Features []string

// Columns implements [Structure].
func (Features) Columns() []string { return []string{"weight"} }

// Attributes implements [Structure].
func (f Features) Attributes() int { return len(f) }

// Vocabulary implements [Structure].
func (Features) Vocabulary() int { return 0 }

// RowName implements [Structure].
func (f Features) RowName(row int) (WeightKind, string) { return Emission, f[row] }

// FindRow implements [Structure].
func (f Features) FindRow(kind WeightKind, feature string) (int, error) {
	if row := slices.Index(f, feature); kind == Emission && row >= 0 {
		return row, nil
	}
	return 0, NoSuchRow(kind, feature)
}

// Uses implements [Structure].
func (Features) Uses(int) bool { return true }

// FeatureSize implements [Structure].
func (f Features) FeatureSize() float64 { return float64(len(f)) }

// LossUnit implements [Structure].
func (Features) LossUnit() float64 { return 1 }
