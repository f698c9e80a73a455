package kernel

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// BenchmarkKernels times each shipped kernel at the size of one chunking token.
func BenchmarkKernels(b *testing.B) {
	o := randomOperands(rand.New(rand.NewPCG(1, 2)), 22)
	pairs, out := kernelPairs(o), slices.Clone(o.matrix)
	for _, name := range slices.Sorted(maps.Keys(pairs)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				pairs[name][0](out)
			}
		})
	}
}
