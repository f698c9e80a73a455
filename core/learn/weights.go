package learn

import "structlab/internal/numeric/kernel"

// Weights reads a [Model]'s current or averaged weights, without copying or
// changing them. It is valid until the model next changes.
type Weights struct {
	model *Model
	// A weight is ofRaw × raw + ofLag × lag.
	ofRaw, ofLag float64
}

// Stride returns the number of columns rounded up to the length at which
// [Weights.SumRows] and [Direction.AddOuter] are fastest.
func Stride(columns int) int { return kernel.Pad(columns) }

// At returns one weight.
func (w Weights) At(row, column int) float64 {
	i := w.model.index(row, column)
	if w.ofLag == 0 {
		return w.ofRaw * w.model.raw[i]
	}
	return float64(w.ofRaw*w.model.raw[i]) + float64(w.ofLag*w.model.lag[i])
}

// SumRows sets dst to Σ values[k] × row rows[k]. Nil values are all 1. The
// length of dst is the number of columns, or their [Stride].
func (w Weights) SumRows(dst []float64, rows []int32, values []float64) {
	m := w.model
	sum := dst
	if len(dst) != m.stride {
		sum = m.scratch[:m.stride]
	}
	kernel.SumRows(sum, m.raw, rows, values, w.ofRaw)
	if w.ofLag != 0 {
		lag := m.scratch[m.stride:]
		kernel.SumRows(lag, m.lag, rows, values, 1)
		kernel.AddScaled(sum, sum, lag, w.ofLag)
	}
	if len(dst) != m.stride {
		copy(dst, sum)
	}
}

// SumGroups is [Weights.SumRows] for each of several groups of rows, which is
// faster on a large model. Group i is rows[starts[i]:starts[i+1]], with the values
// beside them, and its sum goes to dst[i×stride:], padded to the [Stride].
func (w Weights) SumGroups(dst []float64, starts, rows []int32, values []float64) {
	m, groups := w.model, kernel.NewGroups(starts, rows, values)
	if w.ofLag == 0 {
		kernel.SumGroups(dst, m.raw, m.stride, &groups, w.ofRaw)
		return
	}
	for i := range groups.Len() {
		rows, values := groups.At(i)
		w.SumRows(m.rowOf(dst, int32(i)), rows, values)
	}
}

// CopyRows fills dst with consecutive rows from first on, each padded to the [Stride].
func (w Weights) CopyRows(dst []float64, first int) {
	m := w.model
	kernel.Scale(dst, m.raw[first*m.stride:], w.ofRaw)
	if w.ofLag != 0 {
		kernel.AddScaled(dst, dst, m.lag[first*m.stride:], w.ofLag)
	}
}
