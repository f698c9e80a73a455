package learn

import (
	"cmp"
	"fmt"
)

// DirectLoss follows a finite-difference gradient of the task loss itself
// (McAllester et al., 2010):
//
//	loss = ℓ(y,ŷ⁰)
//	w ← w + (η_t/ε) (φ(ŷ^−ε) − φ(ŷ⁰))
type DirectLoss struct {
	// Eta is the learning rate η, above 0.
	Eta float64
	// Epsilon is ε, and is never 0. A positive one moves toward a better output
	// and a negative one away from a worse, as in StructED's manual; its code
	// uses the opposite sign.
	Epsilon float64
	// Schedule defaults to Sqrt.
	Schedule Schedule
}

// Check implements [Rule].
func (r DirectLoss) Check(task Task) error { return cmp.Or(r.checkRanges(), checkAugmented(task)) }

func (r DirectLoss) checkRanges() error {
	if r.Epsilon == 0 || !finite(r.Epsilon) {
		return fmt.Errorf("epsilon must be a finite number other than 0, not %v", r.Epsilon)
	}
	return checkPositive("eta", r.Eta)
}

// Propose implements [Rule].
func (r DirectLoss) Propose(s *Step) {
	predicted, adjusted := s.Decode(0), s.Decode(-r.Epsilon)
	s.Loss = s.Task.Loss(predicted)
	s.Move(adjusted, predicted)
	s.Rate = r.Schedule.At(r.Eta, s.T) / r.Epsilon
}
