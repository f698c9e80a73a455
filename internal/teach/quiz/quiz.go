// Package quiz asks what a step that a run has yet to take will predict and how
// it will change the weights, and marks the answers.
package quiz

import (
	"errors"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

// Quiz asks about a step that a run has yet to take, which no other view shows.
type Quiz struct {
	Step int `json:"step"`
	// NextTied says that a tie decides the run's next step. Step is then a later one, if there is a better.
	NextTied bool `json:"nextTied"`
	// Paths ask for ŷ⁰, and then for the adjusted output if the rule has one.
	Paths   []PathQuestion `json:"paths"`
	Weights WeightQuestion `json:"weights"`
}

// Feedback marks an answer. It gives the solution too, for the page to hold back or show.
type Feedback struct {
	Correct bool         `json:"correct"`
	Causes  []slips.Slip `json:"causes,omitempty"`
	// Note adds something to an answer that is right.
	Note string `json:"note,omitempty"`
	// Picks is the right answer to a path question. Best is its total, and Chosen that of the student's.
	Picks  []int   `json:"picks,omitempty"`
	Best   float64 `json:"best"`
	Chosen float64 `json:"chosen"`
	// Values are the right answers to a weight question, and Right marks the student's.
	Values []float64 `json:"values,omitempty"`
	Right  []bool    `json:"right,omitempty"`
	// Rough marks those that are wrong only in their rounding.
	Rough []bool `json:"rough,omitempty"`
}

var errStale = errors.New("this answer is for another question: the run has moved on")

// lookAhead refuses a run that there are no questions for.
func lookAhead(run *lab.Run, last int, job lab.Job, show func(*lab.Moment) bool) error {
	if run.Counts {
		return homework.ErrCounts
	}
	switch run.Structure.(type) {
	case structure.Chain, structure.Signals:
		return run.LookAhead(last, job, show)
	}
	return run.Kind.Refuse("and the quiz has no questions about that: choose another task")
}

// Answer is a student's reply to one question of a quiz.
type Answer struct {
	Step int
	// Question is an index into the quiz's Paths, or past them for its Weights.
	Question int
	Picks    []int
	// Values are as they were typed. An empty one leaves its weight as it was.
	Values []string
}

// Mark checks an answer to a run's quiz.
func Mark(run *lab.Run, answer Answer) (feedback Feedback, err error) {
	if answer.Step <= run.Steps() || answer.Step > run.Steps()+horizon {
		return feedback, errStale
	}
	stopped := lookAhead(run, answer.Step, nil, func(m *lab.Moment) bool {
		switch {
		case m.T < answer.Step:
		case answer.Question == 0:
			feedback, err = markPath(run.Problem, m, 0, answer.Picks)
		case answer.Question == 1 && m.Factor != 0:
			feedback, err = markPath(run.Problem, m, m.Factor, answer.Picks)
		default:
			feedback, err = markWeights(run.Problem, m, answer.Values)
		}
		return true
	})
	return feedback, errors.Join(stopped, err)
}

// redo works a moment's step again with a slip.
func redo(p *lab.Problem, m *lab.Moment, sl slips.Flaw, scratch *learn.Direction) slips.Outcome {
	scratch.Reset()
	s := &learn.Step{T: m.T, Example: m.Example, Task: m.Task, Weights: m.Weights, Shrink: 1, Direction: scratch}
	return slips.Work(p, m.Rule, sl, s, func(rule lab.RuleOptions) learn.Rule {
		if m.Reports == rules.Samples {
			return sameNoise{rule, m.Direction}
		}
		return rule.Learner()
	})
}

// sameNoise is a sampling rule with the direction that it has already sampled.
type sameNoise struct {
	rule      lab.RuleOptions
	direction *learn.Direction
}

func (sameNoise) Check(learn.Task) error { return nil }

func (r sameNoise) Propose(s *learn.Step) {
	for _, row := range r.direction.Rows() {
		s.Direction.AddOuter([]int32{row}, nil, r.direction.Row(int(row)))
	}
	s.Rate = r.rule.EtaAt(s.T)
	s.Shrink = 1 - s.Rate*homework.ValueOr(r.rule.Lambda, 0)
}
