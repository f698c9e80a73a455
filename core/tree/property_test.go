package tree_test

import (
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"structlab/core/learn"
	"structlab/core/tree"
)

func TestMain(m *testing.M) {
	// A fixed seed, unless the command line gives another.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// headings lists every way to give n words a head each, tree or not, in tie order.
func headings(n int) [][]int {
	all := [][]int{nil}
	for range n {
		var longer [][]int
		for _, heads := range all {
			for head := range n + 1 {
				longer = append(longer, append(slices.Clip(heads), head))
			}
		}
		all = longer
	}
	return all
}

// isTree follows the definition: one word on the root, no circles, and no two arcs that cross.
func isTree(heads []int) bool {
	roots := 0
	for i, head := range heads {
		if head == 0 {
			roots++
		}
		at := i + 1
		for range heads {
			if at != 0 {
				at = heads[at-1]
			}
		}
		if at != 0 {
			return false
		}
		for k, other := range heads {
			if a, b, c, d := min(head, i+1), max(head, i+1), min(other, k+1), max(other, k+1); a < c && c < b && b < d {
				return false
			}
		}
	}
	return roots == 1
}

var treesByLength = func() (all [7][][]int) {
	for n := 1; n < len(all); n++ {
		all[n] = slices.DeleteFunc(headings(n), func(heads []int) bool { return !isTree(heads) })
	}
	return all
}()

func TestEnumerationHasTheKnownCounts(t *testing.T) {
	for i, want := range []int{1, 2, 7, 30, 143, 728} {
		if got := len(treesByLength[i+1]); got != want {
			t.Errorf("%d words have %d trees, not %d", i+1, got, want)
		}
	}
}

// problem is a small example with weights, and a second, naive account of it.
type problem struct {
	tree.Example
	names   []string
	weights []float64
	trees   [][]int
	task    *tree.Task
}

// drawProblem uses few words and few distinct tenths, so that ties are common and inexact.
func drawProblem(t *rapid.T) (p problem) {
	words := []tree.Word{{"a", "X"}, {"b", "X"}, {"c", "Y"}, {"d", "Z"}, {"e", "Y"}}
	p.Words = rapid.SliceOfN(rapid.SampledFrom(words), 1, 6).Draw(t, "words")
	p.trees = treesByLength[len(p.Words)]
	p.Heads = rapid.SampledFrom(p.trees).Draw(t, "gold")
	p.names = tree.Features([]tree.Example{p.Example})
	tenths := rapid.Map(rapid.IntRange(-3, 3), func(n int) float64 { return float64(n) / 10 })
	p.weights = rapid.SliceOfN(tenths, len(p.names), len(p.names)).Draw(t, "weights")
	floats.Scale(rapid.SampledFrom([]float64{0, 1, 1, 30, 1e4}).Draw(t, "scale"), p.weights)
	var err error
	if p.task, err = tree.New([]tree.Example{p.Example}, p.names); err != nil {
		t.Fatal(err)
	}
	model := learn.NewModel(len(p.weights), 1, false)
	for row, weight := range p.weights {
		model.Set(row, 0, weight)
	}
	p.task.Bind(0, model.Weights())
	return p
}

func (p problem) features(heads []int) []float64 {
	counts := make([]float64, len(p.names))
	for i, head := range heads {
		word := p.Words[i]
		names := []string{"ROOT → " + word.Tag, "ROOT → " + word.Text}
		if distance := head - (i + 1); head > 0 {
			tag := p.Words[head-1].Tag
			if names = []string{tag + " → " + word.Tag, tag + " → " + word.Text}; distance > 0 {
				names = []string{word.Tag + " ← " + tag, word.Text + " ← " + tag}
			}
			names = append(names, "length "+[]string{"1", "2+", "2+", "2+", "2+"}[max(distance, -distance)-1])
		}
		for _, name := range names {
			counts[slices.Index(p.names, name)]++
		}
	}
	return counts
}

func (p problem) scores(a float64) (scores []float64) {
	for _, heads := range p.trees {
		score := floats.Dot(p.weights, p.features(heads))
		for i, head := range heads {
			if head != p.Heads[i] {
				score += a
			}
		}
		scores = append(scores, score)
	}
	return scores
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) }

func TestEisnerAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		for _, a := range []float64{0, 1, -1, 0.1, -30} {
			scores := p.scores(a)
			top := slices.Max(scores)
			var best [][]int
			for i, score := range scores {
				if near(score, top) {
					best = append(best, p.trees[i])
				}
			}
			y := p.task.Decode(a, nil)
			if !slices.Equal(y, best[0]) || p.task.Tied(a) != (len(best) > 1) {
				t.Fatalf("at a = %v: got %v, tied %v; the best are %v", a, y, p.task.Tied(a), best)
			}
			if got := p.task.Score(y) + a*p.task.Loss(y); !near(got, top) {
				t.Fatalf("at a = %v: %v scores %v, not %v", a, y, got, top)
			}
		}
	})
}

func TestInsideOutsideAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		scores := p.scores(0)
		logZ, residual, marginals := floats.LogSumExp(scores), p.features(p.Heads), map[[2]int]float64{}
		for k, heads := range p.trees {
			chance := math.Exp(scores[k] - logZ)
			floats.AddScaled(residual, -chance, p.features(heads))
			for i, head := range heads {
				marginals[[2]int{head, i + 1}] += chance
			}
		}
		d := learn.NewDirection(p.task.Shape())
		if got := p.task.AddResidual(d); !near(got, logZ) {
			t.Fatalf("ln Z is %v, not %v", got, logZ)
		}
		for row, want := range residual {
			if got := append(d.Row(row), 0)[0]; !near(got, want) {
				t.Fatalf("%s has the residual %v, not %v", p.names[row], got, want)
			}
		}
		p.task.Marginals(func(head, word int, got float64) {
			if want := marginals[[2]int{head, word}]; !near(got, want) {
				t.Fatalf("the arc %d → %d has the probability %v, not %v", head, word, got, want)
			}
		})
	})
}

func TestNoiseGoesOnTheRowsThatSomeTreeUses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		used := make([]float64, len(p.names))
		for _, heads := range p.trees {
			floats.Add(used, p.features(heads))
		}
		rows := p.task.AppendRows(nil)
		for row, count := range used {
			if slices.Contains(rows, int32(row)) != (count > 0) {
				t.Fatalf("%s is used %v times, and the rows are %v", p.names[row], count, rows)
			}
		}
	})
}

func TestOnlyTreesAreTakenAsGold(t *testing.T) {
	for _, heads := range headings(5) {
		_, err := tree.New([]tree.Example{{Words: make([]tree.Word, 5), Heads: heads}}, nil)
		if (err == nil) != isTree(heads) {
			t.Fatalf("%v gives %v", heads, err)
		}
	}
	for cause, x := range map[string]tree.Example{
		"0 words":            {},
		"101 words":          {Words: make([]tree.Word, 101)},
		"2 words and 1 head": {Words: make([]tree.Word, 2), Heads: []int{0}},
		"the head 3":         {Words: make([]tree.Word, 2), Heads: []int{0, 3}},
		"2 words hang":       {Words: make([]tree.Word, 2), Heads: []int{0, 0}},
		"circle":             {Words: make([]tree.Word, 3), Heads: []int{0, 3, 2}},
		"crosses":            {Words: make([]tree.Word, 3), Heads: []int{3, 0, 2}},
	} {
		if _, err := tree.New([]tree.Example{x}, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestHugeWeightsStillGiveATreeAndProbabilities(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		model := learn.NewModel(len(p.weights), 1, false)
		for row, weight := range p.weights {
			model.Set(row, 0, weight*1e100)
		}
		p.task.Bind(0, model.Weights())
		total := 0.0
		logZ := p.task.Marginals(func(_, _ int, probability float64) { total += probability })
		if y := p.task.Decode(1, nil); !isTree(y) || !near(total, float64(len(y))) || math.IsInf(logZ, 0) {
			t.Fatalf("the heads are %v, ln Z is %v, and the probabilities add up to %v", y, logZ, total)
		}
	})
}
