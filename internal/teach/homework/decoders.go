package homework

import (
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/structure"
)

// The wrong ways to find ŷ^a. Those that need a chain decode any other structure correctly.

// scores is a bound chain's tables, with a × each token's loss in its emissions.
// The zero-one loss belongs to no token, and is not in them.
type scores struct {
	*chain.Task
	config *chain.Config
	a      float64
}

func scoresOf(p *lab.Problem, task learn.Task, a float64) (scores, bool) {
	c, ok := p.Structure.(structure.Chain)
	if !ok {
		return scores{}, false
	}
	return scores{task.(*chain.Task), c.Config(), a}, true
}

// tokenLoss returns what a label at a token adds to the task loss.
func (s scores) tokenLoss(token, label int) float64 {
	switch cost := s.config.Cost(s.Gold()[token], label); s.config.Loss {
	case chain.Hamming:
		return cost
	case chain.MeanHamming:
		return cost / float64(s.Tokens())
	}
	return 0
}

func (s scores) Emission(token, label int) float64 {
	return s.Task.Emission(token, label) + s.a*s.tokenLoss(token, label)
}

// mirror shows scores with the labels, the tokens or both in reverse order.
type mirror struct {
	scores
	labels, tokens bool
}

func (m mirror) label(l int) int {
	if m.labels {
		return len(m.config.Labels) - 1 - l
	}
	return l
}

func (m mirror) Emission(token, label int) float64 {
	if m.tokens {
		token = m.Tokens() - 1 - token
	}
	return m.scores.Emission(token, m.label(label))
}

func (m mirror) Transition(from, to int) float64 {
	if m.tokens {
		from, to = to, from
	}
	return m.scores.Transition(m.label(from), m.label(to))
}

func (m mirror) Start(label int) float64 { return m.edge(!m.tokens, label) }
func (m mirror) End(label int) float64   { return m.edge(m.tokens, label) }

func (m mirror) edge(start bool, label int) float64 {
	if start {
		return m.scores.Start(m.label(label))
	}
	return m.scores.End(m.label(label))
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
	return func(t *trial, a float64) learn.Output {
		s, ok := scoresOf(t.problem, t.task, a)
		if !ok {
			return t.task.Decode(a, nil)
		}
		m := mirror{s, latest, fromFirst}
		var bonus lattice.Bonus
		if s.config.Loss == chain.ZeroOne {
			bonus = lattice.Bonus{Gold: m.path(s.Gold()), Factor: a}
		}
		return m.path(lattice.From(m, len(s.config.Labels)).Viterbi(bonus, nil))
	}
}

// objective returns what ŷ^a maximises.
func objective(task learn.Task, a float64, y learn.Output) float64 {
	return task.Score(y) + a*task.Loss(y)
}

// tiesWithBest reports whether only the tie rule can keep y from being ŷ^a.
func tiesWithBest(task learn.Task, a float64, y learn.Output) bool {
	best := objective(task, a, task.Decode(a, nil))
	return best-objective(task, a, y) <= lattice.Tolerance(best)
}

func tieToGold(t *trial, a float64) learn.Output {
	if tiesWithBest(t.task, a, t.task.Gold()) {
		return slices.Clone(t.task.Gold())
	}
	return t.task.Decode(a, nil)
}

func greedy(t *trial, a float64) learn.Output      { return tokenByToken(t, a, true) }
func independent(t *trial, a float64) learn.Output { return tokenByToken(t, a, false) }

func tokenByToken(t *trial, a float64, edges bool) learn.Output {
	s, ok := scoresOf(t.problem, t.task, a)
	if !ok {
		return t.task.Decode(a, nil)
	}
	y, row := make(learn.Output, s.Tokens()), make([]float64, len(s.config.Labels))
	for token := range y {
		for label := range row {
			if row[label] = s.Emission(token, label); edges {
				row[label] += s.entering(y, token, label)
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

// entering returns the weight of the edge from y into a label at a token.
func (s scores) entering(y learn.Output, token, label int) float64 {
	if token == 0 {
		return s.Start(label)
	}
	return s.Transition(y[token-1], label)
}

// leaving returns the weight of the edge from a label at a token on into y.
func (s scores) leaving(y learn.Output, token, label int) float64 {
	if token == len(y)-1 {
		return s.End(label)
	}
	return s.Transition(label, y[token+1])
}
