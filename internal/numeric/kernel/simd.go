//go:build wasm && goexperiment.simd

package kernel

// This file has the loops in WebAssembly's SIMD, which works on two numbers at
// once.

import (
	"simd/archsimd"
	"unsafe"
)

// A turn of a Go loop is costly in wasm, so the SIMD loops do a block or more
// in each, through pointers that kernel.go has checked.

type (
	pair    = archsimd.Float64x2
	pointer = unsafe.Pointer
)

const (
	floatBytes = 8
	blockBytes = Block * floatBytes
)

// block is Block numbers, which the compiler keeps in registers.
type block struct{ a, b, c, d pair }

func base(s []float64) pointer { return pointer(unsafe.SliceData(s)) }

func splat(x float64) pair { return archsimd.BroadcastFloat64x2(x) }

// splatAt fills a pair with the number at a byte offset.
func splatAt(p pointer, offset int) pair { return splat(*(*float64)(unsafe.Add(p, offset))) }

func rowAt(rows []int32, k int) int {
	return int(*(*int32)(unsafe.Add(pointer(unsafe.SliceData(rows)), k*4)))
}

func load(p pointer, offset int) block {
	x := (*[4][2]float64)(unsafe.Add(p, offset))
	return block{
		archsimd.LoadFloat64x2Array(&x[0]), archsimd.LoadFloat64x2Array(&x[1]),
		archsimd.LoadFloat64x2Array(&x[2]), archsimd.LoadFloat64x2Array(&x[3]),
	}
}

func (x block) store(p pointer, offset int) {
	to := (*[4][2]float64)(unsafe.Add(p, offset))
	x.a.StoreArray(&to[0])
	x.b.StoreArray(&to[1])
	x.c.StoreArray(&to[2])
	x.d.StoreArray(&to[3])
}

func (x block) add(y block) block {
	return block{x.a.Add(y.a), x.b.Add(y.b), x.c.Add(y.c), x.d.Add(y.d)}
}

func (x block) mul(y block) block {
	return block{x.a.Mul(y.a), x.b.Mul(y.b), x.c.Mul(y.c), x.d.Mul(y.d)}
}

func (x block) plus(c pair) block { return block{x.a.Add(c), x.b.Add(c), x.c.Add(c), x.d.Add(c)} }

func (x block) times(c pair) block { return block{x.a.Mul(c), x.b.Mul(c), x.c.Mul(c), x.d.Mul(c)} }

// larger leaves open what NaN gives, so that scripts/wasmflow can use a faster maximum.
func (x block) larger(y block) block {
	return block{x.a.Max(y.a), x.b.Max(y.b), x.c.Max(y.c), x.d.Max(y.d)}
}

func all(c pair) block { return block{c, c, c, c} }

func addScaled(dst, x, y []float64, c float64) {
	for j, factor := 0, splat(c); j < len(dst)*floatBytes; j += blockBytes {
		load(base(x), j).add(load(base(y), j).times(factor)).store(base(dst), j)
	}
}

func scale(dst, x []float64, c float64) {
	for j, factor := 0, splat(c); j < len(dst)*floatBytes; j += blockBytes {
		load(base(x), j).times(factor).store(base(dst), j)
	}
}

func multiply(dst, x, y []float64, c float64) {
	for j, factor := 0, splat(c); j < len(dst)*floatBytes; j += blockBytes {
		load(base(x), j).times(factor).mul(load(base(y), j)).store(base(dst), j)
	}
}

func dot(x, y []float64) float64 {
	var sum block
	for j := 0; j < len(x)*floatBytes; j += blockBytes {
		sum = sum.add(load(base(x), j).mul(load(base(y), j)))
	}
	both := sum.a.Add(sum.b).Add(sum.c.Add(sum.d))
	return both.GetElem(0) + both.GetElem(1)
}

func highest(rows []int32) uint32 {
	if len(rows) < 4 {
		return max(uint32(rows[0]), uint32(rows[len(rows)/2]), uint32(rows[len(rows)-1]))
	}
	fourAt := func(k int) archsimd.Uint32x4 {
		return archsimd.LoadUint32x4Array((*[4]uint32)(unsafe.Add(pointer(unsafe.SliceData(rows)), k*4)))
	}
	top := fourAt(len(rows) - 4)
	for k := 0; k < len(rows)-4; k += 4 {
		top = top.Max(fourAt(k))
	}
	return max(top.GetElem(0), top.GetElem(1), top.GetElem(2), top.GetElem(3))
}
