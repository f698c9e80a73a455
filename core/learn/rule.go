package learn

import (
	"errors"
	"fmt"
	"math"
)

// Rule is a way to update weights from one example.
type Rule interface {
	// Check says why the rule's parameters are out of range, or why it cannot
	// train the task. It is called before every step, so it should be quick.
	Check(task Task) error
	// Propose fills in the step's loss and update, and changes no weights.
	Propose(s *Step)
}

// Schedule says how the learning rate falls with the step t.
type Schedule int

// The schedules.
const (
	// Sqrt is η_t = η/√t, as in StructED.
	Sqrt Schedule = iota
	// Constant is η_t = η.
	Constant
)

// At returns η_t.
func (s Schedule) At(eta float64, t int) float64 {
	if s == Constant {
		return eta
	}
	return eta / math.Sqrt(float64(t))
}

// NewRule returns a rule from its id and its parameters in the order of
// StructED's constructors, with the schedule [Sqrt]:
//
//	perceptron
//	svm, crf, ramp  eta, lambda
//	pa              C
//	direct          eta, epsilon
//	probit          eta, lambda, num_of_iteration, noise_all_vector, noise_mean, noise_std
func NewRule(id string, parameters ...float64) (Rule, error) {
	count, known := map[string]int{"perceptron": 0, "svm": 2, "pa": 1, "crf": 2, "direct": 2, "ramp": 2, "probit": 6}[id]
	if !known {
		return nil, fmt.Errorf("there is no rule %q: choose perceptron, svm, pa, crf, direct, ramp or probit", id)
	}
	if len(parameters) != count {
		return nil, fmt.Errorf("%s takes %d parameters, not %d", id, count, len(parameters))
	}
	switch p := parameters; id {
	case "svm":
		return SVM{Eta: p[0], Lambda: p[1]}, checkDescent(p[0], p[1])
	case "pa":
		return PassiveAggressive{C: p[0]}, checkPositive("C", p[0])
	case "crf":
		return CRF{Eta: p[0], Lambda: p[1]}, checkDescent(p[0], p[1])
	case "direct":
		rule := DirectLoss{Eta: p[0], Epsilon: p[1]}
		return rule, rule.checkRanges()
	case "ramp":
		return Ramp{Eta: p[0], Lambda: p[1]}, checkDescent(p[0], p[1])
	case "probit":
		if p[2] != math.Trunc(p[2]) || math.Abs(p[2]) > math.MaxInt32 || (p[3] != 0 && p[3] != 1) {
			return nil, errors.New("probit's num_of_iteration must be a whole number, and its noise_all_vector 0 or 1")
		}
		rule := Probit{Eta: p[0], Lambda: p[1], Samples: int(p[2]), NoiseAll: p[3] == 1, NoiseMean: p[4], NoiseStd: p[5]}
		return rule, rule.checkRanges()
	}
	return Perceptron{}, nil
}

func checkPositive(name string, value float64) error {
	if value > 0 && finite(value) {
		return nil
	}
	return fmt.Errorf("%s must be a finite number above 0, not %v", name, value)
}

func checkDescent(eta, lambda float64) error {
	if err := checkPositive("eta", eta); err != nil {
		return err
	}
	if lambda < 0 || !finite(lambda) {
		return fmt.Errorf("lambda must be a finite number, 0 or more, not %v", lambda)
	}
	if eta*lambda > 1 {
		return fmt.Errorf("eta × lambda must be at most 1, or shrinkage would flip the weights' signs: lower eta (%v) or lambda (%v)", eta, lambda)
	}
	return nil
}

func checkAugmented(task Task) error {
	if checker, ok := task.(AugmentChecker); ok {
		return checker.CheckAugmented()
	}
	return nil
}
