package lattice_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"structlab/internal/numeric/lattice"
)

// forSmallLattices checks a property on seeded lattices and all their paths, in
// the order of the tie rule. Scores in tenths tie often, and round unevenly.
func forSmallLattices(t *testing.T, property func(t *rapid.T, l *lattice.Lattice, paths [][]int)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		l := lattice.New(rapid.IntRange(1, 4).Draw(t, "labels"))
		l.Resize(rapid.IntRange(1, 4).Draw(t, "tokens"))
		reach, unit := rapid.SampledFrom([]int{0, 1, 3, 50}).Draw(t, "reach"), rapid.SampledFrom([]float64{0.1, 1, 30.1}).Draw(t, "unit")
		for _, table := range [][]float64{l.Start, l.End, l.Transition, l.Emission} {
			for i := range table {
				if table[i] = 0; i%l.Stride < l.Labels {
					table[i] = unit * float64(rapid.IntRange(-reach, reach).Draw(t, "score"))
				}
			}
		}
		paths := make([][]int, int(math.Pow(float64(l.Labels), float64(l.Tokens))))
		for i := range paths {
			for code := i; len(paths[i]) < l.Tokens; code /= l.Labels {
				paths[i] = append(paths[i], code%l.Labels)
			}
		}
		property(t, l, paths)
	})
}

// firstBest is the tie rule, by brute force.
func firstBest[T any](items []T, score func(T) float64) int {
	top := math.Inf(-1)
	for _, item := range items {
		top = max(top, score(item))
	}
	return slices.IndexFunc(items, func(item T) bool { return top-score(item) <= 1e-9*max(1, math.Abs(top)) })
}

func TestBestPathsAreTheTieRulesChoicesInTurn(t *testing.T) {
	forSmallLattices(t, func(t *rapid.T, l *lattice.Lattice, left [][]int) {
		k := rapid.IntRange(1, len(left)+2).Draw(t, "k")
		got := l.BestPaths(k)
		if len(got) != min(k, len(left)) {
			t.Fatalf("%d paths of the %d best among %d", len(got), k, len(left))
		}
		for rank, path := range got {
			i := firstBest(left, l.Score)
			if !slices.Equal(path, left[i]) {
				t.Fatalf("path %d is %v, want %v", rank, path, left[i])
			}
			left = slices.Delete(left, i, i+1)
		}
	})
}

func TestBestWhereIsTheBestAllowedPath(t *testing.T) {
	forSmallLattices(t, func(t *rapid.T, l *lattice.Lattice, paths [][]int) {
		token, allowed := rapid.IntRange(0, l.Tokens-1).Draw(t, "token"), rapid.SliceOfN(rapid.Bool(), l.Labels, l.Labels).Draw(t, "allowed")
		var want []int
		if paths = slices.DeleteFunc(paths, func(y []int) bool { return !allowed[y[token]] }); len(paths) > 0 {
			want = paths[firstBest(paths, l.Score)]
		}
		before := slices.Clone(l.Emission)
		if got := l.BestWhere(token, func(label int) bool { return allowed[label] }); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		if !slices.Equal(l.Emission, before) {
			t.Fatal("the emissions have changed")
		}
	})
}

func TestGreedyKeepsTheBestPrefixOfEachLength(t *testing.T) {
	forSmallLattices(t, func(t *rapid.T, l *lattice.Lattice, paths [][]int) {
		for token := range l.Tokens {
			prefix := func(y []int) float64 {
				if token == l.Tokens-1 {
					return l.Score(y)
				}
				return l.Score(y[:token+1]) - l.End[y[token]]
			}
			label := paths[firstBest(paths, prefix)][token]
			paths = slices.DeleteFunc(paths, func(y []int) bool { return y[token] != label })
		}
		if got := l.Greedy(); !slices.Equal(got, paths[0]) {
			t.Fatalf("got %v, want %v", got, paths[0])
		}
	})
}

func TestPosteriorTakesEachTokensLikeliestLabel(t *testing.T) {
	forSmallLattices(t, func(t *rapid.T, l *lattice.Lattice, paths [][]int) {
		top := l.Score(paths[firstBest(paths, l.Score)])
		for token, got := range l.LogSums().Posterior() {
			mass, total := make([]float64, l.Labels), 0.0
			for _, y := range paths {
				weight := math.Exp(l.Score(y) - top)
				mass[y[token]], total = mass[y[token]]+weight, total+weight
			}
			if want := firstBest(mass, func(m float64) float64 { return m / total }); got != want {
				t.Fatalf("token %d has label %d, want %d", token, got, want)
			}
		}
	})
}
