// Package decode explains how a chain is decoded: the dynamic programs cell
// by cell, the best paths, other decoders, and why a label wins.
package decode

import (
	"errors"
	"fmt"
	"strings"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
	"structlab/internal/numeric/lattice"
	"structlab/internal/panels/step"
	"structlab/internal/structure"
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
)

// Request says what to decode and which side of it to show. Positions that are
// out of range are moved into it, as the example may have changed under them.
type Request struct {
	Mode Mode
	// Sentence is decoded in place of the step's example, unless it is blank.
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
}

// Answer has the sequence, and the part that the request's mode asks for.
// Tables are by token and then label, and cover the window that begins at From.
type Answer struct {
	Tokens   []string    `json:"tokens"`
	From     int         `json:"from"`
	Emission [][]float64 `json:"emission"`
	// Gold is nil for a typed sentence.
	Gold     *Path     `json:"gold,omitempty"`
	Best     Path      `json:"best"`
	Walk     *Walk     `json:"walk,omitempty"`
	Ranking  *Ranking  `json:"ranking,omitempty"`
	Decoders *Decoders `json:"decoders,omitempty"`
	Reason   *Reason   `json:"reason,omitempty"`
	Warnings []string  `json:"warnings,omitempty"`
	// Lowered and Stripped say what a typed sentence lost, as in [step.Tagged].
	Lowered  bool `json:"lowered"`
	Stripped bool `json:"stripped"`
}

// subject is one sequence, bound to the weights that decode it.
type subject struct {
	problem *lab.Problem
	config  *chain.Config
	task    *chain.Task
	weights learn.Weights
	scores  *lattice.Lattice
	sums    lattice.LogSums
	// gold is empty for a typed sentence.
	gold, best []int
	// factor is the a of ŷ^a: the rule's own, or 1.
	factor   float64
	from, to int
}

// Describe decodes the last step's example, or a sentence, with the weights
// before that step. It leaves the run where it is.
func Describe(run *lab.Run, r Request, job lab.Job) (answer Answer, err error) {
	c, ok := run.Structure.(structure.Chain)
	if !ok {
		return answer, run.Kind.Refuse("so it has no trellis to decode")
	}
	split, example, tagged, err := choose(run, r.Sentence)
	if err != nil {
		return answer, err
	}
	describe := func(weights learn.Weights) (err error) {
		answer, err = bind(run, c.Config(), split, example, weights).answer(r, split.Tokens(example))
		return err
	}
	if r.Averaged || !run.Trainable() {
		err = describe(run.Final())
	} else {
		err = run.Before(job, func() error { return describe(run.Current()) })
	}
	if split != run.Train {
		answer.Warnings, answer.Lowered, answer.Stripped = split.Warnings, tagged.Lowered, tagged.Stripped
	}
	return answer, err
}

func choose(run *lab.Run, sentence string) (split *lab.Split, example int, tagged step.Tagged, err error) {
	switch {
	case strings.TrimSpace(sentence) != "":
		if tagged, err = step.Tag(run, sentence); err == nil {
			split, err = run.Sentence(tagged.Tokens)
		}
		return split, 0, tagged, err
	case !run.Trainable():
		return nil, 0, tagged, errors.New("this file holds weights and no examples: type a sentence to decode")
	}
	return run.Train, run.ExampleAt(max(1, run.Steps())), tagged, nil
}

func bind(run *lab.Run, config *chain.Config, split *lab.Split, example int, weights learn.Weights) *subject {
	task := split.Task.(*chain.Task) // as a structure.Chain promises
	task.Bind(example, weights)
	s := &subject{problem: run.Problem, config: config, task: task, weights: weights, gold: task.Gold(), factor: run.Rule().Slope()}
	if s.factor == 0 {
		s.factor = 1
	}
	s.scores = lattice.From(task, len(run.Labels))
	s.sums, s.best = s.scores.LogSums(), task.Decode(0, nil)
	return s
}

func (s *subject) answer(r Request, tokens []string) (Answer, error) {
	a := Answer{Tokens: tokens, Best: s.path(s.best)}
	if len(s.gold) > 0 {
		a.Gold = new(s.path(s.gold))
	}
	count := clamp(r.TokenCount, 1, min(widestWindow, len(tokens)))
	s.show(r.TokenFrom, count)
	switch r.Mode {
	case ViterbiMode:
		a.Walk = s.viterbi(r)
	case ForwardBackwardMode:
		a.Walk = s.forwardBackward(r)
	case PathsMode:
		a.Ranking = s.ranking(r.Count, r.Path)
	case DecodersMode:
		a.Decoders = s.decoders()
	case ExplainMode:
		a.Reason = s.reason(r.Why)
	default:
		return a, fmt.Errorf("there is no decoding mode %q: choose viterbi, forward-backward, paths, decoders or explain", r.Mode)
	}
	a.From, a.Emission = s.from, table(s, s.task.Emission)
	return a, nil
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

func clamp(x, low, high int) int { return min(max(x, low), high) }

// chance is e^logarithm, kept at most 1 where huge weights have lost their digits.
func chance(logarithm float64) float64 { return kernel.Exp(min(0, logarithm)) }

func marginal(sums lattice.LogSums) func(token, label int) float64 {
	return func(token, label int) float64 { return min(1, sums.Node(token, label)) }
}
