package lab

// This file writes a step in the form that the JavaScript API and the command
// trace give to users.

import (
	"encoding/json"

	"structlab/internal/rules"
)

// Trace is the whole account of a step: next w = Shrink × w + Delta. Under a
// rule that counts, Delta is what it adds to the counts.
type Trace struct {
	T         int      `json:"t"`
	Epoch     int      `json:"epoch"`
	Example   int      `json:"example"`
	Tokens    []string `json:"tokens"`
	Gold      []string `json:"gold"`
	Predicted []string `json:"predicted"`
	Adjusted  []string `json:"adjusted,omitempty"`
	TaskLoss  float64  `json:"taskLoss"`
	Loss      float64  `json:"loss"`
	Tau       *float64 `json:"tau,omitempty"`
	Eta       float64  `json:"eta,omitempty"`
	Shrink    float64  `json:"shrink"`
	Tie       bool     `json:"tie"`

	Delta Encoded[Weights] `json:"delta,omitempty"`
}

// Encoded is JSON that has the form of T. The page's generated types take it for a T.
type Encoded[T any] = json.RawMessage

// Summary returns a step's trace without its delta, which can be large.
func (p *Problem) Summary(m *Moment) Trace {
	train := p.Train
	trace := Trace{
		T: m.T, Epoch: (m.T-1)/train.Len() + 1, Example: m.Example, Tokens: train.Tokens(m.Example),
		Gold: train.Names(m.Example, m.Gold), Predicted: train.Names(m.Example, m.Predicted),
		Adjusted: train.Names(m.Example, m.Adjusted),
		TaskLoss: m.TaskLoss, Loss: m.Loss, Eta: m.Eta, Shrink: m.Shrink, Tie: m.Tie,
	}
	if m.Reports == rules.Tau {
		trace.Tau = new(m.Rate)
	}
	return trace
}

// Trace returns a step's full trace.
func (p *Problem) Trace(m *Moment) Trace {
	trace := p.Summary(m)
	trace.Delta = p.EncodeDirection(m.Direction, m.Rate)
	return trace
}

// Step takes one step and returns its full trace.
func (r *Run) Step() (trace Trace, err error) {
	err = r.StepWith(func(m *Moment) error {
		trace = r.Trace(m)
		return nil
	})
	return trace, err
}
