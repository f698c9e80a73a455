package rules

import "structlab/core/learn"

// The SVM moves from a rival toward the right answer, until the right answer
// leads every other by at least that other's task loss.
var svm = Rule{
	ID: "svm", Title: "Structured SVM", Short: "SVM", Citation: "Tsochantaridis et al. 2005", Mark: Square,
	Update: shrunkTeX + ` + \eta_t\,(\phi(y) - \phi(\hat y^{1}))`,
	Loss:   hingeTeX,

	Parameters: descentParameters,
	Defaults:   func(t Tuning) Defaults { return descent(t.svm*t.Unit, 0) },
	New: func(o Options) learn.Rule {
		return learn.SVM{Eta: value(o.Eta), Lambda: value(o.Lambda), Schedule: o.schedule()}
	},
	Remedy: "lower eta",
	Needs:  Needs{Augmented: true},

	Toward: Gold, Away: Adjusted, Adjusted: &rival, UsesLoss: true,
	Convex: true, Surrogate: HingeLoss,

	Slips: Decoding | AddedLoss | NoRate | Schedule | Shrinkage | IdleShrinkage | MistakesOnly,
	Sheet: &Sheet{
		Rate: EtaHTML, Toward: "φ(y)", Away: "φ(ŷ¹)", Loss: hingeHTML,
		Adjusted: "ŷ¹", LossTerm: " + ℓ", Note: rivalNote, Blanks: scoreBlanks,
	},
}
