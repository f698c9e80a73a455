package em

import (
	"testing"

	"structlab/internal/tables"
)

func TestTheWorkedExampleIsTheCommonestEmission(t *testing.T) {
	it := Iteration{
		Before: tables.Grids{Emission: [][]float64{{0.5, 0.9}, {0.25, 0.25}, {0.25, 0.25}}},
		Counts: tables.Grids{Emission: [][]float64{{2, 1}, {1, 6}, {1, 1}}},
		After:  tables.Grids{Emission: [][]float64{{0.5, 0.125}, {0.25, 0.75}, {0.25, 0.125}}},
	}
	want := Worked{Word: "b", Label: 1, Before: 0.25, Count: 6, Total: 8, After: 0.75}
	words := []string{"a", "b", ""}
	if got := it.commonest(words); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := it.sharpestContrast(words); got != (Contrast{Word: "b", HighLabel: 1, High: 0.75, Low: 0.25}) {
		t.Errorf("the contrast is %+v", got)
	}
}

func TestOnlyATinyRiseCountsAsLevel(t *testing.T) {
	for i, want := range []bool{false, false, true} {
		it := Iteration{Iteration: i + 1, LogLikelihood: []float64{-200, -100, -99.9, -99.899}}
		if it.hasLevelled() != want {
			t.Errorf("iteration %d: want %v", i+1, want)
		}
	}
}
