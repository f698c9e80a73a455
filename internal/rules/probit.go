package rules

import (
	"slices"

	"structlab/core/learn"
)

// Probit predicts many times under noisy weights, and moves toward the noise that
// gave better answers and away from the noise that gave worse ones.
var probit = Rule{
	ID: "probit", Title: "Probit loss", Short: "Probit", Citation: "Keshet et al. 2011", Mark: Diamond,
	Idea:    "Away from the noise that makes costly answers win.",
	Formula: probitFormula, Tell: probitTell,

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

	Toward: Sample, Away: Sample, Reports: Samples, Blame: probitBlame, UsesLoss: true,
	Surrogate: ProbitLoss,

	Slips: NoRate | Schedule | Shrinkage | IdleShrinkage,
}

// probitBlame returns what each sample's noise is multiplied by: its task loss,
// less the mean of the others' if there is a baseline.
func probitBlame(o Options, costs []float64) []float64 {
	blame, total := slices.Clone(costs), sum(costs)
	for k, cost := range costs {
		if o.hasBaseline() {
			blame[k] -= (total - cost) / float64(len(costs)-1)
		}
	}
	return blame
}

// SampledDelta works out a weight's Δ from the sum of its samples' noise × blame.
func (f *Facts) SampledDelta(sum, delta float64) Line {
	return calculation("% × % / % = %", exact(-f.Rate), number(sum), count(len(f.SampleCosts)), number(delta))
}

func (o Options) hasBaseline() bool { return value(o.Baseline) && o.Draws() > 1 }

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func probitFormula(f *Facts) Formula {
	mean := symbol(`\mathrm{E}`, "The mean over the samples.")
	noise := symbol(`\gamma`, "Random noise on the weights, drawn afresh for each sample.")
	cost := symbol(`\ell(y,\hat{y}^{0}_{w+\gamma})`, "The task loss of a sample: the answer that wins under the noisy weights.").of(Sample)
	blame := cost
	if f.Options.hasBaseline() {
		blame = calculation("( % − % )", cost, symbol(`\bar{\ell}`, "The baseline: the mean task loss of the other samples."))
	}
	formula := f.descent(calculation("− % % [ % % ]", f.eta(), mean, noise, blame))
	formula.Loss = calculation("% [ % ]", mean, cost)
	formula.Working = calculation("% / % = %", tally(sum(f.SampleCosts)).of(Sample), count(len(f.SampleCosts)), number(f.Loss))
	return formula
}

func probitTell(f *Facts) (compare, update Beat) {
	wrong, all, samples := 0, count(len(f.SampleCosts)), say("samples").of(Sample)
	for _, cost := range f.SampleCosts {
		if cost > 0 {
			wrong++
		}
	}
	compare = Beat{
		Says: say("With noise on the weights, % of % % miss the %, and the average one has %.", count(wrong), all, samples, rightAnswer, f.mistakes(f.Loss)),
		Note: say("% Probit shakes the weights at random and predicts again, once for each sample.", f.verdict()),
	}
	if wrong == 0 {
		compare.Says = say("Even with noise on the weights, all % % have %.", all, samples, f.mistakes(0))
	}
	switch {
	case f.Moved == 0 && wrong == 0:
		update = f.rests(say("all % % have %", all, samples, f.mistakes(0)), say("There is nothing to correct."))
	case f.Moved == 0:
		update = f.rests(say("all % % have %", all, samples, f.mistakes(f.Loss)), say("None shows a better way to go. More noise may reach further."))
	case f.Options.hasBaseline():
		update = f.moves(say("The weights move toward the noise of % whose loss is under %, and away from the rest.", samples, number(f.Loss)),
			say("That is the average of all the samples. The further a sample is from it, the more its noise counts."))
	default:
		update = f.moves(say("The weights move away from the noise of the % % that went wrong.", count(wrong), samples),
			say("Each sample counts in proportion to its loss. The step size is %.", number(f.Rate)))
	}
	return compare, update
}
