package quiz

// This file chooses the step to ask about. With zero weights every answer ties,
// so the first steps of a run would test nothing but the tie rule.

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/teach/homework"
)

// horizon is how many steps the quiz looks ahead. It is few enough for the run to undo.
const horizon = 48

// Choice is how the quiz chooses its step.
type Choice struct {
	// Ties asks about the next step even if a tie decides it.
	Ties bool
}

// merit is how good a question a step makes.
type merit int

const (
	tied merit = iota
	// A blank step has only zeros under its tokens. A dull one has them under most, or adds nothing to the weights.
	blank
	dull
	telling
)

func meritOf(p *lab.Problem, m *lab.Moment) merit {
	paths := askPaths(p, m)
	for _, q := range paths {
		right := m.Task.Decode(q.Factor, nil)
		first, second := q.leaders()
		if !slices.Equal(first, q.picks(right)) {
			return tied
		}
		if second != nil && (!exceeds(q.total(first), q.total(second)) || homework.TiesWithBest(m.Task, q.Factor, q.output(second, right))) {
			return tied
		}
	}
	switch t := paths[0].Trellis; {
	case t != nil && t.scoredTokens() == 0:
		return blank
	case !m.Moves() || (t != nil && 2*t.scoredTokens() < len(t.Tokens)):
		return dull
	}
	return telling
}

func (t *Trellis) scoredTokens() (count int) {
	for token := range t.Tokens {
		if slices.ContainsFunc(t.Emission, func(row []float64) bool { return row[token] != 0 }) {
			count++
		}
	}
	return count
}

// New returns the questions on a run's next step. If a tie decides that, it asks about
// the first good one to come. The run stays where it is.
func New(run *lab.Run, choice Choice) (quiz Quiz, err error) {
	next, best := run.Steps()+1, tied
	err = lookAhead(run, next+horizon-1, nil, func(m *lab.Moment) bool {
		if found := meritOf(run.Problem, m); m.T == next || found > best {
			quiz, best = Quiz{Step: m.T, Paths: askPaths(run.Problem, m), Weights: askWeights(run.Problem, m)}, found
		}
		if quiz.NextTied = quiz.Step > next || best == tied; m.T == next {
			return quiz.NextTied && !choice.Ties
		}
		return best != telling
	})
	if quiz.Step > 0 && errors.Is(err, learn.ErrDiverged) {
		err = nil // the steps before it can still be asked
	}
	return quiz, err
}

// Search is where to look for a mistake.
type Search struct {
	Choice
	// After is the step that the quiz is on.
	After int
}

// NextMistake returns the first later step that makes a mistake and that the quiz
// would ask about, or 0 if two epochs have none. The run stays where it is.
func NextMistake(run *lab.Run, s Search, job lab.Job) (step int, err error) {
	err = lookAhead(run, s.After+2*run.Train.Len(), job, func(m *lab.Moment) bool {
		if m.T > s.After && m.Mistake && (s.Ties || meritOf(run.Problem, m) != tied) {
			step = m.T
		}
		return step == 0
	})
	return step, err
}
