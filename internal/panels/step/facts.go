package step

// This file gathers the numbers that the step's sentence and formula show.

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
	"structlab/internal/rules"
)

// Output is an answer of any structure, scored by the weights before the step.
type Output struct {
	Role  rules.Role `json:"role"`
	Score float64    `json:"score"`
	Cost  float64    `json:"cost"`
	// Count is the number of the rule's samples that gave it.
	Count int `json:"count"`
}

// Facts are the numbers of one update. A rule leaves those it does not use at 0.
type Facts struct {
	Gold      Output  `json:"gold"`
	Predicted Output  `json:"predicted"`
	Adjusted  *Output `json:"adjusted,omitempty"`
	// Toward is whose features go up, and Away whose go down.
	Toward rules.Role `json:"toward"`
	Away   rules.Role `json:"away"`
	// Same says that the two are one output, and Lead is Toward's score less Away's.
	Same bool    `json:"same"`
	Lead float64 `json:"lead"`

	Loss   float64 `json:"loss"`
	Eta    float64 `json:"eta"`
	Rate   float64 `json:"rate"`
	Shrink float64 `json:"shrink"`
	Tie    bool    `json:"tie"`

	// Unclipped is the τ that the step would take without C.
	Unclipped   float64 `json:"unclipped"`
	Clipped     bool    `json:"clipped"`
	NormSquared float64 `json:"normSquared"`

	LogPartition    float64 `json:"logPartition"`
	GoldProbability float64 `json:"goldProbability"`

	Samples      int `json:"samples"`
	WrongSamples int `json:"wrongSamples"`
}

func (s *step) output(role rules.Role, y learn.Output) Output {
	return Output{Role: role, Score: s.Task.Score(y), Cost: s.Task.Loss(y)}
}

func (s *step) facts() Facts {
	f := Facts{
		Gold: s.output(rules.Gold, s.Gold), Predicted: s.output(rules.Predicted, s.Predicted),
		Loss: s.Loss, Eta: s.Eta, Rate: s.Rate, Shrink: s.Shrink, Tie: s.Tie,
	}
	if s.Adjusted != nil {
		adjusted := s.output(rules.Adjusted, s.Adjusted)
		f.Adjusted = &adjusted
	}
	f.Toward, f.Away = s.Rule.Descriptor().Pulls(s.Rate)
	if toward, away := s.Output(f.Toward), s.Output(f.Away); away != nil {
		f.Same, f.Lead = slices.Equal(toward, away), s.Task.Score(toward)-s.Task.Score(away)
	}
	switch s.Reports {
	case rules.Tau:
		f.NormSquared, f.Unclipped, f.Clipped = s.Direction.SquaredNorm(), s.Unclipped, s.Clipped
	case rules.Marginals:
		f.LogPartition, f.GoldProbability = s.Loss+f.Gold.Score, kernel.Exp(-s.Loss)
	case rules.Samples:
		f.Samples, f.WrongSamples = s.Rule.Draws(), s.WrongSamples()
	}
	return f
}
