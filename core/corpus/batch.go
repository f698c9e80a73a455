package corpus

// This file is the fast way to find the attributes of many sequences. Spelling out
// a name for every feature of every token would take most of the time, so each
// word gets a number, and a name is spelled only the first time that its numbers
// occur.

import (
	"math/bits"
	"slices"
	"strings"

	"structlab/core/chain"
	"structlab/internal/limits"
	"structlab/internal/names"
)

// maxRemembered bounds the memory of a batch's memos. Past it, names are spelled out.
const maxRemembered = 4 << 20

// A batch featurises many sequences at once. It numbers each column's values,
// so that an attribute is an integer key whose name is spelled out only once.
// A word's other forms, such as its lower case, follow from the word, so they
// need no numbers of their own.
type batch struct {
	*numbering
	seqs       []Sequence
	tokens     int
	margin     int // how far the features look to either side
	columns    []*numberedColumn
	remembered int
	keys       []uint64 // for each token of the sequence in hand
}

// A numberedColumn numbers a column's value for every token of the batch.
type numberedColumn struct {
	index int
	ids   []int32 // of the tokens still to come
	// window holds the sequence in hand between two margins, whose positions
	// have the lowest numbers.
	window []int32
	count  int
}

// A keyedFeature remembers the attribute of each key: in dense if there are few
// possible keys, else in memo, and nowhere if they might overflow.
type keyedFeature struct {
	*feature
	columns  []*numberedColumn // for each cell
	dense    []int32           // an id + denseBias, or 0
	memo     names.Memo
	overflow bool
}

// denseBias is added to the numbers stored in dense, so that 0 can mean a key not yet met.
const denseBias = 1 - absent

// encodeBatch fills inputs, for seqs that all have the columns that features use.
func encodeBatch(inputs []chain.Input, seqs []Sequence, features []feature, n *numbering) error {
	b := &batch{numbering: n, seqs: seqs}
	for i := range seqs {
		b.tokens += len(seqs[i].Tokens)
	}
	if err := limits.Occurrences(b.tokens, len(features)); err != nil {
		return err
	}
	defer pauseCollector(b.tokens)()
	width := len(features)
	ids, starts := make([]int32, b.tokens*width), make([]int32, b.tokens+len(seqs))
	keyed := b.prepare(features)
	n.distinct = neverRepeat(features)
	for i := 0; i < len(seqs) && n.err == nil; i++ {
		length := len(seqs[i].Tokens)
		b.fill(ids, &seqs[i], keyed)
		inputs[i] = n.pack(ids[:length*width:length*width], starts[:length+1:length+1])
		ids, starts = ids[length*width:], starts[length+1:]
	}
	return n.err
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

func (b *batch) prepare(features []feature) []keyedFeature {
	for _, f := range features {
		for _, c := range f.cells {
			b.margin = max(b.margin, c.offset, -c.offset)
		}
	}
	keyed := make([]keyedFeature, len(features))
	for k := range keyed {
		f, keys := &keyed[k], uint64(1)
		f.feature = &features[k]
		for _, c := range f.cells {
			column := b.column(c.column)
			carry, product := bits.Mul64(keys, uint64(column.count))
			f.columns, keys, f.overflow = append(f.columns, column), product, f.overflow || carry != 0
		}
		if !f.overflow && keys <= uint64(b.tokens) {
			f.dense = make([]int32, keys)
		} else {
			f.memo.Reset()
		}
	}
	return keyed
}

// column numbers the values of column c, once.
func (b *batch) column(c int) *numberedColumn {
	if i := slices.IndexFunc(b.columns, func(n *numberedColumn) bool { return n.index == c }); i >= 0 {
		return b.columns[i]
	}
	var values names.Table
	numbered := &numberedColumn{index: c, ids: make([]int32, 0, b.tokens)}
	for s := range b.seqs {
		numbered.ids = b.appendNumbers(numbered.ids, &values, b.seqs[s].column(c))
	}
	numbered.count = 2*b.margin + values.Len()
	b.columns = append(b.columns, numbered)
	return numbered
}

func (b *batch) appendNumbers(ids []int32, table *names.Table, values []string) []int32 {
	for _, value := range values {
		b.name = append(b.name[:0], value...)
		ids = append(ids, int32(2*b.margin)+table.Add(b.name))
	}
	return ids
}

// advance moves the window on to the next n tokens.
func (c *numberedColumn) advance(n, margin int) {
	c.window = slices.Grow(c.window[:0], n+2*margin)[:n+2*margin]
	for i := range margin {
		c.window[i], c.window[margin+n+i] = int32(i), int32(margin+i)
	}
	c.ids = c.ids[copy(c.window[margin:margin+n], c.ids):]
}

// fill writes the next sequence's attributes into ids, token after token.
func (b *batch) fill(ids []int32, seq *Sequence, features []keyedFeature) {
	n := len(seq.Tokens)
	if n == 0 {
		return
	}
	for _, c := range b.columns {
		c.advance(n, b.margin)
	}
	b.keys = slices.Grow(b.keys[:0], n)[:n]
	for k := range features {
		f := &features[k]
		if b.makeKeys(f); f.dense != nil {
			b.fillDense(ids[k:], len(features), seq, f)
		} else {
			b.fillSparse(ids[k:], len(features), seq, f)
		}
	}
}

// makeKeys combines the values of f's cells for each token.
func (b *batch) makeKeys(f *keyedFeature) {
	keys := b.keys
	if len(f.columns) == 0 {
		clear(keys)
	}
	for k, c := range f.columns {
		radix := uint64(c.count)
		if k == 0 {
			radix = 0 // which wipes out the last feature's keys
		}
		for i, id := range c.window[b.margin+f.cells[k].offset:][:len(keys)] {
			keys[i] = keys[i]*radix + uint64(id)
		}
	}
}

func (b *batch) fillDense(ids []int32, stride int, seq *Sequence, f *keyedFeature) {
	dense := f.dense
	for i, key := range b.keys {
		if dense[key] == 0 {
			dense[key] = b.spelled(f.feature, seq, i) + denseBias
		}
		ids[i*stride] = dense[key] - denseBias
	}
}

func (b *batch) fillSparse(ids []int32, stride int, seq *Sequence, f *keyedFeature) {
	for i, key := range b.keys {
		id, found := f.memo.Get(key)
		if !found {
			if id = b.spelled(f.feature, seq, i); !f.overflow && b.remembered < maxRemembered {
				f.memo.Put(key, id)
				b.remembered++
			}
		}
		ids[i*stride] = id
	}
}
