package lesson

// This file has the functions that a lesson's expressions can call.

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/core/learn"
	"structlab/internal/choice"
	"structlab/internal/lab"
	"structlab/internal/lab/counts"
	"structlab/internal/numeric/lattice"
	"structlab/internal/rules"
)

// functions are what a lesson can measure. docs/lessons.md lists them.
var functions = map[string]function{
	"sentence": orTables(ofStep("", func(r *request, m *lab.Moment) any { return strings.Join(r.Train.Tokens(m.Example), " ") }),
		func(_ *request, t trellis) any { return strings.Join(t.tokens, " ") }),
	"gold": orTables(ofStep("", func(r *request, m *lab.Moment) any { return r.pathName(m, m.Gold) }),
		func(r *request, t trellis) any { return r.spell(r.gold(t)) }),
	"predicted": orTables(ofStep("", func(r *request, m *lab.Moment) any { return r.pathName(m, m.Predicted) }),
		func(r *request, t trellis) any { return r.spell(t.Viterbi(lattice.Bonus{}, nil)) }),
	"adjusted":     ofStep("", adjusted),
	"loss":         ofStep("", func(_ *request, m *lab.Moment) any { return m.Loss }),
	"rate":         ofStep("", func(_ *request, m *lab.Moment) any { return m.Rate }),
	"norm":         ofStep("", func(_ *request, m *lab.Moment) any { return m.Direction.SquaredNorm() }),
	"changed":      ofStep("", func(_ *request, m *lab.Moment) any { return changed(m.Step) }),
	"delta":        ofStep(", weight", func(r *request, m *lab.Moment) any { return m.Delta(r.weight()) }),
	"wrongSamples": ofStep("", wrongSamples),
	"uses":         ofStep(", path, weight", uses),
	"nudged":       ofStep(", weight, number", nudged),

	"score":       orListed(ofTrellis(", path", func(r *request, t trellis) any { return t.Score(r.path(t.Tokens)) }), answerScore),
	"cost":        orListed(ofTrellis(", path", func(r *request, t trellis) any { return t.loss(r.path(t.Tokens)) }), answerCost),
	"greedy":      ofTrellis("", func(r *request, t trellis) any { return r.spell(t.Greedy()) }),
	"posterior":   ofTrellis("", func(r *request, t trellis) any { return r.spell(t.LogSums().Posterior()) }),
	"tokenwise":   ofTrellis("", tokenwise),
	"ranked":      ofTrellis(", number", ranked),
	"probability": orListed(ofTrellis(", path", probability), answerProbability),
	"logZ":        ofTrellis("", func(_ *request, t trellis) any { return t.LogSums().LogZ }),
	"paths":       orListed(ofTrellis("", func(_ *request, t trellis) any { return math.Round(math.Pow(float64(t.Labels), float64(t.Tokens))) }), answerCount),
	"prefix":      ofCell(prefix),
	"forward":     ofCell(func(t trellis, token, label int) float64 { return t.LogSums().Forward(token, label) }),
	"backward":    ofCell(func(t trellis, token, label int) float64 { return t.LogSums().Backward(token, label) }),
	"marginal":    ofCell(func(t trellis, token, label int) float64 { return t.LogSums().Node(token, label) }),

	"weight":        orCell(afterStep(", weight", func(r *request) (any, error) { return r.Current().At(r.weight()), nil }), cell),
	"averaged":      orCell(afterStep(", weight", func(r *request) (any, error) { return r.Final().At(r.weight()), nil }), cell),
	"count":         orCell(ofCounts(func(f *counts.Fraction) float64 { return f.Count }), expectedCount),
	"total":         ofCounts(func(f *counts.Fraction) float64 { return f.Total }),
	"likelihood":    {"run, step", likelihood},
	"tag":           afterStep(", sentence", tag),
	"trainAccuracy": afterStep("", func(r *request) (any, error) { s, err := r.Evaluate(r.Train, r.job); return s.Accuracy, err }),
	"testAccuracy":  afterStep("", func(r *request) (any, error) { s, err := r.Evaluate(r.Test, r.job); return s.Accuracy, err }),
	"testLoss":      afterStep("", func(r *request) (any, error) { s, err := r.Evaluate(r.Test, r.job); return s.TaskLoss, err }),
	"updates":       {"run, step", updates},
	"size":          afterStep("", func(r *request) (any, error) { return r.size(), nil }),
	"objective":     afterStep("", objective),

	"examples": {"run", func(r *request) (any, error) { return float64(r.Train.Len()), nil }},
	"labels":   {"run", func(r *request) (any, error) { return float64(len(r.Labels)), nil }},
	"words":    {"run", words},
	"option":   {"run, name", option},

	"length": {"path", func(r *request) (any, error) { return float64(len(strings.Fields(r.texts[0]))), nil }},
	"label":  {"path, token", labelAt},
	"abs":    {"number", func(r *request) (any, error) { return math.Abs(r.numbers[0]), nil }},
	"exp":    {"number", func(r *request) (any, error) { return math.Exp(r.numbers[0]), nil }},
	"round":  {"number, number", round},
	"min":    {"number, number", func(r *request) (any, error) { return slices.Min(r.numbers), nil }},
	"max":    {"number, number", func(r *request) (any, error) { return slices.Max(r.numbers), nil }},
}

// ofStep measures a step from the weights before it, as the page explains it.
// Step 0 shows the first example too.
func ofStep(more string, measure func(*request, *lab.Moment) any) function {
	return function{"run, step" + more, func(r *request) (value any, err error) {
		if err := r.Seek(max(0, r.step-1), r.job); err != nil {
			return nil, err
		}
		err = r.Preview(r.Rule(), func(m *lab.Moment) error {
			value = measure(r, m)
			return nil
		})
		return value, err
	}}
}

func afterStep(more string, measure func(*request) (any, error)) function {
	return function{"run, step" + more, func(r *request) (any, error) {
		if err := r.Seek(r.step, r.job); err != nil {
			return nil, err
		}
		return measure(r)
	}}
}

func ofCounts(measure func(*counts.Fraction) float64) function {
	return afterStep(", weight", func(r *request) (any, error) {
		if f := r.Fraction(r.weight()); f != nil {
			return measure(f), nil
		}
		return nil, fmt.Errorf("%s keeps no counts: only the HMM does", r.Rule().Rule)
	})
}

// words counts the different tokens in the training data.
func words(r *request) (any, error) {
	seen := map[string]bool{}
	for i := range r.Train.Len() {
		for _, token := range r.Train.Tokens(i) {
			seen[token] = true
		}
	}
	return float64(len(seen)), nil
}

func adjusted(r *request, m *lab.Moment) any {
	if m.Adjusted == nil {
		r.fail("%s decodes no adjusted path: %s do", m.Rule.Rule, choice.List(adjusting(), "and"))
	}
	return r.pathName(m, m.Adjusted)
}

// adjusting lists the rules that decode an adjusted path: first those with a rival, then the others.
func adjusting() []string {
	named := func(name rules.AdjustedName) []string {
		return rules.IDs(func(r *rules.Rule) bool { return r.Adjusted != nil && r.Adjusted.Name == name })
	}
	return slices.Concat(named(rules.Rival), named(rules.Nudged))
}

func changed(s *learn.Step) (count float64) {
	for _, row := range s.Direction.Rows() {
		for _, value := range s.Direction.Row(int(row)) {
			if s.Rate*value != 0 {
				count++
			}
		}
	}
	return count
}

func wrongSamples(r *request, m *lab.Moment) any {
	if m.Reports != rules.Samples {
		r.fail("only %s draws samples", choice.List(rules.IDs(func(r *rules.Rule) bool { return r.Reports == rules.Samples }), "or"))
		return nil
	}
	return float64(m.WrongSamples())
}

func tag(r *request) (any, error) {
	prediction, err := r.Predict(strings.Fields(r.texts[0]))
	return strings.Join(prediction.Labels, " "), err
}

// updates counts the steps so far whose Δ was not zero.
func updates(r *request) (any, error) {
	if err := r.Seek(0, r.job); err != nil {
		return nil, err
	}
	var count float64
	err := r.Walk(r.step, r.job, func(s *learn.Step) bool {
		count += min(1, changed(s))
		return true
	})
	return count, err
}

func option(r *request) (any, error) {
	var options map[string]any
	encoded, err := json.Marshal(r.Options())
	if err := errors.Join(err, json.Unmarshal(encoded, &options)); err != nil {
		return nil, err
	}
	switch value := options[r.texts[0]].(type) {
	case float64, string:
		return value, nil
	}
	return nil, fmt.Errorf("the run has no option %q that is a number or text", r.texts[0])
}

// round keeps so many decimals, so that a text can quote a cell as the page prints it.
func round(r *request) (any, error) {
	scale := math.Pow(10, math.Trunc(r.numbers[1]))
	return math.Round(r.numbers[0]*scale) / scale, nil
}

func labelAt(r *request) (any, error) {
	labels := strings.Fields(r.texts[0])
	if i := r.token(len(labels)); r.err == nil {
		return labels[i], nil
	}
	return nil, r.err
}
