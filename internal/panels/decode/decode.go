// Package decode explains how a chain is decoded: the dynamic programs cell
// by cell, the best paths, other decoders, and why a label wins.
package decode

import (
	"cmp"
	"fmt"
	"math"

	"structlab/core/score"
	"structlab/internal/numeric/kernel"
	"structlab/internal/numeric/lattice"
	"structlab/internal/tables"
)

const widestWindow = 64

// Mode is a way to look at decoding.
type Mode string

// The modes of the Decode tab.
const (
	ViterbiMode         Mode = "viterbi"
	ForwardBackwardMode Mode = "forward-backward"
	PathsMode           Mode = "paths"
	DecodersMode        Mode = "decoders"
	ExplainMode         Mode = "explain"
	ConstraintsMode     Mode = "constraints"
	GradientMode        Mode = "gradient"
)

// Score is every number that a path adds up.
type Score = tables.Logarithm

// Request says what to decode and which side of it to show. Positions that are
// out of range are moved into it, as the example may have changed under them.
type Request struct {
	Mode Mode
	// Sentence is decoded in place of the step's example or of the tables' own, unless it is blank.
	Sentence string
	// Averaged takes the averaged weights after the step, in place of the current ones before it.
	Averaged              bool
	TokenFrom, TokenCount int
	// Augmented adds the task loss to the scores of the two dynamic programs.
	Augmented bool
	Cursor    Cursor
	// Count is how many of the best paths to list.
	Count int
	// Path is the one whose features to list; the best, unless it fits the sequence.
	Path []int
	// Why is nil for the closest call among the tokens.
	Why *Question
	// Pins, Forbidden and ValidSpans rule paths out. ValidSpans forbids the links that BIO and its kin never have.
	Pins       []Pin
	Forbidden  []Link
	ValidSpans bool
	// Beam is a width, or 0 for none.
	Beam int
	// Gold has labels separated by spaces, and takes the place of the tables' own.
	Gold string
}

// Answer has the sequence, and the part that the request's mode asks for.
// Tables are by token and then label, and cover the window that begins at From.
type Answer struct {
	Tokens   []string  `json:"tokens"`
	From     int       `json:"from"`
	Emission [][]Score `json:"emission"`
	// Gold is nil for a typed sentence.
	Gold *Path `json:"gold,omitempty"`
	// Best is nil, and Dead says why, if no path is possible. Every mode then gets a Walk.
	Best *Path        `json:"best,omitempty"`
	Dead *tables.Dead `json:"dead,omitempty"`
	// Spans says that the labels mark spans, so that ValidSpans applies.
	Spans bool `json:"spans"`
	// Constrained is there while a constraint holds, and in the mode constraints. Everything else is under the constraints.
	Constrained *Constrained `json:"constrained,omitempty"`
	Beam        *Beam        `json:"beam,omitempty"`
	// The mode gradient has a Gradient, or else a GoldProblem.
	Gradient    *Gradient `json:"gradient,omitempty"`
	GoldProblem string    `json:"goldProblem,omitempty"`
	Walk        *Walk     `json:"walk,omitempty"`
	Ranking     *Ranking  `json:"ranking,omitempty"`
	Decoders    *Decoders `json:"decoders,omitempty"`
	Reason      *Reason   `json:"reason,omitempty"`
	Warnings    []string  `json:"warnings,omitempty"`
	// Lowered and Stripped say what a typed sentence lost, as in step.Tagged.
	Lowered  bool `json:"lowered"`
	Stripped bool `json:"stripped"`
}

func (s *subject) answer(r Request) (a Answer, err error) {
	a = Answer{Tokens: s.tokens, Spans: score.AreSpans(s.config.Labels), Constrained: s.constrain(r)}
	s.sums = s.scores.LogSums()
	s.show(r.TokenFrom, clamp(r.TokenCount, 1, min(widestWindow, len(s.tokens))))
	if a.Dead = s.deadEnd(r.Pins); a.Dead == nil {
		s.best = s.scores.Viterbi(lattice.Bonus{}, nil)
		a.Best = new(s.path(s.best))
	} else if r.Mode != ForwardBackwardMode {
		// No beam, so that the table shows where every path dies, and not where the beam does.
		r.Mode, r.Beam = ViterbiMode, 0
	}
	if len(s.gold) > 0 {
		a.Gold = new(s.path(s.gold))
	}
	searched := s.scores
	switch r.Mode {
	case ViterbiMode:
		p := s.newProgram(r)
		a.Walk, searched = p.viterbi(r), p.lattice
	case ForwardBackwardMode:
		a.Walk = s.newProgram(r).forwardBackward()
	case PathsMode:
		a.Ranking = s.ranking(r.Count, r.Path)
	case DecodersMode:
		a.Decoders = s.decoders()
	case ExplainMode:
		a.Reason = s.reason(r.Why)
	case ConstraintsMode:
		a.Constrained = cmp.Or(a.Constrained, &Constrained{})
	case GradientMode:
		if a.Gradient, err = s.gradient(); err != nil {
			a.GoldProblem = err.Error()
		}
	default:
		return a, fmt.Errorf("there is no decoding mode %q: choose viterbi, forward-backward, paths, decoders, explain, constraints or gradient", r.Mode)
	}
	if r.Beam > 0 {
		a.Beam = s.beam(searched, r.Beam)
	}
	if a.Constrained != nil {
		s.compare(a.Constrained)
	}
	a.From, a.Emission = s.from, scoreTable(s, s.emission)
	return a, nil
}

func (s *subject) emission(token, label int) float64 {
	return s.scores.Row(s.scores.Emission, token)[label]
}

// link is the score of going from one label to another, with −1 for the start and the end.
func (s *subject) link(from, to int) float64 {
	switch {
	case from < 0:
		return s.scores.Start[to]
	case to < 0:
		return s.scores.End[from]
	}
	return s.scores.Row(s.scores.Transition, from)[to]
}

// show puts the window on count tokens, as near from as they fit.
func (s *subject) show(from, count int) {
	s.from = clamp(from, 0, s.scores.Tokens-count)
	s.to = s.from + count
}

func table[T any](s *subject, cell func(token, label int) T) [][]T {
	rows := make([][]T, s.to-s.from)
	for i := range rows {
		rows[i] = make([]T, s.scores.Labels)
		for label := range rows[i] {
			rows[i][label] = cell(s.from+i, label)
		}
	}
	return rows
}

func scoreTable(s *subject, cell func(token, label int) float64) [][]Score {
	return table(s, func(token, label int) Score { return Score(cell(token, label)) })
}

func clamp(x, low, high int) int { return min(max(x, low), high) }

// chance is e^logarithm, kept at most 1 where huge weights have lost their digits. A share of nothing is 0.
func chance(logarithm float64) float64 {
	if math.IsNaN(logarithm) {
		return 0
	}
	return kernel.Exp(min(0, logarithm))
}

func marginal(sums lattice.LogSums) func(token, label int) float64 {
	return func(token, label int) float64 { return min(1, sums.Node(token, label)) }
}
