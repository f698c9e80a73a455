package learn

import (
	"bytes"
	"errors"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

const testRows, testColumns = 4, 3

func drawStep(t *rapid.T) *Step {
	s := &Step{
		Shrink:    rapid.SampledFrom([]float64{1, 0.999, 0.5, 0.01, 1e-200, 0}).Draw(t, "shrink"),
		Rate:      rapid.Float64Range(-2, 2).Draw(t, "rate"),
		Direction: NewDirection(testRows, testColumns),
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, testRows*testColumns-1), 0, 4).Draw(t, "cells") {
		s.Direction.Add(i/testColumns, i%testColumns, 1)
	}
	return s
}

func dense(w Weights) (values []float64) {
	row := make([]float64, testColumns)
	for r := range int32(testRows) {
		w.SumRows(row, []int32{r}, nil)
		values = append(values, row...)
	}
	return values
}

func TestLazyWeightsMatchDenseOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := NewModel(testRows, testColumns, true)
		w, sum := make([]float64, testRows*testColumns), make([]float64, testRows*testColumns)
		for steps := 1.0; steps <= 40; steps++ {
			if i := rapid.IntRange(0, 5*len(w)).Draw(t, "edit"); i < len(w) {
				w[i] = 3
				m.Set(i/testColumns, i%testColumns, 3)
			}
			s := drawStep(t)
			m.apply(s)
			floats.Scale(s.Shrink, w)
			for _, row := range s.Direction.Rows() {
				floats.AddScaled(w[row*testColumns:][:testColumns], s.Rate, s.Direction.Row(int(row)))
			}
			floats.Add(sum, w)
			mean := floats.ScaleTo(make([]float64, len(w)), 1/steps, sum)
			if !floats.EqualApprox(dense(m.Weights()), w, 1e-10) || !floats.EqualApprox(dense(m.Averaged()), mean, 1e-9) {
				t.Fatalf("after step %v: %v averaging %v, want %v and %v", steps, dense(m.Weights()), dense(m.Averaged()), w, mean)
			}
		}
	})
}

func encode(m *Model) []byte {
	encoded, _ := m.MarshalBinary()
	return encoded
}

func TestUndoAndEncodingResumeExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		average := rapid.Bool().Draw(t, "average")
		straight, detoured := NewModel(testRows, testColumns, average), NewModel(testRows, testColumns, average)
		for range 15 {
			var undos []*Undo
			for _, s := range rapid.SliceOfN(rapid.Custom(drawStep), 0, 3).Draw(t, "detour") {
				undos = append(undos, detoured.remember(s))
				detoured.apply(s)
			}
			for _, undo := range slices.Backward(undos) {
				undo.Restore()
			}
			if rapid.Bool().Draw(t, "reload") && detoured.UnmarshalBinary(encode(detoured)) != nil {
				t.Fatal("the model's own encoding was refused")
			}
			s := drawStep(t)
			straight.apply(s)
			detoured.apply(s)
			if !bytes.Equal(encode(straight), encode(detoured)) {
				t.Fatal("the states differ")
			}
		}
	})
}

func TestTruncatedEncodingsAreRefused(t *testing.T) {
	m := NewModel(testRows, testColumns, true)
	m.Set(1, 2, 0.5)
	encoded := encode(m)
	for size := range encoded {
		if NewModel(testRows, testColumns, true).UnmarshalBinary(encoded[:size]) == nil {
			t.Errorf("the first %d bytes were accepted", size)
		}
	}
	if NewModel(testRows+1, testColumns, true).UnmarshalBinary(encoded) == nil {
		t.Error("another shape was accepted")
	}
}

// Under heavy shrinkage every step folds, so a fold must not visit the whole model.
func TestFoldsVisitOnlyRecentRows(t *testing.T) {
	const rows = 5000
	m, s := NewModel(rows, 1, true), &Step{Shrink: 1e-5, Rate: 1, Direction: NewDirection(rows, 1)}
	for row := range rows {
		s.Direction.Reset()
		s.Direction.Add(row, 0, 1)
		m.apply(s)
	}
	if len(m.live) > 40 {
		t.Errorf("%d rows are still live", len(m.live))
	}
}

func TestCheckRefusesWhatIsNotFinite(t *testing.T) {
	m, d := NewModel(1, 1, true), NewDirection(1, 1)
	d.Add(0, 0, 2)
	for _, s := range []Step{{Rate: 1e308}, {Rate: math.NaN()}, {Loss: math.Inf(1)}, {Shrink: -1}} {
		if s.Direction = d; !errors.Is(m.check(&s), ErrDiverged) {
			t.Errorf("a step with rate %v, loss %v and shrink %v was allowed", s.Rate, s.Loss, s.Shrink)
		}
	}
}
