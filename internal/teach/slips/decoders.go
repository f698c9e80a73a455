package slips

// This file has the wrong ways to find ŷ^a. Those that need a chain decode any
// other structure correctly.

import (
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
	"structlab/internal/teach/homework"
)

// mirror shows scores with the labels, the tokens or both in reverse order,
// or as a decoder that misreads them would see them.
type mirror struct {
	homework.Scores
	labels, tokens      bool
	transposed, endless bool
}

func (m mirror) label(l int) int {
	if m.labels {
		return len(m.Config.Labels) - 1 - l
	}
	return l
}

func (m mirror) Emission(token, label int) float64 {
	if m.tokens {
		token = m.Tokens() - 1 - token
	}
	return m.Scores.Emission(token, m.label(label))
}

func (m mirror) Transition(from, to int) float64 {
	if m.tokens != m.transposed {
		from, to = to, from
	}
	return m.Scores.Transition(m.label(from), m.label(to))
}

func (m mirror) Start(label int) float64 { return m.edge(!m.tokens, label) }
func (m mirror) End(label int) float64   { return m.edge(m.tokens, label) }

func (m mirror) edge(start bool, label int) float64 {
	if start {
		return m.Scores.Start(m.label(label))
	}
	if m.endless {
		return 0
	}
	return m.Scores.End(m.label(label))
}

// path takes a labelling into the mirror, or out of it.
func (m mirror) path(y []int) []int {
	mirrored := make([]int, len(y))
	for i, label := range y {
		mirrored[i] = m.label(label)
	}
	if m.tokens {
		slices.Reverse(mirrored)
	}
	return mirrored
}

// breakTies gives a tie to the latest label, settles it from the first token on, or both.
func breakTies(latest, fromFirst bool) func(*trial, float64) learn.Output {
	return mirror{labels: latest, tokens: fromFirst}.decode
}

func (m mirror) decode(t *trial, a float64) learn.Output {
	var ok bool
	if m.Scores, ok = homework.ScoresOf(t.problem, t.task, a); !ok {
		return t.task.Decode(a, nil)
	}
	var bonus lattice.Bonus
	if m.Config.Loss == chain.ZeroOne {
		bonus = lattice.Bonus{Gold: m.path(m.Gold()), Factor: a}
	}
	return m.path(lattice.From(m, len(m.Config.Labels)).Viterbi(bonus, nil))
}

// total returns the score that the mirror's decoder finds for y. The mirror must keep the order.
func (m mirror) total(t *trial, y learn.Output) float64 {
	var ok bool
	if m.Scores, ok = homework.ScoresOf(t.problem, t.task, 0); !ok {
		return t.task.Score(y)
	}
	sum := m.Start(y[0]) + m.Emission(0, y[0]) + m.End(y[len(y)-1])
	for token := 1; token < len(y); token++ {
		sum += m.Transition(y[token-1], y[token]) + m.Emission(token, y[token])
	}
	return sum
}

// Settling settles a step's ties in favour of the given answers, which must be among the best.
func Settling(predicted, adjusted learn.Output) Flaw {
	return Flaw{Slip: TieOrder, decode: func(_ *trial, a float64) learn.Output {
		if a == 0 {
			return slices.Clone(predicted)
		}
		return slices.Clone(adjusted)
	}}
}

func tieToGold(t *trial, a float64) learn.Output {
	if homework.TiesWithBest(t.task, a, t.task.Gold()) {
		return slices.Clone(t.task.Gold())
	}
	return t.task.Decode(a, nil)
}

func greedy(t *trial, a float64) learn.Output      { return tokenByToken(t, a, true) }
func independent(t *trial, a float64) learn.Output { return tokenByToken(t, a, false) }

func tokenByToken(t *trial, a float64, edges bool) learn.Output {
	s, ok := homework.ScoresOf(t.problem, t.task, a)
	if !ok {
		return t.task.Decode(a, nil)
	}
	y, row := make(learn.Output, s.Tokens()), make([]float64, len(s.Config.Labels))
	for token := range y {
		for label := range row {
			if row[label] = s.Emission(token, label); edges {
				row[label] += s.Entering(y, token, label)
			}
			if edges && token == len(y)-1 {
				row[label] += s.End(label)
			}
		}
		top := slices.Max(row)
		y[token] = max(0, slices.IndexFunc(row, func(x float64) bool { return top-x <= lattice.Tolerance(top) }))
	}
	return y
}
