package lab

// This file stops a step just before it is applied, so that a view can read the
// answers that it compares and the weights that it starts from.

import (
	"cmp"
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/rules"
)

// maxSamples bounds the distinct sampled outputs that a Moment keeps.
const maxSamples = 200

// Moment is a step that is about to be taken, with what explains it. Its Task is
// the training task, bound to the example and the weights before the step. It
// is valid only within the function that receives it.
type Moment struct {
	*learn.Step
	Rule RuleOptions
	// Reports is the rule's, and says which of the facts below the step has.
	Reports rules.Report
	// Averaged is the run's Final weights before the step.
	Averaged learn.Weights
	// Adjusted is ŷ^a for a = Factor, and nil for a rule that has none.
	Gold, Predicted, Adjusted learn.Output
	Factor                    float64
	// TaskLoss is that of Predicted.
	TaskLoss float64
	Mistake  bool
	// Tie says that an answer which the update uses was chosen among several with the same score.
	Tie bool
	// Eta is η_t, and 0 for a rule without a learning rate.
	Eta float64
	// Unclipped is τ before C limits it to Rate.
	Unclipped float64
	Clipped   bool
	// Samples are the distinct outputs that the rule drew, commonest first.
	Samples []Sample
	// SampleCosts has the task loss of every sample, in the order of drawing.
	SampleCosts []float64

	run *Run
	// These are worked out when first asked for.
	again       learn.Output
	logSumAfter *float64
}

// Sample is an output that was drawn Count times.
type Sample struct {
	Output learn.Output
	Loss   float64
	Count  int
}

// Delta returns what the step adds to a weight, beside shrinkage, or else to its count.
func (m *Moment) Delta(row, column int) float64 {
	if values := m.Direction.Row(row); values != nil {
		return float64(m.Rate*values[column]) + 0 // never −0
	}
	return 0
}

// After returns a weight as the step leaves it, to within rounding.
func (m *Moment) After(row, column int) float64 {
	if m.Counting() {
		_, after := m.Fractions(row, column)
		return after.Weight
	}
	return float64(m.Shrink*m.Weights.At(row, column)) + m.Delta(row, column)
}

// Moves reports whether any delta is not zero.
func (m *Moment) Moves() bool { return moves(m.Step) }

// Preview shows the next step under a resolved rule, without taking it.
func (r *Run) Preview(rule RuleOptions, show func(*Moment) error) error {
	r.Current() // a rule that counts works out every weight here, for the step to find
	m, err := r.moment(rule)
	if err != nil {
		return err
	}
	return show(m)
}

// Inspect shows the last step taken, from the weights before it.
func (r *Run) Inspect(job Job, show func(*Moment) error) error {
	if r.Steps() == 0 {
		return cmp.Or(r.checkTrainable(), errors.New("no step has been taken yet"))
	}
	return r.Before(job, func() error { return r.Preview(r.rule, show) })
}

// Explain shows the step that the page explains: the last one taken, or else the first.
func (r *Run) Explain(job Job, show func(*Moment) error) error {
	if r.Steps() == 0 {
		return r.Preview(r.rule, show)
	}
	return r.Inspect(job, show)
}

func (r *Run) checkTrainable() error {
	if r.Trainable() {
		return nil
	}
	return errWeightsOnly
}

// Before takes back the last step, calls do, and takes the step again. An edit
// that do makes comes before the step. At step 0 it only calls do.
func (r *Run) Before(job Job, do func() error) error {
	step := r.Steps()
	if err := r.Seek(max(0, step-1), job); err != nil {
		return err
	}
	err := do()
	return cmp.Or(r.Seek(step, nil), err)
}

// StepWith shows the next step and then takes it, unless show fails. Under a rule
// that counts, only the weights that the example uses are up to date.
func (r *Run) StepWith(show func(*Moment) error) error {
	m, err := r.moment(r.rule)
	if err != nil {
		return err
	}
	if err = show(m); err == nil {
		r.commit(m.Step, true)
	}
	return err
}

func (r *Run) moment(rule RuleOptions) (*Moment, error) {
	m := &Moment{Rule: rule, Reports: rule.Descriptor().Reports, Averaged: r.model.Averaged(), run: r}
	s, err := r.propose(rule, rule.Learner(), m.addSample)
	if err != nil {
		return nil, err
	}
	if r.Counts {
		m.Averaged = s.Weights
	}
	m.Step, m.Gold, m.Predicted = s, s.Task.Gold(), s.Task.Decode(0, nil)
	m.TaskLoss, m.Mistake = s.Task.Loss(m.Predicted), r.Train.Mistake(s.Example, m.Predicted)
	m.Tie = decidedByTie(s.Task, rule)
	if m.Factor = rule.Slope(); m.Factor != 0 {
		m.Adjusted = s.Task.Decode(m.Factor, nil)
	}
	m.Eta = rule.EtaAt(s.T)
	if norm := s.Direction.SquaredNorm(); m.Reports == rules.Tau && norm > 0 {
		m.Unclipped = max(0, s.Loss) / norm
		m.Clipped = m.Unclipped > s.Rate
	}
	slices.SortStableFunc(m.Samples, func(a, b Sample) int { return b.Count - a.Count })
	return m, nil
}

func (m *Moment) addSample(y learn.Output, loss float64) {
	m.SampleCosts = append(m.SampleCosts, loss)
	i := slices.IndexFunc(m.Samples, func(s Sample) bool { return s.Loss == loss && slices.Equal(s.Output, y) })
	if i >= 0 {
		m.Samples[i].Count++
	} else if len(m.Samples) < maxSamples {
		m.Samples = append(m.Samples, Sample{Output: slices.Clone(y), Loss: loss, Count: 1})
	}
}

// Tied reports whether the tie rule decides ŷ^a.
func (m *Moment) Tied(a float64) bool { return tied(m.Task, a) }

func tied(task learn.Task, a float64) bool {
	ties, ok := task.(interface{ Tied(a float64) bool })
	return ok && ties.Tied(a)
}

func decidedByTie(task learn.Task, rule RuleOptions) bool {
	a := rule.Slope()
	return (rule.Descriptor().Compares(rules.Predicted) && tied(task, 0)) || (a != 0 && tied(task, a))
}

// Output returns the step's answer with a role, or nil if the role is not one answer.
func (m *Moment) Output(role rules.Role) learn.Output {
	switch role {
	case rules.Gold:
		return m.Gold
	case rules.Predicted:
		return m.Predicted
	case rules.Adjusted:
		return m.Adjusted
	case rules.Again:
		return m.Again()
	}
	return nil
}

// WrongSamples counts the samples that have some task loss.
func (m *Moment) WrongSamples() (wrong int) {
	for _, cost := range m.SampleCosts {
		if cost > 0 {
			wrong++
		}
	}
	return wrong
}
