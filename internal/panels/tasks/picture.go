// Package tasks works out the numbers behind each built-in task's own
// picture.
package tasks

import (
	"structlab/core/learn"
	"structlab/core/score"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// Picture goes with the frame of the same step. Each task fills in its own part.
type Picture struct {
	Step int `json:"step"`
	// Caption names the example: the spelling of a word whose tokens are phonemes.
	Caption  string                      `json:"caption,omitempty"`
	Spans    map[rules.Role][]score.Span `json:"spans,omitempty"`
	Word     *Word                       `json:"word,omitempty"`
	Segment  *Segment                    `json:"segment,omitempty"`
	Pond     *Pond                       `json:"pond,omitempty"`
	Outcomes *Outcomes                   `json:"outcomes,omitempty"`
	// These are the same example under the weights that the step leaves.
	WordAfter    *Word    `json:"wordAfter,omitempty"`
	SegmentAfter *Segment `json:"segmentAfter,omitempty"`
}

// Outcomes is how the weights after the step do on the held-out data.
type Outcomes struct {
	// Counts has the number of tokens by gold label, then predicted label.
	Counts   [][]int `json:"counts"`
	TaskLoss float64 `json:"taskLoss"`
}

// Draw returns the picture of the run's step, and leaves the run where it is.
func Draw(run *lab.Run, job lab.Job) (Picture, error) {
	p := Picture{Step: run.Steps()}
	if run.Task == nil || !run.Trainable() {
		return p, nil
	}
	var example int
	err := run.Explain(job, func(m *lab.Moment) error {
		example = m.Example
		p.explain(run.Problem, m)
		return nil
	})
	if err != nil {
		return p, err
	}
	switch run.Task.ID {
	case "alarms":
		p.Outcomes, err = outcomes(run, job)
	case "outliers":
		p.Pond, err = pond(run, example, job)
	}
	return p, err
}

func (p *Picture) explain(problem *lab.Problem, m *lab.Moment) {
	if captions := problem.Train.Captions; captions != nil {
		p.Caption = captions[m.Example]
	}
	switch signals, hasSignals := problem.Structure.(structure.Signals); {
	case hasSignals:
		p.Segment, p.SegmentAfter = drawSegments(problem, signals.Signal(m.Example).Frames, m)
	case problem.Task.ID == lettersID:
		p.Word = new(boundWord(problem.Train, m.Example, m.Task, len(problem.Labels)))
		m.Afterwards(func(learn.Weights) {
			p.WordAfter = new(boundWord(problem.Train, m.Example, m.Task, len(problem.Labels)))
		})
	case problem.Kind.Labelled && score.AreSpans(problem.Labels):
		p.Spans = map[rules.Role][]score.Span{}
		for _, role := range lab.SingleRoles {
			p.Spans[role] = score.Spans(problem.Train.Names(m.Example, m.Output(role)))
		}
	}
}

func outcomes(run *lab.Run, job lab.Job) (*Outcomes, error) {
	labels := len(run.Labels)
	o := &Outcomes{Counts: make([][]int, labels)}
	for gold := range o.Counts {
		o.Counts[gold] = make([]int, labels)
	}
	err := run.Label(run.Test, job, func(i int, y learn.Output) {
		o.TaskLoss += run.Test.Loss(i, y)
		for token, gold := range run.Test.Gold(i) {
			if gold < labels {
				o.Counts[gold][y[token]]++
			}
		}
	})
	o.TaskLoss /= float64(max(1, run.Test.Len()))
	return o, err
}
