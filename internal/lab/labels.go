package lab

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/score"
	"structlab/internal/choice"
	"structlab/internal/datasets"
	"structlab/internal/limits"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func indexOf(labels []string) map[string]int {
	index := make(map[string]int, len(labels))
	for i, label := range labels {
		index[label] = i
	}
	return index
}

// labelsBeyond returns, by code point, the sequences' labels that known lacks.
func labelsBeyond(known []string, sequences []corpus.Sequence) []string {
	index, others := indexOf(known), map[string]bool{}
	for _, sequence := range sequences {
		for _, label := range sequence.Labels {
			if _, ok := index[label]; !ok {
				others[label] = true
			}
		}
	}
	return sortedKeys(others)
}

func (o *Options) givenLabels() []string {
	if len(o.Labels) == 0 && o.Init != nil {
		return o.Init.Labels
	}
	return o.Labels
}

// resolveLabels orders the labels as the options, the initial weights or the
// task do, and the rest by code point.
func resolveLabels(o *Options, task *datasets.Task, train []corpus.Sequence) ([]string, error) {
	given := o.givenLabels()
	if len(given) == 0 && task != nil {
		given = task.Labels
	}
	if len(indexOf(given)) != len(given) {
		return nil, errors.New("a label is listed twice: list each once")
	}
	if slices.Contains(given, "") {
		return nil, errors.New("a listed label is empty or null: give it a name, or remove it")
	}
	missing := labelsBeyond(given, train)
	if len(o.Labels) > 0 && len(missing) > 0 {
		return nil, fmt.Errorf("the data has the label %q, which labels does not list: add it, or leave labels out", missing[0])
	}
	o.Labels = slices.Concat(given, missing)
	return o.Labels, limits.Labels(len(o.Labels))
}

// chainConfig reads the options that describe a chain, and fills in their defaults.
func chainConfig(o *Options, labels []string) (chain.Config, error) {
	o.Loss, o.Transitions = cmp.Or(o.Loss, Losses[0]), cmp.Or(o.Transitions, Transitions[0])
	loss, lossErr := choice.Index("loss", o.Loss, Losses)
	transitions, transitionsErr := choice.Index("transitions", o.Transitions, Transitions)
	config := chain.Config{Labels: labels, Loss: chain.Loss(loss), Transitions: chain.Transitions(transitions)}
	if err := cmp.Or(lossErr, transitionsErr); err != nil {
		return config, err
	}
	if config.Loss == chain.SpanF1 && !score.AreSpans(labels) && !slices.Equal(labels, []string{"O"}) {
		return config, errors.New("the span-f1 loss needs labels that mark spans, such as B-PER, I-PER and O: choose another loss")
	}
	index := indexOf(labels)
	for _, gold := range sortedKeys(o.Costs) {
		for _, label := range append(sortedKeys(o.Costs[gold]), gold) {
			if _, ok := index[label]; !ok {
				return config, fmt.Errorf("the costs name the label %q, which the training data lacks: remove it, or list it in labels", label)
			}
		}
	}
	config.Costs = costMatrix(o.Costs, labels)
	return config, nil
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
