package corpus

// This file gives each attribute's name a number, which is its row in the weights.

import (
	"fmt"
	"slices"

	"structlab/core/chain"
	"structlab/internal/limits"
	"structlab/internal/names"
)

// absent stands for an attribute that a token lacks, or that is unknown.
const absent = -1

// A numbering looks attributes up by name for one call of an Encoder.
type numbering struct {
	table *names.Table
	learn bool
	// labels is at most the number of labels that each new attribute needs weights for.
	labels int
	// distinct promises that no token gets the same attribute twice.
	distinct bool
	// gaps says that some attribute has been absent, so that pack must look for them.
	gaps bool
	name []byte
	err  error // the limit that stopped learning
}

// id returns the number of n.name, or absent.
func (n *numbering) id() int32 {
	if n.learn && n.err == nil {
		id := n.table.Add(n.name)
		n.err = limits.Attributes(n.table.Len(), n.table.Size())
		if id&1023 == 1023 && n.err == nil {
			n.err = n.checkWeights()
		}
		return id
	}
	return n.table.Find(n.name)
}

// checkWeights stops the numbering of attributes that no model could hold.
func (n *numbering) checkWeights() error {
	if err := limits.Weights(n.table.Len(), n.labels); err != nil {
		return fmt.Errorf("at least %w", err)
	}
	return nil
}

// sampledLabels counts the labels of enough sequences to have met most of them.
func sampledLabels(seqs []Sequence) int {
	const samples, perSample = 200, 50
	seen := map[string]bool{}
	for i := 0; i < len(seqs); i += 1 + len(seqs)/samples {
		for _, label := range seqs[i].Labels[:min(len(seqs[i].Labels), perSample)] {
			seen[label] = true
		}
	}
	return min(len(seen), limits.MaxLabels)
}

// spelled returns the number of the attribute that f gives token i.
func (n *numbering) spelled(f *feature, seq *Sequence, i int) int32 {
	name, ok := f.appendName(n.name[:0], seq, i)
	id := int32(absent)
	if n.name = name; ok {
		id = n.id()
	}
	n.gaps = n.gaps || id == absent
	return id
}

// pack makes an Input, in place, of the same number of ids for each token.
func (n *numbering) pack(ids, starts []int32) chain.Input {
	x := chain.Input{Starts: starts, Attributes: ids}
	width := len(ids) / max(1, x.Len())
	for i := range starts {
		starts[i] = int32(i * width)
	}
	if n.gaps {
		dropAbsent(&x)
	}
	if !n.distinct {
		addRepeats(&x)
	}
	return x
}

// listed encodes attributes that came with the data.
func (n *numbering) listed(tokens [][]Attribute) chain.Input {
	total, weighted := 0, false
	for _, attributes := range tokens {
		total += len(attributes)
		weighted = weighted || slices.ContainsFunc(attributes, func(a Attribute) bool { return a.Value != 1 })
	}
	x := chain.Input{Starts: make([]int32, 1, len(tokens)+1), Attributes: make([]int32, 0, total)}
	if weighted {
		x.Values = make([]float64, 0, total)
	}
	for _, attributes := range tokens {
		for _, a := range attributes {
			if a.Value == 0 {
				continue
			}
			n.name = append(n.name[:0], a.Name...)
			if id := n.id(); id != absent {
				x.Attributes = append(x.Attributes, id)
				if weighted {
					x.Values = append(x.Values, a.Value)
				}
			}
		}
		x.Starts = append(x.Starts, int32(len(x.Attributes)))
	}
	addRepeats(&x)
	return x
}

// dropAbsent closes the gaps that absent attributes leave.
func dropAbsent(x *chain.Input) {
	var kept, from int32
	for i, to := range x.Starts[1:] {
		for k := from; k < to; k++ {
			if x.Attributes[k] == absent {
				continue
			}
			x.Attributes[kept] = x.Attributes[k]
			if x.Values != nil {
				x.Values[kept] = x.Values[k]
			}
			kept++
		}
		from, x.Starts[i+1] = to, kept
	}
	x.Attributes = x.Attributes[:kept:kept]
	if x.Values != nil {
		x.Values = x.Values[:kept:kept]
	}
}

// addRepeats merges the attributes that occur twice on a token.
func addRepeats(x *chain.Input) {
	var first names.Memo // where each attribute first occurs on this token
	repeated := false
	for i := range x.Len() {
		first.Reset()
		for k := x.Starts[i]; k < x.Starts[i+1]; k++ {
			at, found := first.Get(uint64(x.Attributes[k]))
			if !found {
				first.Put(uint64(x.Attributes[k]), k)
				continue
			}
			if x.Values == nil {
				x.Values = slices.Repeat([]float64{1}, len(x.Attributes))
			}
			x.Values[at] += x.Values[k]
			x.Values[k], repeated = 0, true
		}
	}
	if !repeated {
		return
	}
	for k, value := range x.Values {
		if value == 0 {
			x.Attributes[k] = absent
		}
	}
	dropAbsent(x)
}
