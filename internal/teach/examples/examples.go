// Package examples exports a run's examples in training order, so that a student
// can write the rule in a program of their own. The package tracecheck marks it.
package examples

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"

	"structlab/internal/lab"
	"structlab/internal/teach/homework"
)

const examplesVersion = 1

// assignment is all of the exported file but its steps.
type assignment struct {
	Version int `json:"version"`
	Options struct {
		lab.RuleOptions
		Loss        string                        `json:"loss"`
		Costs       map[string]map[string]float64 `json:"costs"`
		Transitions string                        `json:"transitions"`
	} `json:"options"`
	Labels []string        `json:"labels"`
	Init   json.RawMessage `json:"init"`
}

// Step is the example that step T takes, with the attributes of each token.
type Step struct {
	T          int                  `json:"t"`
	Tokens     []string             `json:"tokens"`
	Gold       []string             `json:"gold"`
	Attributes []map[string]float64 `json:"attributes"`
}

// Write writes, as one JSON object, all that a student needs to take
// the first steps of a run that is at step 0.
func Write(w io.Writer, run *lab.Run, steps int, job lab.Job) error {
	if err := homework.CheckKind(run.Kind); err != nil {
		return err
	}
	o := run.Options()
	head := assignment{Version: examplesVersion, Labels: run.Labels, Init: run.EncodeWeights(run.Current())}
	head.Options.RuleOptions, head.Options.Loss, head.Options.Transitions = run.Rule(), o.Loss, o.Transitions
	if head.Options.Costs = o.Costs; o.Costs == nil {
		head.Options.Costs = map[string]map[string]float64{}
	}
	text, err := json.Marshal(head)
	if err := cmp.Or(homework.CheckRule(o.Rule), err); err != nil {
		return err
	}
	text = append(bytes.TrimSuffix(text, []byte("}")), `,"steps":[`...)
	for t := 1; t <= steps; t++ {
		step, _ := json.Marshal(exampleAt(run, t)) // attribute values are finite
		if t > 1 {
			text = append(text, ',')
		}
		_, err := w.Write(append(append(text, '\n'), step...))
		if err := cmp.Or(err, job.Report(lab.Progress{Phase: "export", Done: t, Total: steps})); err != nil {
			return err
		}
		text = text[:0]
	}
	_, err = w.Write(append(text, "\n]}\n"...))
	return err
}

func exampleAt(run *lab.Run, t int) Step {
	train, i := run.Train, run.ExampleAt(t)
	e := Step{T: t, Tokens: train.Tokens(i), Gold: train.Names(i, train.Gold(i))}
	for token := range e.Tokens {
		attributes := map[string]float64{}
		for row, value := range homework.AttributesOf(run.Problem, i, token) {
			attributes[run.Name(row, 0).Feature] = value
		}
		e.Attributes = append(e.Attributes, attributes)
	}
	return e
}

// FromStart returns a run at step 0 with the same data and options as run, its
// present parameters, and none of its edits.
func FromStart(run *lab.Run, job lab.Job) (*lab.Run, error) {
	o := run.Options()
	o.RuleOptions = run.Rule()
	if err := homework.CheckRule(o.Rule); err != nil {
		return nil, err
	}
	return lab.NewRun(run.Problem, o, job)
}
