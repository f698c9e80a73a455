// Package random is a seeded generator whose output is the same on every
// platform and in every release, since links and saved runs replay from a seed.
package random

import (
	"math"
	"math/bits"

	"structlab/internal/numeric/kernel"
)

// Source is a SplitMix64 generator.
type Source struct{ state uint64 }

// New returns the generator for a seed. Different streams under one seed are
// independent: pass a purpose, an epoch or a step.
func New(seed uint64, streams ...uint64) *Source {
	s := new(Source)
	s.Seed(seed, streams...)
	return s
}

// Seed restarts the generator as New would make it.
func (s *Source) Seed(seed uint64, streams ...uint64) {
	s.state = seed
	for _, stream := range streams {
		s.state = s.Uint64() ^ stream
	}
	s.state = s.Uint64()
}

// Uint64 returns 64 random bits.
func (s *Source) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a uniform integer in [0, n).
func (s *Source) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a uniform number in [0, 1).
func (s *Source) Float64() float64 { return float64(float64(s.Uint64()>>11) / (1 << 53)) }

// Normal returns a draw from N(0, 1), by Marsaglia's polar method.
func (s *Source) Normal() float64 {
	for {
		x, y := float64(2*s.Float64())-1, float64(2*s.Float64())-1
		if r := float64(x*x) + float64(y*y); r > 0 && r < 1 {
			return float64(x * math.Sqrt(-2*kernel.Log(r)/r))
		}
	}
}

// Shuffle puts items in a uniformly random order.
func Shuffle[T any](s *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Perm returns the numbers below n in a uniformly random order.
func (s *Source) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	Shuffle(s, order)
	return order
}
