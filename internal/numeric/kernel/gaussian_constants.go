//go:build (wasm && goexperiment.simd) || (amd64 && !purego)

package kernel

import "math"

// normalConstants are the numbers of gaussian.go, once for each lane.
type normalConstants struct {
	lowBit, halfRootTwo, randomBits [4]uint32
	one, ln2, angleUnit, fixedShift [4]float32
	log                             [4][4]float32
	sin                             [3][4]float32
}

func four[T any](x T) [4]T { return [4]T{x, x, x, x} }

// constants lie in memory because a WebAssembly engine rebuilds a literal vector at every use.
var constants = normalConstants{
	four[uint32](1), four[uint32](halfRootTwoBits), four[uint32](31),
	four[float32](1), four[float32](math.Ln2), four[float32](angleUnit), four[float32](fixedShift),
	[4][4]float32{four[float32](2.0 / 7), four[float32](2.0 / 5), four[float32](2.0 / 3), four[float32](2)},
	[3][4]float32{four[float32](-1.0 / 5040), four[float32](1.0 / 120), four[float32](1.0 / 6)},
}
