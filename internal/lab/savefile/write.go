package savefile

import (
	"encoding/binary"
	"math"
	"math/bits"

	"structlab/core/corpus"
	"structlab/core/segment"
)

// writer lays out values as uvarints. A list is its length and then its items.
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
	writeList(w, f.Data.TrainSignals, w.signal)
	writeList(w, f.Data.TestSignals, w.signal)
	writeList(w, f.Data.TrainCaptions, w.text)
	writeList(w, f.Data.TestCaptions, w.text)
	return w.out
}

func writeList[T any](w *writer, items []T, write func(T)) {
	w.number(len(items))
	for _, item := range items {
		write(item)
	}
}

func (w *writer) number(n int) { w.out = binary.AppendUvarint(w.out, uint64(n)) }

// float reverses the bytes, which makes round numbers short.
func (w *writer) float(x float64) {
	w.out = binary.AppendUvarint(w.out, bits.ReverseBytes64(math.Float64bits(x)))
}

func (w *writer) text(s string) {
	w.number(len(s))
	w.out = append(w.out, s...)
}

func (w *writer) word(s string) {
	number := w.words[s]
	w.number(number)
	if number == 0 {
		w.words[s] = len(w.words) + 1
		w.text(s)
	}
}

func (w *writer) column(cells []string) { writeList(w, cells, w.word) }

func (w *writer) sequence(s corpus.Sequence) {
	w.column(s.Tokens)
	w.column(s.Labels)
	writeList(w, s.Extra, w.column)
	writeList(w, s.Attributes, func(token []corpus.Attribute) {
		writeList(w, token, func(a corpus.Attribute) {
			w.word(a.Name)
			w.float(a.Value)
		})
	})
}

func (w *writer) signal(s segment.Example) {
	writeList(w, s.Frames, func(frame []float64) { writeList(w, frame, w.float) })
	w.number(s.Gold.Onset)
	w.number(s.Gold.Offset)
}
