package rules

// This file tells a step in four beats: Predict, Compare, Update, Predict again.
// The first and the last read the same under every rule. The middle two come
// from the rule's own Tell, which builds them from the phrases here.

import (
	"math"
	"slices"
)

// Beat is what the page says at one beat.
type Beat struct {
	// Says is the one sentence that matters, and Note the smaller line under it.
	Says Line `json:"says"`
	Note Line `json:"note"`
}

// Story returns the four beats of a step.
func (r *Rule) Story(f *Facts) []Beat {
	compare, update := r.Tell(f)
	if f.Tie {
		tie := say(" A tie decided which answer was found.")
		compare.Note, update.Note = slices.Concat(compare.Note, tie), slices.Concat(update.Note, tie)
	}
	return []Beat{f.predict(), compare, update, f.predictAgain()}
}

var (
	rightAnswer = say("right answer").of(Gold)
	prediction  = say("prediction").of(Predicted)
)

// name returns the plain name of an answer. An adjusted one that is moved toward is no rival.
func (f *Facts) name(role Role) Line {
	switch role {
	case Gold:
		return rightAnswer
	case Predicted:
		return prediction
	case f.Toward:
		return say("better answer").of(role)
	}
	return say("rival").of(role)
}

// mistakes puts a task loss into words that can follow "has" or "with".
func (f *Facts) mistakes(cost float64) Line {
	switch {
	case !f.CountsMistakes:
		return say("a cost of %", number(cost))
	case cost == 0:
		return say("no %", f.lossName())
	case cost == 1:
		return say("1 %", say(f.Mistake))
	}
	return say("% %", number(cost), f.lossName())
}

func (f *Facts) lossName() Line {
	if f.CountsMistakes {
		return say(f.Mistake + "s")
	}
	return say("cost")
}

// perMistake says what decoding with the loss does to a score, as in "1 for each mistake".
func (f *Facts) perMistake() Line {
	if f.CountsMistakes {
		return say("% for each %", exact(math.Abs(f.Slope)), say(f.Mistake))
	}
	if math.Abs(f.Slope) == 1 {
		return say("each answer's cost")
	}
	return say("% × each answer's cost", exact(math.Abs(f.Slope)))
}

// level reports whether two scores differ by no more than rounding.
func level(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

// standing says how the answer that is moved toward fares against the other.
func (f *Facts) standing() Line {
	switch {
	case level(f.Lead, 0):
		return say("only ties")
	case f.Lead < 0:
		return say("trails by %", number(-f.Lead))
	}
	return say("leads by only %", number(f.Lead))
}

// verdict says in a sentence whether the prediction was right.
func (f *Facts) verdict() Line {
	if f.Predicted.Wrong {
		return say("The % has %.", prediction, f.mistakes(f.Predicted.Cost))
	}
	if f.Predicted.Is == Gold {
		return say("The % is right.", prediction)
	}
	return say("The % is close enough to cost nothing.", prediction)
}

func (f *Facts) predict() Beat {
	beat := Beat{
		Says: say("The model makes its %: the answer with the highest score, %.", prediction, number(f.Predicted.Score)),
		Note: say("An answer's score is the sum of the weights that it uses."),
	}
	if f.Column != "" {
		beat.Note = say("A label's score is its % · the %: multiply them coordinate by coordinate, and add.", say(f.Column), say(f.Example))
	}
	if f.Rule.Counts {
		beat.Note = say("A score is the logarithm of a probability: that of these words together with those labels.")
	}
	if f.Spelled != "" {
		spelled := Line{{Text: f.Spelled, Quoted: true, Role: Predicted}}
		beat.Says = say("The model predicts %, the answer with the highest score: %.", spelled, number(f.Predicted.Score))
	}
	if f.PredictionTied {
		beat.Note = say("% Several answers tie, so the earliest wins.", beat.Note)
	}
	return beat
}

// moves is the beat of an update that changes some weights.
func (f *Facts) moves(says, why Line) Beat {
	if f.Shrink < 1 {
		why = say("% Every weight also shrinks, by the factor %.", why, exact(f.Shrink))
	}
	return Beat{Says: says, Note: why}
}

// pushes is the beat of an update that goes toward one answer and away from another.
func (f *Facts) pushes(why Line) Beat {
	up, down, rate := f.name(f.Toward), f.name(f.Away), number(math.Abs(f.Rate))
	switch {
	case f.Moved == 0 && f.Column != "":
		return f.rests(say("the % is 0", say(f.Example)), say("Adding it, or taking it away, does nothing."))
	case f.Moved == 0:
		return f.rests(say("the % and the % use the same ones", up, down), say("The two halves of the update cancel."))
	case f.Column != "":
		return f.moves(say("The step adds % to the %'s %, and takes it from the %'s.", f.scaledExample(), up, say(f.Column), down), why)
	case f.Even:
		return f.moves(say("The %'s weights go up by %, and the %'s go down by %.", up, rate, down, rate), why)
	case f.Counted:
		return f.moves(say("A weight goes up by % each time the % uses it, and down each time the % does.", rate, up, down), why)
	}
	return f.moves(say("Each weight moves by % × (its feature in the % − in the %).", rate, up, down), why)
}

// scaledExample is what a step adds to a column of weights, as in "0.5 × the point".
func (f *Facts) scaledExample() Line {
	if math.Abs(f.Rate) == 1 {
		return say("the %", say(f.Example))
	}
	return say("% × the %", number(math.Abs(f.Rate)), say(f.Example))
}

// cancelling ends a note on a step between two answers. Two single labels share no weights.
func (f *Facts) cancelling() Line {
	if f.Column != "" {
		return say("No other % takes part.", say(f.Column))
	}
	return say("What both answers share cancels.")
}

// rests is the beat of an update whose Δ is 0.
func (f *Facts) rests(because, note Line) Beat {
	if f.Shrink < 1 {
		return Beat{Says: say("The weights only shrink, by the factor %, because %.", exact(f.Shrink), because), Note: note}
	}
	return Beat{Says: say("No weight changes, because %.", because), Note: note}
}

func (f *Facts) predictAgain() Beat {
	outcome, note := f.outcome()
	if f.GoldChance != f.GoldChanceAfter {
		note = say("% The probability of the % went from % to %.", note, rightAnswer, chance(f.GoldChance), chance(f.GoldChanceAfter))
	}
	if f.Moved == 0 && f.Shrink == 1 {
		return Beat{say("% No weight moved, so the % still scores %.", say(outcome), prediction, number(f.Predicted.Score)), note}
	}
	says := say("% The % %", say(outcome), rightAnswer, travel(f.Gold))
	if f.Predicted.Is != Gold {
		says = say("%, and the % %", says, say("old prediction").of(Predicted), travel(f.Predicted))
	} else if f.Adjusted != nil && f.Adjusted.Is != Gold {
		says = say("%, and the % %", says, f.name(Adjusted), travel(*f.Adjusted))
	}
	return Beat{say("%.", says), note}
}

// outcome compares the new prediction with the old.
func (f *Facts) outcome() (outcome string, note Line) {
	was, now := f.Predicted, f.Again
	switch {
	case !now.Wrong && was.Wrong:
		return "Fixed.", say("The model now gets this example right.")
	case !now.Wrong:
		return "Still right.", say("The model gets this example right, as it did before.")
	case now.Is == was.Is:
		return "Still wrong.", say("The model makes the same prediction, with %.", f.mistakes(now.Cost))
	}
	note = say("The % scores % and has %; the old one had %.",
		say("new prediction").of(Again), number(now.After), f.mistakes(now.Cost), f.mistakes(was.Cost))
	switch {
	case !was.Wrong:
		return "Now wrong.", note
	case level(now.Cost, was.Cost):
		return "Still wrong.", note
	case now.Cost < was.Cost:
		return "Better, but still wrong.", note
	}
	return "Worse.", note
}

// travel says how the step changed an answer's score.
func travel(answer Output) Line {
	switch {
	case level(answer.Score, answer.After):
		return say("stayed at %", number(answer.Score))
	case answer.After > answer.Score:
		return say("rose from % to %", number(answer.Score), number(answer.After))
	}
	return say("fell from % to %", number(answer.Score), number(answer.After))
}
