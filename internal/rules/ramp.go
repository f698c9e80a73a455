package rules

import "structlab/core/learn"

// Ramp loss moves from the rival toward its own prediction, so it gives up on an
// example that it is far from getting right.
var ramp = Rule{
	ID: "ramp", Title: "Ramp loss", Short: "Ramp", Citation: "McAllester and Keshet 2011", Mark: Up,
	Idea:    "As the SVM, but toward the highest, not the right answer.",
	Formula: rampFormula, Tell: rampTell,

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

func rampFormula(f *Facts) Formula {
	return f.withMargin(f.descent(f.toward(f.eta(), Predicted, Adjusted)), Predicted)
}

func rampTell(f *Facts) (compare, update Beat) {
	rival, had := f.name(Adjusted), f.mistakes(f.Predicted.Cost)
	compare.Note = say("% Ramp loss compares it with the winner of this second search.", f.verdict())
	if f.Same {
		compare.Says = say("Add %, and the %, with %, still has the highest score.", f.perMistake(), prediction, had)
		note := say("No costlier answer comes close to it, so there is nothing to correct.")
		if f.Predicted.Cost > 0 {
			note = say("Ramp loss gives up on an example that it gets this wrong.")
		}
		return compare, f.rests(say("the %, with %, is also the %", prediction, had, rival), note)
	}
	compare.Says = say("Add %, and a % with % overtakes the %.", f.perMistake(), rival, f.mistakes(f.Adjusted.Cost), prediction)
	return compare, f.pushes(say("The % is the better of the two, but it %. The rule needs the right answer only to grade them.", prediction, f.standing()))
}
