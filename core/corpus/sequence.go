package corpus

// Sequence is one sentence, word or signal as it was read.
type Sequence struct {
	// Tokens are what a person sees. Formats with no token column get a short
	// stand-in for each position.
	Tokens []string `json:"tokens"`
	// Labels runs parallel to Tokens, and is nil for unlabelled data.
	Labels []string `json:"labels,omitempty"`
	// Extra holds the other input columns: Extra[c][i] belongs to token i. A
	// template calls Tokens column 0 and Extra[c] column c+1.
	Extra [][]string `json:"extra,omitempty"`
	// Attributes, when not nil, runs parallel to Tokens and is used as it is,
	// in place of any features.
	Attributes [][]Attribute `json:"attributes,omitempty"`
}

// Attribute is a named, weighted observation about a token.
type Attribute struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}
