package rules

// This file has what homework needs to know of a rule: the mistakes that
// students make with it, and how a printed worksheet writes it.

// Slips is a set of kinds of mistake. The package teach/slips knows how to make
// each on purpose, and adds those that can happen under any rule.
type Slips uint

// The kinds of slip.
const (
	// Decoding is a wrong search for the best answer, or the wrong order of ties.
	Decoding Slips = 1 << iota
	// AddedLoss is decoding without the task loss, or with the wrong sign on it.
	AddedLoss
	// NoRate leaves the step size out, and Schedule gets η_t wrong.
	NoRate
	Schedule
	// Shrinkage leaves 1 − η_t λ out or applies it at the wrong time.
	Shrinkage
	// IdleShrinkage skips the shrinkage on steps that add nothing.
	IdleShrinkage
	// WrongEpsilon and WrongTau misuse those numbers.
	WrongEpsilon
	WrongTau
	// MistakesOnly updates only when the prediction is wrong.
	MistakesOnly
	// TowardGold moves toward the right answer, under a rule that does not.
	TowardGold
	// BestPathOnly takes the prediction's features for the expected ones.
	BestPathOnly
)

// Has reports whether the set has all the given kinds.
func (s Slips) Has(kinds Slips) bool { return s&kinds == kinds }

// Sheet is a rule as a worksheet writes it, in HTML:
// next w = shrinkage × w + Rate × (Toward − Away).
type Sheet struct {
	Rate, Toward, Away, Loss string
	// Adjusted is the symbol of ŷ^a, and LossTerm is what its search adds to the score.
	Adjusted, LossTerm string
	// Note defines the symbols that only this rule uses.
	Note string
	// Blanks are the numbers that a student works out at each step.
	Blanks []Blank
}

// A Blank is a number that a sheet asks for. Answers files know it by its ID.
type Blank struct{ ID, Symbol string }

// The numbers that a sheet can ask for.
var (
	GoldScoreBlank      = Blank{"gold score", "score(y)"}
	PredictedScoreBlank = Blank{"predicted score", "score(ŷ⁰)"}
	LossBlank           = Blank{"loss", "loss"}
	NormBlank           = Blank{"squared norm", "‖φ(y) − φ(ŷ¹)‖²"}
	TauBlank            = Blank{"tau", "τ"}
	PartitionBlank      = Blank{"Z", "Z"}
	GoldChanceBlank     = Blank{"gold probability", "P(y)"}
)

// EtaHTML is the learning rate η_t on a sheet.
const EtaHTML = "η<sub>t</sub>"

// Wording that several sheets share.
const (
	hingeHTML = "ℓ(y, ŷ¹) + score(ŷ¹) − score(y)"
	rivalNote = "ŷ¹ has the highest score + ℓ."
)

var scoreBlanks = []Blank{GoldScoreBlank, PredictedScoreBlank, LossBlank}
