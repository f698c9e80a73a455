package chain

// This file turns sequences into examples that the weights can decode, and judges
// answers to them. Held-out data may have labels that training never saw: they
// get numbers beyond the weights' columns, so they always count as errors.

import (
	"slices"

	core "structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/internal/structure"
)

// examples implements [structure.Examples].
type examples struct {
	model     *model
	sequences []corpus.Sequence
	// An example in list has no gold output if it is unlabelled, or has a label that the model lacks.
	list []core.Example
	task *core.Task
	// judge and gold also number the labels that only these sequences have.
	judge core.Config
	gold  [][]int
}

func (m *model) Read(sequences []corpus.Sequence) (*structure.Split, error) {
	if m.wordsOnly {
		inputs, err := encodeWords(sequences, m.encoder.EncodeAll)
		if err != nil {
			return nil, err
		}
		return m.newSplit(sequences, inputs)
	}
	complete, warnings, err := m.complete(sequences)
	if err != nil {
		return nil, err
	}
	inputs, err := m.encoder.EncodeAll(complete)
	if err != nil {
		return nil, err
	}
	split, err := m.newSplit(complete, inputs)
	if err != nil {
		return nil, err
	}
	split.Warnings = append(split.Warnings, warnings...)
	return split, nil
}

func (m *model) newSplit(sequences []corpus.Sequence, inputs []core.Input) (_ *structure.Split, err error) {
	e := &examples{model: m, sequences: sequences, list: make([]core.Example, len(inputs)), judge: m.config}
	labels := m.config.Labels
	var warnings []string
	if unknown := LabelsBeyond(labels, sequences); len(unknown) > 0 {
		e.judge.Labels = slices.Concat(labels, unknown)
		e.judge.Costs = costMatrix(m.costs, e.judge.Labels)
		warnings = []string{"labels that training never saw count as errors: " + structure.FewOf(unknown)}
	}
	e.gold = numberLabels(e.judge.Labels, sequences)
	for i, gold := range e.gold {
		e.list[i].Input = inputs[i]
		if len(gold) > 0 && slices.Max(gold) < len(labels) {
			e.list[i].Gold = gold
		}
	}
	e.task, err = core.New(m.config, e.list)
	return &structure.Split{Examples: e, Task: e.task, Sequences: sequences, Warnings: warnings}, err
}

func (e *examples) Size(i int) int          { return e.list[i].Len() }
func (e *examples) Tokens(i int) []string   { return e.sequences[i].Tokens }
func (e *examples) Gold(i int) learn.Output { return e.gold[i] }

func (e *examples) Spell(i int, y learn.Output) []string {
	names := make([]string, e.Size(i))
	for token := range names {
		names[token] = e.judge.Labels[y[token]]
	}
	return names
}

func (e *examples) Loss(i int, y learn.Output) float64 { return e.judge.TaskLoss(e.gold[i], y) }

// Mistake counts any wrong label, even one that costs nothing.
func (e *examples) Mistake(i int, y learn.Output) bool { return !slices.Equal(e.gold[i], y) }

func (e *examples) Wrong(i int, y learn.Output) (count int) {
	for token, label := range e.gold[i] {
		if y[token] != label {
			count++
		}
	}
	return count
}

func (e *examples) Answers(i int) structure.Answers {
	return labellings{e.task, e.Size(i), len(e.model.config.Labels)}
}

// tokenOverhead is the work that a token costs however few its labels.
const tokenOverhead = 100

func (e *examples) Work(i int) int {
	x, labels := &e.list[i], len(e.model.config.Labels)
	return x.Len()*tokenOverhead + learn.Stride(labels)*(len(x.Attributes)+x.Len()*labels)
}

func (e *examples) SampleWork(i int) int {
	x, labels := &e.list[i], len(e.model.config.Labels)
	return (len(x.Attributes)+labels+2)*labels + x.Len()*labels*labels/4
}

// Excerpt numbers the attributes afresh, without those that the chosen examples lack.
func (e *examples) Excerpt(chosen []int, extra []int32) (structure.Task, []int32, error) {
	config, copies, rows := e.model.config, structure.Pick(e.list, chosen), slices.Clone(extra)
	for _, x := range copies {
		rows = append(rows, x.Attributes...)
	}
	for row := config.Attributes; row <= config.EndRow(); row++ {
		rows = append(rows, int32(row))
	}
	slices.Sort(rows)
	rows = slices.Clone(slices.Compact(rows))
	config.Attributes -= config.EndRow() + 1 - len(rows)
	for i := range copies {
		attributes := slices.Clone(copies[i].Attributes)
		for k, row := range attributes {
			place, _ := slices.BinarySearch(rows, row)
			attributes[k] = int32(place)
		}
		copies[i].Attributes = attributes
	}
	task, err := core.New(config, copies)
	return task, rows, err
}
