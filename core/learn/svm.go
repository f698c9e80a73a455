package learn

import "cmp"

// SVM is the structured support vector machine (Tsochantaridis et al., 2005),
// by stochastic subgradient descent:
//
//	loss = ℓ(y,ŷ¹) + w·φ(ŷ¹) − w·φ(y)
//	w ← (1 − η_t λ) w + η_t (φ(y) − φ(ŷ¹))
type SVM struct {
	// Eta is the learning rate η, above 0.
	Eta float64
	// Lambda is the strength λ of the shrinkage, from 0 to 1/η.
	Lambda float64
	// Schedule defaults to Sqrt.
	Schedule Schedule
}

// Check implements [Rule].
func (r SVM) Check(task Task) error {
	return cmp.Or(checkDescent(r.Eta, r.Lambda), checkAugmented(task))
}

// Propose implements [Rule].
func (r SVM) Propose(s *Step) {
	gold, rival := s.Task.Gold(), s.Decode(1)
	s.Loss = s.margin(rival, gold)
	s.Move(gold, rival)
	s.descend(r.Schedule, r.Eta, r.Lambda)
}
