package rules

import "structlab/core/learn"

// The SVM moves from a rival toward the right answer, until the right answer
// leads every other by at least that other's task loss.
var svm = Rule{
	ID: "svm", Title: "Structured SVM", Short: "SVM", Citation: "Tsochantaridis et al. 2005", Mark: Square,
	Idea:    "Away from the answer furthest over the margin.",
	Formula: svmFormula, Tell: svmTell,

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

func svmFormula(f *Facts) Formula {
	return f.withMargin(f.descent(f.toward(f.eta(), Gold, Adjusted)), Gold)
}

func svmTell(f *Facts) (compare, update Beat) {
	switch {
	case f.Same:
		update = f.marginKept()
	case level(f.Loss, 0):
		update = f.pushes(say("The loss is 0, but the % still wins the tie, so the weights move.", f.name(Adjusted)))
	default:
		update = f.pushes(say("The % falls % short of the lead that it needs. %",
			rightAnswer, number(f.Loss), f.cancelling()))
	}
	return f.compareMargin(), update
}

// compareMargin is the second beat of a rule that asks the right answer to win by a margin.
func (f *Facts) compareMargin() Beat {
	rival, cost := f.name(Adjusted), f.Adjusted.Cost
	beat := Beat{Note: say("% To find the %, add % and see which answer wins.", f.verdict(), rival, f.perMistake())}
	switch {
	case f.Same:
		beat.Says = say("The % scores %, and beats every other answer by at least that answer's %.", rightAnswer, number(f.Gold.Score), f.lossName())
		beat.Note = say("Add %, and the right answer still wins.", f.perMistake())
	case level(f.Loss, 0):
		beat.Says = say("The % has %, and the % beats it by exactly %.", rival, f.mistakes(cost), rightAnswer, number(cost))
	default:
		beat.Says = say("The % has %, so the % needs a lead of % over it, but %.", rival, f.mistakes(cost), rightAnswer, number(cost), f.standing())
	}
	return beat
}

func (f *Facts) marginKept() Beat {
	return f.rests(say("the loss is 0"), say("The % already wins by the margin that this rule asks for.", rightAnswer))
}
