//go:build wasm && goexperiment.simd

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

type (
	words  = archsimd.Uint32x4
	floats = archsimd.Float32x4
)

func loadWords(x *[4]uint32) words { return archsimd.LoadUint32x4Array(x) }

func single(x *[4]float32) floats { return archsimd.LoadFloat32x4Array(x) }

// generators is the four lanes of a Gaussian's state.
type generators struct{ s0, s1, s2, s3 words }

func (g generators) next() generators {
	s2, s3 := g.s2.Xor(g.s0), g.s3.Xor(g.s1)
	return generators{g.s0.Xor(s3), g.s1.Xor(s2), s2.Xor(g.s1.ShiftAllLeft(9)), s3.ShiftAllLeft(11).Or(s3.ShiftAllRight(21))}
}

// fillNormal follows portableFillNormal operation for operation. It makes four
// passes, each short enough for a processor to overlap its turns, and keeps what
// is half done in dst.
func fillNormal(g *Gaussian, dst []float64, mean, std float64) {
	quads := unsafe.Slice((*[4][4]uint32)(base(dst)), len(dst)/Block)
	fillRandom(g, quads)
	takeRadii(quads)
	rotate(quads)
	widen(dst, mean, std*fixedUnit)
}

func fillRandom(gaussian *Gaussian, quads [][4][4]uint32) {
	state := &gaussian.state
	g := generators{loadWords(&state[0]), loadWords(&state[1]), loadWords(&state[2]), loadWords(&state[3])}
	for i := range quads {
		g.s0.Add(g.s3).StoreArray(&quads[i][0])
		g = g.next()
		g.s0.Add(g.s3).StoreArray(&quads[i][1])
		g = g.next()
	}
	g.s0.StoreArray(&state[0])
	g.s1.StoreArray(&state[1])
	g.s2.StoreArray(&state[2])
	g.s3.StoreArray(&state[3])
}

func takeRadii(quads [][4][4]uint32) {
	c := &constants
	for i := range quads {
		u := loadWords(&quads[i][0]).ShiftAllRight(1).Or(loadWords(&c.lowBit)).BitsToInt32().ConvertToFloat32().ToBits()
		exponent := u.Sub(loadWords(&c.halfRootTwo)).BitsToInt32().ShiftAllRight(23)
		m := u.Sub(exponent.ToBits().ShiftAllLeft(23)).BitsToFloat32()
		s := m.Sub(single(&c.one)).Div(m.Add(single(&c.one)))
		q := s.Mul(s)
		logM := s.Mul(q.Mul(q.Mul(q.Mul(single(&c.log[0])).Add(single(&c.log[1]))).Add(single(&c.log[2]))).Add(single(&c.log[3])))
		loadWords(&c.randomBits).BitsToInt32().Sub(exponent).ConvertToFloat32().Mul(single(&c.ln2)).Sub(logM).Sqrt().
			ToBits().StoreArray(&quads[i][0])
	}
}

func rotate(quads [][4][4]uint32) {
	c := &constants
	for i := range quads {
		r, random := loadWords(&quads[i][0]).BitsToFloat32(), loadWords(&quads[i][1])
		angle := random.ShiftAllLeft(2).BitsToInt32().ConvertToFloat32().Mul(single(&c.angleUnit))
		q := angle.Mul(angle)
		sin := angle.Mul(q.Mul(q.Mul(q.Mul(single(&c.sin[0])).Add(single(&c.sin[1]))).Sub(single(&c.sin[2]))).Add(single(&c.one)))
		cos := single(&c.one).Sub(sin.Mul(sin)).Sqrt()
		fixed(r.Mul(cos.Sub(sin)), random).StoreArray(&quads[i][0])
		fixed(r.Mul(cos.Add(sin)), random.ShiftAllLeft(1)).StoreArray(&quads[i][1])
	}
}

// fixed gives x the top bit of sign, and counts it in fixedUnit.
func fixed(x floats, sign words) words {
	shift := single(&constants.fixedShift)
	return x.ToBits().Xor(sign.ShiftAllRight(31).ShiftAllLeft(31)).BitsToFloat32().Add(shift).ToBits().Sub(shift.ToBits())
}

// widen turns the eight integers at the start of each block into the block.
func widen(dst []float64, mean, unit float64) {
	factor, shift := splat(unit), splat(mean)
	for j := 0; j < len(dst)*floatBytes; j += blockBytes {
		p := unsafe.Add(base(dst), j)
		block{twoIntegers(p, 0), twoIntegers(p, 8), twoIntegers(p, 16), twoIntegers(p, 24)}.times(factor).plus(shift).store(p, 0)
	}
}

func twoIntegers(p pointer, offset int) pair {
	return archsimd.LoadInt32x4Array((*[4]int32)(unsafe.Add(p, offset))).ConvertLo2ToFloat64()
}
