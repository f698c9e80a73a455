package rules

import (
	"fmt"
	"math"

	"structlab/core/learn"
)

// The HMM counts what the right answer uses: it is the perceptron without its minus term.
var hmm = Rule{
	ID: "hmm", Title: "Hidden Markov model", Short: "HMM", Citation: "Rabiner 1989", Mark: Bar,
	Idea:    "A baseline: count what the right answer uses.",
	Formula: hmmFormula, Tell: hmmTell,

	Parameters: []Parameter{{
		ID: "smoothing", Symbol: "k", Kind: Number, Range: "k > 0", Min: 0.001, Max: 10, Log: true,
		Help: "Smoothing: what is added to every count, so that nothing is impossible.",
	}},
	Defaults: func(Tuning) Defaults { return Defaults{Options: Options{Smoothing: new(0.1)}} },
	New:      func(o Options) learn.Rule { return counter{value(o.Smoothing)} },

	Toward: Gold, Away: Nothing,
	Counts: true, Convex: true,

	Slips: Decoding,
}

// counter proposes what to add to the counts, given a task that is bound to their weights.
type counter struct{ smoothing float64 }

func (c counter) Check(learn.Task) error {
	if c.smoothing > 0 && c.smoothing <= math.MaxFloat64 {
		return nil
	}
	return fmt.Errorf("smoothing must be a finite number above 0, not %v: without it, one unseen word makes every answer impossible", c.smoothing)
}

func (counter) Propose(s *learn.Step) {
	s.Loss = 0 - s.Task.Score(s.Task.Gold())
	if s.T <= s.Task.Examples() {
		s.Task.AddFeatures(s.Direction, 1, s.Task.Gold())
		s.Rate = 1
	}
}

func hmmFormula(f *Facts) Formula {
	counts := symbol(`c`, "The counts: how often the right answers so far have used each weight.")
	k := symbol(`k`, "The smoothing: what is added to every count, so that nothing is impossible.")
	total := symbol(`n`, "What a count is out of: the tokens with its label or, for a start, the sentences.")
	outcomes := symbol(`m`, "How many things could have come: the words and one for the unseen, or the labels and any end.")
	logarithm := symbol(`\ln`, "A weight is the logarithm of a probability, so adding weights multiplies probabilities.")
	surprise := symbol(`-\ln P(x, y)`, "Minus the logarithm of the probability of these words together with their right labels.").of(Gold)
	return Formula{
		Update: calculation("% % % + %", counts, becomes, counts, f.features(Gold)),
		Factors: []Line{
			calculation("% = % ( ( % + % ) / ( % + % % ) )", weights, logarithm, counts, k, total, k, outcomes),
			calculation("% = %", k, exact(value(f.Options.Smoothing))),
		},
		Loss:    calculation("% = − %", surprise, f.score(Gold)),
		Working: calculation("%", number(f.Loss)),
	}
}

func hmmTell(f *Facts) (compare, update Beat) {
	compare = Beat{
		Says: say("The % scores %, and the % scores % with %.",
			rightAnswer, number(f.Gold.Score), prediction, number(f.Predicted.Score), f.mistakes(f.Predicted.Cost)),
		Note: say("The HMM does not compare them: it counts the % whatever it predicted.", rightAnswer),
	}
	if f.Predicted.Is == Gold {
		compare.Says = say("The % is the %, with a score of %.", prediction, rightAnswer, number(f.Gold.Score))
		compare.Note = say("The HMM does not learn from mistakes: it counts the % whatever it predicted.", rightAnswer)
	}
	if f.Moved == 0 {
		compare.Note = say("The HMM does not learn from mistakes, and it has counted this example already.")
		return compare, Beat{
			Says: say("No count changes, because the first epoch counted every example."),
			Note: say("Counting needs one pass over the data, so later epochs add nothing."),
		}
	}
	return compare, Beat{
		Says: say("Each word and link of the % adds 1 to its count.", rightAnswer),
		Note: say("A probability is a count's share of a total, so the others in that total lose a little."),
	}
}
