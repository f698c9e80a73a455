package rules

// This file holds the values of a rule's parameters. One struct has a field for
// every parameter of every rule, because that is their form in JSON, in links
// and in saved files.

import (
	"cmp"
	"fmt"
	"strings"

	"structlab/core/learn"
	"structlab/internal/choice"
)

// Options are a rule and its parameters. They are resolved once the defaults are
// filled in, and then a parameter is nil exactly when the rule lacks it.
type Options struct {
	Rule      string   `json:"rule,omitempty"`
	Eta       *float64 `json:"eta,omitempty"`
	Lambda    *float64 `json:"lambda,omitempty"`
	C         *float64 `json:"c,omitempty"`
	Epsilon   *float64 `json:"epsilon,omitempty"`
	Samples   *int     `json:"samples,omitempty"`
	NoiseAll  *bool    `json:"noiseAll,omitempty"`
	NoiseMean *float64 `json:"noiseMean,omitempty"`
	NoiseStd  *float64 `json:"noiseStd,omitempty"`
	Baseline  *bool    `json:"baseline,omitempty"`
	Schedule  string   `json:"schedule,omitempty"`
	Smoothing *float64 `json:"smoothing,omitempty"`
}

// Schedules are the values of the parameter schedule.
var Schedules = []string{"sqrt", "constant"}

// Parameter describes one of a rule's options.
type Parameter struct {
	ID      string        `json:"id"`
	Symbol  string        `json:"symbol"`
	Kind    ParameterKind `json:"kind"`
	Choices []string      `json:"choices,omitempty"`
	// Range states what is allowed. Min and Max bound what is usually useful,
	// for a slider or a sweep, on a logarithmic scale if Log is set.
	Range string  `json:"range,omitempty"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
	Log   bool    `json:"log"`
	// Zero says that 0 is useful too, though a logarithmic scale cannot reach it.
	Zero bool   `json:"zero"`
	Help string `json:"help"`
}

// ParameterKind is the type of a parameter's value.
type ParameterKind string

// The kinds of parameter.
const (
	Number  ParameterKind = "number"
	Integer ParameterKind = "integer"
	Boolean ParameterKind = "boolean"
	Choice  ParameterKind = "choice"
)

// The parameters that several rules share.
var (
	etaParameter = Parameter{
		ID: "eta", Symbol: "η", Kind: Number, Range: "η > 0", Min: 0.001, Max: 10, Log: true,
		Help: "Learning rate: how far one step moves the weights.",
	}
	lambdaParameter = Parameter{
		ID: "lambda", Symbol: "λ", Kind: Number, Range: "λ ≥ 0, ηλ ≤ 1", Min: 1e-6, Max: 0.1, Log: true, Zero: true,
		Help: "Shrinkage: how hard every step pulls all weights toward 0.",
	}
	scheduleParameter = Parameter{
		ID: "schedule", Symbol: "schedule", Kind: Choice, Choices: Schedules,
		Help: "sqrt divides η by √t at step t; constant keeps it.",
	}
	descentParameters = []Parameter{etaParameter, lambdaParameter, scheduleParameter}
)

// Over returns o with its gaps filled from base, keeping only the parameters
// that the rule has. Giving a parameter of another rule is an error, but the
// schedule and the baseline go with any rule.
func (o Options) Over(base Options) (Options, error) {
	o.Rule = cmp.Or(o.Rule, base.Rule)
	rule, err := Find(o.Rule)
	if err != nil {
		return o, err
	}
	if o.Schedule != "" {
		if _, err := choice.Index("schedule", o.Schedule, Schedules); err != nil {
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
		inherit(rule, "smoothing", &o.Smoothing, base.Smoothing),
	)
	return o, err
}

func inherit[T any](rule *Rule, id string, option **T, base *T) error {
	if rule.Has(id) {
		*option = cmp.Or(*option, base)
		return nil
	}
	if *option == nil {
		return nil
	}
	return notOf(rule, id)
}

func notOf(rule *Rule, parameter string) error {
	owners := IDs(func(other *Rule) bool { return other.Has(parameter) })
	return fmt.Errorf("%s is not a parameter of %s: leave it out, or choose a rule that has it (%s)",
		parameter, rule.ID, strings.Join(owners, ", "))
}

// Descriptor returns the rule of resolved options. It panics if there is none.
func (o Options) Descriptor() *Rule {
	for _, rule := range All {
		if rule.ID == o.Rule {
			return rule
		}
	}
	if o.Rule == baseline.ID {
		return baseline
	}
	panic("rules: the options name no rule: " + o.Rule)
}

// Learner returns the core's rule for resolved options.
func (o Options) Learner() learn.Rule { return o.Descriptor().New(o) }

// Slope returns the a of the ŷ^a that the rule decodes beside ŷ⁰, or 0 if it decodes none.
func (o Options) Slope() float64 {
	if adjusted := o.Descriptor().Adjusted; adjusted != nil {
		return adjusted.Slope(o)
	}
	return 0
}

// EtaAt returns the learning rate η_t of step t, or 0 for a rule without one.
func (o Options) EtaAt(t int) float64 { return o.schedule().At(value(o.Eta), t) }

// Draws returns the number of samples that a step draws, which is 0 for most rules.
func (o Options) Draws() int { return value(o.Samples) }

func (o Options) schedule() learn.Schedule {
	if o.Schedule == "constant" {
		return learn.Constant
	}
	return learn.Sqrt
}

func value[T any](option *T) (zero T) {
	if option == nil {
		return zero
	}
	return *option
}
