package savefile

// This file writes the first section of a saved file.

import (
	"encoding/binary"
	"math"
	"math/bits"

	"structlab/core/corpus"
)

// writer is a [structure.Encoder] that lays out values as uvarints.
// A list is its length and then its items.
// A word is 0 and its bytes the first time, and afterwards its number from 1.
type writer struct {
	out   []byte
	words map[string]int
}

func writeContents(f File) []byte {
	w := &writer{words: map[string]int{}}
	w.text(string(f.Manifest))
	writeList(w, f.Attributes, w.text)
	writeList(w, f.Data.Train, w.sequence)
	writeList(w, f.Data.Test, w.sequence)
	record := func(record any) { f.Codec.Encode(w, record) }
	writeList(w, f.Data.TrainRecords, record)
	writeList(w, f.Data.TestRecords, record)
	writeList(w, f.Data.TrainCaptions, w.text)
	writeList(w, f.Data.TestCaptions, w.text)
	return w.out
}

func writeList[T any](w *writer, items []T, write func(T)) {
	w.Number(len(items))
	for _, item := range items {
		write(item)
	}
}

func (w *writer) Number(n int) { w.out = binary.AppendUvarint(w.out, uint64(n)) }

// float reverses the bytes, which makes round numbers short.
func (w *writer) Float(x float64) {
	w.out = binary.AppendUvarint(w.out, bits.ReverseBytes64(math.Float64bits(x)))
}

func (w *writer) text(s string) {
	w.Number(len(s))
	w.out = append(w.out, s...)
}

func (w *writer) Word(s string) {
	number := w.words[s]
	w.Number(number)
	if number == 0 {
		w.words[s] = len(w.words) + 1
		w.text(s)
	}
}

func (w *writer) column(cells []string) { writeList(w, cells, w.Word) }

func (w *writer) sequence(s corpus.Sequence) {
	w.column(s.Tokens)
	w.column(s.Labels)
	writeList(w, s.Extra, w.column)
	writeList(w, s.Attributes, func(token []corpus.Attribute) {
		writeList(w, token, func(a corpus.Attribute) {
			w.Word(a.Name)
			w.Float(a.Value)
		})
	})
}
