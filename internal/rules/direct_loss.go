package rules

import "structlab/core/learn"

// Direct loss moves from its prediction toward an answer that is a little better,
// or with ε < 0, away from one that is a little worse.
var directLoss = Rule{
	ID: "direct", Title: "Direct loss", Short: "Direct", Citation: "McAllester et al. 2010", Mark: Down,
	Update: `w \leftarrow w + \frac{\eta_t}{\varepsilon}\,(\phi(\hat y^{-\varepsilon}) - \phi(\hat y^{0}))`,
	Loss:   `\ell(y,\hat y^{0})`,

	Parameters: []Parameter{etaParameter, {
		ID: "epsilon", Symbol: "ε", Kind: Number, Range: "ε ≠ 0", Min: 0.1, Max: 100, Log: true,
		Help: "Weight of the loss in decoding: above 0 moves toward a better answer, below 0 away from a worse one.",
	}, scheduleParameter},
	Defaults: func(t Tuning) Defaults {
		return Defaults{Options{Eta: rounded(t.direct.eta * t.Unit), Epsilon: new(t.epsilon), Schedule: "constant"}, t.direct.warmStart}
	},
	New: func(o Options) learn.Rule {
		return learn.DirectLoss{Eta: value(o.Eta), Epsilon: value(o.Epsilon), Schedule: o.schedule()}
	},
	Remedy: "lower eta, take epsilon further from 0",
	Needs:  Needs{Augmented: true},

	Toward: Adjusted, Away: Predicted, UsesLoss: true,
	Adjusted: &Adjustment{
		Name: Nudged, Symbol: "ŷ^−ε", TeX: `\hat{y}^{-\varepsilon}`,
		Slope: func(o Options) float64 { return -value(o.Epsilon) },
	},

	Slips: Decoding | AddedLoss | NoRate | Schedule | WrongEpsilon | MistakesOnly | TowardGold,
	Sheet: &Sheet{
		Rate: "(" + EtaHTML + "/ε)", Toward: "φ(ŷ<sup>−ε</sup>)", Away: "φ(ŷ⁰)", Loss: "ℓ(y, ŷ⁰)",
		Adjusted: "ŷ<sup>−ε</sup>", LossTerm: " − εℓ", Note: "ŷ<sup>−ε</sup> has the highest score − ε × ℓ.", Blanks: scoreBlanks,
	},
}
