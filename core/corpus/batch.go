package corpus

import (
	"math/bits"
	"slices"
	"strings"

	"structlab/core/chain"
	"structlab/internal/limits"
	"structlab/internal/names"
)

// A batch featurises many sequences at once. It numbers each column's values,
// so that an attribute is an integer key whose name is spelled out only once.
type batch struct {
	*numbering
	seqs    []Sequence
	tokens  int
	margin  int // how far the features look to either side
	columns map[int]*numberedColumn
	memo    names.Memo
	keys    []uint64 // for each token of the sequence in hand
}

// A numberedColumn numbers a column's value for every token of the batch.
type numberedColumn struct {
	ids []int32
	// count includes the positions outside a sequence, a margin on each side.
	count int
}

// encodeBatch fills inputs, for seqs that all have the columns that features use.
func encodeBatch(inputs []chain.Input, seqs []Sequence, features []feature, n *numbering) error {
	b := &batch{numbering: n, seqs: seqs, columns: map[int]*numberedColumn{}}
	for i := range seqs {
		b.tokens += len(seqs[i].Tokens)
	}
	if err := limits.Occurrences(b.tokens, len(features)); err != nil {
		return err
	}
	for _, f := range features {
		for _, c := range f.cells {
			b.margin = max(b.margin, c.offset, -c.offset)
		}
	}
	width := len(features)
	ids := make([]int32, b.tokens*width)
	for k := range features {
		if b.fill(ids, k, width, &features[k]); n.err != nil {
			return n.err
		}
	}
	n.distinct = neverRepeat(features)
	starts := make([]int32, b.tokens+len(seqs))
	for i := range seqs {
		length := len(seqs[i].Tokens)
		inputs[i] = n.pack(ids[:length*width:length*width], starts[:length+1:length+1])
		ids, starts = ids[length*width:], starts[length+1:]
	}
	return nil
}

// neverRepeat reports whether no two features can spell the same name.
func neverRepeat(features []feature) bool {
	prefixes := make([]string, len(features))
	for k, f := range features {
		prefixes[k] = f.prefix
	}
	slices.Sort(prefixes)
	for k := 1; k < len(prefixes); k++ {
		if strings.HasPrefix(prefixes[k], prefixes[k-1]) {
			return false
		}
	}
	return true
}

// fill writes the attribute that f gives each token at ids[at], ids[at+stride]...
func (b *batch) fill(ids []int32, at, stride int, f *feature) {
	columns := make([]*numberedColumn, len(f.cells))
	keyBits := 0
	for k, c := range f.cells {
		columns[k] = b.column(c.column)
		keyBits += bits.Len(uint(columns[k].count))
	}
	b.memo.Reset()
	first := 0
	for s := 0; s < len(b.seqs) && b.err == nil; s++ {
		seq := &b.seqs[s]
		b.makeKeys(f, columns, first, len(seq.Tokens))
		for i, key := range b.keys {
			id, found := b.memo.Get(key)
			if !found {
				// Keys that may have overflowed are never remembered.
				if id = b.spelled(f, seq, i); keyBits < 64 {
					b.memo.Put(key, id)
				}
			}
			ids[at] = id
			at += stride
		}
		first += len(seq.Tokens)
	}
}

// makeKeys combines the values of f's cells, for the n tokens from first on.
func (b *batch) makeKeys(f *feature, columns []*numberedColumn, first, n int) {
	keys := slices.Grow(b.keys[:0], n)[:n]
	clear(keys)
	for k, v := range columns {
		ids, radix, offset := v.ids[first:first+n], uint64(v.count), f.cells[k].offset
		for i := range keys {
			var id int
			switch at := i + offset; {
			case uint(at) < uint(len(ids)):
				id = 2*b.margin + int(ids[at])
			case at < 0:
				id = b.margin + at
			default:
				id = b.margin + at - n
			}
			keys[i] = keys[i]*radix + uint64(id)
		}
	}
	b.keys = keys
}

// column numbers the values of column c. Every form of a value follows from the
// value as typed, so the forms share these numbers.
func (b *batch) column(c int) *numberedColumn {
	if numbered := b.columns[c]; numbered != nil {
		return numbered
	}
	var values names.Table
	ids := make([]int32, 0, b.tokens)
	for s := range b.seqs {
		for _, value := range b.seqs[s].column(c) {
			b.name = append(b.name[:0], value...)
			ids = append(ids, values.Add(b.name))
		}
	}
	b.columns[c] = &numberedColumn{ids: ids, count: 2*b.margin + values.Len()}
	return b.columns[c]
}
