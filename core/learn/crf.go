package learn

import "errors"

// CRF is the conditional random field (Lafferty et al., 2001), by stochastic
// gradient descent. It trains a [Probabilistic] task:
//
//	loss = −ln P_w(y | x)
//	w ← (1 − η_t λ) w + η_t (φ(y) − E[φ])
type CRF struct {
	// Eta is the learning rate η, above 0.
	Eta float64
	// Lambda is the strength λ of the shrinkage, from 0 to 1/η.
	Lambda float64
	// Schedule defaults to Sqrt.
	Schedule Schedule
}

// Check implements [Rule].
func (r CRF) Check(task Task) error {
	if _, ok := task.(Probabilistic); !ok {
		return errors.New("the CRF needs expected features: the task must implement learn.Probabilistic")
	}
	return checkDescent(r.Eta, r.Lambda)
}

// Propose implements [Rule].
func (r CRF) Propose(s *Step) {
	logZ := s.Task.(Probabilistic).AddResidual(s.Direction)
	s.Loss = max(0, logZ-s.Task.Score(s.Task.Gold())) // rounding can take a certain answer below 0
	s.descend(r.Schedule, r.Eta, r.Lambda)
}
