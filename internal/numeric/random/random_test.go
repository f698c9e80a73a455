package random_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"structlab/internal/numeric/random"
)

// assertUniform checks that next gives each of its possible outcomes, and each
// within five standard deviations of an equal share.
func assertUniform[T comparable](t *testing.T, outcomes int, next func() T) {
	t.Helper()
	const share = 2000
	counts := map[T]float64{}
	for range share * outcomes {
		counts[next()]++
	}
	if len(counts) != outcomes {
		t.Fatalf("there were %d outcomes, want %d", len(counts), outcomes)
	}
	for outcome, count := range counts {
		if math.Abs(count-share) > 5*math.Sqrt(share) {
			t.Errorf("%v came %v times, want about %d", outcome, count, share)
		}
	}
}

func TestIntNIsUniformBelowN(t *testing.T) {
	s := random.New(1)
	for _, n := range []int{1, 2, 7, 30} {
		assertUniform(t, n, func() int {
			k := s.IntN(n)
			if k < 0 || k >= n {
				t.Fatalf("IntN(%d) gave %d", n, k)
			}
			return k
		})
	}
}

func TestFloat64IsUniformBelowOne(t *testing.T) {
	s := random.New(2)
	assertUniform(t, 20, func() int {
		x := s.Float64()
		if x < 0 || x >= 1 {
			t.Fatalf("Float64 gave %v", x)
		}
		return int(20 * x)
	})
}

func TestNormalFillsEachQuantileEqually(t *testing.T) {
	s := random.New(3)
	assertUniform(t, 40, func() int { return int(20 * math.Erfc(s.Normal()/math.Sqrt2)) })
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	s := random.New(4)
	assertUniform(t, 4*3*2, func() [4]int { return [4]int(s.Perm(4)) })
}

func TestPermHoldsEachNumberOnce(t *testing.T) {
	for _, n := range []int{0, 1, 2, 1000} {
		want := make([]int, n)
		for i := range want {
			want[i] = i
		}
		assertEqual(t, fmt.Sprintf("Perm(%d), sorted,", n), slices.Sorted(slices.Values(random.New(5).Perm(n))), want)
	}
}

// Seeds, purposes and steps are small consecutive numbers, so neighbours must be unrelated.
func TestNeighbouringSeedsAndStreamsAreIndependent(t *testing.T) {
	for name, neighbour := range map[string]func(k uint64) *random.Source{
		"the next seed":   func(k uint64) *random.Source { return random.New(k+1, 1, 0) },
		"the next stream": func(k uint64) *random.Source { return random.New(k, 2, 0) },
		"the next step":   func(k uint64) *random.Source { return random.New(k, 1, 1) },
		"swapped streams": func(k uint64) *random.Source { return random.New(k, 0, 1) },
		"a stream fewer":  func(k uint64) *random.Source { return random.New(k, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			var seed uint64
			assertUniform(t, 4*4, func() [2]int {
				seed++
				return [2]int{random.New(seed, 1, 0).IntN(4), neighbour(seed).IntN(4)}
			})
		})
	}
}
