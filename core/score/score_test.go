package score_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"structlab/core/score"
)

var split = strings.Fields

func span(start, end int, kind string) score.Span {
	return score.Span{Start: start, End: end, Type: kind}
}

func TestEverySchemeMarksTheSameSpans(t *testing.T) {
	want := []score.Span{span(0, 3, "A"), span(3, 4, "A"), span(4, 5, "x-y"), span(6, 7, "A")}
	for scheme, labels := range map[string]string{
		"IOB1":        "I-A I-A I-A B-A I-x-y O I-A",
		"underscores": "B_A I_A I_A B_A B_x-y O B_A",
		"suffixes":    "A-B A-I A-E A-S x-y-S O A-S",
		"IOB2":        "B-A I-A I-A B-A B-x-y O B-A",
		"BIOES":       "B-A I-A E-A S-A S-x-y O S-A",
		"BILOU":       "B-A I-A L-A U-A U-x-y O U-A",
		"BMES":        "B-A M-A E-A S-A S-x-y O S-A",
	} {
		if got := score.Spans(split(labels)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", scheme, got)
		}
	}
}

func TestAreSpans(t *testing.T) {
	for labels, want := range map[string]bool{
		"O B-PER": true, "I-NP": true, "O U-PER": true, "B I O": true, "B M E S": true, "O B_PER": true, "O PER-B PER-I": true, "O PER_I": true,
		"": false, "O": false, "-LRB- NN": false, "B-PER NN": false, "B-": false, "L-turn U-turn": false,
		"A B": false, "S M L": false, "N-S V-S": false, "B-PER I_PER O": false, "B-PER I O": false,
	} {
		if score.AreSpans(split(labels)) != want {
			t.Errorf("%q: want %v", labels, want)
		}
	}
}

func TestCompare(t *testing.T) {
	// The span at the end of one sentence does not run on into the next.
	gold := [][]string{split("B-A I-A O I-B"), split("I-B O")}
	predicted := [][]string{split("B-A O O I-B"), split("I-B B-C")}
	got := score.Compare(gold, predicted)
	want := score.Report{
		Tokens: 6, Accuracy: 4.0 / 6,
		Spans: &score.SpanReport{
			SpanScore: score.SpanScore{Precision: 0.5, Recall: 2.0 / 3, F1: 4.0 / 7, Gold: 3, Predicted: 4, Correct: 2},
			ByType: []score.TypeScore{
				{Type: "A", SpanScore: score.SpanScore{Gold: 1, Predicted: 1}},
				{Type: "B", SpanScore: score.SpanScore{Precision: 1, Recall: 1, F1: 1, Gold: 2, Predicted: 2, Correct: 2}},
				{Type: "C", SpanScore: score.SpanScore{Predicted: 1}},
			},
		},
		Confusion: score.Confusion{
			Labels: split("B-A B-C I-A I-B O"),
			Counts: [][]int{{1, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 1}, {0, 0, 0, 2, 0}, {0, 1, 0, 0, 1}},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v with %+v", got, got.Spans)
	}
}

func TestCompareWithoutSpans(t *testing.T) {
	if got := score.Compare([][]string{split("N V"), split("N")}, [][]string{split("N")}); got.Spans != nil || got.Accuracy != 1.0/3 {
		t.Errorf("got %+v", got)
	}
	if got := score.Compare(nil, nil); got.Tokens != 0 || got.Accuracy != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestSpanLossAgreesWithSetsOfSpans(t *testing.T) {
	labels := rapid.SliceOfN(rapid.SampledFrom(split("O O B-A I-A E-A S-A B-B I-B")), 6, 6)
	rapid.Check(t, func(t *rapid.T) {
		gold, predicted := labels.Draw(t, "gold"), labels.Draw(t, "predicted")
		g, p := score.Spans(gold), score.Spans(predicted)
		want := 0.0
		if total := len(g) + len(p); total > 0 {
			both := slices.DeleteFunc(g, func(s score.Span) bool { return !slices.Contains(p, s) })
			want = 1 - 2*float64(len(both))/float64(total)
		}
		if got := score.SpanLoss(gold, predicted); math.Abs(got-want) > 1e-15 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSpanLossDoesNotAllocate(t *testing.T) {
	gold, predicted := split("B-A I-A O B-B"), split("B-A O O B-B")
	if n := testing.AllocsPerRun(10, func() { score.SpanLoss(gold, predicted) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
