// Package counts turns a table of counts into the weights of a hidden Markov model.
// The table has the shape of a chain's weights, and its attributes are the words of
// the training data and one more, which stands for all the others.
package counts

import (
	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
)

// Fraction is how a weight comes from the counts. With the smoothing k, its
// probability is (Count + k) / (Total + k × Outcomes), and the weight is the logarithm of that.
type Fraction struct {
	Count       float64 `json:"count"`
	Total       float64 `json:"total"`
	Outcomes    int     `json:"outcomes"`
	Probability float64 `json:"probability"`
	Weight      float64 `json:"weight"`
}

// Table reads a count.
type Table func(row, column int) float64

// FractionOf works out one weight.
func FractionOf(c *chain.Config, table Table, k float64, row, column int) Fraction {
	f := Fraction{Count: table(row, column), Outcomes: len(c.Labels) + 1}
	switch {
	case row < c.Attributes:
		f.Total, f.Outcomes = tokens(c, table, column), c.Attributes
	case row < c.StartRow():
		f.Total = tokens(c, table, row-c.Attributes)
	case row == c.StartRow():
		f.Total, f.Outcomes = sum(c, table, row), len(c.Labels)
	default:
		f.Total = tokens(c, table, column)
	}
	f.Weight = logSmoothed(f.Count, k, 1) - logSmoothed(f.Total, k, f.Outcomes)
	f.Probability = kernel.Exp(f.Weight)
	return f
}

// tokens counts the tokens with a label. Each is followed by another label, or by the end.
func tokens(c *chain.Config, table Table, label int) float64 {
	return sum(c, table, c.TransitionRow(label)) + table(c.EndRow(), label)
}

func sum(c *chain.Config, table Table, row int) (total float64) {
	for column := range c.Labels {
		total += table(row, column)
	}
	return total
}

// logSmoothed is ln(count + k × outcomes), less ln k if k is above 1. That cancels
// in a fraction, and keeps a huge k from overflowing.
func logSmoothed(count, k float64, outcomes int) float64 {
	count = max(count, 0) // a student's slip can take a count below 0
	if k > 1 {
		count, k = count/k, 1
	}
	return kernel.Log(count + float64(k*float64(outcomes)))
}

// smallCounts is how many counts have their logarithm looked up. Nearly all are that small.
const smallCounts = 256

// Estimator works out many weights at once, with the same bits as [FractionOf]. The weights
// that it returns are valid until it is next used.
type Estimator struct {
	config *chain.Config
	model  *learn.Model
	// The logarithms are under the smoothing k: of the small counts, and of each label's two denominators.
	k                       float64
	small                   [smallCounts]float64
	ofWords, ofLinks, inUse []float64
	row                     []float64
}

// NewEstimator returns an estimator with weights of its own.
func NewEstimator(c *chain.Config) *Estimator {
	labels := len(c.Labels)
	return &Estimator{
		config: c, model: learn.NewModel(c.EndRow()+1, labels, false),
		ofWords: make([]float64, labels), ofLinks: make([]float64, labels), inUse: make([]float64, labels),
		row: make([]float64, learn.Stride(labels)),
	}
}

// All returns every weight.
func (e *Estimator) All(table learn.Weights, k float64) learn.Weights {
	w := e.Some(table, k, nil)
	for row := range e.config.Attributes {
		e.setRow(table, row, e.ofWords)
	}
	return w
}

// Some returns weights that are right for the links between labels and for these
// words, and stale elsewhere. One more token changes the weight of every word under
// its label, so a step that worked them all out would cost the whole vocabulary.
func (e *Estimator) Some(table learn.Weights, k float64, words []int32) learn.Weights {
	c := e.config
	if k != e.k {
		for count := range e.small {
			e.small[count] = logSmoothed(float64(count), k, 1)
		}
		e.k = k
	}
	for label := range c.Labels {
		total := tokens(c, table.At, label)
		e.ofWords[label], e.ofLinks[label] = logSmoothed(total, k, c.Attributes), logSmoothed(total, k, len(c.Labels)+1)
		e.setRow(table, c.TransitionRow(label), e.everywhere(e.ofLinks[label]))
	}
	e.setRow(table, c.StartRow(), e.everywhere(logSmoothed(sum(c, table.At, c.StartRow()), k, len(c.Labels))))
	e.setRow(table, c.EndRow(), e.ofLinks)
	for _, row := range words {
		if int(row) < c.Attributes {
			e.setRow(table, int(row), e.ofWords)
		}
	}
	return e.model.Weights()
}

// Hold returns weights with any values, in the estimator's memory.
func (e *Estimator) Hold(at func(row, column int) float64) learn.Weights {
	for row := range e.config.EndRow() + 1 {
		for column := range e.config.Labels {
			e.model.Set(row, column, at(row, column))
		}
	}
	return e.model.Weights()
}

// Weights returns the weights as they were last worked out.
func (e *Estimator) Weights() learn.Weights { return e.model.Weights() }

func (e *Estimator) everywhere(denominator float64) []float64 {
	for i := range e.inUse {
		e.inUse[i] = denominator
	}
	return e.inUse
}

func (e *Estimator) setRow(table learn.Weights, row int, denominators []float64) {
	table.CopyRows(e.row, row)
	for column, denominator := range denominators {
		var numerator float64
		if count := e.row[column]; count >= 0 && count < smallCounts && count == float64(int(count)) {
			numerator = e.small[int(count)]
		} else {
			numerator = logSmoothed(count, e.k, 1)
		}
		e.model.Set(row, column, numerator-denominator)
	}
}
