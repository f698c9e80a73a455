package data

// This file shows how some files would be read, before a run is made from them.

import (
	"cmp"
	"maps"
	"slices"

	"structlab/core/corpus"
	"structlab/internal/lab"
)

const previewPassages = 5

// Size is how much data there is.
type Size struct {
	Sequences int `json:"sequences"`
	Tokens    int `json:"tokens"`
}

// LabelCount is how many tokens have a label.
type LabelCount struct {
	Label string `json:"label"`
	Train int    `json:"train"`
	Test  int    `json:"test"`
}

// Preview is what was understood of some files.
type Preview struct {
	lab.Source
	Columns     []string `json:"columns,omitempty"`
	TokenColumn string   `json:"tokenColumn,omitempty"`
	LabelColumn string   `json:"labelColumn,omitempty"`
	Train       Size     `json:"train"`
	Test        Size     `json:"test"`
	// Labels has the commonest in training first.
	Labels []LabelCount `json:"labels"`
	First  []Passage    `json:"first"`
}

// Look reads and splits files as a new run would, without making one.
func Look(o lab.Options, files lab.Files, job lab.Job) (Preview, error) {
	read, err := corpus.Read(files.Data, corpus.Options{Format: o.Format, TokenColumn: o.TokenColumn, LabelColumn: o.LabelColumn})
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Columns: read.Columns, TokenColumn: read.TokenColumn, LabelColumn: read.LabelColumn}
	p.First = Sentences(read.Sequences[:min(previewPassages, len(read.Sequences))], "", Window{Count: previewPassages}).Passages
	if err := job.Report(lab.Progress{Phase: "read"}); err != nil {
		return Preview{}, err
	}
	data, err := lab.LoadData(&o, files)
	if err != nil {
		return Preview{}, err
	}
	var train, test map[string]int
	p.Source = data.Source
	p.Train, train = measure(data.Train)
	p.Test, test = measure(data.Test)
	p.Labels = labelCounts(train, test)
	return p, nil
}

func measure(sequences []corpus.Sequence) (Size, map[string]int) {
	size, labels := Size{Sequences: len(sequences)}, map[string]int{}
	for _, sequence := range sequences {
		size.Tokens += len(sequence.Tokens)
		for _, label := range sequence.Labels {
			labels[label]++
		}
	}
	return size, labels
}

func labelCounts(train, test map[string]int) (counts []LabelCount) {
	all := maps.Clone(test)
	maps.Copy(all, train)
	for _, label := range slices.Sorted(maps.Keys(all)) {
		counts = append(counts, LabelCount{Label: label, Train: train[label], Test: test[label]})
	}
	slices.SortStableFunc(counts, func(a, b LabelCount) int { return cmp.Compare(b.Train, a.Train) })
	return counts
}
