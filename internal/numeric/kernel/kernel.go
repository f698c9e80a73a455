// Package kernel holds the vector loops that training spends its time in.
//
// Each has a portable form, a wasm SIMD form and an AVX2 form for amd64, which
// do the same operations in the same order, so a run has the same bits on every
// platform. The build tag purego leaves out the assembly. The exported functions
// check their arguments once; the loops do not.
//
// A matrix is a slice of rows, each as long as the vector it is used with, and
// that length is a multiple of Block. Nil values stand for all ones.
package kernel

// Block is the number of float64s that a kernel handles at a time.
const Block = 8

// Pad rounds n up to a whole number of blocks.
func Pad(n int) int { return (n + Block - 1) / Block * Block }

// Resize returns a slice of length n, reusing s when it is large enough. The
// contents are unspecified.
func Resize[T any](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	return make([]T, n, n+n/4)
}

func require(ok bool) {
	if !ok {
		panic("kernel: a vector or row is out of range")
	}
}

func blocks(x []float64) bool { return len(x) > 0 && len(x)%Block == 0 }

// within reports whether every row lies inside the matrix.
func within(rows []int32, matrix []float64, stride int) bool {
	return len(rows) == 0 || (int64(highest(rows))+1)*int64(stride) <= int64(len(matrix))
}

func parallel(values []float64, rows []int32) bool { return values == nil || len(values) == len(rows) }

// SumRows sets dst to scale × Σ values[k] × matrix[rows[k]].
func SumRows(dst, matrix []float64, rows []int32, values []float64, scale float64) {
	require(blocks(dst) && parallel(values, rows) && within(rows, matrix, len(dst)))
	sumRows(dst, matrix, rows, values, scale)
}

// AddToRows adds values[k] × x to matrix[rows[k]], for every k.
func AddToRows(matrix []float64, rows []int32, values, x []float64) {
	require(blocks(x) && parallel(values, rows) && within(rows, matrix, len(x)))
	addToRows(matrix, rows, values, x)
}

// Scatter adds c × src[k] to matrix[rows[k]], for every k.
func Scatter(matrix []float64, stride int, rows []int32, src []float64, c float64) {
	require(stride > 0 && stride%Block == 0 && len(src) >= len(rows)*stride && within(rows, matrix, stride))
	scatter(matrix, stride, rows, src, c)
}

// Perturb sets matrix[rows[k]] to base[k] + c × noise[k×columns:]. The noise
// has no padding of its own, so a row's padding takes the values that follow.
func Perturb(matrix []float64, columns int, rows []int32, base, noise []float64, c float64) {
	stride := Pad(columns)
	require(columns > 0 && len(base) >= len(rows)*stride && len(noise) >= len(rows)*columns+Block &&
		within(rows, matrix, stride))
	perturb(matrix, columns, rows, base, noise, c)
}

// MaxPlus sets dst[j] to node[j] + the largest from[i] + matrix[i][j].
func MaxPlus(dst, from, matrix, node []float64) {
	require(blocks(dst) && len(node) >= len(dst) && len(from) > 0 && len(matrix) >= len(from)*len(dst))
	maxPlus(dst, from, matrix, node)
}

// Combine sets dst to Σ x[i×step] × matrix[i] over the first count rows: a
// vector times a matrix, where the vector may be another matrix's column.
func Combine(dst, x []float64, step int, matrix []float64, count int) {
	require(blocks(dst) && count > 0 && step > 0 && len(x) > (count-1)*step && len(matrix) >= count*len(dst))
	combine(dst, x, step, matrix, count)
}

// AddScaled sets dst to x + c × y.
func AddScaled(dst, x, y []float64, c float64) {
	require(blocks(dst) && len(x) >= len(dst) && len(y) >= len(dst))
	addScaled(dst, x, y, c)
}

// Scale sets dst to c × x.
func Scale(dst, x []float64, c float64) {
	require(blocks(dst) && len(x) >= len(dst))
	scale(dst, x, c)
}

// Multiply sets dst[j] to c × x[j] × y[j].
func Multiply(dst, x, y []float64, c float64) {
	require(blocks(dst) && len(x) >= len(dst) && len(y) >= len(dst))
	multiply(dst, x, y, c)
}

// Dot returns Σ x[j] × y[j].
func Dot(x, y []float64) float64 {
	require(blocks(x) && len(y) >= len(x))
	return dot(x, y)
}

// ExpShifted sets dst[j] to Exp(x[j] − shift).
func ExpShifted(dst, x []float64, shift float64) {
	require(blocks(dst) && len(x) >= len(dst))
	expShifted(dst, x, shift)
}
