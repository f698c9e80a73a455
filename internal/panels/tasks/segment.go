package tasks

// This file draws a step on a signal: the spans that it compares, and a map of
// every span's score.

import (
	"structlab/core/learn"
	"structlab/core/segment"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
)

// mostSamples is the number of distinct sampled spans that are listed.
const mostSamples = 4

// Stretch is a span that the rule compares or samples.
type Stretch struct {
	step.Output
	segment.Span
}

// Segment is a step of a segment task, under the weights before it. Entry
// [i][j] of a map is that of the span with onset i and offset i+j+1.
type Segment struct {
	Channels  []string    `json:"channels"`
	Frames    [][]float64 `json:"frames"`
	Tolerance int         `json:"tolerance"`
	Stretches []Stretch   `json:"stretches"`
	// Others counts the distinct sampled spans that Stretches leaves out.
	Others int `json:"others"`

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

func drawSegment(problem *lab.Problem, frames [][]float64, m *lab.Moment) *Segment {
	s := &Segment{
		Channels: problem.Task.Channels, Frames: frames, Tolerance: problem.Task.Tolerance, Factor: m.Factor,
		Scores: spanMap(len(frames), m.Task.Score), Costs: spanMap(len(frames), m.Task.Loss),
	}
	add := func(role rules.Role, y learn.Output, count int) {
		output := step.Output{Role: role, Score: m.Task.Score(y), Cost: m.Task.Loss(y), Count: count}
		s.Stretches = append(s.Stretches, Stretch{output, segment.SpanOf(y)})
	}
	for _, c := range compared(m) {
		add(c.role, c.output, 0)
	}
	listed := m.Samples[:min(len(m.Samples), mostSamples)]
	for _, sample := range listed {
		add(rules.Sample, sample.Output, sample.Count)
	}
	s.Others = len(m.Samples) - len(listed)

	switch task, isSegment := m.Task.(*segment.Task); {
	case isSegment && m.Adjusted != nil:
		s.Adjusted = task.ScoreMap(m.Factor)
	case m.Reports == rules.Marginals:
		logZ := m.Loss + m.Task.Score(m.Gold)
		s.setChances(spanMap(len(frames), func(y learn.Output) float64 { return kernel.Exp(m.Task.Score(y) - logZ) }))
	case len(m.Samples) > 0:
		s.setChances(sampleShares(len(frames), m.Samples))
	}
	return s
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
