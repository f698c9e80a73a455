// Package structure is what the product needs to know about a kind of output,
// such as a chain of labels or a segment of a signal.
//
// core/learn trains any [learn.Task]. The rest of the product also has to prepare
// data, name weights, count errors and save files, and it does all that through
// the types here. Each structure is a package below this one that exports a
// [Kind], and has a line in the table lab.Structures.
//
// Some views make sense for one structure only. They ask for a capability, such
// as [Chain], and refuse a structure that lacks it.
package structure

import (
	"fmt"
	"slices"

	"structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/segment"
	"structlab/internal/datasets"
)

// Kind is a structure before it has met any data.
type Kind struct {
	Description
	// Prepare makes data ready to learn from, and fills in the options that it used.
	Prepare func(*Source) (Prepared, error)
	// Codec saves the structure's records. It is nil if its examples are sequences.
	Codec Codec
	// Figure names the engine's method that draws a step, and Trial the one that answers for a
	// typed sentence, if there is one. A recording holds their answers.
	Figure, Trial string
}

// Description is the plain facts about a structure. The page receives it in a run's info.
type Description struct {
	// ID is what a built-in task names as its structure.
	ID string `json:"id"`
	// Finds and In complete the sentence "this task finds a segment in a signal".
	Finds string `json:"finds"`
	In    string `json:"in"`
	Nouns Nouns  `json:"nouns"`
	// Views lists the views that it supports, beside those that suit every structure.
	Views []View `json:"views"`
	// Labelled says that an output has a label for each token, and the weights a
	// column for each label.
	Labelled bool `json:"labelled"`
	// Parts names the numbers in an output. Without it, an output has one number for each token.
	Parts []string `json:"parts,omitempty"`
	// Positions says that a token's number is the position of another token, from 1. It means something
	// else in each example, so there is no confusion matrix.
	Positions bool `json:"positions,omitempty"`
	// Counted says that every feature is a count of uses, whatever the data.
	Counted bool `json:"-"`
	// TakesOptions says that loss, costs, transitions, labels, features and template apply.
	TakesOptions bool `json:"takesOptions"`
}

// Nouns are what the shared views call a structure's things. All but Answers take an s in the plural.
type Nouns struct {
	// Learner is the kind of model, such as "tagger".
	Learner string `json:"learner"`
	Example string `json:"example"`
	// Token is what accuracy counts, and Mistake is a wrong one.
	Token   string `json:"token"`
	Mistake string `json:"mistake"`
	// Answers ends the title "All 16 ways to tag it".
	Answers string `json:"answers"`
	// Column is set if an answer is one label, and its score that label's column of weights · the example.
	Column string `json:"column,omitempty"`
	// Glosses is a sentence that explains a [Phraser]'s Gloss, and Faults heads a list of its Faults.
	Glosses string `json:"glosses,omitempty"`
	Faults  string `json:"faults,omitempty"`
}

// Shows reports whether the structure supports a view.
func (k *Kind) Shows(view View) bool { return slices.Contains(k.Views, view) }

// LabelsWords reports whether an example is words with a label each, which a rule that counts needs.
func (k *Kind) LabelsWords() bool { return k.Labelled && k.TakesOptions }

// Refuse returns the error for something that the structure cannot do. The
// consequence ends the sentence, as in "so it has no trellis to decode".
func (k *Kind) Refuse(consequence string) error {
	return fmt.Errorf("this task finds %s in %s, %s", k.Finds, k.In, consequence)
}

// Source is all that a structure is prepared from.
type Source struct {
	// Task is nil for a user's own data.
	Task *datasets.Task
	Data datasets.Data
	// Input is what the training sequences came with, though a saved file may have none left.
	Input Input
	Options
	// Vocabulary is nil for new data. For a saved run it names the first rows of the weights, in order.
	Vocabulary []string
	// Pause is to be called between long stages. Its error stops the work.
	Pause func() error
}

// Options are those of a run that bear on its structure.
type Options struct {
	Features, Template string
	Loss, Transitions  string
	Costs              map[string]map[string]float64
	Labels             []string
	// Init is the initial weights, which may name labels and attributes that the data lacks.
	Init *Weights
	// WordsOnly sets the features aside. A token then has one attribute: its word, or [UnseenWord].
	WordsOnly bool
}

// GivenLabels returns the labels that the user listed, directly or with the initial weights.
func (o Options) GivenLabels() []string {
	if len(o.Labels) == 0 && o.Init != nil {
		return o.Init.Labels
	}
	return o.Labels
}

// Input is what a sequence's tokens come with.
type Input struct {
	// Attributes says that the data brought its own.
	Attributes bool `json:"attributes,omitempty"`
	// Extra counts the input columns beside the token.
	Extra int `json:"extra,omitempty"`
}

// Prepared is a structure with its data. Either split may have no examples.
type Prepared struct {
	Structure   Structure
	Train, Test *Split
	Warnings    []string
}

// Structure is a kind of output fitted to some data. It knows what each weight means.
type Structure interface {
	// Columns names the columns of the weights.
	Columns() []string
	// Attributes counts the rows of the kind [Emission], which come first.
	Attributes() int
	// Vocabulary counts the first rows, whose names came from the data and so have to be saved.
	Vocabulary() int
	// RowName returns the kind and the feature of a row's weights.
	RowName(row int) (kind WeightKind, feature string)
	// FindRow is the inverse of RowName.
	FindRow(kind WeightKind, feature string) (row int, err error)
	// Uses is false for a row whose weights the options have turned off.
	Uses(row int) bool

	// FeatureSize is the squared norm of a typical token's features, and LossUnit is
	// what an ordinary mistake adds to the task loss. A rule's defaults come from them.
	FeatureSize() float64
	LossUnit() float64
}

// Reader is a Structure that can answer for sequences that it was not prepared with.
type Reader interface {
	// Read prepares sequences, labelled or not, for decoding.
	Read(sequences []corpus.Sequence) (*Split, error)
	// Unseen reports whether training lacked a token of a split's first sequence.
	Unseen(s *Split, token int) bool
}

// MistakeCounter is a Structure whose task loss may be simply the number of mistakes.
type MistakeCounter interface {
	CountsMistakes() bool
}

// Piecewise is a Structure without a trellis whose score adds up a piece for each token,
// such as the arc into each word. A view can then point at one piece.
type Piecewise interface {
	// PieceRows returns the rows that the bound training example uses where a token's
	// output has this value, or nil if it cannot have that value.
	PieceRows(token, value int) []int32
}

// Chain is a Structure whose tasks are a *[chain.Task], and so have a trellis.
type Chain interface {
	Config() *chain.Config
	// Token returns the weight rows of a training token's attributes, and their values, or nil if all are 1.
	Token(example, token int) (rows []int32, values []float64)
}

// Signals is a Structure whose tasks are a *[segment.Task].
type Signals interface {
	// Signal returns a training example.
	Signal(example int) segment.Example
}
