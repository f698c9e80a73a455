package lab

// This file has a run's settings. Their JSON form is in links and saved files, so
// a field's name and place never change.

import (
	"fmt"

	"structlab/internal/lab/reading"
)

// Options are a run's settings. A nil or empty field takes a default, and a
// run's own options have every default filled in.
type Options struct {
	Task string `json:"task,omitempty"`
	// Size, Noise and DataSeed control a generated task. DataSeed also seeds Holdout.
	Size     *int     `json:"size,omitempty"`
	Noise    *float64 `json:"noise,omitempty"`
	DataSeed *uint64  `json:"dataSeed,omitempty"`
	// Preset picks one of a task's layouts. Points, such as "0.5,1.5,A -1,0,B", replaces its training points.
	Preset string `json:"preset,omitempty"`
	Points string `json:"points,omitempty"`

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
type Reading = reading.Options

// The values of the options format and features.
var (
	Formats  = []string{"auto", "columns", "conllu", "slash", "csv", "jsonl", "crfsuite", "svmlight"}
	Features = []string{"bias", "word", "lower", "affixes", "shape", "neighbours", "columns"}
)

const (
	// DefaultTask is trained when the options name neither a task nor data.
	DefaultTask   = "pos"
	defaultEpochs = 10
	defaultSeed   = 1
	maxEpochs     = 1_000_000
	// maxSeed is the largest integer that JavaScript holds exactly.
	maxSeed = 1<<53 - 1
)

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

func valueOf[T any](option *T) (value T) {
	if option != nil {
		value = *option
	}
	return value
}
