package lab

// This file creates a run, with its initial weights and its warm start.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"structlab/core/learn"
	"structlab/internal/lab/history"
	"structlab/internal/structure"
)

var errWeightsOnly = errors.New("this file holds weights only, so it can predict and be scored but not trained: " +
	"open the whole run, or start a new one with these weights as init")

// Run is a problem, a rule and the weights after some number of steps.
type Run struct {
	*Problem
	options  Options
	warnings []string
	model    *learn.Model
	trainer  *learn.Trainer // nil when the run holds weights only
	// estimates is nil unless the rule counts. The model then holds the counts.
	estimates *estimates

	// changes is ordered by step, and those before pending have been applied.
	changes []Change
	pending int
	rule    RuleOptions
	learner learn.Rule

	// origin is the encoded model after the warm start, which is too slow to repeat.
	origin  []byte
	history history.History
	scratch *learn.Direction // nil until a Moment asks for one

	grid    curveGrid
	curves  *curveLog
	watched bool
	// reach is the furthest step since the last change.
	reach int
	// loss sums the rule's own loss over the steps since the curves' last point. It goes back
	// and forth with the weights. A saved file lacks it, and it is then NaN until it is found.
	loss float64
	// aside is the time that went on reports, curves and checkpoints, which does not count as training.
	aside time.Duration
}

// Create reads or generates the data, and returns a run at step 0, after its
// warm start if it has one.
func Create(o Options, files Files, job Job) (*Run, error) {
	if err := job.Report(Progress{Phase: "read"}); err != nil {
		return nil, err
	}
	if r, err := OpenTables(o, files); r != nil || err != nil {
		return r, err
	}
	data, err := LoadData(&o, files)
	if err != nil {
		return nil, err
	}
	problem, err := NewProblem(&o, data, job)
	if err != nil {
		return nil, err
	}
	return NewRun(problem, o, job)
}

// NewRun starts a run on a problem. The options are those that prepared the
// problem, with any seed, order and warm start, and any rule that counts if and only if theirs did.
func NewRun(p *Problem, o Options, job Job) (*Run, error) {
	if p.Train.Len() == 0 {
		return nil, errors.New("there is nothing to train on: the data has no sequences")
	}
	if err := job.announceModel(p, o); err != nil {
		return nil, err
	}
	r, err := newRun(p, o)
	if err != nil {
		return nil, err
	}
	dropped, err := p.setInitial(r.model, o.Init)
	if err != nil {
		return nil, err
	}
	if dropped {
		r.warnings = append(r.warnings, fmt.Sprintf("initial weights that do not exist with transitions %q are left out", o.Transitions))
	}
	if o.Init != nil && len(o.Init.Unseen) > 0 {
		r.warnings = append(r.warnings, "the initial weights under unseen are left out: only the HMM has them, and here an unseen word adds 0 to every label")
	}
	if o.WarmRule != nil && o.WarmStart == nil && *r.options.WarmStart == 0 {
		r.warnings = append(r.warnings, "there is no warm start, so its rule is not used: give it a number of epochs too")
	}
	if *r.options.WarmStart > 0 {
		if r.origin, err = r.warmStart(r.model, job); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// newRun returns a run with zero weights.
func newRun(p *Problem, o Options) (*Run, error) {
	if err := p.resolveTraining(&o); err != nil {
		return nil, err
	}
	r := &Run{Problem: p, options: o}
	if r.model = learn.NewModel(p.Rows, len(p.Labels), r.averages()); p.Counts {
		r.estimates = &estimates{run: r}
	}
	r.history = history.New(p.Rows * learn.Stride(len(p.Labels)))
	r.grid, r.curves = r.newGrid(), &curveLog{}
	r.syncChanges()
	var err error
	if p.Train.Len() > 0 {
		r.trainer, err = r.newTrainer(r.model)
	}
	return r, err
}

func (r *Run) averages() bool { return *r.options.Average && !r.Counts }

func (r *Run) newTrainer(model *learn.Model) (*learn.Trainer, error) {
	return learn.NewTrainer(r.Train.Task, model, learn.Order{Seed: *r.options.Seed, Shuffle: *r.options.Shuffle})
}

func (p *Problem) resolveTraining(o *Options) (err error) {
	if o.RuleOptions, err = p.ResolveRule(o.RuleOptions); err != nil {
		return err
	}
	if o.Descriptor().Counts != p.Counts {
		return fmt.Errorf("the data was prepared for another kind of rule than %s", o.Rule)
	}
	fill(&o.Epochs, defaultEpochs)
	fill(&o.Seed, defaultSeed)
	fill(&o.Shuffle, true)
	fill(&o.Average, true)
	if o.Init != nil {
		fill(&o.WarmStart, 0)
	}
	tuning := p.tuning()
	fill(&o.WarmStart, o.Descriptor().Defaults(tuning).WarmStart)
	if err := cmp.Or(checkEpochs("epochs", *o.Epochs), checkEpochs("warmStart", *o.WarmStart), checkSeed("seed", o.Seed)); err != nil {
		return err
	}
	if *o.WarmStart == 0 {
		o.WarmRule = nil
		return nil
	}
	fill(&o.WarmRule, tuning.WarmRule(p.augmentable()))
	warm, err := p.ResolveRule(*o.WarmRule)
	if err == nil && warm.Descriptor().Counts {
		err = fmt.Errorf("%s counts, and cannot go on into another rule: export its weights, and give those as init", warm.Rule)
	}
	if err != nil {
		return fmt.Errorf("the warm start: %w", err)
	}
	o.WarmRule = &warm
	return nil
}

// warmStart trains a model that holds the initial weights, restarts it from its
// average, and returns its encoding.
func (r *Run) warmStart(model *learn.Model, job Job) ([]byte, error) {
	model.Restart(true)
	trainer, err := r.newTrainer(model)
	if err != nil {
		return nil, err
	}
	rule, total := r.options.WarmRule.Learner(), *r.options.WarmStart*r.Train.Len()
	var pace pacer
	for done := range total {
		if _, err := trainer.Step(rule); err != nil {
			return nil, fmt.Errorf("the warm start: %w", advise(err, *r.options.WarmRule))
		}
		if pace.due() {
			if err := job.Report(Progress{Phase: "warm-start", Done: done + 1, Total: total}); err != nil {
				return nil, err
			}
		}
	}
	model.Restart(*r.options.Average)
	return model.MarshalBinary()
}

// Fork returns a run with the same recipe at step 0, and weights of its own.
func (r *Run) Fork(job Job) (*Run, error) {
	if err := r.findOrigin(job); err != nil {
		return nil, err
	}
	fork, err := newRun(r.Problem, r.options)
	if err != nil {
		return nil, err
	}
	fork.changes, fork.origin = slices.Clone(r.changes), r.origin
	return fork, fork.rewind(job)
}

// Options returns the options that the run began with, resolved.
func (r *Run) Options() Options { return r.options }

// Rule returns the rule and parameters of the next step.
func (r *Run) Rule() RuleOptions { return r.rule }

// Steps returns the number of steps taken.
func (r *Run) Steps() int { return r.model.Steps() }

// Epoch returns the epoch of the last step, counted from 1, or 0 before any.
func (r *Run) Epoch() int { return (r.Steps() + r.Train.Len() - 1) / max(1, r.Train.Len()) }

// Trainable is false for a run that holds weights only.
func (r *Run) Trainable() bool { return r.trainer != nil }

// ExampleAt returns the index of the training example that step t takes.
func (r *Run) ExampleAt(t int) int { return r.trainer.ExampleAt(t) }

// Current returns the weights after the last step.
func (r *Run) Current() learn.Weights {
	if r.Counts {
		return r.estimates.weights(*r.rule.Smoothing, nil)
	}
	return r.model.Weights()
}

// Final returns the weights that predict and are exported: the averaged ones,
// or the current ones when the option average is off.
func (r *Run) Final() learn.Weights {
	if r.Counts {
		return r.Current()
	}
	return r.model.Averaged()
}

// Info summarises a run.
type Info struct {
	Options Options `json:"options"`
	// Parameters are those of the next step, which a change may have set.
	Parameters RuleOptions `json:"parameters"`
	// Structure is the id of Kind, which says what the page can show.
	Structure    string                `json:"structure"`
	Kind         structure.Description `json:"kind"`
	Labels       []string              `json:"labels"`
	Step         int                   `json:"step"`
	Examples     int                   `json:"examples"`
	TestExamples int                   `json:"testExamples"`
	Attributes   int                   `json:"attributes"`
	// Format is what a user's data was read as.
	Format   string   `json:"format,omitempty"`
	Warnings []string `json:"warnings"`
	// Unsure and Revised are as in [Source].
	Unsure  bool `json:"unsure,omitempty"`
	Revised bool `json:"revised,omitempty"`
	// Tables is there for a run of typed tables, whose options have no rule.
	Tables *TablesInfo `json:"tables,omitempty"`
}

// Info returns the run's summary.
func (r *Run) Info() Info {
	info := Info{
		Options: r.options, Parameters: r.rule, Structure: r.Kind.ID, Kind: r.Kind.Description, Labels: r.Labels, Step: r.Steps(),
		Examples: r.Train.Len(), TestExamples: r.Test.Len(), Attributes: r.Attributes(), Format: r.Data.Source.Format,
		Warnings: append([]string{}, slices.Concat(r.Data.Source.Warnings, r.Warnings, r.warnings)...),
		Unsure:   r.Data.Source.Unsure, Revised: r.Data.Source.Revised,
	}
	if r.Tables != nil {
		return r.describeTables(info)
	}
	return info
}
