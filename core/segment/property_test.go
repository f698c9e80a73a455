package segment_test

import (
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"structlab/core/learn"
	"structlab/core/segment"
)

func TestMain(m *testing.M) {
	// A fixed seed, unless the command line gives another.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// problem is a small example with weights, and a second, naive account of it.
type problem struct {
	segment.Example
	tolerance int
	weights   []float64
	task      *segment.Task
}

// drawProblem uses few distinct tenths, so that ties are common and inexact.
func drawProblem(t *rapid.T) problem {
	tenths := rapid.Map(rapid.IntRange(-2, 2), func(n int) float64 { return float64(n) / 10 })
	channels := []string{"a", "b"}[:rapid.IntRange(1, 2).Draw(t, "channels")]
	p := problem{tolerance: rapid.IntRange(0, 2).Draw(t, "tolerance")}
	p.Frames = rapid.SliceOfN(rapid.SliceOfN(tenths, len(channels), len(channels)), 1, 8).Draw(t, "frames")
	p.Gold = rapid.SampledFrom(p.spans()).Draw(t, "gold")
	size := 2 + 5*len(channels)
	p.weights = rapid.SliceOfN(tenths, size, size).Draw(t, "weights")
	floats.Scale(rapid.SampledFrom([]float64{0, 1, 30}).Draw(t, "scale"), p.weights)
	var err error
	if p.task, err = segment.New([]segment.Example{p.Example}, segment.Options{Channels: channels, Tolerance: p.tolerance}); err != nil {
		t.Fatal(err)
	}
	bind(p.task, p.weights)
	return p
}

func bind(task *segment.Task, weights []float64) {
	model := learn.NewModel(len(weights), 1, false)
	for row, weight := range weights {
		model.Set(row, 0, weight)
	}
	task.Bind(0, model.Weights())
}

// spans are in tie order.
func (p problem) spans() (spans []segment.Span) {
	for offset := 1; offset <= len(p.Frames); offset++ {
		for onset := range offset {
			spans = append(spans, segment.Span{Onset: onset, Offset: offset})
		}
	}
	return spans
}

func (p problem) features(s segment.Span) []float64 {
	length := float64(s.Offset - s.Onset)
	phi := []float64{length / 10, math.Log(length)}
	for c := range p.Frames[0] {
		sum := func(from, to int) (total float64) {
			for _, frame := range p.Frames[max(0, from):min(to, len(p.Frames))] {
				total += frame[c]
			}
			return total
		}
		rise := func(at, width int) float64 { return (sum(at, at+width) - sum(at-width, at)) / float64(width) }
		phi = append(phi, sum(s.Onset, s.Offset)/10, rise(s.Onset, 1), rise(s.Onset, 3), -rise(s.Offset, 1), -rise(s.Offset, 3))
	}
	return phi
}

func (p problem) loss(s segment.Span) float64 {
	miss := func(a, b int) float64 { return max(0, math.Abs(float64(a-b))-float64(p.tolerance)) }
	return miss(s.Onset, p.Gold.Onset) + miss(s.Offset, p.Gold.Offset)
}

func (p problem) scores(weights []float64, a float64) (scores []float64) {
	for _, s := range p.spans() {
		scores = append(scores, floats.Dot(weights, p.features(s))+a*p.loss(s))
	}
	return scores
}

func column(d *learn.Direction, rows int) []float64 {
	values := make([]float64, rows)
	for _, row := range d.Rows() {
		values[row] = d.Row(int(row))[0]
	}
	return values
}

func TestFeaturesScoresAndLossesMatchTheirDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		scores, adjusted, scoreMap := p.scores(p.weights, 0), p.scores(p.weights, 1), p.task.ScoreMap(1)
		for i, s := range p.spans() {
			d := learn.NewDirection(p.task.Shape())
			p.task.AddFeatures(d, -2, s.Output())
			got := append(column(d, len(p.weights)), p.task.Score(s.Output()), p.task.Loss(s.Output()), scoreMap[s.Onset][s.Offset-s.Onset-1])
			want := p.features(s)
			floats.Scale(-2, want)
			if want = append(want, scores[i], p.loss(s), adjusted[i]); !floats.EqualApprox(got, want, 1e-10) {
				t.Fatalf("%v: got %v, want %v", s, got, want)
			}
		}
	})
}

func TestDecodeMatchesEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		for _, a := range []float64{0, 1, -1, 0.1, -0.01} {
			scores := p.scores(p.weights, a)
			best := floats.Max(scores)
			tied := func(score float64) bool { return score >= best-1e-9*max(1, math.Abs(best)) }
			if got, want := segment.SpanOf(p.task.Decode(a, nil)), p.spans()[slices.IndexFunc(scores, tied)]; got != want {
				t.Fatalf("a = %v: got %v, want %v", a, got, want)
			}
			if count := floats.Count(tied, scores); p.task.Tied(a) != (count > 1) {
				t.Fatalf("a = %v: Tied is %v with %d best spans", a, p.task.Tied(a), count)
			}
		}
	})
}

func TestResidualIsTheGradientOfTheLogLikelihood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		d := learn.NewDirection(p.task.Shape())
		if got, want := p.task.AddResidual(d), floats.LogSumExp(p.scores(p.weights, 0)); math.Abs(got-want) > 1e-10 {
			t.Fatalf("log Z is %v, want %v", got, want)
		}
		logLikelihood := func(w []float64) float64 {
			return floats.Dot(w, p.features(p.Gold)) - floats.LogSumExp(p.scores(w, 0))
		}
		want := fd.Gradient(nil, logLikelihood, p.weights, &fd.Settings{Formula: fd.Central})
		if got := column(d, len(want)); !floats.EqualApprox(got, want, 1e-6) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestResidualStaysFiniteUnderHugeWeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		floats.Scale(1e12, p.weights)
		bind(p.task, p.weights)
		d := learn.NewDirection(p.task.Shape())
		if sum := p.task.AddResidual(d) + d.SquaredNorm(); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("got %v", column(d, len(p.weights)))
		}
	})
}

func TestRowsInUseAreThoseOfSomeSpan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		var want []int32
		for row := range p.weights {
			if slices.ContainsFunc(p.spans(), func(s segment.Span) bool { return math.Abs(p.features(s)[row]) > 1e-12 }) {
				want = append(want, int32(row))
			}
		}
		if got := p.task.AppendRows(nil); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
