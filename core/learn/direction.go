package learn

import (
	"slices"

	"structlab/internal/kernel"
)

// Direction is a matrix in the shape of the weights that stores only the rows
// added to, so that its cost does not depend on the size of the model.
type Direction struct {
	columns, stride int
	rows            []int32
	// place[row] is 1 + the row's position in rows and data, or 0.
	place []int32
	// data is zero beyond its length.
	data []float64

	slots  []int32
	padded []float64
}

// NewDirection returns a zero matrix of the given shape.
func NewDirection(rows, columns int) *Direction {
	stride := Stride(columns)
	return &Direction{columns: columns, stride: stride, place: make([]int32, rows), padded: make([]float64, stride)}
}

// Reset makes d zero.
func (d *Direction) Reset() {
	for _, row := range d.rows {
		d.place[row] = 0
	}
	clear(d.data)
	d.rows, d.data = d.rows[:0], d.data[:0]
}

// reserve returns the position of each row, making room for the new ones.
func (d *Direction) reserve(rows []int32) []int32 {
	d.slots = kernel.Resize(d.slots, len(rows))
	slots, place, known := d.slots, d.place, d.rows
	for k, row := range rows {
		if place[row] == 0 {
			known = append(known, row)
			place[row] = int32(len(known))
		}
		slots[k] = place[row] - 1
	}
	d.rows = known
	size := len(known) * d.stride
	d.data = slices.Grow(d.data, size-len(d.data))[:size]
	return slots
}

// Add adds value to one entry.
func (d *Direction) Add(row, column int, value float64) {
	if d.place[row] == 0 {
		d.reserve([]int32{int32(row)})
	}
	d.Row(row)[column] += value
}

// AddOuter adds values[k] × vector to row rows[k], for every k. Nil values are
// all 1. The vector has an entry for each column, and may be padded with zeros
// to their [Stride].
func (d *Direction) AddOuter(rows []int32, values, vector []float64) {
	if len(vector) != d.stride {
		copy(d.padded, vector[:d.columns])
		vector = d.padded
	}
	slots := d.reserve(rows)
	kernel.AddToRows(d.data, slots, values, vector)
}

// Rows lists the rows that were added to, in order of first use. The caller
// does not modify the list.
func (d *Direction) Rows() []int32 { return d.rows }

// Row returns a row's entries, or nil if nothing was added to it. The slice is
// valid until the next addition.
func (d *Direction) Row(row int) []float64 {
	place := int(d.place[row])
	if place == 0 {
		return nil
	}
	return d.data[(place-1)*d.stride:][:d.columns]
}

// SquaredNorm returns the sum of the squares of the entries.
func (d *Direction) SquaredNorm() float64 {
	if len(d.data) == 0 {
		return 0
	}
	return kernel.Dot(d.data, d.data)
}
