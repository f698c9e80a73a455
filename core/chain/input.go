package chain

// Input is one sequence's attributes, numbered from 0. Token i has
// Attributes[Starts[i]:Starts[i+1]]. An attribute appears at most once on a
// token, and never with the value 0.
type Input struct {
	// Starts has one entry for each token, and one more for the end.
	Starts     []int32
	Attributes []int32
	// Values runs parallel to Attributes. Nil means that every value is 1.
	Values []float64
}

// Len returns the number of tokens.
func (x Input) Len() int { return max(0, len(x.Starts)-1) }

// Token returns the attributes of token i, and their values or nil.
func (x Input) Token(i int) (attributes []int32, values []float64) {
	from, to := x.Starts[i], x.Starts[i+1]
	if x.Values != nil {
		values = x.Values[from:to]
	}
	return x.Attributes[from:to], values
}
