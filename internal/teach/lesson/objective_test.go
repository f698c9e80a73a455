package lesson

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

const objectiveRuns = `{"version": 2, "title": "T", "runs": {
	"svm": {"data": ["can/V fish/V", "fish/N"], "format": "slash", "features": "word", "labels": ["N", "V"],
		"rule": "svm", "eta": 0.5, "lambda": 0.4, "transitions": "inner", "shuffle": false,
		"init": {"emission": {"w=can": {"N": 1}, "w=fish": {"V": 0.5}}, "transition": {"N": {"N": 0.25}}}},
	"perceptron": {"like": "svm", "rule": "perceptron"},
	"crf": {"like": "svm", "rule": "crf", "eta": 0.5, "lambda": 0.4},
	"ramp": {"like": "svm", "rule": "ramp", "eta": 0.5, "lambda": 0.4, "warmStart": 0},
	"probit": {"like": "svm", "rule": "probit"},
	"hmm": {"task": "tiny", "rule": "hmm"},
	"plane": {"task": "points", "points": "2,1,B", "rule": "svm", "lambda": 0},
	"tables": {"task": "ice-cream"}},
	"stops": [{"title": "S", "show": {"run": "svm"}, "ask": "?", "reveal": "!", "answer": "1"}]}`

func measurer(t *testing.T) func(format string, arguments ...any) (any, error) {
	l := must(Read([]byte(objectiveRuns), nil, nil))(t)
	s := &scope{Lesson: l, stop: &l.stops[0], known: map[string]any{}}
	return func(format string, arguments ...any) (any, error) {
		return s.evaluate(fmt.Sprintf(format, arguments...))
	}
}

// The expected values were worked out from the weights above, not by the engine.
func TestMeasuresOfTheObjective(t *testing.T) {
	measure := measurer(t)
	for expression, want := range map[string]float64{
		"size(svm, 0)":                                 1.3125,
		"objective(svm, 0)":                            (2.75+1.5)/2 + 0.2*1.3125,
		"objective(perceptron, 0)":                     (1 + 0.5) / 2,
		"nudged(svm, 1, 'fish as V', 0)":               2.75,
		"nudged(svm, 1, 'fish as V', 0.25)":            2.5,
		"nudged(svm, 1, 'fish as V', 5)":               2,
		"nudged(svm, 2, 'can as V', 5) - loss(svm, 2)": 0,
		"uses(svm, 1, 'N N', 'N -> N')":                1,
		"uses(svm, 1, 'N V', 'fish as N')":             0,
		"uses(svm, 2, 'N', 'can as N')":                0,
		"uses(plane, 1, 'A', 'x as A')":                2,
		"nudged(plane, 1, 'x as A', 1)":                3,
	} {
		if got := must(measure("%s", expression))(t).(float64); math.Abs(got-want) > rounding {
			t.Errorf("%s is %v, want %v", expression, got, want)
		}
	}
	for expression, want := range map[string]string{
		"objective(probit, 0)":           "known only at its own steps",
		"nudged(hmm, 1, 'N -> V', 1)":    "known only at its own steps",
		"nudged(svm, 1, 'cod as N', 1)":  "no weight 'cod as N'",
		"uses(svm, 1, 'N', 'fish as N')": "has 1 labels, but the example has 2 tokens",
		"objective(tables, 0)":           "tables",
	} {
		if _, err := measure("%s", expression); err == nil || !strings.Contains(strings.TrimPrefix(err.Error(), "in “"+expression), want) {
			t.Errorf("%s gives %v, want %q", expression, err, want)
		}
	}
}

func TestAnUpdateFollowsTheSlopeOfItsLoss(t *testing.T) {
	measure := measurer(t)
	for _, run := range []string{"svm", "perceptron", "crf", "ramp"} {
		for _, weight := range []string{"can as N", "can as V", "fish as N", "fish as V", "N -> N", "N -> V", "V -> N", "V -> V"} {
			slope := must(measure("(nudged(%[1]s, 1, '%[2]s', 0.0001) - nudged(%[1]s, 1, '%[2]s', -0.0001)) / 0.0002", run, weight))(t).(float64)
			step := must(measure("delta(%[1]s, 1, '%[2]s') / rate(%[1]s, 1)", run, weight))(t).(float64)
			if math.Abs(slope+step) > 1e-6 {
				t.Errorf("%s moves %s by %v, but its loss has the slope %v", run, weight, step, slope)
			}
		}
	}
}
