package rules

// This file chooses the settings that a user leaves out. A good learning rate
// depends on the data, so each built-in task has a row of numbers that were
// tuned by hand, and other data gets numbers worked out from its size. Each
// rule's Defaults function picks its own from that row.

import (
	"math"
	"strconv"
)

// Default returns the id of the rule that trains when none is named.
func Default() string { return svm.ID }

// Defaults are a rule's settings when the user gives none.
type Defaults struct {
	Options
	// WarmStart is how many epochs of a convex rule come first: at most three.
	WarmStart int
}

// Tuning holds the numbers that suit one set of data, if a mistake costs 1.
type Tuning struct {
	// Unit is what an ordinary mistake really costs. A rule that compares scores
	// with the task loss multiplies its rate by it.
	Unit float64

	// svm and crf are those rules' η, and warm is the SVM's η in a warm start.
	svm, crf, warm       float64
	direct, ramp, probit warmed
	c, epsilon, noiseStd float64
	samples              int
}

// warmed is a non-convex rule's η, and the epochs of warm start that it needs.
type warmed struct {
	eta       float64
	warmStart int
}

// tunings has a row for each built-in task, with numbers that are easy to work
// with by hand. A rule gets no warm start where that would leave it nothing to
// learn. Direct loss needs the most care: once the weights outgrow ε, it can
// stop moving while still wrong.
var tunings = map[string]Tuning{
	"tiny": {
		svm: 0.5, crf: 0.5, c: 1, warm: 0.1, epsilon: 1, noiseStd: 1, samples: 20,
		direct: warmed{0.5, 0}, ramp: warmed{0.5, 1}, probit: warmed{1, 0},
	},
	"pos": {
		svm: 0.5, crf: 0.5, c: 1, warm: 0.5, epsilon: 1, noiseStd: 0.5, samples: 20,
		direct: warmed{0.2, 0}, ramp: warmed{0.1, 1}, probit: warmed{0.5, 1},
	},
	"names": {
		svm: 0.1, crf: 0.5, c: 1, warm: 0.2, epsilon: 1, noiseStd: 0.2, samples: 20,
		direct: warmed{0.1, 0}, ramp: warmed{0.1, 1}, probit: warmed{0.5, 1},
	},
	"casino": {
		svm: 0.1, crf: 0.1, c: 0.1, warm: 0.1, epsilon: 2, noiseStd: 0.5, samples: 20,
		direct: warmed{0.1, 0}, ramp: warmed{0.02, 1}, probit: warmed{0.5, 1},
	},
	"letters": {
		svm: 0.1, crf: 0.1, c: 1, warm: 0.1, epsilon: 1, noiseStd: 0.2, samples: 20,
		direct: warmed{0.05, 1}, ramp: warmed{0.05, 1}, probit: warmed{0.1, 1},
	},
	"alarms": {
		svm: 0.1, crf: 0.1, c: 1, warm: 0.5, epsilon: 0.5, noiseStd: 0.5, samples: 20,
		direct: warmed{0.04, 0}, ramp: warmed{0.1, 1}, probit: warmed{0.1, 0},
	},
	"outliers": {
		svm: 0.1, crf: 0.1, c: 0.1, warm: 0.1, epsilon: 0.5, noiseStd: 0.5, samples: 20,
		direct: warmed{0.03, 1}, ramp: warmed{0.1, 1}, probit: warmed{0.5, 1},
	},
	"stress": {
		svm: 0.1, crf: 0.1, c: 0.1, warm: 0.1, epsilon: 1, noiseStd: 0.2, samples: 20,
		direct: warmed{0.05, 0}, ramp: warmed{0.05, 1}, probit: warmed{0.2, 1},
	},
	"vowel": {
		svm: 5, crf: 5, c: 10, warm: 5, epsilon: 1, noiseStd: 2, samples: 20,
		direct: warmed{0.5, 0}, ramp: warmed{0.5, 3}, probit: warmed{0.5, 1},
	},
	"points": {
		svm: 0.2, crf: 0.5, c: 1, warm: 0.2, epsilon: 1, noiseStd: 0.5, samples: 20,
		direct: warmed{0.2, 0}, ramp: warmed{0.2, 1}, probit: warmed{1, 0},
	},
	"trees": {
		svm: 0.5, crf: 0.5, c: 1, warm: 0.5, epsilon: 1, noiseStd: 0.5, samples: 20,
		direct: warmed{0.2, 0}, ramp: warmed{0.1, 1}, probit: warmed{0.5, 1},
	},
}

// TuningFor returns the tuning of a built-in task. For any other data it calls
// size, for the squared norm of a typical token's features.
func TuningFor(task string, size func() float64, unit float64) Tuning {
	t, tuned := tunings[task]
	if !tuned {
		t = measured(min(size(), 1e100))
	}
	t.Unit = unit
	return t
}

// measured suits data of any kind. An update moves a token's score by η times
// the squared norm of its features, and noise moves it by σ times the norm, so
// those settings are divided by as much.
func measured(size float64) Tuning {
	return Tuning{
		svm: 2 / size, crf: 4 / size, c: 1, warm: 2 / size,
		epsilon: 1, noiseStd: 0.4 / math.Sqrt(size), samples: 30,
		direct: warmed{0.28 / size, 0}, ramp: warmed{0.6 / size, 3}, probit: warmed{0.1, 3},
	}
}

// WarmRule returns the convex rule for a warm start: the SVM if the task can
// decode with its loss added, and otherwise the CRF. Parameters that it leaves
// out take that rule's defaults.
func (t Tuning) WarmRule(augmentable bool) Options {
	if !augmentable {
		return Options{Rule: crf.ID}
	}
	return Options{Rule: svm.ID, Eta: rounded(t.warm * t.Unit)}
}

// descent returns the defaults of gradient descent: a constant rate, and no shrinkage.
func descent(eta float64, warmStart int) Defaults {
	return Defaults{Options{Eta: rounded(eta), Lambda: new(0.0), Schedule: "constant"}, warmStart}
}

// rounded keeps one significant digit, so that a default is easy to read.
func rounded(x float64) *float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 0, 64), 64) // what was just formatted always parses
	return &x
}

// ByHand fills in the parameters that were left out with ones that are easy to
// work with on paper. Without a rule it takes the perceptron.
func (o Options) ByHand() (Options, error) {
	eta, lambda := 1.0, value(o.Lambda)
	if lambda > 0.5 {
		eta = min(0.5, 1/lambda)
	}
	return o.Over(Options{Rule: perceptron.ID, Eta: &eta, Lambda: new(0.0), C: new(0.5), Epsilon: new(2.0), Schedule: "constant"})
}
