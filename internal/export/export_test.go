package export

import (
	"strings"
	"testing"
)

func TestFormulasBecomeText(t *testing.T) {
	for _, cell := range []string{"=1+1", "+A1", "-1+2", "@SUM(A1)", " =1", "\t=1", "-", "-Inf", "＝1"} {
		if got := text(cell); got != "'"+cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
	for _, cell := range []string{"", "a=1", "-1", "+0.5", "007", "New York"} {
		if got := text(cell); got != cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
}

func TestColumnsKeepOneTokenALine(t *testing.T) {
	var out strings.Builder
	err := PredictionsColumns(&out, []Prediction{{Tokens: []string{"a\tb\nc"}, Extra: [][]string{{""}}, Predicted: []string{"X"}}})
	if want := "a b c\t_\tX\n"; err != nil || out.String() != want {
		t.Errorf("got %q, %v, want %q", out.String(), err, want)
	}
}
