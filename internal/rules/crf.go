package rules

import "structlab/core/learn"

// The CRF gives every answer a probability, and moves from the features that it
// expects toward those of the right answer.
var crf = Rule{
	ID: "crf", Title: "Conditional random field", Short: "CRF", Citation: "Lafferty et al. 2001", Mark: Circle,
	Update: shrunkTeX + ` + \eta_t\,(\phi(y) - \mathrm{E}[\phi])`,
	Loss:   `-\ln P_w(y \mid x)`,

	Parameters: descentParameters,
	Defaults:   func(t Tuning) Defaults { return descent(t.crf, 0) },
	New: func(o Options) learn.Rule {
		return learn.CRF{Eta: value(o.Eta), Lambda: value(o.Lambda), Schedule: o.schedule()}
	},
	Remedy: "lower eta",
	Needs:  Needs{Probabilistic: true},

	Toward: Gold, Away: Expected, Reports: Marginals,
	Convex: true, Surrogate: LogLoss, Smooth: true,

	Slips: NoRate | Schedule | Shrinkage | MistakesOnly | BestPathOnly,
	Sheet: &Sheet{
		Rate: EtaHTML, Toward: "φ(y)", Away: "E[φ]", Loss: "−ln P(y)",
		Note:   "A labelling's probability P is exp(score) / Z, where Z is the sum of exp(score) over all labellings. E[φ] is the sum of P × φ.",
		Blanks: []string{"Z", "P(y)", "loss"},
	},
}
