package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/core/segment"
	"structlab/internal/numeric/random"
)

// Split is a set of examples that a problem's weights can decode.
type Split struct {
	// Task is a *chain.Task or a *segment.Task. A chain's example has no gold
	// output if it is unlabelled or has a label that the model lacks.
	Task      learn.Task
	Sequences []corpus.Sequence
	Examples  []chain.Example
	Signals   []segment.Example
	Captions  []string
	Warnings  []string

	// judge and gold also number the labels that only this split has.
	judge chain.Config
	gold  [][]int
}

// NewSplit prepares sequences for decoding under the problem's attributes.
func (p *Problem) NewSplit(sequences []corpus.Sequence) (*Split, error) {
	if p.Chain == nil {
		return nil, errSignals
	}
	complete, warnings, err := p.complete(sequences)
	if err != nil {
		return nil, err
	}
	inputs, err := p.Encoder.EncodeAll(complete)
	if err != nil {
		return nil, err
	}
	split, err := p.chainSplit(complete, inputs)
	if err != nil {
		return nil, err
	}
	split.Warnings = append(split.Warnings, warnings...)
	return split, nil
}

func (p *Problem) chainSplit(sequences []corpus.Sequence, inputs []chain.Input) (_ *Split, err error) {
	s := &Split{Sequences: sequences, Examples: make([]chain.Example, len(inputs)), judge: *p.Chain}
	if unknown := labelsBeyond(p.Labels, sequences); len(unknown) > 0 {
		s.judge.Labels = slices.Concat(p.Labels, unknown)
		s.judge.Costs = costMatrix(p.costs, s.judge.Labels)
		s.Warnings = []string{fmt.Sprintf("labels that training never saw count as errors: %s", firstFew(unknown))}
	}
	s.gold = numberLabels(s.judge.Labels, sequences)
	for i, gold := range s.gold {
		s.Examples[i].Input = inputs[i]
		if len(gold) > 0 && slices.Max(gold) < len(p.Labels) {
			s.Examples[i].Gold = gold
		}
	}
	s.Task, err = chain.New(*p.Chain, s.Examples)
	return s, err
}

func firstFew(names []string) string {
	const few = 8
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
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

// Len returns the number of examples.
func (s *Split) Len() int { return s.Task.Examples() }

// Size returns the number of tokens or frames in example i.
func (s *Split) Size(i int) int {
	if s.Signals != nil {
		return len(s.Signals[i].Frames)
	}
	return s.Examples[i].Len()
}

// Tokens returns example i's tokens. A signal's are its frame numbers.
func (s *Split) Tokens(i int) []string {
	if s.Signals == nil {
		return s.Sequences[i].Tokens
	}
	tokens := make([]string, s.Size(i))
	for frame := range tokens {
		tokens[frame] = strconv.Itoa(frame)
	}
	return tokens
}

// Gold returns example i's gold output, in a numbering that Names and Loss understand.
func (s *Split) Gold(i int) learn.Output {
	if s.Signals != nil {
		return s.Signals[i].Gold.Output()
	}
	return s.gold[i]
}

// Names spells an output of example i as a label for each token. A signal's
// frames are "in" or "out" of the segment.
func (s *Split) Names(i int, y learn.Output) []string {
	if y == nil {
		return nil
	}
	names := make([]string, s.Size(i))
	for t := range names {
		switch {
		case s.Signals == nil:
			names[t] = s.judge.Labels[y[t]]
		case t >= y[0] && t < y[1]:
			names[t] = "in"
		default:
			names[t] = "out"
		}
	}
	return names
}

// Predict binds example i and returns ŷ⁰, in dst's memory.
func (s *Split) Predict(i int, w learn.Weights, dst learn.Output) learn.Output {
	s.Task.Bind(i, w)
	return s.Task.Decode(0, dst)
}

// Loss returns the task loss of an output of example i, which is bound.
func (s *Split) Loss(i int, y learn.Output) float64 {
	if s.Signals != nil {
		return s.Task.Loss(y)
	}
	return s.judge.TaskLoss(s.gold[i], y)
}

// wrong counts the tokens or frames at which y differs from gold.
func (s *Split) wrong(i int, y learn.Output) (count int) {
	if s.Signals != nil {
		gold := s.Signals[i].Gold
		shared := max(0, min(gold.Offset, y[1])-max(gold.Onset, y[0]))
		return gold.Offset - gold.Onset + y[1] - y[0] - 2*shared
	}
	for t, label := range s.gold[i] {
		if y[t] != label {
			count++
		}
	}
	return count
}

// Measure decodes the listed examples, and returns the fraction of their tokens
// that are wrong and their mean task loss.
func (s *Split) Measure(w learn.Weights, examples []int) (errorRate, taskLoss float64) {
	var y learn.Output
	var wrong, tokens int
	for _, i := range examples {
		y = s.Predict(i, w, y)
		wrong, tokens, taskLoss = wrong+s.wrong(i, y), tokens+s.Size(i), taskLoss+s.Loss(i, y)
	}
	return float64(wrong) / float64(max(1, tokens)), taskLoss / float64(max(1, len(examples)))
}

// Sample returns a seeded sample of the examples, in order: as many as fit both
// bounds, and at least one if there are any.
func (s *Split) Sample(maxExamples, maxTokens int) []int {
	const sampleSeed = 0x73616d70
	order := random.New(sampleSeed).Perm(s.Len())
	count := 0
	for ; count < min(len(order), maxExamples); count++ {
		if maxTokens -= s.Size(order[count]); maxTokens < 0 && count > 0 {
			break
		}
	}
	return slices.Sorted(slices.Values(order[:count]))
}
