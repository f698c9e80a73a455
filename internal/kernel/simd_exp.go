//go:build wasm && goexperiment.simd

package kernel

import (
	"math"
	"simd/archsimd"
	"unsafe"
)

// expShifted follows Exp operation for operation.
func expShifted(dst, src []float64, shift float64) {
	for j := 0; j < len(dst)*floatBytes; j += 2 * floatBytes {
		x := archsimd.LoadFloat64x2Array((*[2]float64)(unsafe.Add(base(src), j))).Sub(splat(shift))
		shifted := x.Mul(splat(math.Log2E)).Add(splat(roundingShift))
		k := shifted.Sub(splat(roundingShift))
		r := x.Sub(k.Mul(splat(ln2High))).Sub(k.Mul(splat(ln2Low)))
		q := r.Mul(r)
		even := q.Mul(splat(1.0 / 479001600)).Add(splat(1.0 / 3628800))
		odd := q.Mul(splat(1.0 / 6227020800)).Add(splat(1.0 / 39916800))
		even, odd = q.Mul(even).Add(splat(1.0/40320)), q.Mul(odd).Add(splat(1.0/362880))
		even, odd = q.Mul(even).Add(splat(1.0/720)), q.Mul(odd).Add(splat(1.0/5040))
		even, odd = q.Mul(even).Add(splat(1.0/24)), q.Mul(odd).Add(splat(1.0/120))
		even, odd = q.Mul(even).Add(splat(1.0/2)), q.Mul(odd).Add(splat(1.0/6))
		series := splat(1).Add(r.Add(q.Mul(even.Add(r.Mul(odd)))))
		y := series.Mul(shifted.ToBits().Add(archsimd.BroadcastUint64x2(1023)).ShiftAllLeft(52).BitsToFloat64())
		y = splat(0).IfElse(x.Less(splat(expMin)), splat(math.Inf(1)).IfElse(x.Greater(splat(expMax)), y))
		y.StoreArray((*[2]float64)(unsafe.Add(base(dst), j)))
	}
}
