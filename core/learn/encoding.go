package learn

// This file writes a model's exact state as bytes, and reads it back.

import (
	"encoding/binary"
	"errors"
	"math"
)

// The encoding is little-endian: seven 64-bit words (version, rows, columns,
// whether there is an average, steps, scale, scaleSum), then raw, then lag if
// there is an average. A matrix is a series of groups of eight entries, padding
// included: a byte whose bits mark those that are not zero, then those entries.
const (
	encodingVersion = 1
	headerWords     = 7
)

var errEncoding = errors.New("the encoded model is damaged, or is of another shape or a later version")

// MarshalBinary encodes the model's whole state, so that training can resume
// bit for bit. It never fails.
func (m *Model) MarshalBinary() ([]byte, error) {
	var averages uint64
	if m.lag != nil {
		averages = 1
	}
	out := make([]byte, 0, 8*headerWords+encodedSize(m.raw)+encodedSize(m.lag))
	for _, word := range [headerWords]uint64{
		encodingVersion, uint64(m.rows), uint64(m.columns), averages,
		uint64(m.steps), math.Float64bits(m.scale), math.Float64bits(m.scaleSum),
	} {
		out = binary.LittleEndian.AppendUint64(out, word)
	}
	return appendMatrix(appendMatrix(out, m.raw), m.lag), nil
}

func encodedSize(matrix []float64) int {
	size := len(matrix) / 8
	for _, x := range matrix {
		if x != 0 {
			size += 8
		}
	}
	return size
}

func appendMatrix(out []byte, matrix []float64) []byte {
	for ; len(matrix) > 0; matrix = matrix[8:] {
		marks := len(out)
		out = append(out, 0)
		if *(*[8]float64)(matrix) == [8]float64{} {
			continue
		}
		for bit, x := range matrix[:8] {
			if x != 0 {
				out[marks] |= 1 << bit
				out = binary.LittleEndian.AppendUint64(out, math.Float64bits(x))
			}
		}
	}
	return out
}

// UnmarshalBinary replaces the state of m, which NewModel made with the shape
// of the model that was encoded. After an error the weights are zero.
func (m *Model) UnmarshalBinary(data []byte) error {
	if !m.decode(data) {
		m.Clear(m.lag != nil)
		return errEncoding
	}
	return nil
}

func (m *Model) decode(data []byte) bool {
	if len(data) < 8*headerWords {
		return false
	}
	word := func(i int) uint64 { return binary.LittleEndian.Uint64(data[8*i:]) }
	if word(0) != encodingVersion || word(1) != uint64(m.rows) || word(2) != uint64(m.columns) || word(3) > 1 || word(4) > 1<<53 {
		return false
	}
	m.Clear(word(3) == 1)
	m.clock = clock{steps: int(word(4)), scale: math.Float64frombits(word(5)), scaleSum: math.Float64frombits(word(6))}
	if !(m.scale >= foldBelow && m.scale <= 1 && m.scaleSum >= 0 && m.scaleSum <= float64(m.steps)) {
		return false
	}
	rest, ok := m.readMatrix(m.raw, data[8*headerWords:], true)
	if ok {
		rest, ok = m.readMatrix(m.lag, rest, false)
	}
	return ok && len(rest) == 0
}

// readMatrix fills a zero matrix, and if asked marks the rows that it writes to as live.
func (m *Model) readMatrix(matrix []float64, data []byte, wake bool) (rest []byte, ok bool) {
	for group := 0; group < len(matrix); group += 8 {
		if len(data) == 0 {
			return nil, false
		}
		marks := data[0]
		data = data[1:]
		if wake && marks != 0 {
			m.wake(int32(group / m.stride))
		}
		for i := group; marks != 0; i, marks = i+1, marks>>1 {
			if marks&1 == 0 {
				continue
			}
			if len(data) < 8 || i%m.stride >= m.columns {
				return nil, false
			}
			matrix[i], data = math.Float64frombits(binary.LittleEndian.Uint64(data)), data[8:]
			if !finite(matrix[i]) {
				return nil, false
			}
		}
	}
	return data, true
}
