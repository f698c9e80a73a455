package recording

// This file makes the calls that the page makes when it opens a run, and keeps the answers.

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/teach/lesson"
)

const (
	// laterSteps follow the opening's, and then comes the one before it, for as
	// long as the moments take at most budget bytes when packed: a third of a
	// second on a slow line.
	laterSteps, budget = 3, 68_000
)

// Engine is an engine that has no other caller.
type Engine interface {
	Call(method string, params any, files map[string][]byte) (json.RawMessage, error)
	AnswerType(method string) reflect.Type
}

// Opening is what a figure shows first.
type Opening struct {
	Options lab.Encoded[lab.Options]
	// Without Step or Edits, the engine chooses an early mistake.
	Step  *int
	Edits lab.Encoded[[]lab.Change]
	// Views is empty for all of them. The rest are the element's attributes too.
	Views               []string
	Tab, Mode, Sentence string
	Averaged            bool
	// Choices has the panels' other choices, by panel and by name.
	Choices map[string]map[string]any
}

// Make records an opening on the files data, test and template.
func Make(engine Engine, opening Opening, files map[string][]byte) (string, error) {
	return (&recorder{engine: engine, Opening: opening}).record(files)
}

type recorder struct {
	Opening
	recording
	engine Engine
	info   struct {
		Run int
		lab.Info
	}
	// alone leaves out the steps around the opening.
	alone bool
	// place is where a lesson puts Decode.
	place lesson.Screen
}

func (r *recorder) record(files map[string][]byte) (string, error) {
	for _, method := range []string{"catalogue", "engineVersion"} {
		if _, err := r.recordCall(method, nil); err != nil {
			return "", err
		}
	}
	info, err := r.engine.Call("create", params{"options": r.Options}, files)
	if err == nil {
		err = json.Unmarshal(info, &r.info)
	}
	if err != nil {
		return "", err
	}
	r.Run = run{Options: r.Options, Files: digests(files), Info: info}
	first, err := r.open()
	if err == nil {
		err = r.recordSteps(first)
	}
	if err != nil {
		return "", err
	}
	return r.encode(stamp(r.engine))
}

// recordCall records a method that needs no run.
func (r *recorder) recordCall(method string, files map[string][]byte) (json.RawMessage, error) {
	answer, err := r.engine.Call(method, params{}, files)
	r.Calls = append(r.Calls, call{Method: method, Params: params{}, Files: digests(files), Answer: answer})
	return answer, err
}

// ask calls a method of the run.
func (r *recorder) ask(method string, given params) (json.RawMessage, error) {
	all := params{"run": r.info.Run}
	maps.Copy(all, given)
	return r.engine.Call(method, all, nil)
}

// open moves the run to the opening's step, and returns that.
func (r *recorder) open() (step int, err error) {
	if r.Step == nil && r.Edits == nil {
		var frame struct{ Step int }
		answer, err := r.ask("view", params{"move": params{"to": "opening"}})
		if err == nil {
			err = json.Unmarshal(answer, &frame)
		}
		r.Run.Opening = &frame.Step
		return frame.Step, err
	}
	if r.Step != nil {
		step = *r.Step
	}
	if r.Edits != nil {
		restore := call{Method: "restore", Params: params{"recipe": params{"changes": r.Edits, "step": step}}}
		restore.Answer, err = r.ask(restore.Method, restore.Params)
		r.Run.Restore = &restore
	}
	return step, err
}

func (r *recorder) recordSteps(first int) error {
	steps := []int{first}
	for later := range laterSteps {
		steps = append(steps, first+1+later)
	}
	if first > 0 {
		steps = append(steps, first-1)
	}
	if r.alone || r.info.Tables != nil {
		steps = steps[:1]
	}
	spent := 0
	for _, step := range steps {
		m, err := r.moment(step)
		if step != first && errors.Is(err, learn.ErrDiverged) {
			return nil // the reader will be told on stepping that far
		}
		if err != nil {
			return err
		}
		packed, err := pack(m)
		if spent += len(packed); err != nil || spent > budget && step != first {
			return err
		}
		r.Run.Moments = append(r.Run.Moments, m)
	}
	return nil
}

// moment moves the run to a step, and records all that the opening's views ask there.
func (r *recorder) moment(step int) (m moment, err error) {
	m = moment{Step: step, Calls: []call{}}
	if _, err = r.ask("view", params{"move": params{"to": "seek", "step": step}}); err != nil {
		return m, err
	}
	if err = r.recordFrame(&m); err != nil {
		return m, err
	}
	if m.Link, err = r.ask("link", nil); err != nil {
		return m, err
	}
	if m.Curves, err = r.ask("curves", nil); err != nil {
		return m, err
	}
	for _, c := range r.viewCalls() {
		if c.Method == "decode" {
			c.Spans, err = r.byTokenCount(c)
		} else {
			c.Answer, err = r.ask(c.Method, c.Params)
		}
		// A view that does not suit the run is refused. The engine will say so itself.
		if err == nil {
			m.Calls = append(m.Calls, c)
		}
	}
	return m, nil
}

// Shows says whether the author allows a view.
func (o Opening) Shows(view string) bool {
	return len(o.Views) == 0 || slices.Contains(o.Views, view) || slices.Contains(o.Views, "all")
}
