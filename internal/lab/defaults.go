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

// defaultsFor returns settings with which a rule learns a problem well.
func defaultsFor(p *Problem, rule string) ruleDefaults {
	d := ruleDefaults{RuleOptions: RuleOptions{
		Eta: new(0.5), Lambda: new(0.0), C: new(1.0), Epsilon: new(1.0), Schedule: "constant",
		Samples: new(20), NoiseAll: new(true), NoiseMean: new(0.0), NoiseStd: new(0.5), Baseline: new(true),
	}}
	if p.Task == nil {
		d.Eta, d.NoiseStd = new(0.03), new(0.05)
	}
	if rule == "ramp" || rule == "probit" || rule == "direct" {
		d.WarmStart = 1
	}
	return d
}

// defaultWarmRule returns the convex rule of a warm start. Parameters that it
// leaves out take that rule's defaults.
func defaultWarmRule(p *Problem) RuleOptions {
	if !p.Augmentable() {
		return RuleOptions{Rule: "crf"}
	}
	return RuleOptions{Rule: "svm"}
}
