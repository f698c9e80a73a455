package learn

import (
	"errors"
	"fmt"

	"structlab/internal/numeric/random"
)

// The independent random streams under one seed.
const (
	shuffleStream = iota + 1
	noiseStream
)

// Order decides which example each step takes, and seeds a rule's noise. A step
// depends only on the order, its number and the weights, so a run replays and
// resumes exactly.
type Order struct {
	Seed uint64
	// Shuffle gives each epoch a new random order.
	Shuffle bool
}

// Trainer trains a model on a task, one example at a time.
type Trainer struct {
	task  Task
	model *Model
	order Order
	step  Step

	shuffled      []int
	shuffledEpoch int
}

// NewTrainer returns a trainer that goes on from the model's last step.
func NewTrainer(task Task, model *Model, order Order) (*Trainer, error) {
	rows, columns := task.Shape()
	if rows != model.rows || columns != model.columns {
		return nil, fmt.Errorf("the task has %d × %d weights but the model has %d × %d", rows, columns, model.rows, model.columns)
	}
	if task.Examples() == 0 {
		return nil, errors.New("the task has no examples")
	}
	return &Trainer{
		task: task, model: model, order: order,
		step:     Step{Task: task, Direction: NewDirection(rows, columns), seed: order.Seed},
		shuffled: make([]int, task.Examples()), shuffledEpoch: -1,
	}, nil
}

// Train takes as many steps as there are examples, epochs times.
func (tr *Trainer) Train(rule Rule, epochs int) error {
	for range epochs * tr.task.Examples() {
		if _, err := tr.Step(rule); err != nil {
			return err
		}
	}
	return nil
}

// Step proposes and applies the next step.
func (tr *Trainer) Step(rule Rule) (*Step, error) {
	s, err := tr.Propose(rule, nil)
	if err != nil {
		return nil, err
	}
	tr.model.apply(s)
	return s, nil
}

// Propose works out the next step without taking it, and leaves the task bound
// to its example. If onSample is not nil, a rule that samples outputs shows it
// each one, with its task loss.
func (tr *Trainer) Propose(rule Rule, onSample func(y Output, loss float64)) (*Step, error) {
	if err := rule.Check(tr.task); err != nil {
		return nil, err
	}
	s := &tr.step
	s.T = tr.model.steps + 1
	s.Example, s.Weights = tr.ExampleAt(s.T), tr.model.Weights()
	s.Loss, s.Shrink, s.Rate, s.Toward, s.Away = 0, 1, 0, nil, nil
	s.decodes, s.onSample = 0, onSample
	s.Direction.Reset()
	tr.task.Bind(s.Example, s.Weights)
	rule.Propose(s)
	if err := tr.model.check(s); err != nil {
		return nil, fmt.Errorf("%w at step %d", err, s.T)
	}
	return s, nil
}

// Apply takes the step that Propose last returned.
func (tr *Trainer) Apply(s *Step) { tr.model.apply(s) }

// ApplyReversibly is Apply, at the cost of a copy of the rows that change.
func (tr *Trainer) ApplyReversibly(s *Step) *Undo {
	undo := tr.model.remember(s)
	tr.model.apply(s)
	return undo
}

// ExampleAt returns the index of the example that step t takes.
func (tr *Trainer) ExampleAt(t int) int {
	epoch, position := (t-1)/len(tr.shuffled), (t-1)%len(tr.shuffled)
	if !tr.order.Shuffle {
		return position
	}
	if epoch != tr.shuffledEpoch {
		for i := range tr.shuffled {
			tr.shuffled[i] = i
		}
		var source random.Source
		source.Seed(tr.order.Seed, shuffleStream, uint64(epoch))
		random.Shuffle(&source, tr.shuffled)
		tr.shuffledEpoch = epoch
	}
	return tr.shuffled[position]
}
