package lesson

// This file has the measures of one answer for a structure without a trellis, such
// as a tree. It finds the answer that a lesson names in the list of them all.

import (
	"math"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

const mostListed = 5000

// orListed lets a function of a trellis measure any other structure too.
func orListed(chain function, measure func(*request, *lab.Moment) any) function {
	listed := ofStep("", measure)
	return function{chain.takes, func(r *request) (any, error) {
		if _, isChain := r.Structure.(structure.Chain); isChain || r.Tables != nil {
			return chain.give(r)
		}
		return listed.give(r)
	}}
}

func (r *request) answer(m *lab.Moment) learn.Output {
	if all := r.Train.Answers(m.Example); all.Count().AtMost(mostListed) {
		for y := range all.All() {
			if r.pathName(m, y) == r.texts[0] {
				return y
			}
		}
	}
	r.fail("this example has no answer '%s': write one in the form of '%s'", r.texts[0], r.pathName(m, m.Gold))
	return m.Gold
}

func answerScore(r *request, m *lab.Moment) any { return m.Task.Score(r.answer(m)) }
func answerCost(r *request, m *lab.Moment) any  { return m.Task.Loss(r.answer(m)) }
func answerCount(r *request, m *lab.Moment) any {
	return float64(r.Train.Answers(m.Example).Count().Exact)
}

func answerProbability(r *request, m *lab.Moment) any {
	return math.Exp(m.Task.Score(r.answer(m)) - m.Task.(learn.Probabilistic).AddResidual(m.Scratch()))
}
