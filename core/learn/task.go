// Package learn trains linear models for structured prediction with the seven
// rules of StructED (Adi and Keshet, 2016).
//
// A [Task] knows a structure, a [Rule] knows an update, and a [Trainer] brings
// them together over a [Model]. Throughout, x is an input, y its gold output,
// φ(x,y) their features, w the weights and ℓ(y,ŷ) the task loss, and
//
//	ŷ^a = argmax over ŷ of w·φ(x,ŷ) + a·ℓ(y,ŷ).
//
// Nothing in this package is safe for concurrent use.
package learn

// Output encodes one answer as integers whose meaning is the task's own: a
// label for each token, or an onset and an offset.
type Output []int

// Task is a set of examples of one structure. Its features and weights are laid
// out as a matrix, of which an example typically uses few rows.
type Task interface {
	// Shape returns the size of the weight matrix.
	Shape() (rows, columns int)
	// Examples returns the number of examples.
	Examples() int
	// Bind makes an example and weights current for the methods below, so that
	// they can share work. The weights do not change until the next Bind.
	Bind(example int, w Weights)
	// Gold returns y, which the caller does not modify.
	Gold() Output
	// Decode returns ŷ^a, reusing dst's memory if it can.
	Decode(a float64, dst Output) Output
	// Score returns w·φ(x,y).
	Score(y Output) float64
	// Loss returns the task loss of y against the gold output.
	Loss(y Output) float64
	// AddFeatures adds c·φ(x,y) to d.
	AddFeatures(d *Direction, c float64, y Output)
}

// Probabilistic is a Task that [CRF] can train.
type Probabilistic interface {
	// AddResidual adds φ(x,y) − E[φ] to d, where y is gold and an output's
	// probability is proportional to the exponential of its score. It returns
	// the logarithm of the sum of those exponentials.
	AddResidual(d *Direction) (logZ float64)
}

// Perturbable is a Task that [Probit] can train.
type Perturbable interface {
	// AppendRows appends the weight rows that some output of the bound example
	// uses. It may repeat a row.
	AppendRows(dst []int32) []int32
}

// Differencer is a Task with a faster way than two calls of AddFeatures to add
// φ(x,toward) − φ(x,away) to d.
type Differencer interface {
	AddDifference(d *Direction, toward, away Output)
}

// AugmentChecker is a Task that cannot always find ŷ^a for a ≠ 0.
type AugmentChecker interface {
	// CheckAugmented says why it cannot, or returns nil.
	CheckAugmented() error
}
