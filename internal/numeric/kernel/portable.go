package kernel

// This file has the loops in plain Go. Their SIMD twins must do the same
// operations in the same order.

// The conversions around products forbid fused multiply-adds, which round
// differently and which only some processors have.

type lanes = [Block]float64

func at(x []float64, offset int) *lanes { return (*lanes)(x[offset : offset+Block]) }

func valueAt(values []float64, k int) float64 {
	if values == nil {
		return 1
	}
	return values[k]
}

func portableHighest(rows []int32) uint32 {
	var top uint32
	for _, row := range rows {
		top = max(top, uint32(row))
	}
	return top
}

func portableSumRows(dst, matrix []float64, rows []int32, values []float64, scale float64) {
	for j := 0; j < len(dst); j += Block {
		var s0, s1, s2, s3, s4, s5, s6, s7 float64
		for k, row := range rows {
			c, m := valueAt(values, k), at(matrix, int(row)*len(dst)+j)
			s0, s1, s2, s3 = s0+float64(c*m[0]), s1+float64(c*m[1]), s2+float64(c*m[2]), s3+float64(c*m[3])
			s4, s5, s6, s7 = s4+float64(c*m[4]), s5+float64(c*m[5]), s6+float64(c*m[6]), s7+float64(c*m[7])
		}
		*at(dst, j) = lanes{scale * s0, scale * s1, scale * s2, scale * s3, scale * s4, scale * s5, scale * s6, scale * s7}
	}
}

func portableAddToRows(matrix []float64, rows []int32, values, x []float64) {
	for k, row := range rows {
		dst := matrix[int(row)*len(x):][:len(x)]
		portableAddScaled(dst, dst, x, valueAt(values, k))
	}
}

func portableScatter(matrix []float64, stride int, rows []int32, src []float64, c float64) {
	for k, row := range rows {
		dst := matrix[int(row)*stride:][:stride]
		portableAddScaled(dst, dst, src[k*stride:], c)
	}
}

func portablePerturb(matrix []float64, columns int, rows []int32, base, noise []float64, c float64) {
	stride := Pad(columns)
	for k, row := range rows {
		portableAddScaled(matrix[int(row)*stride:][:stride], base[k*stride:], noise[k*columns:], c)
	}
}

func larger(best, candidate float64) float64 {
	if candidate > best {
		return candidate
	}
	return best
}

func portableMaxPlus(dst, from, matrix, node []float64) {
	for j := 0; j < len(dst); j += Block {
		f, m := from[0], at(matrix, j)
		s0, s1, s2, s3, s4, s5, s6, s7 := f+m[0], f+m[1], f+m[2], f+m[3], f+m[4], f+m[5], f+m[6], f+m[7]
		for i := 1; i < len(from); i++ {
			f, m = from[i], at(matrix, i*len(dst)+j)
			s0, s1, s2, s3 = larger(s0, f+m[0]), larger(s1, f+m[1]), larger(s2, f+m[2]), larger(s3, f+m[3])
			s4, s5, s6, s7 = larger(s4, f+m[4]), larger(s5, f+m[5]), larger(s6, f+m[6]), larger(s7, f+m[7])
		}
		d, n := at(dst, j), at(node, j)
		d[0], d[1], d[2], d[3] = s0+n[0], s1+n[1], s2+n[2], s3+n[3]
		d[4], d[5], d[6], d[7] = s4+n[4], s5+n[5], s6+n[6], s7+n[7]
	}
}

func portableCombine(dst, x []float64, step int, matrix []float64, count int) {
	for j := 0; j < len(dst); j += Block {
		var s0, s1, s2, s3, s4, s5, s6, s7 float64
		for i := range count {
			c, m := x[i*step], at(matrix, i*len(dst)+j)
			s0, s1, s2, s3 = s0+float64(c*m[0]), s1+float64(c*m[1]), s2+float64(c*m[2]), s3+float64(c*m[3])
			s4, s5, s6, s7 = s4+float64(c*m[4]), s5+float64(c*m[5]), s6+float64(c*m[6]), s7+float64(c*m[7])
		}
		d := at(dst, j)
		d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
}

func portableAddScaled(dst, x, y []float64, c float64) {
	for j := 0; j < len(dst); j += Block {
		d, a, b := at(dst, j), at(x, j), at(y, j)
		d[0], d[1] = a[0]+float64(c*b[0]), a[1]+float64(c*b[1])
		d[2], d[3] = a[2]+float64(c*b[2]), a[3]+float64(c*b[3])
		d[4], d[5] = a[4]+float64(c*b[4]), a[5]+float64(c*b[5])
		d[6], d[7] = a[6]+float64(c*b[6]), a[7]+float64(c*b[7])
	}
}

func portableScale(dst, x []float64, c float64) {
	for j, v := range x[:len(dst)] {
		dst[j] = c * v
	}
}

func portableMultiply(dst, x, y []float64, c float64) {
	for j, v := range x[:len(dst)] {
		dst[j] = c * v * y[j]
	}
}

func portableDot(x, y []float64) float64 {
	var s0, s1, s2, s3, s4, s5, s6, s7 float64
	for j := 0; j < len(x); j += Block {
		a, b := at(x, j), at(y, j)
		s0, s1, s2, s3 = s0+float64(a[0]*b[0]), s1+float64(a[1]*b[1]), s2+float64(a[2]*b[2]), s3+float64(a[3]*b[3])
		s4, s5, s6, s7 = s4+float64(a[4]*b[4]), s5+float64(a[5]*b[5]), s6+float64(a[6]*b[6]), s7+float64(a[7]*b[7])
	}
	return ((s0 + s2) + (s4 + s6)) + ((s1 + s3) + (s5 + s7))
}

// portableExpShifted takes four series at once, as each alone waits on its last term.
func portableExpShifted(dst, x []float64, shift float64) {
	for j := 0; j < len(dst); j += 4 {
		d, v := (*[4]float64)(dst[j:]), (*[4]float64)(x[j:])
		r0, p0 := reduce(v[0] - shift)
		r1, p1 := reduce(v[1] - shift)
		r2, p2 := reduce(v[2] - shift)
		r3, p3 := reduce(v[3] - shift)
		s0, s1, s2, s3 := taylor[0], taylor[0], taylor[0], taylor[0]
		for _, c := range taylor[1:] {
			s0, s1, s2, s3 = float64(s0*r0)+c, float64(s1*r1)+c, float64(s2*r2)+c, float64(s3*r3)+c
		}
		*d = [4]float64{s0 * p0, s1 * p1, s2 * p2, s3 * p3}
	}
}
