package step

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
)

// Output is an answer of any structure, scored by the weights before the step.
type Output struct {
	Role  Role    `json:"role"`
	Score float64 `json:"score"`
	Cost  float64 `json:"cost"`
	// Count is the number of probit's samples that gave it.
	Count int `json:"count"`
}

// Facts are the numbers of one update. A rule leaves those it does not use at 0.
type Facts struct {
	Gold      Output  `json:"gold"`
	Predicted Output  `json:"predicted"`
	Adjusted  *Output `json:"adjusted,omitempty"`
	// Toward is whose features go up, and Away whose go down.
	Toward Role `json:"toward"`
	Away   Role `json:"away"`
	// Same says that the two are one output, and Lead is Toward's score less Away's.
	Same bool    `json:"same"`
	Lead float64 `json:"lead"`

	Loss   float64 `json:"loss"`
	Eta    float64 `json:"eta"`
	Rate   float64 `json:"rate"`
	Shrink float64 `json:"shrink"`
	Tie    bool    `json:"tie"`

	// Unclipped is the τ that passive-aggressive would take without C.
	Unclipped   float64 `json:"unclipped"`
	Clipped     bool    `json:"clipped"`
	NormSquared float64 `json:"normSquared"`

	LogPartition    float64 `json:"logPartition"`
	GoldProbability float64 `json:"goldProbability"`

	Samples      int `json:"samples"`
	WrongSamples int `json:"wrongSamples"`
}

func (s *step) output(role Role, y learn.Output) Output {
	return Output{Role: role, Score: s.Task.Score(y), Cost: s.Task.Loss(y)}
}

func (s *step) outputOf(role Role) learn.Output {
	switch role {
	case Gold:
		return s.Gold
	case Predicted:
		return s.Predicted
	case Adjusted:
		return s.Adjusted
	default:
		return nil
	}
}

// roles says whose features the rule raises, and whose it lowers.
func (s *step) roles() (toward, away Role) {
	switch s.Rule.Rule {
	case "perceptron":
		return Gold, Predicted
	case "crf":
		return Gold, Expected
	case "probit":
		return Sample, Sample
	case "ramp":
		return Predicted, Adjusted
	case "direct":
		if s.Rate < 0 {
			return Predicted, Adjusted
		}
		return Adjusted, Predicted
	default:
		return Gold, Adjusted
	}
}

func (s *step) facts() Facts {
	f := Facts{
		Gold: s.output(Gold, s.Gold), Predicted: s.output(Predicted, s.Predicted),
		Loss: s.Loss, Eta: s.Eta, Rate: s.Rate, Shrink: s.Shrink, Tie: s.Tie,
	}
	if s.Adjusted != nil {
		adjusted := s.output(Adjusted, s.Adjusted)
		f.Adjusted = &adjusted
	}
	f.Toward, f.Away = s.roles()
	if toward, away := s.outputOf(f.Toward), s.outputOf(f.Away); away != nil {
		f.Same, f.Lead = slices.Equal(toward, away), s.Task.Score(toward)-s.Task.Score(away)
	}
	switch s.Rule.Rule {
	case "pa":
		f.NormSquared, f.Unclipped, f.Clipped = s.Direction.SquaredNorm(), s.Unclipped, s.Clipped
	case "crf":
		f.LogPartition, f.GoldProbability = s.Loss+f.Gold.Score, kernel.Exp(-s.Loss)
	case "probit":
		f.Samples, f.WrongSamples = *s.Rule.Samples, *s.Rule.Samples
		for _, sample := range s.Samples {
			if sample.Loss == 0 {
				f.WrongSamples -= sample.Count
			}
		}
	}
	return f
}
