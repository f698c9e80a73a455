package savefile

// This file reads the first section of a saved file. It trusts no length in it,
// since the file may be damaged.

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"

	"structlab/core/corpus"
	"structlab/internal/limits"
)

// maxItems bounds the items of all lists together, at what two data files and
// their attributes can come to.
const maxItems = 2*(limits.MaxCells+4*limits.MaxTokens) + limits.MaxAttributes

// reader is the inverse of writer, and a [structure.Decoder]. After a failure it returns zeros.
type reader struct {
	rest   []byte
	words  []string
	items  int
	failed bool
}

func readContents(contents []byte, find CodecFinder) (f File, err error) {
	r := &reader{rest: contents}
	f.Manifest = r.bytes()
	f.Attributes = readList(r, r.text)
	d := &f.Data
	d.Train, d.Test = readList(r, r.sequence), readList(r, r.sequence)
	record := func() any {
		if f.Codec == nil {
			f.Codec, err = find(f.Manifest)
		}
		if r.Require(err == nil); r.failed {
			return nil
		}
		return f.Codec.Decode(r)
	}
	d.TrainRecords, d.TestRecords = readList(r, record), readList(r, record)
	d.TrainCaptions, d.TestCaptions = readList(r, r.text), readList(r, r.text)
	r.Require(d.TrainCaptions == nil || len(d.TrainCaptions) == len(d.Train)+len(d.TrainRecords))
	r.Require(d.TestCaptions == nil || len(d.TestCaptions) == len(d.Test)+len(d.TestRecords))
	if r.failed || len(r.rest) > 0 {
		return f, cmp.Or(err, ErrDamaged)
	}
	return f, nil
}

// readList grows the list as it reads, so that a false length allocates little.
func readList[T any](r *reader, read func() T) []T {
	count := r.length()
	r.items += count
	if r.Require(r.items <= maxItems); count == 0 {
		return nil
	}
	items := make([]T, 0, min(count, 1024))
	for len(items) < count && !r.failed {
		items = append(items, read())
	}
	return items
}

func (r *reader) List(item func()) {
	readList(r, func() (nothing struct{}) {
		item()
		return nothing
	})
}

func (r *reader) Require(ok bool) {
	if !ok {
		r.failed, r.rest = true, nil
	}
}

func (r *reader) uvarint() uint64 {
	n, size := binary.Uvarint(r.rest)
	if r.Require(size > 0); r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *reader) Number(limit int) int {
	n := r.uvarint()
	if r.Require(n <= uint64(limit)); r.failed {
		return 0
	}
	return int(n)
}

// length reads a count of things that take at least a byte each.
func (r *reader) length() int {
	n := r.Number(len(r.rest))
	if r.Require(n <= len(r.rest)); r.failed {
		return 0
	}
	return n
}

func (r *reader) Float() float64 {
	x := math.Float64frombits(bits.ReverseBytes64(r.uvarint()))
	r.Require(math.Abs(x) <= math.MaxFloat64)
	return x
}

func (r *reader) bytes() []byte {
	n := r.length()
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) text() string { return string(r.bytes()) }

func (r *reader) Word() string {
	number := r.Number(len(r.words))
	if number == 0 {
		r.words = append(r.words, r.text())
		number = len(r.words)
	}
	return r.words[number-1]
}

func (r *reader) column() []string { return readList(r, r.Word) }

func (r *reader) sequence() corpus.Sequence {
	s := corpus.Sequence{Tokens: r.column(), Labels: r.column(), Extra: readList(r, r.column)}
	s.Attributes = readList(r, func() []corpus.Attribute {
		return readList(r, func() corpus.Attribute { return corpus.Attribute{Name: r.Word(), Value: r.Float()} })
	})
	r.Require(len(s.Tokens) > 0 && len(s.Labels) == len(s.Tokens))
	return s
}
