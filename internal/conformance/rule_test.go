package conformance

import (
	"structlab/core/learn"
	"structlab/internal/rules"
)

func init() { rules.All = append(rules.All, &timid) }

// timid is a rule that the product does not have: a perceptron with a learning rate.
var timid = rules.Rule{
	ID: "timid", Title: "Timid perceptron", Short: "Timid", Mark: rules.Plus,
	Parameters: []rules.Parameter{{ID: "eta", Symbol: "η", Kind: rules.Number, Min: 0.1, Max: 1, Log: true}},
	Defaults: func(t rules.Tuning) rules.Defaults {
		return rules.Defaults{Options: rules.Options{Eta: new(0.5 * t.Unit)}}
	},
	New:    func(o rules.Options) learn.Rule { return timidStep(*o.Eta) },
	Toward: rules.Gold, Away: rules.Predicted, Convex: true,
	Idea: "As the perceptron, but only part of the way.",
	Formula: func(f *rules.Facts) rules.Formula {
		return rules.Formula{
			Update:  rules.Line{{TeX: `w \leftarrow w + \eta (\phi(y) - \phi(\hat{y}))`}},
			Loss:    rules.Line{{Text: "the prediction's lead"}},
			Working: rules.Line{{Number: &f.Loss}},
		}
	},
	Tell: func(f *rules.Facts) (compare, update rules.Beat) {
		compare.Says = rules.Line{{Text: "The prediction leads by "}, {Number: &f.Loss}}
		update.Says = rules.Line{{Text: "The weights move by "}, {Number: &f.Rate}}
		return compare, update
	},
}

type timidStep float64

func (timidStep) Check(learn.Task) error { return nil }

func (eta timidStep) Propose(s *learn.Step) {
	learn.Perceptron{}.Propose(s)
	s.Rate = float64(eta)
}
