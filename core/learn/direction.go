package learn

import (
	"math"
	"slices"

	"structlab/internal/numeric/kernel"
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
	// bound is at least the size of any entry.
	bound float64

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
	d.rows, d.data, d.bound = d.rows[:0], d.data[:0], 0
}

// reserve returns the position of each row, making room for the new ones.
func (d *Direction) reserve(rows []int32) []int32 {
	d.slots = kernel.Resize(d.slots, len(rows))
	// Growing first keeps calls out of the loop, which in wasm would slow every turn.
	slots, place, count := d.slots, d.place, len(d.rows)
	known := slices.Grow(d.rows, len(rows))[:count+len(rows)]
	for k, row := range rows {
		// Whether a row is new is hard to predict, so this does without a branch.
		at := place[row]
		isNew := int32(uint32(at-1) >> 31)
		known[count] = row
		count += int(isNew)
		at += isNew * int32(count)
		place[row], slots[k] = at, at-1
	}
	d.rows = known[:count]
	size := count * d.stride
	d.data = slices.Grow(d.data, size-len(d.data))[:size]
	return slots
}

// Add adds value to one entry.
func (d *Direction) Add(row, column int, value float64) {
	if d.place[row] == 0 {
		d.reserve([]int32{int32(row)})
	}
	d.Row(row)[column] += value
	d.bound += math.Abs(value)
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
	d.widenBound(len(rows), values, vector)
}

// AddGroups is [Direction.AddOuter] for each of several groups of rows, which is
// faster. Group i is rows[starts[i]:starts[i+1]], with the values beside them,
// and its vector is vectors[i×stride:], padded with zeros to the [Stride].
func (d *Direction) AddGroups(starts, rows []int32, values, vectors []float64) {
	groups := kernel.NewGroups(starts, rows, values)
	groups.Rows = d.reserve(groups.Rows)
	kernel.AddToGroups(d.data, d.stride, &groups, vectors)
	for i := range groups.Len() {
		rows, values := groups.At(i)
		d.widenBound(len(rows), values, vectors[i*d.stride:][:d.stride])
	}
}

func (d *Direction) widenBound(rows int, values, vector []float64) {
	total := float64(rows)
	for _, value := range values {
		total += math.Abs(value)
	}
	d.bound += total * math.Sqrt(kernel.Dot(vector, vector))
}

// Rows lists the rows that were added to, in order of first use. The caller
// does not modify the list.
func (d *Direction) Rows() []int32 { return d.rows }

// Row returns a row's entries, or nil if nothing was added to it. The caller
// does not modify the slice, which is valid until the next addition.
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
