package viterbi_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/internal/tables"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/viterbi"
)

// weather on "x y x" has these cells, worked by hand:
//
//	A  0.6 × 0.5 = 0.3    0.3 × 0.5 × 0.5 = 0.075     0.075 × 0.5 × 0.5 = 0.01875
//	B  0.4 × 0.7 = 0.28   0.28 × 0.7 × 0.3 = 0.0588   0.0588 × 0.7 × 0.7 = 0.028812
//
// With the ends, A A A has 0.01875 × 0.3 = 0.005625, and B B B 0.0028812.
const weather = `{"scale": "probability", "labels": ["A", "B"], "start": {"A": 0.6, "B": 0.4},
	"transition": {"A": {"A": 0.5, "B": 0.2}, "B": {"A": 0.15, "B": 0.7}}, "end": {"A": 0.3, "B": 0.1},
	"emission": {"x": {"A": 0.5, "B": 0.7}, "y": {"A": 0.5, "B": 0.3}, "rare": {"A": 3.4e-15}}, "sentence": "x y x"}`

func set(t *testing.T, file string, q viterbi.Question) (viterbi.Exercise, error) {
	t.Helper()
	read, err := tables.Read([]byte(file), "")
	if err != nil {
		t.Fatal(err)
	}
	return viterbi.New(read, q)
}

func TestTheSolutionIsTheOneWorkedByHand(t *testing.T) {
	e, err := set(t, weather, viterbi.Question{})
	if err != nil {
		t.Fatal(err)
	}
	scores := append(slices.Concat(e.Cells...), e.Total)
	for i, want := range []float64{0.3, 0.28, 0.075, 0.0588, 0.01875, 0.028812, 0.005625} {
		if got := math.Exp(scores[i]); math.Abs(got-want) > 1e-12 {
			t.Errorf("number %d is %v, want %v", i, got, want)
		}
	}
	if got := fmt.Sprint(e.Path, e.Pointers); got != "[0 0 0] [[-1 -1] [0 1] [0 1]]" {
		t.Errorf("the path and the pointers are %s", got)
	}
}

func TestMarksAndSlips(t *testing.T) {
	logs, rare := viterbi.Question{Scale: tables.Score}, viterbi.Question{Sentence: "rare x"}
	for _, c := range []struct {
		question viterbi.Question
		part     int
		typed    string
		picks    []int
		// want is "right", or the slips.
		want string
	}{
		{part: 0, typed: "3/10; 0,28", want: "right"},
		{part: 1, typed: "7.5e-2; 0.059", want: "right"},
		{part: 1, typed: "7.5%; 0.058", want: "right"},
		{part: 1, typed: "0.075; 0.06", want: "rounding"},
		{part: 0, typed: "0.31; 0.28", want: "rounding"},
		{part: 0, typed: "0.5; 0.7", want: "no-start"},
		{part: 0, typed: "0.6; 0.4", want: "no-emission"},
		{part: 0, typed: "-1.2; -1.27", want: "other-scale"},
		{part: 0, typed: "0.9; 0.1", want: ""},
		{part: 1, typed: "0.096; 0.0768", want: "summed"},
		{part: 1, typed: "0.075; 0.018", want: "greedy"},
		{part: 1, typed: "0.15; 0.196", want: "no-emission"},
		{part: 1, typed: "0.15; 0.09", want: "no-transitions"},
		{part: 1, typed: "0.25; 0.21", want: "no-previous"},
		{question: rare, part: 0, typed: "2.0e-15; 0", want: "right"},
		{question: rare, part: 0, typed: "2 × 10^-15; 0", want: "right"},
		{question: rare, part: 0, typed: "2.04 × 10⁻¹⁵; 0", want: "right"},
		{question: rare, part: 0, typed: "0; 0", want: ""},
		{question: rare, part: 0, typed: "2e-14; 0", want: ""},
		{question: rare, part: 1, typed: "5.1e-16; 2.14e-16", want: "transposed"},
		{question: logs, part: 1, typed: "−2.59; -2.83", want: "right"},
		{question: logs, part: 1, typed: "-2,590; -2 5/6", want: "right"},
		{question: logs, part: 1, typed: "-2.34; -2.57", want: "summed"},
		{question: viterbi.Question{Sentence: "rare", Scale: tables.Score}, part: 0, typed: "-33.83; -inf", want: "right"},
		{part: 3, typed: "0.0056", picks: []int{0, 0, 0}, want: "right"},
		{part: 3, typed: "0.01875", picks: []int{0, 0, 0}, want: "no-end"},
		{part: 3, typed: "0.0085", picks: []int{0, 0, 0}, want: "summed"},
		{part: 3, typed: "0.0288", picks: []int{1, 1, 1}, want: "no-end"},
		{part: 3, typed: "0.0056", picks: []int{0, 0, 1}, want: "no-pointers"},
		{question: viterbi.Question{Sentence: "x x x x"}, part: 4, typed: "1", picks: []int{0, 0, 0, 0}, want: "greedy"},
	} {
		e, err := set(t, weather, c.question)
		if err != nil {
			t.Fatal(err)
		}
		f, err := e.Mark(viterbi.Answer{Part: c.part, Values: strings.Split(c.typed, ";"), Picks: c.picks})
		got := strings.Join(homework.Each(f.Causes, func(s slips.Slip) string { return s.ID }), " ")
		if f.Correct {
			got = "right"
		}
		if err != nil || got != c.want {
			t.Errorf("part %d, %q %v: got %q, %v; want %q", c.part, c.typed, c.picks, got, err, c.want)
		}
	}
}

func TestAnyPathThatTiesIsRight(t *testing.T) {
	e, err := set(t, `{"labels": ["A", "B"], "emission": {"x": {"A": 1, "B": 1}}, "sentence": "x x"}`, viterbi.Question{})
	if err != nil {
		t.Fatal(err)
	}
	if f, err := e.Mark(viterbi.Answer{Part: 2, Values: []string{"2"}, Picks: []int{1, 0}}); err != nil || !f.Correct || !e.Tied {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	refuses := func(err error, cause string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	for _, c := range []struct{ file, sentence, cause string }{
		{weather, strings.Repeat("x ", 13), "13 tokens, and with 2 labels at most 12"},
		{weather, "x unknown", "no best path"},
		{weather, strings.Repeat("rare ", 8), "work in logarithms"},
		{`{"labels": ["A"], "emission": {"x": {"A": 1}}}`, "", "no sentence"},
		{`{"labels": ["A"], "emission": {"x": {"A": 1e9}}}`, "x", "too large"},
		{`{"labels": ["A", "B", "C", "D", "E", "F", "G", "H", "I"], "emission": {"x": {"A": 1}}}`, "x", "9 labels"},
	} {
		_, err := set(t, c.file, viterbi.Question{Sentence: c.sentence})
		refuses(err, c.cause)
	}
	e, _ := set(t, weather, viterbi.Question{})
	for cause, answer := range map[string]viterbi.Answer{
		"fill in the cell of A":   {Values: []string{"", " "}},
		`of A, "lots" is not`:     {Values: []string{"lots", "1"}},
		"a label in every column": {Part: 3, Values: []string{"1"}, Picks: []int{0, -1, 0}},
		"another question":        {Part: 4, Values: []string{"1"}},
	} {
		_, err := e.Mark(answer)
		refuses(err, cause)
	}
}

func TestABlankCellIsAProbabilityOfZero(t *testing.T) {
	e, _ := set(t, weather, viterbi.Question{})
	blank, err := e.Mark(viterbi.Answer{Values: []string{"0.3", " "}})
	if err != nil {
		t.Fatal(err)
	}
	zero, _ := e.Mark(viterbi.Answer{Values: []string{"0.3", "0"}})
	if !reflect.DeepEqual(blank, zero) {
		t.Errorf("a blank gives %+v, and a zero %+v", blank, zero)
	}
}
