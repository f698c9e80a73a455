package step

// This file lists the samples of a rule that draws them, so that the step's loss
// and one weight's change can both be added up by hand.

import (
	"errors"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/panels/answers"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// SampleRequest asks for a window on the samples, and for their noise on a
// weight. Without a weight, it is the one that moves most.
type SampleRequest struct {
	Weight *lab.WeightName `json:"weight,omitempty"`
	From   int             `json:"from"`
	Count  int             `json:"count"`
}

// Samples is a window on a step's samples, with the sums over all of them.
type Samples struct {
	Weight lab.WeightName `json:"weight"`
	From   int            `json:"from"`
	Total  int            `json:"total"`
	Rows   []Sample       `json:"rows"`
	// Baseline says that some sample's blame differs from its cost.
	Baseline   bool    `json:"baseline"`
	CostSum    float64 `json:"costSum"`
	ProductSum float64 `json:"productSum"`
	// Loss and Delta work the step's loss and the weight's Δ out of those sums.
	Loss  rules.Line `json:"loss"`
	Delta rules.Line `json:"delta"`
}

// Sample is one draw: the noise γ that it put on the weight, the answer that then
// won, that answer's task loss, and the blame that γ is multiplied by.
type Sample struct {
	Dot     int     `json:"dot"`
	Spelled string  `json:"spelled"`
	Cost    float64 `json:"cost"`
	Blame   float64 `json:"blame"`
	Noise   float64 `json:"noise"`
	Product float64 `json:"product"`
}

// ListSamples returns the samples of the step that the page shows. It has none under a rule that draws none.
func ListSamples(run *lab.Run, request SampleRequest, job lab.Job) (samples Samples, err error) {
	err = run.Explain(job, func(m *lab.Moment) (err error) {
		if m.Reports == rules.Samples {
			samples, err = (&step{Moment: m, problem: run.Problem, taken: true}).samples(request)
		}
		return err
	})
	return samples, err
}

func (s *step) samples(request SampleRequest) (Samples, error) {
	row, column, err := s.chosenWeight(request.Weight)
	if err != nil {
		return Samples{}, err
	}
	facts, list := s.facts(), answers.NewList(s.problem, s.Moment)
	blame, clean := facts.Rule.Blame(s.Rule, s.SampleCosts), s.Weights.At(row, column)
	from, to := window(request.From, request.Count, len(blame))
	out := Samples{Weight: s.problem.Name(row, column), From: from}
	err = s.Redraw(func(y learn.Output, noisy learn.Weights) {
		k := out.Total
		sample := Sample{Cost: s.SampleCosts[k], Blame: blame[k], Noise: noisy.At(row, column) - clean}
		sample.Product = sample.Noise * sample.Blame
		out.Total, out.CostSum, out.ProductSum = k+1, out.CostSum+sample.Cost, out.ProductSum+sample.Product
		out.Baseline = out.Baseline || sample.Blame != sample.Cost
		if k >= from && k < to {
			sample.Dot, sample.Spelled = list.Find(y), s.spellSample(y)
			out.Rows = append(out.Rows, sample)
		}
	})
	out.Loss, out.Delta = facts.Rule.Formula(&facts).Working, facts.SampledDelta(out.ProductSum, s.Delta(row, column))
	return out, err
}

// spellSample prefers the wrong parts alone, since long phrases look alike in a narrow column.
func (s *step) spellSample(y learn.Output) string {
	if phraser, ok := s.problem.Train.Examples.(structure.Phraser); ok {
		return phraser.Faults(s.Example, y)
	}
	return s.spell(y)
}

func (s *step) chosenWeight(name *lab.WeightName) (row, column int, err error) {
	if name != nil {
		return s.problem.Locate(*name)
	}
	if largest := s.largestMoves(1, everyMove); len(largest) > 0 {
		return largest[0].row, largest[0].column, nil
	}
	if rows := s.problem.Train.Task.AppendRows(nil); len(rows) > 0 {
		return int(rows[0]), 0, nil
	}
	return 0, 0, errors.New("this example uses no weights, so there is no noise to show")
}
