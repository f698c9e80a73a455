package lab

import (
	"fmt"
	"slices"
	"strings"
)

// Options are a run's settings. A nil or empty field takes a default, and a
// run's own options have every default filled in.
type Options struct {
	Task string `json:"task,omitempty"`
	// Size, Noise and DataSeed control a generated task. DataSeed also seeds Holdout.
	Size     *int     `json:"size,omitempty"`
	Noise    *float64 `json:"noise,omitempty"`
	DataSeed *uint64  `json:"dataSeed,omitempty"`

	Reading
	Holdout  *float64 `json:"holdout,omitempty"`
	Features string   `json:"features,omitempty"`
	// Template is the text of a CRF++ template.
	Template string `json:"template,omitempty"`

	RuleOptions

	Loss        string                        `json:"loss,omitempty"`
	Costs       map[string]map[string]float64 `json:"costs,omitempty"`
	Transitions string                        `json:"transitions,omitempty"`
	Labels      []string                      `json:"labels,omitempty"`

	Epochs  *int    `json:"epochs,omitempty"`
	Seed    *uint64 `json:"seed,omitempty"`
	Shuffle *bool   `json:"shuffle,omitempty"`
	Average *bool   `json:"average,omitempty"`

	Init *Weights `json:"init,omitempty"`
	// WarmStart is a number of epochs of WarmRule.
	WarmStart *int         `json:"warmStart,omitempty"`
	WarmRule  *RuleOptions `json:"warmRule,omitempty"`
}

// Reading says how to read a data file.
type Reading struct {
	Format      string `json:"format,omitempty"`
	TokenColumn string `json:"tokenColumn,omitempty"`
	LabelColumn string `json:"labelColumn,omitempty"`
}

// RuleOptions are a rule and its parameters. Once resolved, a parameter is nil
// exactly when the rule lacks it.
type RuleOptions struct {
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
}

// The values of the options that are choices. The order of the first three is
// that of the constants in the core.
var (
	Losses      = []string{"hamming", "mean-hamming", "zero-one", "span-f1"}
	Transitions = []string{"all", "start", "inner", "none"}
	Schedules   = []string{"sqrt", "constant"}
	Formats     = []string{"auto", "columns", "conllu", "slash", "csv", "jsonl", "crfsuite", "svmlight"}
	Features    = []string{"bias", "word", "lower", "affixes", "shape", "neighbours", "columns"}
)

const (
	maxEpochs = 1_000_000
	// maxSeed is the largest integer that JavaScript holds exactly.
	maxSeed = 1<<53 - 1
)

func choice(option, value string, choices []string) (int, error) {
	if i := slices.Index(choices, value); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%s cannot be %q: choose %s", option, value, either(choices))
}

func either(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func checkEpochs(option string, epochs int) error {
	if epochs < 0 || epochs > maxEpochs {
		return fmt.Errorf("%s must be a whole number from 0 to %d, not %d", option, maxEpochs, epochs)
	}
	return nil
}

func checkSeed(option string, seed *uint64) error {
	if seed != nil && *seed > maxSeed {
		return fmt.Errorf("%s must be a whole number from 0 to %d, not %d", option, uint64(maxSeed), *seed)
	}
	return nil
}

// fill gives a nil option a value.
func fill[T any](option **T, value T) {
	if *option == nil {
		*option = &value
	}
}
