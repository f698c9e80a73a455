package lab

const (
	defaultTaskID = "pos"
	defaultRuleID = "svm"
	defaultEpochs = 10
	defaultSeed   = 1
)

// ruleDefaults are what a rule takes when the user says nothing. Parameters
// that the rule lacks are ignored.
type ruleDefaults struct {
	RuleOptions
	// WarmStart is a number of epochs, at most three.
	WarmStart int
}

// tuning holds the settings that differ between problems, for a loss in which a
// mistake costs 1.
type tuning struct {
	svm, crf, c float64
	// warm is the SVM's η in a warm start.
	warm                 float64
	direct, ramp, probit descent
	epsilon, noiseStd    float64
	samples              int
}

// descent is a non-convex rule's η, and the epochs of warm start that it needs.
type descent struct {
	eta       float64
	warmStart int
}

// taskTunings prefers numbers that are easy to work with by hand. A rule starts
// from zero where a warm start would leave it nothing to learn. Direct loss is
// the touchiest: once weights grow past ε, a wrong start can freeze.
var taskTunings = map[string]tuning{
	"tiny": {
		svm: 0.5, crf: 0.5, c: 1, warm: 0.1, epsilon: 1, noiseStd: 1, samples: 20,
		direct: descent{0.5, 0}, ramp: descent{0.5, 1}, probit: descent{1, 0},
	},
	"pos": {
		svm: 0.5, crf: 0.5, c: 1, warm: 0.5, epsilon: 1, noiseStd: 0.5, samples: 20,
		direct: descent{0.2, 0}, ramp: descent{0.1, 1}, probit: descent{0.5, 1},
	},
	"names": {
		svm: 0.1, crf: 0.5, c: 1, warm: 0.2, epsilon: 1, noiseStd: 0.2, samples: 20,
		direct: descent{0.1, 0}, ramp: descent{0.1, 1}, probit: descent{0.5, 1},
	},
	"casino": {
		svm: 0.1, crf: 0.1, c: 0.1, warm: 0.1, epsilon: 2, noiseStd: 0.5, samples: 20,
		direct: descent{0.1, 0}, ramp: descent{0.02, 1}, probit: descent{0.5, 1},
	},
	"letters": {
		svm: 0.1, crf: 0.1, c: 1, warm: 0.1, epsilon: 1, noiseStd: 0.2, samples: 20,
		direct: descent{0.05, 1}, ramp: descent{0.05, 1}, probit: descent{0.1, 1},
	},
	"alarms": {
		svm: 0.1, crf: 0.1, c: 1, warm: 0.5, epsilon: 0.5, noiseStd: 0.5, samples: 20,
		direct: descent{0.04, 0}, ramp: descent{0.1, 1}, probit: descent{0.1, 0},
	},
	"outliers": {
		svm: 0.1, crf: 0.1, c: 0.1, warm: 0.1, epsilon: 0.5, noiseStd: 0.5, samples: 20,
		direct: descent{0.03, 1}, ramp: descent{0.1, 1}, probit: descent{0.5, 1},
	},
	"stress": {
		svm: 0.1, crf: 0.1, c: 0.1, warm: 0.1, epsilon: 1, noiseStd: 0.2, samples: 20,
		direct: descent{0.05, 0}, ramp: descent{0.05, 1}, probit: descent{0.2, 1},
	},
	"vowel": {
		svm: 5, crf: 5, c: 10, warm: 5, epsilon: 1, noiseStd: 2, samples: 20,
		direct: descent{0.5, 0}, ramp: descent{0.5, 3}, probit: descent{0.5, 1},
	},
}

func (p *Problem) tuning() tuning {
	if p.Task != nil {
		if t, ok := taskTunings[p.Task.ID]; ok {
			return t
		}
	}
	return p.measuredTuning()
}

// defaultsFor returns settings with which a rule learns a problem well. The
// rules that compare scores with losses get weights in the loss's own unit.
func defaultsFor(p *Problem, rule string) ruleDefaults {
	t, unit := p.tuning(), p.lossUnit()
	chosen := descent{eta: t.svm * unit}
	switch rule {
	case "crf":
		chosen = descent{eta: t.crf}
	case "direct":
		chosen = descent{t.direct.eta * unit, t.direct.warmStart}
	case "ramp":
		chosen = descent{t.ramp.eta * unit, t.ramp.warmStart}
	case "probit":
		// Its update γℓ carries the unit twice, where the weights need it once.
		chosen = descent{t.probit.eta / unit, t.probit.warmStart}
	}
	return ruleDefaults{WarmStart: chosen.warmStart, RuleOptions: RuleOptions{
		Eta: rounded(chosen.eta), Lambda: new(0.0), C: rounded(t.c * unit), Epsilon: new(t.epsilon), Schedule: "constant",
		Samples: new(t.samples), NoiseAll: new(true), NoiseMean: new(0.0), NoiseStd: rounded(t.noiseStd * unit), Baseline: new(true),
	}}
}

// defaultWarmRule returns the convex rule of a warm start. Parameters that it
// leaves out take that rule's defaults.
func defaultWarmRule(p *Problem) RuleOptions {
	if !p.Augmentable() {
		return RuleOptions{Rule: "crf"}
	}
	return RuleOptions{Rule: "svm", Eta: rounded(p.tuning().warm * p.lossUnit())}
}
