package rules

import "structlab/core/learn"

// The perceptron moves from its prediction toward the right answer, by a whole step.
var perceptron = Rule{
	ID: "perceptron", Title: "Perceptron", Short: "Perceptron", Citation: "Collins 2002", Mark: Plus,
	Idea:    "Toward the right answer, away from the highest.",
	Formula: perceptronFormula, Tell: perceptronTell,

	Parameters: []Parameter{},
	Defaults:   func(Tuning) Defaults { return Defaults{} },
	New:        func(Options) learn.Rule { return learn.Perceptron{} },

	Toward: Gold, Away: Predicted,
	Convex: true,

	Slips: Decoding,
	Sheet: &Sheet{Toward: "φ(y)", Away: "φ(ŷ⁰)", Loss: "score(ŷ⁰) − score(y)", Blanks: scoreBlanks},
}

func perceptronFormula(f *Facts) Formula {
	return Formula{
		Update:  calculation("% % % + % − %", weights, becomes, weights, f.features(Gold), f.features(Predicted)),
		Loss:    calculation("% − %", f.score(Predicted), f.score(Gold)),
		Working: calculation("% − % = %", f.scoreValue(Predicted), f.scoreValue(Gold), number(f.Loss)),
	}
}

func perceptronTell(f *Facts) (compare, update Beat) {
	compare.Note = say("The perceptron compares these two answers, and no others.")
	if f.Same {
		compare.Says = say("The % is the %, with a score of %.", prediction, rightAnswer, number(f.Gold.Score))
		return compare, f.rests(say("the % has %", prediction, f.mistakes(0)), say("The perceptron learns only from mistakes."))
	}
	compare.Says = say("The % scores %, but lost to the %, which scores % with %.",
		rightAnswer, number(f.Gold.Score), prediction, number(f.Predicted.Score), f.mistakes(f.Predicted.Cost))
	if level(f.Lead, 0) {
		compare.Says = say("The % scores % too, but the tie went to the %, which has %.",
			rightAnswer, number(f.Gold.Score), prediction, f.mistakes(f.Predicted.Cost))
	}
	return compare, f.pushes(say("The % should win, but it %. %", rightAnswer, f.standing(), f.cancelling()))
}
