package step

// This file gathers the facts of a step, from which its rule tells the story.

import (
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
	"structlab/internal/panels/answers"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// A sentence has room for a prediction of this many letters.
const longestSpelled = 36

// FactsOf returns the facts of a step.
func FactsOf(p *lab.Problem, m *lab.Moment) rules.Facts {
	return (&step{Moment: m, problem: p, taken: true}).facts()
}

func (s *step) facts() rules.Facts {
	f := rules.Facts{
		Rule: s.Rule.Descriptor(), Options: s.Rule, Slope: s.Factor, Shrink: s.Shrink, Even: true,
		Loss: s.Loss, Eta: s.Eta, Rate: s.Rate, Tie: s.Tie, PredictionTied: s.Tied(0), SampleCosts: s.SampleCosts,
	}
	s.describeOutputs(&f)
	if counter, ok := s.problem.Structure.(structure.MistakeCounter); ok {
		f.CountsMistakes = counter.CountsMistakes()
	}
	nouns := s.problem.Kind.Nouns
	f.Mistake, f.Column, f.Example, f.Counted = nouns.Mistake, nouns.Column, nouns.Example, s.problem.Kind.Counted || s.counted()
	// A phrase says less in the story than the figure that is drawn under it.
	_, phrased := s.problem.Train.Examples.(structure.Phraser)
	if spelled := s.spell(s.Predicted); !phrased && len([]rune(spelled)) <= longestSpelled {
		f.Spelled = spelled
	}
	f.Toward, f.Away = f.Rule.Pulls(s.Rate)
	if toward, away := s.Output(f.Toward), s.Output(f.Away); away != nil {
		f.Same, f.Lead = slices.Equal(toward, away), s.Task.Score(toward)-s.Task.Score(away)
	}
	s.eachMove(func(e entry) {
		f.Moved++
		f.Even = f.Even && math.Abs(e.value) == 1
	})
	if s.Counting() && !s.Moves() {
		f.Toward = rules.Nothing
	}
	switch s.Reports {
	case rules.Tau:
		f.NormSquared, f.Unclipped = s.Direction.SquaredNorm(), s.Unclipped
	case rules.Marginals:
		_, logSumAfter := s.LogSums()
		f.GoldChance, f.GoldChanceAfter = kernel.Exp(-s.Loss), kernel.Exp(min(0, f.Gold.After-logSumAfter))
	}
	return f
}

// counted reports whether every attribute of the example is simply there or not.
func (s *step) counted() bool {
	chain, ok := s.problem.Structure.(structure.Chain)
	for token := 0; ok && token < len(s.Gold); token++ {
		_, values := chain.Token(s.Example, token)
		ok = !slices.ContainsFunc(values, func(value float64) bool { return value != 1 })
	}
	return ok
}

func (s *step) describeOutputs(f *rules.Facts) {
	outputs := map[rules.Role]*rules.Output{rules.Gold: &f.Gold, rules.Predicted: &f.Predicted, rules.Again: &f.Again}
	if s.Adjusted != nil {
		f.Adjusted = &rules.Output{}
		outputs[rules.Adjusted] = f.Adjusted
	}
	for role, output := range outputs {
		y := s.Output(role)
		*output = rules.Output{
			Role: role, Is: s.rolesOf(y)[0], TeX: f.TeX(role),
			Score: s.Task.Score(y), Cost: s.Task.Loss(y), Wrong: s.problem.Train.Mistake(s.Example, y),
		}
	}
	s.Afterwards(func(learn.Weights) {
		for role, output := range outputs {
			output.After = s.Task.Score(s.Output(role))
		}
	})
}

// rolesOf lists the parts that an answer plays in the step.
func (s *step) rolesOf(y learn.Output) []rules.Role {
	return slices.DeleteFunc(slices.Clone(lab.SingleRoles), func(role rules.Role) bool { return !slices.Equal(y, s.Output(role)) })
}

func (s *step) spell(y learn.Output) string { return answers.Spell(s.problem, s.Example, y) }
