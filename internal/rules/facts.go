package rules

// This file has what is known of one step, from which its story is told and its
// formulas are filled in. The package panels/step works the numbers out.

// Output is an answer that plays a part in a step.
type Output struct {
	Role Role `json:"role"`
	// Is names the first of gold, the prediction and the adjusted answer that is
	// this same answer. It is Role if there is no other.
	Is Role `json:"is"`
	// Score is under the weights before the step, and After under those after it.
	Score float64 `json:"score"`
	After float64 `json:"after"`
	// Cost is the task loss. An answer can be Wrong at no cost.
	Cost  float64 `json:"cost"`
	Wrong bool    `json:"wrong"`
	// TeX is the answer's symbol in the rule's formulas.
	TeX string `json:"tex,omitempty"`
}

// Facts are the numbers of one update. A rule leaves those it does not use at 0.
type Facts struct {
	Gold      Output  `json:"gold"`
	Predicted Output  `json:"predicted"`
	Adjusted  *Output `json:"adjusted,omitempty"`
	// Again is the prediction under the weights after the step.
	Again Output `json:"again"`
	// Toward is whose features go up, and Away whose go down.
	Toward Role `json:"toward"`
	Away   Role `json:"away"`
	// Slope is the a of the adjusted answer ŷ^a.
	Slope float64 `json:"slope"`
	// Shrink is what every weight is multiplied by.
	Shrink float64 `json:"shrink"`
	// CountsMistakes says that the task loss is simply the number of mistakes.
	CountsMistakes bool `json:"countsMistakes"`
	// Mistake is what the structure calls one, such as "wrong head".
	Mistake string `json:"mistake"`
	// Column is set if an answer is one label, whose weights go by this name and are multiplied by the Example.
	Column, Example string `json:"-"`

	Rule    *Rule   `json:"-"`
	Options Options `json:"-"`
	// Spelled is the prediction in words, or empty if that would be too long.
	Spelled string `json:"-"`
	// Same says that Toward and Away are one answer, and Lead is the first's score less the second's.
	Same bool    `json:"-"`
	Lead float64 `json:"-"`
	// Moved counts the weights whose Δ is not 0. Even says that each moves by exactly Rate,
	// and Counted that the features are counts of use, not measurements.
	Moved         int  `json:"-"`
	Even, Counted bool `json:"-"`

	Loss, Eta, Rate float64 `json:"-"`
	// Tie says that the tie rule chose an answer that the update uses, and PredictionTied that it chose ŷ⁰.
	Tie, PredictionTied bool `json:"-"`

	// Unclipped is the τ that the step would take without C.
	Unclipped, NormSquared float64 `json:"-"`
	// GoldChance is the probability of the right answer before the step, and GoldChanceAfter after it.
	GoldChance, GoldChanceAfter float64 `json:"-"`
	// SampleCosts has the task loss of each sample.
	SampleCosts []float64 `json:"-"`
}

// Output returns the answer with a role, which is gold, predicted or adjusted.
func (f *Facts) Output(role Role) Output {
	return *map[Role]*Output{Gold: &f.Gold, Predicted: &f.Predicted, Adjusted: f.Adjusted}[role]
}
