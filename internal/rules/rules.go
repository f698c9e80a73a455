// Package rules describes each learning rule once, in a file of its own.
//
// The arithmetic of a rule is in core/learn. Everything else that the product
// knows about it is in its [Rule]: the name, the parameters and their defaults,
// which answers it compares, and how a worksheet writes it. Other code reads
// those facts and never asks which rule it has, so a new rule needs only a new
// file here and a place in [All].
package rules

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/choice"
)

// All lists the rules that move the weights themselves, in the order of the picker.
var All = []*Rule{&perceptron, &svm, &passiveAggressive, &crf, &directLoss, &ramp, &probit}

// baseline is set apart from them, since it counts.
var baseline = &hmm

// WithBaseline lists all that the option rule can name.
func WithBaseline() []*Rule { return append(slices.Clip(All), baseline) }

// Rule describes a learning rule. The page receives it in the catalogue.
type Rule struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Short fits on a button.
	Short    string `json:"short"`
	Citation string `json:"citation"`
	// Mark is the shape that stands for the rule in a chart.
	Mark Mark `json:"mark"`
	// Idea says in a line which way the rule moves the weights.
	Idea string `json:"idea"`
	// Formula writes the update and the loss, with a step's numbers.
	Formula func(*Facts) Formula `json:"-"`
	// Tell puts a step's second and third beats into words.
	Tell func(*Facts) (compare, update Beat) `json:"-"`

	Parameters []Parameter `json:"parameters"`
	// Defaults returns the settings to use when the user gives none.
	Defaults func(Tuning) Defaults `json:"-"`
	// New builds the rule from options that have all its parameters.
	New func(Options) learn.Rule `json:"-"`
	// Remedy names the parameters to change when training diverges, if any can help.
	Remedy string `json:"-"`
	Needs

	// An update raises the features of Toward and lowers those of Away. A
	// negative rate swaps them: see [Rule.Pulls].
	Toward Role `json:"toward"`
	Away   Role `json:"away"`
	// Adjusted is nil unless the rule decodes with the task loss in the score.
	Adjusted *Adjustment `json:"adjusted,omitempty"`
	// Reports is what a step works out beside its answers and its loss, if anything.
	Reports Report `json:"reports,omitempty"`
	// Blame is for a rule that reports samples. From their task losses it gives
	// the factor on each one's noise, so that Δ = −η × the mean of noise × blame.
	Blame func(o Options, costs []float64) []float64 `json:"-"`
	// UsesLoss is false for a rule whose updates ignore the task loss and the costs.
	UsesLoss bool `json:"usesLoss"`

	// Counts says that Δ is added to counts, whose smoothed shares give the weights. Such a rule
	// sees only the word, and its weights cannot be given, edited or averaged.
	Counts bool `json:"counts"`

	// A rule that is not Convex may need a warm start.
	Convex bool `json:"convex"`
	// Surrogate names the rule's own loss in the landscape, if it is drawn there.
	Surrogate LossName `json:"surrogate,omitempty"`
	// Smooth says that the loss is convex and differentiable, so its minimum can be found exactly.
	Smooth bool `json:"smooth"`

	// Slips are the mistakes that students make with this rule in particular.
	Slips Slips `json:"-"`
	// Sheet is nil for a rule that cannot be worked by hand.
	Sheet *Sheet `json:"-"`
}

// Needs is what a rule asks of a task, beyond [learn.Task].
type Needs struct {
	// Augmented is decoding with the task loss added to the score.
	Augmented bool `json:"augmented"`
	// Probabilistic is the expected features under the model's probabilities.
	Probabilistic bool `json:"probabilistic"`
	// Perturbable is the list of the weights that an example uses.
	Perturbable bool `json:"perturbable"`
}

// Role is the part that an answer plays in an update.
type Role string

// The roles.
const (
	// Gold is the right answer y, and Predicted the best-scoring one, ŷ⁰.
	Gold      Role = "gold"
	Predicted Role = "predicted"
	// Adjusted is ŷ^a, the best by score + a × task loss.
	Adjusted Role = "adjusted"
	// Sample is a prediction under noisy weights.
	Sample Role = "sample"
	// Expected is the mean of all answers, weighted by their probability.
	Expected Role = "expected"
	// Again is the prediction under the weights that the update leaves.
	Again Role = "again"
	// Nothing is what a rule that only adds moves away from.
	Nothing Role = "nothing"
)

// Adjustment describes the answer ŷ^a that a rule decodes beside the prediction.
type Adjustment struct {
	Name AdjustedName `json:"name"`
	// Symbol is plain text, and TeX is the same in TeX.
	Symbol string `json:"symbol"`
	TeX    string `json:"tex"`
	// Slope returns a, which is never 0.
	Slope func(Options) float64 `json:"-"`
	// Tilt names the parameter that is −a, if there is one. The plot of answers lets the user drag it.
	Tilt string `json:"tilt,omitempty"`
}

// AdjustedName is the word for an adjusted answer.
type AdjustedName string

// A rival has the whole task loss added to its score, and a nudged answer a multiple of it.
const (
	Rival  AdjustedName = "rival"
	Nudged AdjustedName = "nudged"
)

// rival is ŷ¹, which several rules share.
var rival = Adjustment{Name: Rival, Symbol: "ŷ¹", TeX: `\hat{y}^{1}`, Slope: func(Options) float64 { return 1 }}

// Report is a kind of extra fact about a step.
type Report string

// The reports.
const (
	// Tau is a step size worked out from the loss, and limited by the parameter C.
	Tau Report = "tau"
	// Marginals are the probabilities of the answers and their parts. The step's loss is −ln P(gold).
	Marginals Report = "marginals"
	// Samples are answers drawn at random, as many as the parameter samples says.
	Samples Report = "samples"
)

// LossName names a loss that the landscape draws.
type LossName string

// TaskLoss is the loss that the user cares about. The others stand in for it in training.
const (
	TaskLoss   LossName = "task"
	HingeLoss  LossName = "hinge"
	LogLoss    LossName = "log"
	RampLoss   LossName = "ramp"
	ProbitLoss LossName = "probit"
)

// Mark is the shape of a point in a chart.
type Mark string

// The marks.
const (
	Plus    Mark = "plus"
	Square  Mark = "square"
	Cross   Mark = "cross"
	Circle  Mark = "circle"
	Down    Mark = "down"
	Up      Mark = "up"
	Diamond Mark = "diamond"
	Bar     Mark = "bar"
)

// Find returns the rule with an id.
func Find(id string) (*Rule, error) {
	i, err := choice.Index("rule", id, IDs(func(*Rule) bool { return true }))
	if err != nil {
		return nil, err
	}
	return WithBaseline()[i], nil
}

// IDs lists the ids of the rules that pass a test.
func IDs(pass func(*Rule) bool) (ids []string) {
	for _, rule := range WithBaseline() {
		if pass(rule) {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

// Losses lists the task loss, and then each surrogate that some rule descends.
func Losses() []LossName {
	names := []LossName{TaskLoss}
	for _, rule := range All {
		if rule.Surrogate != "" && !slices.Contains(names, rule.Surrogate) {
			names = append(names, rule.Surrogate)
		}
	}
	return names
}

// Has reports whether the rule takes a parameter.
func (r *Rule) Has(parameter string) bool {
	return slices.ContainsFunc(r.Parameters, func(p Parameter) bool { return p.ID == parameter })
}

// Compares reports whether the update uses the answer with a role.
func (r *Rule) Compares(role Role) bool { return r.Toward == role || r.Away == role }

// Pulls returns whose features go up and whose go down, in a step with this rate.
func (r *Rule) Pulls(rate float64) (up, down Role) {
	if rate < 0 {
		return r.Away, r.Toward
	}
	return r.Toward, r.Away
}
