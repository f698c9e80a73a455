package learn

import (
	"math"
	"testing"
)

func TestNewRuleTakesStructEDsOrder(t *testing.T) {
	for id, c := range map[string]struct {
		parameters []float64
		want       Rule
	}{
		"perceptron": {nil, Perceptron{}},
		"svm":        {[]float64{0.1, 0.2}, SVM{Eta: 0.1, Lambda: 0.2}},
		"pa":         {[]float64{3}, PassiveAggressive{C: 3}},
		"crf":        {[]float64{0.1, 0.2}, CRF{Eta: 0.1, Lambda: 0.2}},
		"direct":     {[]float64{0.1, -2}, DirectLoss{Eta: 0.1, Epsilon: -2}},
		"ramp":       {[]float64{0.1, 0.2}, Ramp{Eta: 0.1, Lambda: 0.2}},
		"probit": {
			[]float64{0.1, 0.2, 5, 1, 0.3, 0.4},
			Probit{Eta: 0.1, Lambda: 0.2, Samples: 5, NoiseAll: true, NoiseMean: 0.3, NoiseStd: 0.4},
		},
	} {
		if got, err := NewRule(id, c.parameters...); err != nil || got != c.want {
			t.Errorf("%s is %+v (%v), want %+v", id, got, err, c.want)
		}
	}
}

func TestNewRuleRefusesWhatIsOutOfRange(t *testing.T) {
	for id, lists := range map[string][][]float64{
		"hmm":        {nil},
		"perceptron": {{1}},
		"svm":        {{0, 0}, {1, -1}, {2, 0.6}, {math.NaN(), 0}, {math.Inf(1), 0}},
		"pa":         {{0}},
		"direct":     {{1, 0}},
		"probit":     {{1, 0, 0, 1, 0, 1}, {1, 0, 1.5, 1, 0, 1}, {1, 0, 1, 2, 0, 1}, {1, 0, 1, 1, 0, 0}},
	} {
		for _, parameters := range lists {
			if _, err := NewRule(id, parameters...); err == nil {
				t.Errorf("%s took %v", id, parameters)
			}
		}
	}
}
