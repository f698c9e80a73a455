package learn

import "slices"

// Undo takes back one step exactly. See [Trainer.ApplyReversibly].
type Undo struct {
	model    *Model
	clock    clock
	rows     []int32
	raw, lag []float64
	// The live rows before the step: all of them if it folded, and otherwise
	// their number, since the list only grew.
	folded bool
	live   []int32
	lived  int
}

func (m *Model) remember(s *Step) *Undo {
	u := &Undo{model: m, clock: m.clock, rows: slices.Clone(s.Direction.rows), lived: len(m.live)}
	if u.folded = m.folds(s.Shrink); u.folded {
		u.live = slices.Clone(m.live)
		u.rows = append(u.rows, m.live...)
	}
	u.raw = m.gather(nil, m.raw, u.rows)
	if m.lag != nil {
		u.lag = m.gather(nil, m.lag, u.rows)
	}
	return u
}

// Restore returns the model to its state before the step. Steps are taken back
// latest first, and not across any other change to the model.
func (u *Undo) Restore() {
	m := u.model
	m.put(m.raw, u.rows, u.raw)
	if m.lag != nil {
		m.put(m.lag, u.rows, u.lag)
	}
	m.clock = u.clock
	keep := u.lived
	if u.folded {
		keep = 0
	}
	for _, row := range m.live[keep:] {
		m.isLive[row] = false
	}
	m.live = m.live[:keep]
	m.wake(u.live...)
}

// Bytes returns roughly how much memory u holds.
func (u *Undo) Bytes() int { return 8*(len(u.raw)+len(u.lag)) + 4*(len(u.rows)+len(u.live)) + 200 }

// gather copies rows of a matrix into dst, reusing its memory.
func (m *Model) gather(dst, matrix []float64, rows []int32) []float64 {
	dst = slices.Grow(dst[:0], len(rows)*m.stride)
	for _, row := range rows {
		dst = append(dst, m.rowOf(matrix, row)...)
	}
	return dst
}

// put is the reverse of gather.
func (m *Model) put(matrix []float64, rows []int32, src []float64) {
	for k, row := range rows {
		copy(m.rowOf(matrix, row), src[k*m.stride:])
	}
}
