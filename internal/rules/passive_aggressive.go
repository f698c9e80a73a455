package rules

import "structlab/core/learn"

// Passive-aggressive moves as the SVM does, by the smallest step τ that removes
// this example's hinge loss, up to a limit C.
var passiveAggressive = Rule{
	ID: "pa", Title: "Passive-aggressive", Short: "PA", Citation: "Crammer et al. 2006", Mark: Cross,
	Idea:    "As the SVM, but just far enough to clear the margin.",
	Formula: passiveAggressiveFormula, Tell: passiveAggressiveTell,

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
		Adjusted: "ŷ¹", LossTerm: " + ℓ", Note: rivalNote, Blanks: []Blank{LossBlank, NormBlank, TauBlank},
	},
}

func passiveAggressiveFormula(f *Facts) Formula {
	tau := symbol(`\tau`, "The step size: just enough to remove this example's loss, but no more than C.")
	size := calculation("% = %", tau, number(0))
	if f.NormSquared > 0 {
		limit := symbol(`\min(C,\mathrm{loss}/\|\Delta\phi\|^2)`, "The loss, over the squared length of the difference in features. C is its limit.")
		size = calculation("% = % = min( % , % / % ) = %",
			tau, limit, exact(value(f.Options.C)), number(max(0, f.Loss)), tally(f.NormSquared), number(f.Rate))
	}
	update := calculation("% % % %", weights, becomes, weights, f.toward(tau, Gold, Adjusted))
	return f.withMargin(Formula{Update: update, Factors: []Line{size}}, Gold)
}

func passiveAggressiveTell(f *Facts) (compare, update Beat) {
	switch {
	case f.Same || f.Rate == 0 && f.NormSquared > 0:
		update = f.marginKept()
	case level(f.Loss, 0) && f.Moved > 0:
		update = f.marginKept()
		update.Says = say("The loss is 0, so the weights move only by the error of rounding.")
	case f.Unclipped > f.Rate:
		update = f.pushes(say("Removing the loss of % would take a step τ of %, but the limit C clips it to %.",
			number(f.Loss), number(f.Unclipped), number(f.Rate)))
	default:
		update = f.pushes(say("τ = % is the smallest step that removes the loss of %, and is within the limit C.", number(f.Rate), number(f.Loss)))
	}
	return f.compareMargin(), update
}
