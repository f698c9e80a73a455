// Package chain is the structure whose answer is a label for each token of a
// sequence. It fits core/chain to the rest of the product: it turns sentences
// into numbered attributes, and gives the weights their names back.
package chain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	core "structlab/core/chain"
	"structlab/core/corpus"
	"structlab/internal/datasets"
	"structlab/internal/limits"
	"structlab/internal/structure"
)

// Kind describes the structure.
var Kind = structure.Kind{
	Description: structure.Description{
		ID: "chain", Finds: "a chain of labels", In: "a sequence",
		Nouns: structure.Nouns{Learner: "tagger", Example: "sentence", Token: "token", Mistake: "mistake", Answers: "ways to tag it"},
		Views: []structure.View{
			structure.TrellisView, structure.DecodeView, structure.SentencesView, structure.TryView,
			structure.QuizView, structure.HomeworkView,
		},
		Labelled: true, TakesOptions: true,
	},
	Prepare: prepare, Figure: "picture", Trial: "tag",
}

// model implements [structure.Structure], [structure.Reader] and [structure.Chain].
type model struct {
	config  core.Config
	encoder *corpus.Encoder
	costs   map[string]map[string]float64
	// task is nil for a user's own data.
	task  *datasets.Task
	input structure.Input
	// sentences is the training data as it was read, and train is the same in numbers.
	sentences []corpus.Sequence
	train     []core.Example
	words     lexicon
	// byWord says that the features include the word itself.
	byWord bool
	// wordsOnly is as in [structure.Options].
	wordsOnly bool
	warnings  []string
}

func prepare(source *structure.Source) (p structure.Prepared, err error) {
	o, data := &source.Options, source.Data
	m := &model{task: source.Task, input: source.Input, sentences: data.Train, wordsOnly: o.WordsOnly}
	m.chooseFeatures(o)
	labels, err := resolveLabels(o, m.task, data.Train)
	if err != nil {
		return p, err
	}
	if m.config, err = newConfig(o, labels); err != nil {
		return p, err
	}
	if err := source.Pause(); err != nil {
		return p, err
	}
	inputs, err := m.encodeTraining(o, source.Vocabulary)
	if err != nil {
		return p, err
	}
	m.config.Attributes, m.costs = m.encoder.Len(), o.Costs
	if err := cmp.Or(limits.Weights(m.config.Attributes, len(labels)), source.Pause()); err != nil {
		return p, err
	}
	if p.Train, err = m.newSplit(data.Train, inputs); err != nil {
		return p, err
	}
	if p.Test, err = m.Read(data.Test); err != nil {
		return p, fmt.Errorf("the test data: %w", err)
	}
	m.train = p.Train.Examples.(*examples).list
	p.Structure, p.Warnings = m, slices.Concat(m.warnings, WarnOfCosts(o.Costs), p.Test.Warnings)
	return p, nil
}

// chooseFeatures fills in the features and costs, from the task if there is one.
func (m *model) chooseFeatures(o *structure.Options) {
	if m.task != nil {
		if o.Features == "" && o.Template == "" {
			o.Features, o.Template = m.task.Features, m.task.Template
		}
		if o.Costs == nil {
			o.Costs = m.task.Costs
		}
	}
	switch {
	case m.input.Attributes:
		if o.Features != "" || o.Template != "" {
			m.warnings = append(m.warnings, "this data brings its own attributes, so features and template are not used")
		}
		o.Features, o.Template = "", ""
	case o.Template != "":
		if cmp.Or(o.Features, "default") != "default" {
			m.warnings = append(m.warnings, "the template takes the place of features, which is not used")
		}
		o.Features = ""
	default:
		o.Features = cmp.Or(o.Features, "default")
		m.byWord = o.Features == "default" || strings.Contains(o.Features, "word")
	}
}

// encodeTraining numbers the attributes as they are met, unless a saved run lists them.
func (m *model) encodeTraining(o *structure.Options, attributes []string) (inputs []core.Input, err error) {
	if m.encoder, err = corpus.NewEncoder(o.Features, o.Template); err != nil {
		return nil, err
	}
	if m.wordsOnly {
		return m.learnWords(attributes)
	}
	if attributes != nil {
		for _, name := range attributes {
			m.encoder.Add(name)
		}
		return m.encoder.EncodeAll(m.sentences)
	}
	if inputs, err = m.encoder.Learn(m.sentences); err == nil && o.Init != nil {
		m.addInitial(structure.SortedKeys(o.Init.Emission))
	}
	return inputs, err
}

// addInitial numbers the attributes of the initial weights. One that the data
// lacks is kept, for other data, but is often a slip: fish for w=fish.
func (m *model) addInitial(names []string) {
	known := func(name string) bool { _, ok := m.encoder.ID(name); return ok }
	lacking := slices.DeleteFunc(slices.Clone(names), known)
	if len(lacking) > 0 {
		example := strconv.Quote(lacking[0])
		if i := slices.IndexFunc(lacking, func(name string) bool { return known("w=" + name) }); i >= 0 {
			example = fmt.Sprintf("%q (the data has %q)", lacking[i], "w="+lacking[i])
		} else if m.encoder.Len() > 0 {
			example += fmt.Sprintf(" (the data has ones such as %q)", m.encoder.Name(m.encoder.Len()-1))
		}
		m.warnings = append(m.warnings, fmt.Sprintf("the training data lacks %d of the %d attributes that the initial weights name, "+
			"such as %s, so their weights play no part in training", len(lacking), len(names), example))
	}
	for _, name := range lacking {
		m.encoder.Add(name)
	}
}

// CountsMistakes implements [structure.MistakeCounter].
func (m *model) CountsMistakes() bool { return m.config.Loss == core.Hamming && m.config.Costs == nil }

func (m *model) Config() *core.Config { return &m.config }
func (m *model) Columns() []string    { return m.config.Labels }
func (m *model) Attributes() int      { return m.config.Attributes }
func (m *model) Vocabulary() int      { return m.config.Attributes }
func (m *model) Uses(row int) bool    { return m.config.Uses(row) }

func (m *model) Token(example, token int) ([]int32, []float64) { return m.train[example].Token(token) }

func (m *model) RowName(row int) (structure.WeightKind, string) {
	switch c := &m.config; {
	case row < c.Attributes:
		return structure.Emission, m.encoder.Name(row)
	case row < c.StartRow():
		return structure.Transition, c.Labels[row-c.Attributes]
	case row == c.StartRow():
		return structure.Start, ""
	}
	return structure.End, ""
}

func (m *model) FindRow(kind structure.WeightKind, feature string) (int, error) {
	switch kind {
	case structure.Emission:
		if row, known := m.encoder.ID(feature); known {
			return row, nil
		}
	case structure.Transition:
		if from := slices.Index(m.config.Labels, feature); from >= 0 {
			return m.config.TransitionRow(from), nil
		}
	case structure.Start:
		return m.config.StartRow(), nil
	case structure.End:
		return m.config.EndRow(), nil
	default:
		return 0, fmt.Errorf("a weight's kind cannot be %q: choose emission, transition, start or end", kind)
	}
	return 0, structure.NoSuchRow(kind, feature)
}
