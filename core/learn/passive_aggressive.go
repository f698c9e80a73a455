package learn

import "cmp"

// PassiveAggressive takes the smallest step that removes the example's hinge
// loss, up to a limit (Crammer et al., 2006):
//
//	loss = ℓ(y,ŷ¹) + w·φ(ŷ¹) − w·φ(y)
//	τ = min(C, max(0, loss) / ‖φ(y) − φ(ŷ¹)‖²)
//	w ← w + τ (φ(y) − φ(ŷ¹))
//
// τ is the step's Rate, and is 0 when the norm is.
type PassiveAggressive struct {
	// C is the limit on τ, above 0.
	C float64
}

// Check implements [Rule].
func (r PassiveAggressive) Check(task Task) error {
	return cmp.Or(checkPositive("C", r.C), checkAugmented(task))
}

// Propose implements [Rule].
func (r PassiveAggressive) Propose(s *Step) {
	gold, rival := s.Task.Gold(), s.Decode(1)
	s.Loss = s.margin(rival, gold)
	s.Move(gold, rival)
	if norm := s.Direction.SquaredNorm(); norm > 0 {
		s.Rate = min(r.C, max(0, s.Loss)/norm)
	}
}
