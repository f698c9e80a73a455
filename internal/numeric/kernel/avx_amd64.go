//go:build !purego

package kernel

// This file chooses between the portable loops and those in assembly, which need
// AVX2 and work on four numbers at once.

import "math"

var useAVX = hasAVX2()

// hasAVX2 reports whether the processor has AVX2, and the system saves its registers.
func hasAVX2() bool

// fetch has the processor bring rows into its cache, which any amd64 can.
//
//go:noescape
func fetch(matrix []float64, stride int, rows []int32)

//go:noescape
func avxHighest(rows []int32) uint32

//go:noescape
func avxSumRows(dst, matrix []float64, rows []int32, values []float64, scale float64)

//go:noescape
func avxAddToRows(matrix []float64, rows []int32, values, x []float64)

// avxAddRows sets matrix[rows[k]] to base[k] + c × src[k×step:]. Without a base, it adds to the row itself.
//
//go:noescape
func avxAddRows(matrix []float64, stride int, rows []int32, base, src []float64, step int, c float64)

//go:noescape
func avxMaxPlus(dst, from, matrix, node []float64)

//go:noescape
func avxCombine(dst, x []float64, step int, matrix []float64, count int)

//go:noescape
func avxAddScaled(dst, x, y []float64, c float64)

//go:noescape
func avxScale(dst, x []float64, c float64)

//go:noescape
func avxMultiply(dst, x, y []float64, c float64)

//go:noescape
func avxDot(x, y []float64) float64

//go:noescape
func avxExpShifted(dst, x []float64, shift float64, c *expConstants)

//go:noescape
func avxFillNormal(source *Gaussian, dst []float64, mean, unit float64, c *normalConstants)

// expConstants hands the numbers of exp.go to the assembly.
type expConstants struct {
	least, most, log2E, rounding, ln2High, ln2Low float64
	taylor                                        [len(taylor)]float64
}

var forExp = expConstants{expMin, expMax, math.Log2E, roundingShift, ln2High, ln2Low, taylor}

func highest(rows []int32) uint32 {
	if useAVX && len(rows) >= 4 {
		return avxHighest(rows)
	}
	return portableHighest(rows)
}

func sumRows(dst, matrix []float64, rows []int32, values []float64, scale float64) {
	if useAVX {
		avxSumRows(dst, matrix, rows, values, scale)
	} else {
		portableSumRows(dst, matrix, rows, values, scale)
	}
}

func addToRows(matrix []float64, rows []int32, values, x []float64) {
	if useAVX {
		avxAddToRows(matrix, rows, values, x)
	} else {
		portableAddToRows(matrix, rows, values, x)
	}
}

func scatter(matrix []float64, stride int, rows []int32, src []float64, c float64) {
	if useAVX {
		avxAddRows(matrix, stride, rows, nil, src, stride, c)
	} else {
		portableScatter(matrix, stride, rows, src, c)
	}
}

func perturb(matrix []float64, columns int, rows []int32, base, noise []float64, c float64) {
	if useAVX {
		avxAddRows(matrix, Pad(columns), rows, base, noise, columns, c)
	} else {
		portablePerturb(matrix, columns, rows, base, noise, c)
	}
}

func maxPlus(dst, from, matrix, node []float64) {
	if useAVX {
		avxMaxPlus(dst, from, matrix, node)
	} else {
		portableMaxPlus(dst, from, matrix, node)
	}
}

func combine(dst, x []float64, step int, matrix []float64, count int) {
	if useAVX {
		avxCombine(dst, x, step, matrix, count)
	} else {
		portableCombine(dst, x, step, matrix, count)
	}
}

func addScaled(dst, x, y []float64, c float64) {
	if useAVX {
		avxAddScaled(dst, x, y, c)
	} else {
		portableAddScaled(dst, x, y, c)
	}
}

func scale(dst, x []float64, c float64) {
	if useAVX {
		avxScale(dst, x, c)
	} else {
		portableScale(dst, x, c)
	}
}

func multiply(dst, x, y []float64, c float64) {
	if useAVX {
		avxMultiply(dst, x, y, c)
	} else {
		portableMultiply(dst, x, y, c)
	}
}

func expShifted(dst, x []float64, shift float64) {
	if useAVX {
		avxExpShifted(dst, x, shift, &forExp)
	} else {
		portableExpShifted(dst, x, shift)
	}
}

func fillNormal(g *Gaussian, dst []float64, mean, std float64) {
	if useAVX {
		avxFillNormal(g, dst, mean, std*fixedUnit, &constants)
	} else {
		portableFillNormal(g, dst, mean, std)
	}
}

func dot(x, y []float64) float64 {
	if useAVX {
		return avxDot(x, y)
	}
	return portableDot(x, y)
}
