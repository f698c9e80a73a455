package rules

import "structlab/core/learn"

// Passive-aggressive moves as the SVM does, by the smallest step τ that removes
// this example's hinge loss, up to a limit C.
var passiveAggressive = Rule{
	ID: "pa", Title: "Passive-aggressive", Short: "PA", Citation: "Crammer et al. 2006", Mark: Cross,
	Update: `w \leftarrow w + \tau\,(\phi(y) - \phi(\hat y^{1}))`,
	Loss:   hingeTeX,

	Parameters: []Parameter{{
		ID: "c", Symbol: "C", Kind: Number, Range: "C > 0", Min: 0.001, Max: 10, Log: true,
		Help: "Aggressiveness: the largest step τ that one example may take.",
	}},
	Defaults: func(t Tuning) Defaults { return Defaults{Options: Options{C: rounded(t.c * t.Unit)}} },
	New:      func(o Options) learn.Rule { return learn.PassiveAggressive{C: value(o.C)} },
	Remedy:   "lower C",
	Needs:    Needs{Augmented: true},

	Toward: Gold, Away: Adjusted, Adjusted: &rival, Reports: Tau, UsesLoss: true,
	Convex: true, Surrogate: HingeLoss,

	Slips: Decoding | AddedLoss | NoRate | WrongTau | MistakesOnly,
	Sheet: &Sheet{
		Rate: "τ", Toward: "φ(y)", Away: "φ(ŷ¹)", Loss: hingeHTML,
		Adjusted: "ŷ¹", LossTerm: " + ℓ", Note: rivalNote, Blanks: []string{"loss", "‖φ(y) − φ(ŷ¹)‖²", "τ"},
	},
}
