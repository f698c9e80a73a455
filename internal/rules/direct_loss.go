package rules

import "structlab/core/learn"

// Direct loss moves from its prediction toward an answer that is a little better,
// or with ε < 0, away from one that is a little worse.
var directLoss = Rule{
	ID: "direct", Title: "Direct loss", Short: "Direct", Citation: "McAllester et al. 2010", Mark: Down,
	Idea:    "From the highest to the first that a line of slope ε meets.",
	Formula: directLossFormula, Tell: directLossTell,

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
		Name: Nudged, Symbol: "ŷ^−ε", TeX: `\hat{y}^{-\varepsilon}`, Tilt: "epsilon",
		Slope: func(o Options) float64 { return -value(o.Epsilon) },
	},

	Slips: Decoding | AddedLoss | NoRate | Schedule | WrongEpsilon | MistakesOnly | TowardGold,
	Sheet: &Sheet{
		Rate: "(" + EtaHTML + "/ε)", Toward: "φ(ŷ<sup>−ε</sup>)", Away: "φ(ŷ⁰)", Loss: "ℓ(y, ŷ⁰)",
		Adjusted: "ŷ<sup>−ε</sup>", LossTerm: " − εℓ", Note: "ŷ<sup>−ε</sup> has the highest score − ε × ℓ.", Blanks: scoreBlanks,
	},
}

func directLossFormula(f *Facts) Formula {
	const meaning = "How much mistakes count against an answer in the second search. It is the slope of the tilted line."
	rate := symbol(`\frac{`+f.eta()[0].TeX+`}{\varepsilon}`, "The learning rate over ε: how far this step moves the weights.")
	formula := f.descent(f.toward(rate, Adjusted, Predicted))
	formula.Factors = append(formula.Factors, calculation("% = %", symbol(`\varepsilon`, meaning), exact(-f.Slope)))
	formula.Loss, formula.Working = f.cost(Predicted), f.costValue(Predicted)
	return formula
}

func directLossTell(f *Facts) (compare, update Beat) {
	tilt, had := say("Take off %", f.perMistake()), f.mistakes(f.Predicted.Cost)
	if f.Slope > 0 {
		tilt = say("Add %", f.perMistake())
	}
	compare.Note = say("% Direct loss compares it with the winner of this second search.", f.verdict())
	if f.Same {
		compare.Says = say("%, and the %, with %, still has the highest score.", tilt, prediction, had)
		note := say("The prediction costs nothing, so there is nothing to correct.")
		if f.Predicted.Cost > 0 {
			note = say("The rule is stuck here. An ε further from 0 may reach another answer.")
			if f.Slope > 0 {
				note = say("The rule is stuck here. It looks only for a worse answer, and a positive ε would look for a better one.")
			}
		}
		return compare, f.rests(say("both searches find the same answer, with %", had), note)
	}
	has := f.mistakes(f.Adjusted.Cost)
	compare.Says = say("%, and a % with % overtakes the %.", tilt, f.name(Adjusted), has, prediction)
	return compare, f.pushes(say("The % has %, and the % %. The rule needs the right answer only to grade them.", prediction, had, f.name(Adjusted), has))
}
