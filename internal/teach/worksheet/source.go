package worksheet

// This file picks a sheet's examples. Data that is too large to work by hand is
// cut into short excerpts with few labels.

import (
	"errors"
	"math"
	"reflect"
	"slices"

	"structlab/core/corpus"
	"structlab/internal/lab"
	"structlab/internal/numeric/random"
)

// A source gives a worksheet its examples.
type source struct {
	// run has the whole data, and takes no steps.
	run *lab.Run
	// small says that the examples can be worked as they are.
	small bool
	// labels and tokens bound an excerpt.
	labels, tokens int
}

// Chosen returns a run's rule with only the parameters that are not at their defaults. It goes by
// their values, because a link or a saved run spells them all out and must give the same sheet.
func Chosen(run *lab.Run) lab.RuleOptions {
	all := run.Options().RuleOptions
	chosen := all
	for _, forget := range []func(*lab.RuleOptions){
		func(o *lab.RuleOptions) { o.Eta = nil },
		func(o *lab.RuleOptions) { o.Lambda = nil },
		func(o *lab.RuleOptions) { o.C = nil },
		func(o *lab.RuleOptions) { o.Epsilon = nil },
		func(o *lab.RuleOptions) { o.Schedule = "" },
	} {
		without := chosen
		forget(&without)
		if resolved, err := run.ResolveRule(without); err == nil && reflect.DeepEqual(resolved, all) {
			chosen = without
		}
	}
	return chosen
}

func newSource(o lab.Options, data lab.Data, job lab.Job) (s *source, err error) {
	if o.RuleOptions, err = o.ByHand(); err != nil {
		return nil, err
	}
	if o.Features == "" && o.Template == "" {
		o.Features = "word"
	}
	o.WarmStart, data.Test = new(0), nil
	p, err := lab.NewProblem(&o, data, job)
	if err != nil {
		return nil, err
	}
	s = &source{labels: 3, tokens: 3}
	if s.run, err = lab.NewRun(p, o, job); err != nil {
		return nil, err
	}
	longest := len(slices.MaxFunc(data.Train, func(a, b corpus.Sequence) int { return len(a.Tokens) - len(b.Tokens) }).Tokens)
	s.small = len(p.Labels) <= maxLabels && longest <= maxTokens
	if listsAll(o.Descriptor()) {
		s.labels, s.small = 2, s.small && math.Pow(float64(len(p.Labels)), float64(longest)) <= 32
	}
	if !s.small && o.Init != nil {
		return nil, errors.New("this data is too large to work by hand, so the sheet uses excerpts with weights of their own: " +
			"leave out init, or give at most 4 labels and 5 tokens a sentence (for the CRF, 32 labellings)")
	}
	return s, nil
}

// examples returns sequences for the steps to go round. On small data, order 0
// is that of the run itself.
func (s *source) examples(dice *random.Source, steps, order int) (sequences []corpus.Sequence) {
	all, o := s.run.Data.Train, s.run.Options()
	if !s.small {
		return s.excerpts(dice, min(steps, 2+steps/6))
	}
	epochs := 0
	if *o.Shuffle {
		epochs = order * steps
	}
	for t := range steps {
		sequences = append(sequences, all[s.run.ExampleAt(epochs*len(all)+t+1)])
	}
	return sequences
}

// excerpts cuts short stretches from the data that have few labels between them.
func (s *source) excerpts(dice *random.Source, count int) (chosen []corpus.Sequence) {
	const tries = 400
	all, order := s.run.Data.Train, s.run.Labels
	for try := 0; len(chosen) < count && (try < tries || chosen == nil); try++ {
		whole := all[dice.IntN(len(all))]
		// Late tries take less, and at last anything, so that every data set gives a sheet.
		length := min(len(whole.Tokens), s.tokens-min(1, try/(tries/2)))
		next := excerpt(whole, dice.IntN(len(whole.Tokens)-length+1), length)
		varied := len(labelsOf(order, []corpus.Sequence{next})) > 1 || try >= tries/2
		repeated := slices.ContainsFunc(chosen, func(other corpus.Sequence) bool { return slices.Equal(other.Tokens, next.Tokens) })
		if with := append(slices.Clip(chosen), next); varied && !repeated && len(labelsOf(order, with)) <= s.labels {
			chosen = with
		}
	}
	return chosen
}

// excerpt cuts a sequence, and rounds its attributes' values to one decimal place.
func excerpt(whole corpus.Sequence, from, length int) corpus.Sequence {
	to := from + length
	part := corpus.Sequence{Tokens: whole.Tokens[from:to], Labels: whole.Labels[from:to]}
	for _, column := range whole.Extra {
		part.Extra = append(part.Extra, column[from:to])
	}
	for token := from; token < to && whole.Attributes != nil; token++ {
		rounded := make([]corpus.Attribute, len(whole.Attributes[token]))
		for k, a := range whole.Attributes[token] {
			rounded[k] = corpus.Attribute{Name: a.Name, Value: math.Round(10*a.Value) / 10}
		}
		part.Attributes = append(part.Attributes, rounded)
	}
	return part
}

func labelsOf(order []string, sequences []corpus.Sequence) (labels []string) {
	used := map[string]bool{}
	for _, s := range sequences {
		for _, label := range s.Labels {
			used[label] = true
		}
	}
	for _, label := range order {
		if used[label] {
			labels = append(labels, label)
		}
	}
	return labels
}

func costsAmong(costs map[string]map[string]float64, labels []string) map[string]map[string]float64 {
	among := map[string]map[string]float64{}
	for _, gold := range labels {
		among[gold] = map[string]float64{}
		for _, predicted := range labels {
			if cost, given := costs[gold][predicted]; given {
				among[gold][predicted] = cost
			}
		}
	}
	return among
}
