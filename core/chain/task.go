package chain

import (
	"fmt"

	"structlab/core/learn"
	"structlab/internal/numeric/lattice"
)

// Task is a set of labelled sequences. An output has a label's index for each
// token. Among outputs that score within 1e-9 × max(1, |best|) of the best,
// Decode takes the earliest label at the last token, then the earliest before
// that, and so on backwards.
type Task struct {
	config   Config
	examples []Example
	// costs has a padded row for each gold label, with a zero diagonal.
	costs []float64
	// edgeRows lists the transition rows and then the start and end rows.
	edgeRows []int32
	// singly cuts the transition rows into groups of one.
	singly []int32

	example *Example
	scores  *lattice.Lattice
	vector  []float64 // zero between calls
}

var _ interface {
	learn.Task
	learn.Probabilistic
	learn.Perturbable
	learn.Differencer
	learn.AugmentChecker
} = (*Task)(nil)

// New returns a task over the examples, which it keeps and does not modify.
func New(config Config, examples []Example) (*Task, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	for i, x := range examples {
		if err := config.checkExample(x); err != nil {
			return nil, fmt.Errorf("example %d %w", i, err)
		}
	}
	t := &Task{config: config, examples: examples, scores: lattice.New(len(config.Labels))}
	t.vector, t.costs = make([]float64, t.scores.Stride), paddedCosts(config, t.scores.Stride)
	for row := config.Attributes; row <= config.EndRow(); row++ {
		t.edgeRows = append(t.edgeRows, int32(row))
	}
	for i := range len(config.Labels) + 1 {
		t.singly = append(t.singly, int32(i))
	}
	return t, nil
}

// Shape implements [learn.Task].
func (t *Task) Shape() (rows, columns int) { return t.config.EndRow() + 1, len(t.config.Labels) }

// Examples implements [learn.Task].
func (t *Task) Examples() int { return len(t.examples) }

// Bind implements [learn.Task].
func (t *Task) Bind(example int, w learn.Weights) {
	t.example = &t.examples[example]
	l := t.scores
	l.Resize(t.example.Len())
	w.SumGroups(l.Emission, t.example.Starts, t.example.Attributes, t.example.Values)
	if t.config.Transitions != NoTransitions {
		w.CopyRows(l.Transition, t.config.TransitionRow(0))
	}
	if t.hasStart() {
		w.CopyRows(l.Start, t.config.StartRow())
	}
	if t.hasEnd() {
		w.CopyRows(l.End, t.config.EndRow())
	}
}

func (t *Task) hasInner() bool { return t.config.Transitions != NoTransitions && t.scores.Tokens > 1 }
func (t *Task) hasStart() bool { return t.config.Transitions <= StartTransitions }
func (t *Task) hasEnd() bool   { return t.config.Transitions == AllTransitions }

func (t *Task) startRow() []int32 { return t.edgeRows[t.scores.Labels:][:1] }
func (t *Task) endRow() []int32   { return t.edgeRows[t.scores.Labels+1:] }

// Gold implements [learn.Task].
func (t *Task) Gold() learn.Output { return t.example.Gold }

// Decode implements [learn.Task], by the Viterbi algorithm.
func (t *Task) Decode(a float64, dst learn.Output) learn.Output {
	return t.scores.Viterbi(t.bonus(a), dst)
}

// Tied reports whether the tie rule decides ŷ^a.
func (t *Task) Tied(a float64) bool {
	_, tied := t.scores.ViterbiTied(t.bonus(a), nil)
	return tied
}

// Score implements [learn.Task].
func (t *Task) Score(y learn.Output) float64 { return t.scores.Score(y) }

// Tokens returns the length of the bound example.
func (t *Task) Tokens() int { return t.scores.Tokens }

// Emission returns the score of a label at a token of the bound example.
func (t *Task) Emission(token, label int) float64 {
	return t.scores.Row(t.scores.Emission, token)[label]
}

// Transition returns the bound weight of one label following another.
func (t *Task) Transition(from, to int) float64 { return t.scores.Row(t.scores.Transition, from)[to] }

// Start returns the bound weight of a label coming first.
func (t *Task) Start(label int) float64 { return t.scores.Start[label] }

// End returns the bound weight of a label coming last.
func (t *Task) End(label int) float64 { return t.scores.End[label] }
