package learn

// This file stores the weights. Shrinking or averaging all of them at every step
// would be slow, so the model keeps a scale factor and a correction for the
// average, and a step changes only the rows that its example uses.

import (
	"errors"
	"math"
	"slices"

	"structlab/internal/numeric/kernel"
)

// ErrDiverged reports a step that would take a weight or a score out of the
// range of finite numbers. The step is not taken.
var ErrDiverged = errors.New("training diverged")

const (
	// The scale is folded into the weights at foldBelow, long before it could
	// underflow, because the average loses as many bits as the scale has shrunk.
	foldBelow = 1.0 / (1 << 16)
	// A fold drops weights below negligible, so that it stops visiting their rows.
	negligible = 1e-150
	// No finite number overflows when less than safeIncrement is added to it.
	safeIncrement = 1e290
)

// Model is a weight matrix, its running average and a count of steps.
//
// Shrinkage and averaging are lazy, so a step costs only the rows it touches.
// The weights are scale × raw, and their sum over all steps so far is
// scaleSum × raw − lag.
type Model struct {
	rows, columns, stride int
	clock
	raw []float64
	lag []float64 // nil without averaging

	// live lists the rows of raw that may not be zero.
	live   []int32
	isLive []bool

	scratch []float64
}

type clock struct {
	steps           int
	scale, scaleSum float64
}

// NewModel returns zero weights of a task's shape. Averaging doubles the memory.
func NewModel(rows, columns int, average bool) *Model {
	stride := Stride(columns)
	m := &Model{
		rows: rows, columns: columns, stride: stride,
		clock:   clock{scale: 1},
		raw:     make([]float64, rows*stride),
		live:    make([]int32, 0, rows),
		isLive:  make([]bool, rows),
		scratch: make([]float64, 2*stride),
	}
	if average {
		m.lag = make([]float64, len(m.raw))
	}
	return m
}

// Steps returns the number of steps taken.
func (m *Model) Steps() int { return m.steps }

// Weights returns the current weights.
func (m *Model) Weights() Weights { return Weights{model: m, ofRaw: m.scale} }

// Averaged returns the mean of the weights after each step so far. Before any
// step, and for a model that does not average, it returns the current weights.
func (m *Model) Averaged() Weights {
	if m.lag == nil || m.steps == 0 {
		return m.Weights()
	}
	return Weights{model: m, ofRaw: m.scaleSum / float64(m.steps), ofLag: -1 / float64(m.steps)}
}

// Set changes a current weight. The average over past steps stays as it is.
func (m *Model) Set(row, column int, value float64) {
	i := m.index(row, column)
	raw := value / m.scale
	if m.lag != nil {
		m.lag[i] += float64(m.scaleSum * (raw - m.raw[i]))
	}
	m.raw[i] = raw
	m.wake(int32(row))
}

// Restart makes the averaged weights the current ones, and begins the count of
// steps and the average afresh. It ends a warm start.
func (m *Model) Restart(average bool) {
	w := m.Averaged()
	row := make([]float64, m.stride)
	for r := range int32(m.rows) {
		w.SumRows(row, []int32{r}, nil)
		copy(m.rowOf(m.raw, r), row)
	}
	m.clock = clock{scale: 1}
	m.findLive()
	m.keepAverage(average)
}

// Clear returns the model to the state that NewModel gave it, in the same memory.
func (m *Model) Clear(average bool) {
	m.clock = clock{scale: 1}
	clear(m.raw)
	clear(m.isLive)
	m.live = m.live[:0]
	m.keepAverage(average)
}

func (m *Model) keepAverage(average bool) {
	switch {
	case !average:
		m.lag = nil
	case m.lag == nil:
		m.lag = make([]float64, len(m.raw))
	default:
		clear(m.lag)
	}
}

func (m *Model) index(row, column int) int {
	if column < 0 || column >= m.columns {
		panic("learn: column out of range")
	}
	return row*m.stride + column
}

func (m *Model) rowOf(matrix []float64, row int32) []float64 {
	return matrix[int(row)*m.stride:][:m.stride]
}

func (m *Model) wake(rows ...int32) {
	if len(m.live) == m.rows {
		return
	}
	isLive, live := m.isLive, m.live
	for _, row := range rows {
		if !isLive[row] {
			isLive[row], live = true, live[:len(live)+1] // its capacity is the number of rows
			live[len(live)-1] = row
		}
	}
	m.live = live
}

func (m *Model) findLive() {
	clear(m.isLive)
	m.live = m.live[:0]
	for row := range int32(m.rows) {
		if slices.ContainsFunc(m.rowOf(m.raw, row), nonZero) {
			m.wake(row)
		}
	}
}

func nonZero(x float64) bool { return x != 0 }

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func (m *Model) folds(shrink float64) bool { return m.scale*shrink < foldBelow }

// check refuses a step that could leave the finite numbers.
func (m *Model) check(s *Step) error {
	bound := s.Direction.bound
	largest := math.Abs(s.Rate) * bound / foldBelow * (1 + m.scaleSum)
	if !(largest < safeIncrement) || !finite(bound*bound) || !finite(s.Loss) || !(s.Shrink >= 0 && s.Shrink <= 1) {
		return ErrDiverged
	}
	return nil
}

// apply sets w to Shrink × w + Rate × Direction.
func (m *Model) apply(s *Step) {
	if m.folds(s.Shrink) {
		m.fold(m.scale * s.Shrink)
	} else {
		m.scale = float64(m.scale * s.Shrink)
	}
	if d := s.Direction; s.Rate != 0 && len(d.rows) > 0 {
		c := s.Rate / m.scale
		kernel.Scatter(m.raw, m.stride, d.rows, d.data, c)
		if m.lag != nil {
			kernel.Scatter(m.lag, m.stride, d.rows, d.data, c*m.scaleSum)
		}
		m.wake(d.rows...)
	}
	m.scaleSum += m.scale
	m.steps++
}

// fold multiplies raw by scale, so that the lazy factors can start again.
func (m *Model) fold(scale float64) {
	live := m.live[:0]
	for _, row := range m.live {
		raw := m.rowOf(m.raw, row)
		if m.lag != nil {
			lag := m.rowOf(m.lag, row)
			kernel.AddScaled(lag, lag, raw, -m.scaleSum)
		}
		kernel.Scale(raw, raw, scale)
		if kernel.Dot(raw, raw) > negligible*negligible {
			live = append(live, row)
		} else {
			clear(raw)
			m.isLive[row] = false
		}
	}
	m.live, m.scale, m.scaleSum = live, 1, 0
}
