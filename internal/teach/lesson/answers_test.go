package lesson

import (
	"strings"
	"testing"
)

// The expected values were worked out by hand.
func TestMeasuresOfAStructureWithoutATrellis(t *testing.T) {
	lesson := func(answer string) (*Lesson, error) {
		return Read([]byte(`{"version": 1, "title": "T", "runs": {
			"plane": {"task": "points", "points": "2,1,B", "rule": "crf", "init": {"emission": {"x": {"A": 1}, "y": {"B": 3}}}},
			"tree": {"task": "trees", "rule": "perceptron", "shuffle": false, "init": {"emission": {"DET ← NOUN": {"weight": 4}}}}},
			"stops": [{"title": "S", "show": {"run": "plane"}, "ask": "?", "reveal": "!", "answer": "`+answer+`"}]}`), nil, nil)
	}
	for answer, want := range map[string]string{
		"score(plane, 1, 'B')":            "3",
		"probability(plane, 1, 'B')":      "0.705",
		"round(-2.485001, 2)":             "−2.49",
		"paths(tree, 1)":                  "728",
		"score(tree, 1, gold(tree, 1))":   "4",
		"cost(tree, 1, '0 1 1 1 1 1')":    "6",
		"weight(tree, 0, 'DET <- NOUN')":  "4",
		"score(tree, 1, '0 0 0 0 0 0')":   "no answer '0 0 0 0 0 0': write one in the form of '2 0 2 6 6 2'",
		"weight(tree, 0, 'VERB -> plum')": "name one as in 'length 1'",
	} {
		verdict, err := must(lesson(answer))(t).Check(1, "")
		if err == nil && verdict.Answer != want || err != nil && !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s gives %q, %v; want %s", answer, verdict.Answer, err, want)
		}
	}
}

func TestASmallNumberKeepsTwoDigits(t *testing.T) {
	for x, want := range map[float64]string{1.0 / 728: "0.0014", 0.05: "0.05", 0.12345: "0.123", -1234.5: "−1,234.5"} {
		if got := formatNumber(x, decimals); got != want {
			t.Errorf("%v is written %s, want %s", x, got, want)
		}
	}
}
