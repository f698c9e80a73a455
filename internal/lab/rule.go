package lab

// This file fits a rule to a problem: it fills in the defaults that suit the
// data, and checks that the rule can train on it.

import (
	"cmp"
	"errors"
	"fmt"

	"structlab/core/learn"
	"structlab/internal/limits"
	"structlab/internal/rules"
)

// RuleOptions are a rule and its parameters.
type RuleOptions = rules.Options

func (p *Problem) tuning() rules.Tuning {
	var task string
	if p.Task != nil {
		task = p.Task.ID
	}
	return rules.TuningFor(task, p.FeatureSize, p.LossUnit())
}

// ResolveRule fills in a rule's defaults for this problem, and checks the result.
func (p *Problem) ResolveRule(o RuleOptions) (RuleOptions, error) {
	o.Rule = cmp.Or(o.Rule, rules.Default())
	rule, err := rules.Find(o.Rule)
	if err != nil {
		return o, err
	}
	base := rule.Defaults(p.tuning()).Options
	// A default gives way to the user's choices and data, rather than break ηλ ≤ 1 or a limit.
	if eta, lambda := valueOf(cmp.Or(o.Eta, base.Eta)), valueOf(cmp.Or(o.Lambda, base.Lambda)); eta*lambda > 1 {
		base.Eta, base.Lambda = new(0.5/lambda), new(0.0)
	}
	for base.Draws() > 1 && limits.Samples(base.Draws(), p.largestStep()) != nil {
		base.Samples = new(base.Draws() / 2)
	}
	if o, err = o.Over(base); err != nil {
		return o, err
	}
	return o, p.checkRule(o)
}

func (p *Problem) checkRule(o RuleOptions) error {
	if err := o.Learner().Check(p.Train.Task); err != nil || o.Draws() == 0 {
		return err
	}
	return limits.Samples(o.Draws(), p.largestStep())
}

// advise adds to an error of divergence what the user can change.
func advise(err error, rule RuleOptions) error {
	if !errors.Is(err, learn.ErrDiverged) {
		return err
	}
	change := "scale down the attribute values or the initial weights"
	if remedy := rule.Descriptor().Remedy; remedy != "" {
		change = remedy + ", or " + change
	}
	return fmt.Errorf("%w: a weight or score would no longer be finite, so the step was not taken "+
		"and the weights before it are kept. To go on, %s", err, change)
}
