package learn

import "cmp"

// Ramp descends the structured ramp loss (McAllester and Keshet, 2011), which
// is bounded, and so gives up on examples that it is far from getting right:
//
//	loss = ℓ(y,ŷ¹) + w·φ(ŷ¹) − w·φ(ŷ⁰)
//	w ← (1 − η_t λ) w + η_t (φ(ŷ⁰) − φ(ŷ¹))
//
// It can stall from zero weights. See [Model.Restart] for a warm start.
type Ramp struct {
	// Eta is the learning rate η, above 0.
	Eta float64
	// Lambda is the strength λ of the shrinkage, from 0 to 1/η.
	Lambda float64
	// Schedule defaults to Sqrt.
	Schedule Schedule
}

// Check implements [Rule].
func (r Ramp) Check(task Task) error {
	return cmp.Or(checkDescent(r.Eta, r.Lambda), checkAugmented(task))
}

// Propose implements [Rule].
func (r Ramp) Propose(s *Step) {
	predicted, rival := s.Decode(0), s.Decode(1)
	s.Loss = s.margin(rival, predicted)
	s.Move(predicted, rival)
	s.descend(r.Schedule, r.Eta, r.Lambda)
}
