package lab

// An accented letter can be spelled as one character or as two. The readers always
// use the first form (NFC), so this file gives that form to the names in the
// options too.

import (
	"golang.org/x/text/unicode/norm"

	"structlab/internal/structure"
)

// compose spells the labels and attributes that the options name as the readers
// spell them, in NFC. It replaces the lists and tables, which callers may share.
func (o *Options) compose() {
	o.Labels, o.Costs = composeList(o.Labels), composeTable(o.Costs)
	if w := o.Init; w != nil {
		o.Init = &Weights{
			Labels: composeList(w.Labels), Emission: composeTable(w.Emission), Transition: composeTable(w.Transition),
			Start: composeKeys(w.Start), End: composeKeys(w.End), Unseen: composeKeys(w.Unseen),
		}
	}
}

func composeList(names []string) (composed []string) {
	for _, name := range names {
		composed = append(composed, norm.NFC.String(name))
	}
	return composed
}

func composeTable(table map[string]map[string]float64) map[string]map[string]float64 {
	if table == nil {
		return nil
	}
	composed := make(map[string]map[string]float64, len(table))
	for _, name := range structure.SortedKeys(table) {
		composed[norm.NFC.String(name)] = composeKeys(table[name])
	}
	return composed
}

// composeKeys copies a row only if it must, as a large model has many.
func composeKeys(row map[string]float64) map[string]float64 {
	isComposed := true
	for name := range row {
		isComposed = isComposed && norm.NFC.IsNormalString(name)
	}
	if isComposed {
		return row
	}
	composed := make(map[string]float64, len(row))
	for _, name := range structure.SortedKeys(row) {
		composed[norm.NFC.String(name)] = row[name]
	}
	return composed
}
