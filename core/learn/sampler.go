package learn

// This file draws the noisy weights that probit decodes under.

import (
	"math"

	"structlab/internal/numeric/kernel"
	"structlab/internal/numeric/random"
)

// sampler is probit's workspace. It adds noise to the model in place, so that
// any task can decode under it, and puts the true rows back at the end.
type sampler struct {
	rule     Probit
	source   random.Source
	gaussian kernel.Gaussian
	output   Output

	rows  []int32
	saved []float64 // the rows without noise
	// These have an entry for each weight in use, row after row without padding.
	noise, sumNoise, sumWeighted []float64
	// chosen is the weight that has noise, when only one has.
	chosen int
	// moved is false while every sample's weight in the sum has been 0.
	moved bool
}

func (p *sampler) begin(s *Step, rule Probit) {
	m := s.Weights.model
	p.rule, p.moved = rule, false
	p.source.Seed(s.seed, noiseStream, uint64(s.T))
	p.gaussian.Seed(&p.source)

	p.rows = s.Task.(Perturbable).AppendRows(p.rows[:0])
	s.Direction.reserve(p.rows) // which drops the repeats
	p.rows = append(p.rows[:0], s.Direction.rows...)
	p.saved = m.gather(p.saved, m.raw, p.rows)

	size := kernel.Pad(len(p.rows)*m.columns) + kernel.Block
	p.noise = kernel.Resize(p.noise, size)
	p.sumNoise, p.sumWeighted = kernel.Resize(p.sumNoise, size), kernel.Resize(p.sumWeighted, size)
	clear(p.sumNoise)
	clear(p.sumWeighted)
}

// sample draws γ, and returns the loss of the prediction under w + γ.
func (p *sampler) sample(s *Step) float64 {
	m := s.Weights.model
	if p.rule.NoiseAll || len(p.rows) == 0 {
		p.gaussian.Fill(p.noise, p.rule.NoiseMean, p.rule.NoiseStd)
		kernel.Perturb(m.raw, m.columns, p.rows, p.saved, p.noise, 1/m.scale)
		return p.predict(s)
	}
	p.chosen = p.source.IntN(len(p.rows) * m.columns)
	p.noise[p.chosen] = p.rule.NoiseMean + float64(p.rule.NoiseStd*p.source.Normal())
	weight := &m.rowOf(m.raw, p.rows[p.chosen/m.columns])[p.chosen%m.columns]
	clean := *weight
	*weight += p.noise[p.chosen] / m.scale
	loss := p.predict(s)
	*weight = clean
	return loss
}

func (p *sampler) predict(s *Step) float64 {
	s.Task.Bind(s.Example, s.Weights)
	p.output = s.Task.Decode(0, p.output)
	loss := s.Task.Loss(p.output)
	if s.onSample != nil {
		s.onSample(p.output, loss)
	}
	return loss
}

// accumulate adds weight × γ to one sum and, if asked, γ to the other.
func (p *sampler) accumulate(weight float64, sumNoise bool) {
	p.moved = p.moved || weight != 0
	if !p.rule.NoiseAll && len(p.rows) > 0 {
		p.sumWeighted[p.chosen] += float64(weight * p.noise[p.chosen])
		p.sumNoise[p.chosen] += p.noise[p.chosen]
		return
	}
	if weight != 0 {
		kernel.AddScaled(p.sumWeighted, p.sumWeighted, p.noise, weight)
	}
	if sumNoise {
		kernel.AddScaled(p.sumNoise, p.sumNoise, p.noise, 1)
	}
}

// addTo sets d, whose rows begin reserved, to c × (Σ weight × γ − mean × Σγ).
func (p *sampler) addTo(d *Direction, c, mean float64) {
	if !p.moved {
		d.Reset()
		return
	}
	sum := p.sumWeighted
	kernel.AddScaled(sum, sum, p.sumNoise, -mean)
	kernel.Scale(sum, sum, c)
	d.bound = math.Sqrt(kernel.Dot(sum, sum))
	for k := range p.rows {
		copy(d.data[k*d.stride:][:d.columns], sum[k*d.columns:])
	}
}

func (p *sampler) end(s *Step) {
	m := s.Weights.model
	m.put(m.raw, p.rows, p.saved)
	s.Task.Bind(s.Example, s.Weights)
}
