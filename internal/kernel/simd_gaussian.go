//go:build wasm && goexperiment.simd

package kernel

import (
	"math"
	"simd/archsimd"
	"unsafe"
)

type (
	words  = archsimd.Uint32x4
	floats = archsimd.Float32x4
)

func word(x uint32) words { return archsimd.BroadcastUint32x4(x) }

func single(x float32) floats { return archsimd.BroadcastFloat32x4(x) }

// generators is the four lanes of a Gaussian's state.
type generators struct{ s0, s1, s2, s3 words }

func (g generators) next() generators {
	s2, s3 := g.s2.Xor(g.s0), g.s3.Xor(g.s1)
	return generators{g.s0.Xor(s3), g.s1.Xor(s2), s2.Xor(g.s1.ShiftAllLeft(9)), s3.ShiftAllLeft(11).Or(s3.ShiftAllRight(21))}
}

// fillNormal follows portableFillNormal operation for operation.
func fillNormal(gaussian *Gaussian, dst []float64, mean, std float64) {
	state := &gaussian.state
	g := generators{
		archsimd.LoadUint32x4Array(&state[0]), archsimd.LoadUint32x4Array(&state[1]),
		archsimd.LoadUint32x4Array(&state[2]), archsimd.LoadUint32x4Array(&state[3]),
	}
	unit := std * fixedUnit
	for j := 0; j < len(dst)*floatBytes; j += blockBytes {
		u := g.s0.Add(g.s3).ShiftAllRight(1).Or(word(1)).BitsToInt32().ConvertToFloat32().ToBits()
		g = g.next()
		random := g.s0.Add(g.s3)
		g = g.next()

		exponent := u.Sub(word(halfRootTwoBits)).BitsToInt32().ShiftAllRight(23)
		m := u.Sub(exponent.ToBits().ShiftAllLeft(23)).BitsToFloat32()
		s := m.Sub(single(1)).Div(m.Add(single(1)))
		q := s.Mul(s)
		logM := s.Mul(q.Mul(q.Mul(q.Mul(single(2.0 / 7)).Add(single(2.0 / 5))).Add(single(2.0 / 3))).Add(single(2)))
		r := word(31).BitsToInt32().Sub(exponent).ConvertToFloat32().Mul(single(math.Ln2)).Sub(logM).Sqrt()

		angle := random.ShiftAllLeft(2).BitsToInt32().ConvertToFloat32().Mul(single(angleUnit))
		q = angle.Mul(angle)
		sin := angle.Mul(q.Mul(q.Mul(q.Mul(single(-1.0 / 5040)).Add(single(1.0 / 120))).Sub(single(1.0 / 6))).Add(single(1)))
		cos := single(1).Sub(sin.Mul(sin)).Sqrt()

		first, second := fixed(r.Mul(cos.Sub(sin)), random), fixed(r.Mul(cos.Add(sin)), random.ShiftAllLeft(1))
		block{widen(first), widen(upperHalf(first)), widen(second), widen(upperHalf(second))}.
			times(splat(unit)).plus(splat(mean)).store(unsafe.Add(base(dst), j), 0)
	}
	g.s0.StoreArray(&state[0])
	g.s1.StoreArray(&state[1])
	g.s2.StoreArray(&state[2])
	g.s3.StoreArray(&state[3])
}

// fixed gives x the top bit of sign, and counts it in fixedUnit.
func fixed(x floats, sign words) words {
	return x.ToBits().Xor(sign.And(word(signBit))).BitsToFloat32().Add(single(fixedShift)).ToBits().Sub(word(fixedShiftBits))
}

func widen(x words) pair { return x.BitsToInt32().ConvertLo2ToFloat64() }

func upperHalf(x words) words {
	return archsimd.BroadcastUint64x2(x.ReshapeToUint64s().GetElem(1)).ReshapeToUint32s()
}
