package rules

import "structlab/core/learn"

// The perceptron moves from its prediction toward the right answer, by a whole step.
var perceptron = Rule{
	ID: "perceptron", Title: "Perceptron", Short: "Perceptron", Citation: "Collins 2002", Mark: Plus,
	Update: `w \leftarrow w + \phi(y) - \phi(\hat y^{0})`,
	Loss:   `w\cdot\phi(\hat y^{0}) - w\cdot\phi(y)`,

	Parameters: []Parameter{},
	Defaults:   func(Tuning) Defaults { return Defaults{} },
	New:        func(Options) learn.Rule { return learn.Perceptron{} },

	Toward: Gold, Away: Predicted,
	Convex: true,

	Slips: Decoding,
	Sheet: &Sheet{Toward: "φ(y)", Away: "φ(ŷ⁰)", Loss: "score(ŷ⁰) − score(y)", Blanks: scoreBlanks},
}
