package homework

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"

	"structlab/internal/lab"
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

type example struct {
	T          int                  `json:"t"`
	Tokens     []string             `json:"tokens"`
	Gold       []string             `json:"gold"`
	Attributes []map[string]float64 `json:"attributes"`
}

// WriteExamples writes, as one JSON object, all that a student needs to take
// the first steps of a run that is at step 0.
func WriteExamples(w io.Writer, run *lab.Run, steps int, job lab.Job) error {
	if err := checkKind(run.Kind); err != nil {
		return err
	}
	o := run.Options()
	head := assignment{Version: examplesVersion, Labels: run.Labels, Init: run.EncodeWeights(run.Current())}
	head.Options.RuleOptions, head.Options.Loss, head.Options.Transitions = run.Rule(), o.Loss, o.Transitions
	if head.Options.Costs = o.Costs; o.Costs == nil {
		head.Options.Costs = map[string]map[string]float64{}
	}
	text, err := json.Marshal(head)
	if err := cmp.Or(CheckRule(o.Rule), err); err != nil {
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

func exampleAt(run *lab.Run, t int) example {
	train, i := run.Train, run.ExampleAt(t)
	e := example{T: t, Tokens: train.Tokens(i), Gold: train.Names(i, train.Gold(i))}
	for token := range e.Tokens {
		attributes := map[string]float64{}
		for row, value := range attributesOf(run.Problem, i, token) {
			attributes[run.Name(row, 0).Feature] = value
		}
		e.Attributes = append(e.Attributes, attributes)
	}
	return e
}

// attributesOf visits the row and the value of each attribute of a training token.
func attributesOf(p *lab.Problem, example, token int) func(yield func(int, float64) bool) {
	return func(yield func(int, float64) bool) {
		rows, values := chainOf(p).Token(example, token)
		for k, row := range rows {
			value := 1.0
			if values != nil {
				value = values[k]
			}
			if !yield(int(row), value) {
				return
			}
		}
	}
}
