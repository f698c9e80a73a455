//go:build wasm && goexperiment.simd

package kernel

import (
	"math"
)

// expShifted follows Exp operation for operation. The series is written out, since a loop over it is slower.
func expShifted(dst, src []float64, shift float64) {
	for j := 0; j < len(dst)*floatBytes; j += blockBytes {
		x := load(base(src), j).plus(splat(-shift))
		x = x.larger(all(splat(expMin))).times(splat(-1)).larger(all(splat(-expMax))).times(splat(-1))
		k := x.times(splat(math.Log2E)).plus(splat(roundingShift))
		block{powerOfTwo(k.a), powerOfTwo(k.b), powerOfTwo(k.c), powerOfTwo(k.d)}.store(base(dst), j)
		k = k.plus(splat(-roundingShift))
		r := x.add(k.times(splat(-ln2High))).add(k.times(splat(-ln2Low)))
		series := r.times(splat(taylor[0])).plus(splat(taylor[1]))
		series = series.mul(r).plus(splat(taylor[2])).mul(r).plus(splat(taylor[3])).mul(r).plus(splat(taylor[4])).
			mul(r).plus(splat(taylor[5])).mul(r).plus(splat(taylor[6])).mul(r).plus(splat(taylor[7])).
			mul(r).plus(splat(taylor[8])).mul(r).plus(splat(taylor[9])).mul(r).plus(splat(taylor[10])).
			mul(r).plus(splat(taylor[11])).mul(r).plus(splat(taylor[12]))
		series.mul(load(base(dst), j)).store(base(dst), j)
	}
}

// powerOfTwo returns 2 to the integer in shifted's low bits.
func powerOfTwo(shifted pair) pair { return shifted.ToBits().ShiftAllLeft(52).BitsToFloat64() }
