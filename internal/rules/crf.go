package rules

import "structlab/core/learn"

// The CRF gives every answer a probability, and moves from the features that it
// expects toward those of the right answer.
var crf = Rule{
	ID: "crf", Title: "Conditional random field", Short: "CRF", Citation: "Lafferty et al. 2001", Mark: Circle,
	Idea:    "Away from every answer, by its probability.",
	Formula: crfFormula, Tell: crfTell,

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
		Blanks: []Blank{PartitionBlank, GoldChanceBlank, LossBlank},
	},
}

func crfFormula(f *Facts) Formula {
	expected := symbol(`\mathrm{E}[\phi]`, "The expected features: those of all the answers, averaged by their probabilities.").of(Expected)
	logSum := symbol(`\ln Z`, "Z is the sum of e^score over all the answers. An answer's probability is its e^score over Z.").of(Expected)
	surprise := symbol(`-\ln P_w(y \mid x)`, "Minus the logarithm of the right answer's probability. It is 0 when the model is certain.").of(Gold)
	formula := f.descent(calculation("+ % ( % − % )", f.eta(), f.features(Gold), expected))
	formula.Loss = calculation("% = % − %", surprise, logSum, f.score(Gold))
	formula.Working = calculation("% − % = %", number(f.Loss+f.Gold.Score).of(Expected), f.scoreValue(Gold), number(f.Loss))
	return formula
}

func crfTell(f *Facts) (compare, update Beat) {
	compare = Beat{
		Says: say("The model gives the % a probability of %, and % share the rest.",
			rightAnswer, chance(f.GoldChance), say("all the others").of(Expected)),
		Note: say("% The CRF looks at every answer: the higher its score, the more probable it is.", f.verdict()),
	}
	if f.Moved == 0 {
		return compare, f.rests(say("the % has a probability of %", rightAnswer, chance(f.GoldChance)),
			say("The features that the model expects are already those of the right answer."))
	}
	if f.Column != "" {
		return compare, f.moves(
			say("The step adds % to the %'s %, and takes a share of that from %.",
				f.scaledExample(), rightAnswer, say(f.Column), say("every %", say(f.Column)).of(Expected)),
			say("Each label's share is its probability. This draws probability to the %.", rightAnswer))
	}
	feature := say("feature")
	if f.Counted {
		feature = say("count")
	}
	return compare, f.moves(
		say("Each weight moves by % × (its % in the % − its %).", number(f.Rate), feature, rightAnswer, say("expected %", feature).of(Expected)),
		say("Expected means averaged over all answers by their probability. This draws probability to the %.", rightAnswer))
}
