package tasks

// This file draws a step on a signal: the spans that it compares, and a map of
// every span's score.

import (
	"structlab/core/learn"
	"structlab/core/segment"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
	"structlab/internal/rules"
)

// Stretch is a span that plays a part in the step.
type Stretch struct {
	Role rules.Role `json:"role"`
	segment.Span
}

// Segment is a step of a segment task. Entry
// [i][j] of a map is that of the span with onset i and offset i+j+1.
type Segment struct {
	Channels  []string    `json:"channels"`
	Frames    [][]float64 `json:"frames"`
	Tolerance int         `json:"tolerance"`
	Stretches []Stretch   `json:"stretches"`

	Scores [][]float64 `json:"scores"`
	Costs  [][]float64 `json:"costs"`
	// Adjusted is score + Factor × cost, for a rule that decodes ŷ^a.
	Adjusted [][]float64 `json:"adjusted,omitempty"`
	Factor   float64     `json:"factor"`
	// Chances has the CRF's probabilities, or the shares of probit's samples,
	// and Inside the sum of those that cover each frame.
	Chances [][]float64 `json:"chances,omitempty"`
	Inside  []float64   `json:"inside,omitempty"`
}

// drawSegments returns the step under the weights before it, and under those after it.
func drawSegments(problem *lab.Problem, frames [][]float64, m *lab.Moment) (before, after *Segment) {
	var stretches []Stretch
	for _, role := range lab.SingleRoles {
		if y := m.Output(role); y != nil {
			stretches = append(stretches, Stretch{role, segment.SpanOf(y)})
		}
	}
	var logSum, logSumAfter float64
	if m.Reports == rules.Marginals {
		logSum, logSumAfter = m.LogSums()
	}
	draw := func(logSum float64) *Segment {
		s := &Segment{
			Channels: problem.Task.Channels, Frames: frames, Tolerance: problem.Task.Tolerance, Factor: m.Factor, Stretches: stretches,
			Scores: spanMap(len(frames), m.Task.Score), Costs: spanMap(len(frames), m.Task.Loss),
		}
		if m.Reports == rules.Marginals {
			s.setChances(spanMap(len(frames), func(y learn.Output) float64 { return kernel.Exp(m.Task.Score(y) - logSum) }))
		}
		return s
	}
	before = draw(logSum)
	m.Afterwards(func(learn.Weights) { after = draw(logSumAfter) })
	if task, isSegment := m.Task.(*segment.Task); isSegment && m.Adjusted != nil {
		before.Adjusted = task.ScoreMap(m.Factor)
	} else if len(m.Samples) > 0 {
		before.setChances(sampleShares(len(frames), m.Samples))
	}
	return before, after
}

func spanMap(frames int, value func(learn.Output) float64) [][]float64 {
	rows, y := make([][]float64, frames), make(learn.Output, 2)
	for onset := range rows {
		rows[onset] = make([]float64, frames-onset)
		for j := range rows[onset] {
			y[0], y[1] = onset, onset+j+1
			rows[onset][j] = value(y)
		}
	}
	return rows
}

func sampleShares(frames int, samples []lab.Sample) [][]float64 {
	total := 0
	for _, sample := range samples {
		total += sample.Count
	}
	shares := spanMap(frames, func(learn.Output) float64 { return 0 })
	for _, sample := range samples {
		span := segment.SpanOf(sample.Output)
		shares[span.Onset][span.Offset-span.Onset-1] += float64(sample.Count) / float64(total)
	}
	return shares
}

func (s *Segment) setChances(chances [][]float64) {
	s.Chances, s.Inside = chances, make([]float64, len(chances))
	for onset, row := range chances {
		var reaching float64
		for j := len(row) - 1; j >= 0; j-- {
			reaching += row[j]
			s.Inside[onset+j] += reaching
		}
	}
}
