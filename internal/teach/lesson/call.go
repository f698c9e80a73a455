package lesson

// This file checks the arguments of a function in a lesson's expression, and finds
// the paths and weights that they name.

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

const lastStep = 10_000_000

// function is something that an expression can call.
type function struct {
	// takes names the arguments: run, step, token and number, or a kind of text.
	takes string
	give  func(*request) (any, error)
}

// request is a call whose arguments have the right types. The first problem
// with one of them stays in err, and the accessors then return harmless values.
type request struct {
	*lab.Run
	setup   *setup
	job     lab.Job
	step    int
	numbers []float64
	texts   []string
	err     error
}

func (s *scope) call(name string, arguments []any) (any, error) {
	f, ok := functions[name]
	if !ok {
		return nil, fmt.Errorf("there is no measure named %q: choose from %s", name, listKeys(functions))
	}
	r := &request{job: s.job}
	kinds := strings.Split(f.takes, ", ")
	fits := len(kinds) == len(arguments)
	for i := 0; fits && i < len(kinds); i++ {
		fits = r.accept(kinds[i], arguments[i])
	}
	if !fits {
		return nil, fmt.Errorf("the form is %s(%s), with text in 'quotes' and steps as whole numbers from 0 to %d", name, f.takes, lastStep)
	}
	value, err := f.give(r)
	return value, cmp.Or(r.err, err, checkFinite(value))
}

func (r *request) accept(kind string, argument any) bool {
	switch value := argument.(type) {
	case *setup:
		r.Run, r.setup = value.run, value
		return kind == "run"
	case float64:
		if kind == "step" {
			r.step = int(value)
			return isStep(value)
		}
		r.numbers = append(r.numbers, value)
		return kind == "number" || kind == "token"
	case string:
		r.texts = append(r.texts, value)
		return !slices.Contains([]string{"run", "step", "number", "token"}, kind)
	}
	return false
}

func isStep(x float64) bool { return x >= 0 && x <= lastStep && x == math.Trunc(x) }

func (r *request) fail(format string, arguments ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, arguments...))
}

// token returns the index of the token argument, which counts from 1.
func (r *request) token(count int) int {
	if x := r.numbers[0]; !isStep(x) || x < 1 || int(x) > count {
		r.fail("there is no token %v: they count from 1 to %d", x, count)
		return 0
	}
	return int(r.numbers[0]) - 1
}

func (r *request) label(name string) int {
	r.err = cmp.Or(r.err, oneOf("a label", name, r.Labels))
	return max(0, slices.Index(r.Labels, name))
}

func (r *request) path(tokens int) learn.Output {
	names, y := strings.Fields(r.texts[0]), make(learn.Output, tokens)
	if len(names) != len(y) {
		r.fail("the path '%s' has %d labels, but the example has %d tokens", r.texts[0], len(names), len(y))
		return y
	}
	for i, name := range names {
		y[i] = r.label(name)
	}
	return y
}

func (r *request) pathName(m *lab.Moment, y learn.Output) string {
	return strings.Join(r.Train.Names(m.Example, y), " ")
}

// weight finds a weight by the name that the Changes table gives it.
func (r *request) weight() (row, column int) {
	text := strings.ReplaceAll(r.texts[0], "->", "→")
	var readings []lab.WeightName
	if at := strings.LastIndex(text, " as "); at >= 0 {
		feature, label := text[:at], text[at+len(" as "):]
		readings = []lab.WeightName{{Kind: structure.Emission, Feature: "w=" + feature, Label: label}, {Kind: structure.Emission, Feature: feature, Label: label}}
	} else if from, to, ok := strings.Cut(text, " → "); ok {
		readings = []lab.WeightName{{Kind: structure.Transition, Feature: from, Label: to}}
		if from == "start" {
			readings = append(readings, lab.WeightName{Kind: structure.Start, Label: to})
		} else if to == "end" {
			readings = append(readings, lab.WeightName{Kind: structure.End, Label: from})
		}
	}
	if !r.Kind.Labelled {
		readings = append(readings, lab.WeightName{Kind: structure.Emission, Feature: strings.ReplaceAll(text, "<-", "←"), Label: r.Labels[0]})
	}
	for _, name := range readings {
		if row, column, err := r.Locate(name); err == nil {
			return row, column
		}
	}
	forms := "'fish as N', 'N -> V', 'start -> N' or 'V -> end'"
	if !r.Kind.Labelled {
		forms = "'" + r.Name(0, 0).Feature + "'"
	}
	r.fail("the run has no weight '%s': name one as in %s", r.texts[0], forms)
	return 0, 0
}
