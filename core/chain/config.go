// Package chain is the linear-chain [learn.Task]: a label for each token, scored
// by emission (attribute × label), transition, start and end weights.
package chain

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Transitions picks the weights that exist beside emissions.
type Transitions int

// The kinds of Transitions.
const (
	// AllTransitions has transition, start and end weights.
	AllTransitions Transitions = iota
	// StartTransitions has no end weights.
	StartTransitions
	// InnerTransitions has neither start nor end weights.
	InnerTransitions
	// NoTransitions labels each token on its own.
	NoTransitions
)

// Loss is a task loss ℓ(y,ŷ).
type Loss int

// The task losses.
const (
	// Hamming is the sum of the costs of the wrong tokens.
	Hamming Loss = iota
	// MeanHamming is that sum over the length.
	MeanHamming
	// ZeroOne is 1 if any token is wrong, whatever the costs.
	ZeroOne
	// SpanF1 is 1 − the F1 of the labelled spans. It does not decompose over
	// tokens, so only the perceptron, the CRF and probit accept it.
	SpanF1
)

// Config describes a chain model. Its weights have a column for each label, and
// a row for each attribute, then for each label that a transition leaves, then
// for start and for end.
type Config struct {
	// Labels names the labels. Ties go to the earlier one.
	Labels []string
	// Attributes is the number of attributes.
	Attributes  int
	Transitions Transitions
	Loss        Loss
	// Costs[gold][predicted] is the cost of a wrong token. Nil makes each 1.
	// The diagonal is not used.
	Costs [][]float64
}

// TransitionRow returns the row of the weights for leaving a label.
func (c Config) TransitionRow(from int) int { return c.Attributes + from }

// StartRow returns the row of the weights for the first label.
func (c Config) StartRow() int { return c.Attributes + len(c.Labels) }

// EndRow returns the row of the weights for the last label.
func (c Config) EndRow() int { return c.StartRow() + 1 }

// Uses reports whether a row's weights exist under c.Transitions.
func (c Config) Uses(row int) bool {
	switch {
	case row == c.EndRow():
		return c.Transitions == AllTransitions
	case row == c.StartRow():
		return c.Transitions <= StartTransitions
	}
	return row < c.Attributes || c.Transitions != NoTransitions
}

func (c Config) check() error {
	if len(c.Labels) == 0 {
		return errors.New("a chain needs at least one label")
	}
	if c.Costs == nil {
		return nil
	}
	if len(c.Costs) != len(c.Labels) || slices.ContainsFunc(c.Costs, func(row []float64) bool { return len(row) != len(c.Labels) }) {
		return errors.New("the costs need a row and a column for each label")
	}
	for gold, row := range c.Costs {
		for predicted, cost := range row {
			if !(cost >= 0) || math.IsInf(cost, 1) {
				return fmt.Errorf("the cost of %q for %q must be a finite number, 0 or more, not %v", c.Labels[predicted], c.Labels[gold], cost)
			}
		}
	}
	return nil
}

// Example is an input with its gold labels, as indexes into Config.Labels.
type Example struct {
	Input
	// Gold may be nil for an example that is only decoded, with a = 0.
	Gold []int
}

func (c Config) checkExample(x Example) error {
	switch {
	case x.Len() == 0:
		return errors.New("has no tokens")
	case x.Starts[0] < 0 || !slices.IsSorted(x.Starts) || int(x.Starts[x.Len()]) > len(x.Attributes):
		return errors.New("has starts that do not rise through its attributes")
	case x.Values != nil && len(x.Values) != len(x.Attributes):
		return errors.New("needs one value for each attribute")
	case x.Gold != nil && len(x.Gold) != x.Len():
		return errors.New("needs one label for each token")
	case !below(x.Gold, len(c.Labels)) || !below(x.Attributes, c.Attributes):
		return errors.New("has a label or attribute number out of range")
	}
	return nil
}

func below[T int | int32](numbers []T, limit int) bool {
	for _, n := range numbers {
		if uint(n) >= uint(limit) {
			return false
		}
	}
	return true
}
