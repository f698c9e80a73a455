// Package landscape measures the task loss and its surrogates over lines and
// planes of weights near a run's, and finds the CRF's optimum. Every loss comes
// from the core's own rule. The run is left as it was.
package landscape

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/choice"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/rules"
)

const (
	// Training data that takes more than wholeWork to decode once is cut to a sample of sampleWork.
	wholeWork, sampleWork = 500_000, 250_000
	// A sampled loss draws as many samples as samplingWork pays for over a whole figure.
	samplingWork               = 200_000_000
	fewestSamples, mostSamples = 4, 300
)

// Noise is what a sampled loss was estimated with.
type Noise struct {
	Std     float64 `json:"std"`
	Samples int     `json:"samples"`
}

func sample(run *lab.Run) []int {
	if all := sandbox.Sample(run.Train, wholeWork); len(all) == run.Train.Len() {
		return all
	}
	return sandbox.Sample(run.Train, sampleWork)
}

// predictor stands in for a rule whose own loss is the task loss, under any task.
type predictor struct{}

func (predictor) Check(learn.Task) error { return nil }
func (predictor) Propose(s *learn.Step)  { s.Loss = s.Task.Loss(s.Decode(0)) }

// samplerFor returns the options with which a sampled loss is estimated: the run's
// own if its rule samples, and otherwise the defaults of the first rule that does.
// It has as many samples as a figure can afford, if one at each point takes that much work.
func samplerFor(p *lab.Problem, own lab.RuleOptions, work int) (lab.RuleOptions, error) {
	if !samples(own.Descriptor()) {
		own = lab.RuleOptions{Rule: rules.IDs(samples)[0]}
	}
	own.Samples = new(min(max(samplingWork/work, fewestSamples), mostSamples))
	return p.ResolveRule(own)
}

func samples(rule *rules.Rule) bool { return rule.Reports == rules.Samples }

func noiseOf(sampler lab.RuleOptions) Noise {
	return Noise{Std: *sampler.NoiseStd, Samples: sampler.Draws()}
}

// ruleFor returns the rule whose own loss this is, or why the task has no such loss.
func ruleFor(loss rules.LossName, task learn.Task, sampler lab.RuleOptions) (learn.Rule, error) {
	if _, err := choice.Index("the loss", loss, rules.Losses()); err != nil {
		return nil, err
	}
	var rule learn.Rule
	switch loss {
	case rules.TaskLoss:
		rule = predictor{}
	case sampler.Descriptor().Surrogate:
		rule = sampler.Learner()
	default:
		rule = atUnitRate(rules.All[slices.IndexFunc(rules.All, func(r *rules.Rule) bool { return r.Surrogate == loss })])
	}
	return rule, rule.Check(task)
}

// atUnitRate builds a rule only to read its loss and its direction, which no rate changes.
func atUnitRate(rule *rules.Rule) learn.Rule {
	return rule.New(rules.Options{Eta: new(1.0), C: new(1.0)})
}

var errTooLarge = errors.New("a loss here is too large to be finite: zoom in, or scale down the weights or the attribute values")

// meter has a rule propose a step on each example of an excerpt, and takes none of them.
type meter struct {
	*sandbox.Excerpt
	trainer *learn.Trainer
	// step seeds a sampled loss's noise. It is the same at every point, so that the estimate does not jitter.
	step int
}

func newMeter(run *lab.Run, examples []int, extra []int32, step int) (*meter, error) {
	e, err := sandbox.New(run.Problem, examples, extra)
	if err != nil {
		return nil, err
	}
	trainer, err := learn.NewTrainer(e.Task, e.Model, learn.Order{Seed: *run.Options().Seed})
	return &meter{Excerpt: e, trainer: trainer, step: step}, err
}

// mean returns the mean of a rule's loss under some weights. A visit that is not nil sees each proposal.
func (m *meter) mean(rule learn.Rule, w sandbox.Vector, visit func(*learn.Step)) (float64, error) {
	m.Load(w)
	s, err := m.trainer.Propose(survey{rule, m.step, visit}, nil)
	if err != nil {
		return 0, errTooLarge // the rule has been checked, so nothing else can fail
	}
	return s.Loss, nil
}

// survey is a rule whose loss is the mean of another's over all the examples.
type survey struct {
	learn.Rule
	step  int
	visit func(*learn.Step)
}

func (v survey) Propose(s *learn.Step) {
	sum, examples := 0.0, s.Task.Examples()
	for i := range examples {
		s.Example, s.T = i, v.step+i
		s.Task.Bind(i, s.Weights)
		v.Rule.Propose(s)
		sum += s.Loss
		if v.visit != nil {
			v.visit(s)
		}
		s.Direction.Reset()
	}
	s.Loss = sum / float64(examples)
}
