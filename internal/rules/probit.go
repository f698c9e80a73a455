package rules

import "structlab/core/learn"

// Probit predicts many times under noisy weights, and moves toward the noise that
// gave better answers and away from the noise that gave worse ones.
var probit = Rule{
	ID: "probit", Title: "Probit loss", Short: "Probit", Citation: "Keshet et al. 2011", Mark: Diamond,
	Update: shrunkTeX + ` - \eta_t\,\mathrm{E}[\gamma\,\ell(y,\hat y^{0}_{w+\gamma})]`,
	Loss:   `\mathrm{E}[\ell(y,\hat y^{0}_{w+\gamma})]`,

	Parameters: []Parameter{
		etaParameter, lambdaParameter,
		{
			ID: "samples", Symbol: "samples", Kind: Integer, Range: "1 or more", Min: 1, Max: 300, Log: true,
			Help: "How many noisy copies of the weights each step decodes.",
		},
		{
			ID: "noiseAll", Symbol: "noise on all", Kind: Boolean,
			Help: "Put noise on every weight that the example uses, not on one of them.",
		},
		{ID: "noiseMean", Symbol: "μ", Kind: Number, Range: "any number", Min: -1, Max: 1, Help: "Mean of the noise."},
		{
			ID: "noiseStd", Symbol: "σ", Kind: Number, Range: "σ > 0", Min: 0.01, Max: 10, Log: true,
			Help: "Standard deviation of the noise: how much the loss is smoothed.",
		},
		{
			ID: "baseline", Symbol: "baseline", Kind: Boolean,
			Help: "Subtract the other samples' mean loss from each sample's, for steadier steps.",
		},
		scheduleParameter,
	},
	Defaults: func(t Tuning) Defaults {
		// The update is noise × loss, and both grow with the unit, so η is divided by it.
		d := descent(t.probit.eta/t.Unit, t.probit.warmStart)
		d.Samples, d.Baseline = new(t.samples), new(true)
		d.NoiseAll, d.NoiseMean, d.NoiseStd = new(true), new(0.0), rounded(t.noiseStd*t.Unit)
		return d
	},
	New: func(o Options) learn.Rule {
		return learn.Probit{
			Eta: value(o.Eta), Lambda: value(o.Lambda), Schedule: o.schedule(), Samples: value(o.Samples), Baseline: value(o.Baseline),
			NoiseAll: value(o.NoiseAll), NoiseMean: value(o.NoiseMean), NoiseStd: value(o.NoiseStd),
		}
	},
	Remedy: "lower eta or the noise",
	Needs:  Needs{Perturbable: true},

	Toward: Sample, Away: Sample, Reports: Samples, UsesLoss: true,
	Surrogate: ProbitLoss,

	Slips: NoRate | Schedule | Shrinkage | IdleShrinkage,
}
