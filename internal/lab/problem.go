package lab

// This file prepares data for learning. It finds the structure that the task
// names and lets it do the work, so nothing here depends on which one that is.

import (
	"fmt"

	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/structure"
	"structlab/internal/structure/chain"
	"structlab/internal/structure/points"
	"structlab/internal/structure/segment"
	"structlab/internal/structure/tree"
	"structlab/internal/tables"
)

// Structures lists the structures that a built-in task can name.
var Structures = []*structure.Kind{&chain.Kind, &segment.Kind, &points.Kind, &tree.Kind}

// Split is a list of examples that a problem's weights can decode.
type Split = structure.Split

// Problem is data made ready to learn from: everything about a run but its rule
// and its weights. Runs may share one, as long as they take turns.
type Problem struct {
	structure.Structure
	Kind *structure.Kind
	// Task is nil for a user's data.
	Task *datasets.Task
	Data Data
	// Tables is nil unless the numbers were typed in. They then take the place of the weights.
	Tables *tables.Tables
	// Train has no examples in a run that holds only weights, nor Test in one
	// without held-out data.
	Train, Test *Split
	// Rows is the number of weight rows, and Labels names the columns.
	Rows   int
	Labels []string
	Input  structure.Input
	// Counts says that it was prepared for a rule that counts, and so has no features but the word.
	Counts bool
	// Warnings adds to those of the data's source.
	Warnings []string
}

// Kind returns the structure of the options' task. Data from a file is always a chain.
func (o *Options) Kind() (*structure.Kind, error) {
	if o.Task == "" {
		return &chain.Kind, nil
	}
	task, err := findTask(o.Task)
	if err != nil {
		return nil, err
	}
	for _, kind := range Structures {
		if kind.ID == task.Structure {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("the task %s has the structure %q, which is not in the table of structures", task.ID, task.Structure)
}

// NewProblem prepares data, and fills in the options that it used.
func NewProblem(o *Options, data Data, job Job) (*Problem, error) {
	o.compose()
	p := &Problem{Data: data}
	if len(data.Train) > 0 {
		p.Input = structure.Input{Attributes: data.Train[0].Attributes != nil, Extra: len(data.Train[0].Extra)}
	}
	return p, p.prepare(o, nil, job)
}

// prepare takes a vocabulary only from a saved run.
func (p *Problem) prepare(o *Options, vocabulary []string, job Job) (err error) {
	if p.Kind, err = o.Kind(); err != nil {
		return err
	}
	if task, builtIn := datasets.Find(o.Task); builtIn {
		p.Task = &task
	}
	if p.Counts = o.counts(); p.Counts {
		if err := o.checkCounting(p.Kind); err != nil {
			return err
		}
	}
	given := o.Loss != "" || o.Costs != nil || o.Transitions != "" || o.Labels != nil || o.Features != "" || o.Template != ""
	if given && !p.Kind.TakesOptions {
		return fmt.Errorf("the task %s finds %s, with a loss and features of its own: "+
			"leave out loss, costs, transitions, labels, features and template", o.Task, p.Kind.Finds)
	}
	source := structure.Source{
		Task: p.Task, Data: p.Data.Data, Input: p.Input, Options: o.ofStructure(), Vocabulary: vocabulary,
		Pause: func() error { return job.Report(Progress{Phase: "features"}) },
	}
	ready, err := p.Kind.Prepare(&source)
	o.Features, o.Template, o.Labels = source.Features, source.Template, source.Labels
	o.Loss, o.Costs, o.Transitions = source.Loss, source.Costs, source.Transitions
	if err != nil {
		return err
	}
	p.Structure, p.Train, p.Test, p.Warnings = ready.Structure, ready.Train, ready.Test, ready.Warnings
	p.Train.Captions, p.Test.Captions = p.Data.TrainCaptions, p.Data.TestCaptions
	p.Rows, _ = p.Train.Task.Shape()
	p.Labels = p.Columns()
	return nil
}

func (o *Options) ofStructure() structure.Options {
	return structure.Options{
		Features: o.Features, Template: o.Template, Loss: o.Loss, Transitions: o.Transitions,
		Costs: o.Costs, Labels: o.Labels, Init: o.Init, WordsOnly: o.counts(),
	}
}

// augmentable reports whether the task loss can be added in decoding.
func (p *Problem) augmentable() bool {
	checker, limited := p.Train.Task.(learn.AugmentChecker)
	return !limited || checker.CheckAugmented() == nil
}

// largestStep estimates, in weights, the work of one sample on the largest training example.
func (p *Problem) largestStep() (work int) {
	for i := range p.Train.Len() {
		work = max(work, p.Train.SampleWork(i))
	}
	return work
}
