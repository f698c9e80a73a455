package learn

import (
	"cmp"
	"errors"
	"fmt"
)

// Probit descends the task loss smoothed by Gaussian noise γ on the weights
// (Keshet et al., 2011). It trains a [Perturbable] task:
//
//	loss = E[ℓ(y, ŷ⁰ under w+γ)]
//	w ← (1 − η_t λ) w − η_t E[γ ℓ(y, ŷ⁰ under w+γ)]
//
// The sign is that of StructED's code; its manual prints a plus, which climbs
// the loss. Unlike in StructED, noise goes only on the weights that the example
// uses, since no other can change ŷ⁰.
type Probit struct {
	// Eta is the learning rate η, above 0.
	Eta float64
	// Lambda is the strength λ of the shrinkage, from 0 to 1/η.
	Lambda float64
	// Samples is the number of draws of γ that E is the mean of, at least 1.
	Samples int
	// NoiseAll puts noise on every weight in use. Without it, each sample puts
	// noise on one of them, chosen uniformly.
	NoiseAll bool
	// NoiseMean and NoiseStd, which is above 0, give the distribution of γ.
	NoiseMean, NoiseStd float64
	// Baseline subtracts from each sample's ℓ the mean ℓ of the other samples,
	// which lowers the variance.
	Baseline bool
	// Schedule defaults to Sqrt.
	Schedule Schedule
}

// Check implements [Rule].
func (r Probit) Check(task Task) error {
	if _, ok := task.(Perturbable); !ok {
		return errors.New("probit needs to know the weights in use: the task must implement learn.Perturbable")
	}
	return r.checkRanges()
}

func (r Probit) checkRanges() error {
	if r.Samples < 1 {
		return fmt.Errorf("samples must be at least 1, not %d", r.Samples)
	}
	if !finite(r.NoiseMean) {
		return fmt.Errorf("noiseMean must be a finite number, not %v", r.NoiseMean)
	}
	return cmp.Or(checkDescent(r.Eta, r.Lambda), checkPositive("noiseStd", r.NoiseStd))
}

// Propose implements [Rule].
func (r Probit) Propose(s *Step) {
	noise := &s.sampler
	noise.begin(s, r)
	defer noise.end(s)

	// A baseline makes the update blind to a constant added to every ℓ. Counting
	// from the first sample's makes it exactly zero when all the samples agree.
	baseline := r.Baseline && r.Samples > 1
	var origin, total, excess float64
	for k := range r.Samples {
		loss := noise.sample(s)
		if baseline && k == 0 {
			origin = loss
		}
		total += loss
		excess += loss - origin
		noise.accumulate(loss-origin, baseline)
	}
	n := float64(r.Samples)
	s.Loss = total / n
	if baseline {
		// The mean of γ_k (ℓ_k − the others' mean) is (Σγℓ − mean ℓ × Σγ) / (n−1).
		noise.addTo(s.Direction, -1/(n-1), excess/n)
	} else {
		noise.addTo(s.Direction, -1/n, 0)
	}
	s.descend(r.Schedule, r.Eta, r.Lambda)
}
