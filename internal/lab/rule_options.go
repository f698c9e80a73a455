package lab

import (
	"cmp"
	"fmt"
	"strings"

	"structlab/core/learn"
	"structlab/internal/limits"
)

// Over returns o with its gaps filled from base, keeping only the parameters
// that the rule has. Giving a parameter of another rule is an error, but the
// schedule and the baseline go with any rule.
func (o RuleOptions) Over(base RuleOptions) (RuleOptions, error) {
	o.Rule = cmp.Or(o.Rule, base.Rule)
	rule, err := FindRule(o.Rule)
	if err != nil {
		return o, err
	}
	if o.Schedule != "" {
		if _, err := choice("schedule", o.Schedule, Schedules); err != nil {
			return o, err
		}
	}
	o.Schedule, o.Baseline = cmp.Or(o.Schedule, base.Schedule), cmp.Or(o.Baseline, base.Baseline)
	if !rule.Has("schedule") {
		o.Schedule = ""
	}
	if !rule.Has("baseline") {
		o.Baseline = nil
	}
	err = cmp.Or(
		inherit(rule, "eta", &o.Eta, base.Eta),
		inherit(rule, "lambda", &o.Lambda, base.Lambda),
		inherit(rule, "c", &o.C, base.C),
		inherit(rule, "epsilon", &o.Epsilon, base.Epsilon),
		inherit(rule, "samples", &o.Samples, base.Samples),
		inherit(rule, "noiseAll", &o.NoiseAll, base.NoiseAll),
		inherit(rule, "noiseMean", &o.NoiseMean, base.NoiseMean),
		inherit(rule, "noiseStd", &o.NoiseStd, base.NoiseStd),
	)
	return o, err
}

func inherit[T any](rule RuleInfo, id string, option **T, base *T) error {
	if rule.Has(id) {
		*option = cmp.Or(*option, base)
		return nil
	}
	if *option == nil {
		return nil
	}
	var owners []string
	for _, other := range Rules {
		if other.Has(id) {
			owners = append(owners, other.ID)
		}
	}
	return fmt.Errorf("%s is not a parameter of %s: leave it out, or choose a rule that has it (%s)",
		id, rule.ID, strings.Join(owners, ", "))
}

func valueOf[T any](option *T) (value T) {
	if option != nil {
		value = *option
	}
	return value
}

// Learner returns the core's rule for resolved options.
func (o RuleOptions) Learner() learn.Rule {
	eta, lambda, schedule := valueOf(o.Eta), valueOf(o.Lambda), o.schedule()
	switch o.Rule {
	case "svm":
		return learn.SVM{Eta: eta, Lambda: lambda, Schedule: schedule}
	case "pa":
		return learn.PassiveAggressive{C: valueOf(o.C)}
	case "crf":
		return learn.CRF{Eta: eta, Lambda: lambda, Schedule: schedule}
	case "direct":
		return learn.DirectLoss{Eta: eta, Epsilon: valueOf(o.Epsilon), Schedule: schedule}
	case "ramp":
		return learn.Ramp{Eta: eta, Lambda: lambda, Schedule: schedule}
	case "probit":
		return learn.Probit{
			Eta: eta, Lambda: lambda, Schedule: schedule, Samples: valueOf(o.Samples), NoiseAll: valueOf(o.NoiseAll),
			NoiseMean: valueOf(o.NoiseMean), NoiseStd: valueOf(o.NoiseStd), Baseline: valueOf(o.Baseline),
		}
	}
	return learn.Perceptron{}
}

func (o RuleOptions) schedule() learn.Schedule {
	if o.Schedule == "constant" {
		return learn.Constant
	}
	return learn.Sqrt
}

// ResolveRule fills in a rule's defaults for this problem, and checks the result.
func (p *Problem) ResolveRule(o RuleOptions) (RuleOptions, error) {
	o.Rule = cmp.Or(o.Rule, defaultRuleID)
	base := defaultsFor(p, o.Rule).RuleOptions
	// A default gives way to the user's choices and data, rather than break ηλ ≤ 1 or a limit.
	if eta, lambda := valueOf(cmp.Or(o.Eta, base.Eta)), valueOf(cmp.Or(o.Lambda, base.Lambda)); eta*lambda > 1 {
		base.Eta, base.Lambda = new(0.5/lambda), new(0.0)
	}
	for o.Rule == "probit" && *base.Samples > 1 && limits.Samples(*base.Samples, p.largestStep()) != nil {
		base.Samples = new(*base.Samples / 2)
	}
	o, err := o.Over(base)
	if err != nil {
		return o, err
	}
	return o, p.checkRule(o)
}

func (p *Problem) checkRule(o RuleOptions) error {
	if err := o.Learner().Check(p.Train.Task); err != nil || o.Samples == nil {
		return err
	}
	return limits.Samples(*o.Samples, p.largestStep())
}

// advice says what to change when a rule diverges.
func (o RuleOptions) advice() string {
	change := "scale down the attribute values or the initial weights"
	switch {
	case o.Epsilon != nil:
		change = "lower eta, take epsilon further from 0, or " + change
	case o.NoiseStd != nil:
		change = "lower eta or the noise, or " + change
	case o.Eta != nil:
		change = "lower eta, or " + change
	case o.C != nil:
		change = "lower C, or " + change
	}
	return "a weight or score would no longer be finite, so the step was not taken and the weights before it are kept. To go on, " + change
}
