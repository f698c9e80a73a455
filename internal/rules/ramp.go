package rules

import "structlab/core/learn"

// Ramp loss moves from the rival toward its own prediction, so it gives up on an
// example that it is far from getting right.
var ramp = Rule{
	ID: "ramp", Title: "Ramp loss", Short: "Ramp", Citation: "McAllester and Keshet 2011", Mark: Up,
	Update: shrunkTeX + ` + \eta_t\,(\phi(\hat y^{0}) - \phi(\hat y^{1}))`,
	Loss:   `\ell(y,\hat y^{1}) + w\cdot\phi(\hat y^{1}) - w\cdot\phi(\hat y^{0})`,

	Parameters: descentParameters,
	Defaults:   func(t Tuning) Defaults { return descent(t.ramp.eta*t.Unit, t.ramp.warmStart) },
	New: func(o Options) learn.Rule {
		return learn.Ramp{Eta: value(o.Eta), Lambda: value(o.Lambda), Schedule: o.schedule()}
	},
	Remedy: "lower eta",
	Needs:  Needs{Augmented: true},

	Toward: Predicted, Away: Adjusted, Adjusted: &rival, UsesLoss: true,
	Surrogate: RampLoss,

	Slips: Decoding | AddedLoss | NoRate | Schedule | Shrinkage | IdleShrinkage | MistakesOnly | TowardGold,
	Sheet: &Sheet{
		Rate: EtaHTML, Toward: "φ(ŷ⁰)", Away: "φ(ŷ¹)", Loss: "ℓ(y, ŷ¹) + score(ŷ¹) − score(ŷ⁰)",
		Adjusted: "ŷ¹", LossTerm: " + ℓ", Note: rivalNote, Blanks: scoreBlanks,
	},
}
