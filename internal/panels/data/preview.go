package data

// This file shows how some files would be read, before a run is made from them.

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"structlab/core/corpus"
	"structlab/internal/lab"
	"structlab/internal/tables"
	"structlab/internal/textfile"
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

// Refusal says why some files make no run.
type Refusal struct {
	Message string `json:"message"`
	// Skippable is how many broken lines the option skipBad would leave out.
	Skippable int `json:"skippable"`
	// Mendable says that an edit or an option may help, as neither can with a picture or an empty file.
	Mendable bool `json:"mendable"`
}

// Preview is what was understood of some files. With a refusal, it has the columns at most.
type Preview struct {
	lab.Source
	Refusal *Refusal `json:"refusal,omitempty"`
	Unsure  bool     `json:"unsure,omitempty"`
	Revised bool     `json:"revised,omitempty"`
	// Sample is the first few rows, with a cell for each of Columns.
	Sample      [][]string `json:"sample,omitempty"`
	Columns     []string   `json:"columns,omitempty"`
	TokenColumn string     `json:"tokenColumn,omitempty"`
	LabelColumn string     `json:"labelColumn,omitempty"`
	Train       Size       `json:"train"`
	Test        Size       `json:"test"`
	// Labels has the commonest in training first.
	Labels []LabelCount `json:"labels"`
	First  []Passage    `json:"first"`
}

// Look reads and splits files as a new run would, without making one. It fails only if the job does.
func Look(o lab.Options, files lab.Files, job lab.Job) (Preview, error) {
	if tables.Is(files.Data) {
		return Preview{Refusal: &Refusal{Message: "these are tables, not labelled data: save them as a file, and give that to Open data"}}, nil
	}
	read, err := corpus.Read(files.Data, o.OfTraining(files.Data, files.Test).Over(corpus.Options{}))
	if err != nil {
		var p Preview
		if refused, ok := errors.AsType[*corpus.Error](err); ok && refused.Partial != nil {
			p = columnsOf(refused.Partial)
		}
		p.Refusal = refusalOf(err, files.Data)
		return p, nil
	}
	p := columnsOf(read)
	p.First = Sentences(read.Sequences[:min(previewPassages, len(read.Sequences))], "", Window{Count: previewPassages}).Passages
	if err := job.Report(lab.Progress{Phase: "read"}); err != nil {
		return Preview{}, err
	}
	data, err := lab.LoadData(&o, files)
	if err != nil {
		p.Refusal = refusalOf(err, files.Data)
		return p, nil
	}
	var train, test map[string]int
	p.Source, p.Unsure, p.Revised = data.Source, data.Source.Unsure, data.Source.Revised
	p.Train, train = measure(data.Train)
	p.Test, test = measure(data.Test)
	p.Labels = labelCounts(train, test)
	return p, nil
}

func columnsOf(read *corpus.Corpus) Preview {
	return Preview{Columns: read.Columns, TokenColumn: read.TokenColumn, LabelColumn: read.LabelColumn, Sample: read.Sample}
}

func refusalOf(err error, file []byte) *Refusal {
	r := &Refusal{Message: err.Error(), Mendable: strings.Contains(err.Error(), "the option ")}
	if refused, ok := errors.AsType[*corpus.Error](err); ok {
		r.Skippable = refused.Skippable
	}
	if !r.Mendable {
		decoded, err := textfile.Decode(file, "")
		r.Mendable = err == nil && strings.TrimSpace(decoded.Text) != ""
	}
	return r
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
