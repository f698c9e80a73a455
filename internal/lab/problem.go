package lab

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/segment"
	"structlab/internal/datasets"
	"structlab/internal/limits"
)

var errSignals = errors.New("this task finds a segment in a signal, so it takes no sentences or data files")

// Problem is data made ready to learn from: everything about a run but its rule
// and its weights. Runs may share one, as long as they take turns.
type Problem struct {
	// Task is nil for a user's data.
	Task *datasets.Task
	Data Data
	// Train has no examples in a run that holds only weights, nor Test in one
	// without held-out data.
	Train, Test *Split
	// Rows is the number of weight rows, and Labels names the columns. A segment
	// has one column.
	Rows   int
	Labels []string
	// Chain and Encoder are nil for a segment.
	Chain   *chain.Config
	Encoder *corpus.Encoder
	Input   InputKind
	// Warnings adds to those of the data's source.
	Warnings []string

	costs        map[string]map[string]float64
	featureNames []string
	words        lexicon
	// byWord says that the features include the word itself.
	byWord bool
}

// InputKind is what a chain's tokens came with in training.
type InputKind struct {
	// Attributes says that the data brought its own.
	Attributes bool `json:"attributes,omitempty"`
	// Extra counts the input columns beside the token.
	Extra int `json:"extra,omitempty"`
}

// NewProblem prepares data, and fills in the options that it used.
func NewProblem(o *Options, data Data, job Job) (*Problem, error) {
	o.compose()
	var input InputKind
	if len(data.Train) > 0 {
		input = InputKind{Attributes: data.Train[0].Attributes != nil, Extra: len(data.Train[0].Extra)}
	}
	p := &Problem{Data: data, Input: input}
	return p, p.prepare(o, nil, job)
}

// prepare numbers the attributes as they are met, unless they are given.
func (p *Problem) prepare(o *Options, attributes []string, job Job) error {
	if o.Task != "" {
		task, err := findTask(o.Task)
		if err != nil {
			return err
		}
		p.Task = &task
	}
	if p.Task != nil && p.Task.Channels != nil {
		return p.prepareSegment(o)
	}
	return p.prepareChain(o, attributes, job)
}

func (p *Problem) prepareSegment(o *Options) error {
	if o.Loss != "" || o.Costs != nil || o.Transitions != "" || o.Labels != nil || o.Features != "" || o.Template != "" {
		return fmt.Errorf("the task %s finds a segment, with a loss and features of its own: "+
			"leave out loss, costs, transitions, labels, features and template", o.Task)
	}
	options := segment.Options{Channels: p.Task.Channels, Tolerance: p.Task.Tolerance}
	train, err := segment.New(p.Data.TrainSignals, options)
	if err != nil {
		return err
	}
	test, err := segment.New(p.Data.TestSignals, options)
	if err != nil {
		return err
	}
	p.Train, p.Test = &Split{Task: train, Signals: p.Data.TrainSignals}, &Split{Task: test, Signals: p.Data.TestSignals}
	p.featureNames, p.Labels = train.FeatureNames(), []string{"weight"}
	p.Rows = len(p.featureNames)
	return nil
}

func (p *Problem) prepareChain(o *Options, attributes []string, job Job) (err error) {
	p.inheritFromTask(o)
	if p.Labels, err = resolveLabels(o, p.Task, p.Data.Train); err != nil {
		return err
	}
	config, err := chainConfig(o, p.Labels)
	if err != nil {
		return err
	}
	if err := job.Report(Progress{Phase: "features"}); err != nil {
		return err
	}
	inputs, err := p.encodeTraining(o, attributes)
	if err != nil {
		return err
	}
	config.Attributes = p.Encoder.Len()
	p.Chain, p.Rows, p.costs = &config, config.EndRow()+1, o.Costs
	if err := cmp.Or(limits.Weights(config.Attributes, len(p.Labels)), job.Report(Progress{Phase: "features"})); err != nil {
		return err
	}
	if p.Train, err = p.chainSplit(p.Data.Train, inputs); err != nil {
		return err
	}
	if p.Test, err = p.NewSplit(p.Data.Test); err != nil {
		return fmt.Errorf("the test data: %w", err)
	}
	p.Train.Captions, p.Test.Captions = p.Data.TrainCaptions, p.Data.TestCaptions
	p.Warnings = append(p.Warnings, p.Test.Warnings...)
	return nil
}

func (p *Problem) inheritFromTask(o *Options) {
	if p.Task != nil {
		if o.Features == "" && o.Template == "" {
			o.Features, o.Template = p.Task.Features, p.Task.Template
		}
		if o.Costs == nil {
			o.Costs = p.Task.Costs
		}
	}
	switch {
	case p.Input.Attributes:
		if o.Features != "" || o.Template != "" {
			p.Warnings = append(p.Warnings, "this data brings its own attributes, so features and template are not used")
		}
		o.Features, o.Template = "", ""
	case o.Template != "":
		if cmp.Or(o.Features, "default") != "default" {
			p.Warnings = append(p.Warnings, "the template takes the place of features, which is not used")
		}
		o.Features = ""
	default:
		o.Features = cmp.Or(o.Features, "default")
		p.byWord = o.Features == "default" || strings.Contains(o.Features, "word")
	}
}

func (p *Problem) encodeTraining(o *Options, attributes []string) (inputs []chain.Input, err error) {
	if p.Encoder, err = corpus.NewEncoder(o.Features, o.Template); err != nil {
		return nil, err
	}
	if attributes != nil {
		for _, name := range attributes {
			p.Encoder.Add(name)
		}
		return p.Encoder.EncodeAll(p.Data.Train)
	}
	if inputs, err = p.Encoder.Learn(p.Data.Train); err == nil && o.Init != nil {
		for _, name := range sortedKeys(o.Init.Emission) {
			p.Encoder.Add(name)
		}
	}
	return inputs, err
}

// StructureID names a kind of output.
type StructureID string

// The structures.
const (
	ChainID   StructureID = "chain"
	SegmentID StructureID = "segment"
)

// Structure returns the kind of output that the problem has.
func (p *Problem) Structure() StructureID {
	if p.Chain == nil {
		return SegmentID
	}
	return ChainID
}

// Augmentable reports whether the task loss can be added in decoding.
func (p *Problem) Augmentable() bool { return p.Chain == nil || p.Chain.Loss != chain.SpanF1 }

// Attributes returns the number of emission rows, which come first.
func (p *Problem) Attributes() int {
	if p.Chain == nil {
		return p.Rows
	}
	return p.Chain.Attributes
}

// largestStep estimates, in weights, the work of perturbing and decoding the largest example.
func (p *Problem) largestStep() int {
	columns, work := len(p.Labels), p.Rows
	if p.Chain != nil {
		work = 0
	}
	for _, x := range p.Train.Examples {
		work = max(work, (len(x.Attributes)+columns+2)*columns+x.Len()*columns*columns/4)
	}
	for _, x := range p.Train.Signals {
		work = max(work, len(x.Frames)*(len(x.Frames)+p.Rows))
	}
	return work
}
