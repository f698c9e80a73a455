// Package quiz asks what a run's next step will predict and how it will change
// the weights, and marks the answers.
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

// Quiz asks about the step that a run would take next, which no other view shows.
type Quiz struct {
	Step int `json:"step"`
	// Paths ask for ŷ⁰, and then for the adjusted output if the rule has one.
	Paths   []PathQuestion `json:"paths"`
	Weights WeightQuestion `json:"weights"`
}

// Feedback marks an answer. It gives the solution too, for the page to hold back or show.
type Feedback struct {
	Correct bool         `json:"correct"`
	Causes  []slips.Slip `json:"causes,omitempty"`
	// Picks is the right answer to a path question. Best is its total, and Chosen that of the student's.
	Picks  []int   `json:"picks,omitempty"`
	Best   float64 `json:"best"`
	Chosen float64 `json:"chosen"`
	// Values are the right answers to a weight question, and Right marks the student's.
	Values []float64 `json:"values,omitempty"`
	Right  []bool    `json:"right,omitempty"`
}

var errStale = errors.New("this answer is for another question: the run has moved on")

// preview shows the step that the quiz is about. It refuses a structure that there are no questions for.
func preview(run *lab.Run, show func(*lab.Moment) error) error {
	if run.Counts {
		return homework.ErrCounts
	}
	switch run.Structure.(type) {
	case structure.Chain, structure.Signals:
		return run.Preview(run.Rule(), show)
	}
	return run.Kind.Refuse("and the quiz has no questions about that: choose another task")
}

// New returns the questions on a run's next step.
func New(run *lab.Run) (quiz Quiz, err error) {
	err = preview(run, func(m *lab.Moment) error {
		quiz = Quiz{Step: m.T, Paths: []PathQuestion{askPath(run.Problem, m, 0)}, Weights: askWeights(run.Problem, m)}
		if m.Factor != 0 {
			quiz.Paths = append(quiz.Paths, askPath(run.Problem, m, m.Factor))
		}
		return nil
	})
	return quiz, err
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
	err = preview(run, func(m *lab.Moment) (err error) {
		switch {
		case answer.Step != m.T:
			err = errStale
		case answer.Question == 0:
			feedback, err = markPath(run.Problem, m, 0, answer.Picks)
		case answer.Question == 1 && m.Factor != 0:
			feedback, err = markPath(run.Problem, m, m.Factor, answer.Picks)
		default:
			feedback, err = markWeights(run.Problem, m, answer.Values)
		}
		return err
	})
	return feedback, err
}

// NextMistake returns the first step after the quiz's that makes a mistake, or
// 0 if two epochs have none. It leaves the run where it was.
func NextMistake(run *lab.Run, job lab.Job) (step int, err error) {
	began, found := run.Steps(), false
	if err = run.Seek(began+1, job); err == nil {
		found, err = run.SeekNext("mistake", 2, job)
	}
	if found {
		step = run.Steps()
	}
	return step, errors.Join(err, run.Seek(began, nil))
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
