package chain

// This file settles the labels, their order and the task loss, from the options and the data.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	core "structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/score"
	"structlab/internal/choice"
	"structlab/internal/datasets"
	"structlab/internal/limits"
	"structlab/internal/structure"
)

// The values of the options loss and transitions, in the order of the core's constants.
var (
	Losses      = []string{"hamming", "mean-hamming", "zero-one", "span-f1"}
	Transitions = []string{"all", "start", "inner", "none"}
)

func indexOf(labels []string) map[string]int {
	index := make(map[string]int, len(labels))
	for i, label := range labels {
		index[label] = i
	}
	return index
}

// LabelsBeyond returns, by code point, the sequences' labels that known lacks.
func LabelsBeyond(known []string, sequences []corpus.Sequence) []string {
	index, others := indexOf(known), map[string]bool{}
	for _, sequence := range sequences {
		for _, label := range sequence.Labels {
			if _, ok := index[label]; !ok {
				others[label] = true
			}
		}
	}
	return structure.SortedKeys(others)
}

// resolveLabels orders the labels as the options, the initial weights or the
// task do, and the rest by code point.
func resolveLabels(o *structure.Options, task *datasets.Task, train []corpus.Sequence) ([]string, error) {
	given := o.GivenLabels()
	if len(given) == 0 && task != nil {
		given = task.Labels
	}
	if len(indexOf(given)) != len(given) {
		return nil, errors.New("a label is listed twice: list each once")
	}
	if slices.Contains(given, "") {
		return nil, errors.New("a listed label is empty or null: give it a name, or remove it")
	}
	missing := LabelsBeyond(given, train)
	if len(o.Labels) > 0 && len(missing) > 0 {
		return nil, fmt.Errorf("the data has the label %q, which labels does not list: add it, or leave labels out", missing[0])
	}
	o.Labels = slices.Concat(given, missing)
	return o.Labels, limits.Labels(len(o.Labels))
}

// newConfig reads the options that describe a chain, and fills in their defaults.
func newConfig(o *structure.Options, labels []string) (core.Config, error) {
	o.Loss, o.Transitions = cmp.Or(o.Loss, Losses[0]), cmp.Or(o.Transitions, Transitions[0])
	loss, lossErr := choice.Index("loss", o.Loss, Losses)
	transitions, transitionsErr := choice.Index("transitions", o.Transitions, Transitions)
	config := core.Config{Labels: labels, Loss: core.Loss(loss), Transitions: core.Transitions(transitions)}
	if err := cmp.Or(lossErr, transitionsErr); err != nil {
		return config, err
	}
	if config.Loss == core.SpanF1 && !score.AreSpans(labels) && !slices.Equal(labels, []string{"O"}) {
		return config, errors.New("the span-f1 loss needs labels that mark spans, such as B-PER, I-PER and O: choose another loss")
	}
	index := indexOf(labels)
	for _, gold := range structure.SortedKeys(o.Costs) {
		for _, label := range append(structure.SortedKeys(o.Costs[gold]), gold) {
			if _, ok := index[label]; !ok {
				return config, fmt.Errorf("the costs name the label %q, which the training data lacks: remove it, or list it in labels", label)
			}
		}
	}
	config.Costs = costMatrix(o.Costs, labels)
	return config, nil
}

// WarnOfCosts points out a cost for a label that is right, which is never charged.
func WarnOfCosts(costs map[string]map[string]float64) []string {
	for _, label := range structure.SortedKeys(costs) {
		if cost := costs[label][label]; cost != 0 {
			return []string{fmt.Sprintf("the costs give %v for %q predicted as %[2]q, which is not used: a right label always costs 0", cost, label)}
		}
	}
	return nil
}

// costMatrix spells out costs, in which a missing one is 1.
func costMatrix(costs map[string]map[string]float64, labels []string) [][]float64 {
	if len(costs) == 0 {
		return nil
	}
	matrix := make([][]float64, len(labels))
	for i, gold := range labels {
		matrix[i] = make([]float64, len(labels))
		for j, predicted := range labels {
			cost, given := costs[gold][predicted]
			if !given {
				cost = 1
			}
			matrix[i][j] = cost
		}
	}
	return matrix
}

func numberLabels(labels []string, sequences []corpus.Sequence) [][]int {
	index, numbered := indexOf(labels), make([][]int, len(sequences))
	for i, sequence := range sequences {
		numbered[i] = make([]int, len(sequence.Labels))
		for j, label := range sequence.Labels {
			numbered[i][j] = index[label]
		}
	}
	return numbered
}

// TotalLoss adds up the task loss of labels that came from elsewhere, under the loss and costs of o.
func TotalLoss(gold, predicted [][]string, o structure.Options) (total float64, err error) {
	sequences := make([]corpus.Sequence, 0, 2*len(gold))
	for i := range gold {
		sequences = append(sequences, corpus.Sequence{Labels: gold[i]}, corpus.Sequence{Labels: predicted[i]})
	}
	labels, err := resolveLabels(&o, nil, sequences)
	if err != nil {
		return 0, err
	}
	// One table of costs serves many files, which need not have all its labels.
	labels = slices.Concat(labels, LabelsBeyond(labels, costLabels(o.Costs)))
	if err := limits.Labels(len(labels)); err != nil {
		return 0, err
	}
	config, err := newConfig(&o, labels)
	if err == nil {
		_, err = core.New(config, nil) // which checks the costs
	}
	if err != nil {
		return 0, err
	}
	numbered := numberLabels(labels, sequences)
	for i := range gold {
		total += config.TaskLoss(numbered[2*i], numbered[2*i+1])
	}
	return total, nil
}

func costLabels(costs map[string]map[string]float64) (named []corpus.Sequence) {
	for gold, row := range costs {
		named = append(named, corpus.Sequence{Labels: append(structure.SortedKeys(row), gold)})
	}
	return named
}
