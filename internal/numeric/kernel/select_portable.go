//go:build !(wasm && goexperiment.simd) && (!amd64 || purego)

package kernel

func highest(rows []int32) uint32 { return portableHighest(rows) }

func fetch([]float64, int, []int32) {}

func sumRows(dst, matrix []float64, rows []int32, values []float64, scale float64) {
	portableSumRows(dst, matrix, rows, values, scale)
}

func addToRows(matrix []float64, rows []int32, values, x []float64) {
	portableAddToRows(matrix, rows, values, x)
}

func scatter(matrix []float64, stride int, rows []int32, src []float64, c float64) {
	portableScatter(matrix, stride, rows, src, c)
}

func perturb(matrix []float64, columns int, rows []int32, base, noise []float64, c float64) {
	portablePerturb(matrix, columns, rows, base, noise, c)
}

func maxPlus(dst, from, matrix, node []float64) { portableMaxPlus(dst, from, matrix, node) }

func combine(dst, x []float64, step int, matrix []float64, count int) {
	portableCombine(dst, x, step, matrix, count)
}

func addScaled(dst, x, y []float64, c float64) { portableAddScaled(dst, x, y, c) }

func scale(dst, x []float64, c float64) { portableScale(dst, x, c) }

func multiply(dst, x, y []float64, c float64) { portableMultiply(dst, x, y, c) }

func dot(x, y []float64) float64 { return portableDot(x, y) }

func expShifted(dst, x []float64, shift float64) { portableExpShifted(dst, x, shift) }

func fillNormal(g *Gaussian, dst []float64, mean, std float64) { portableFillNormal(g, dst, mean, std) }
