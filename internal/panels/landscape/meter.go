// Package landscape measures the task loss and its surrogates over lines and
// planes of weights near a run's, and finds the CRF's optimum. Every loss comes
// from the core's own rule. The run is left as it was.
package landscape

import (
	"errors"
	"fmt"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
)

// The losses.
const (
	taskLoss   = "task"
	hingeLoss  = "hinge"
	logLoss    = "log"
	rampLoss   = "ramp"
	probitLoss = "probit"
)

const (
	// Training data that takes more than wholeWork to decode once is cut to a sample of sampleWork.
	wholeWork, sampleWork = 500_000, 250_000
	// Probit draws as many samples as probitWork pays for over a whole figure.
	probitWork                 = 200_000_000
	fewestSamples, mostSamples = 4, 300
)

// Noise is what the probit loss was estimated with.
type Noise struct {
	Std     float64 `json:"std"`
	Samples int     `json:"samples"`
}

func sample(run *lab.Run) []int {
	if all := sandbox.Sample(run.Problem, run.Train, wholeWork); len(all) == run.Train.Len() {
		return all
	}
	return sandbox.Sample(run.Problem, run.Train, sampleWork)
}

// predictor stands in for a rule whose own loss is the task loss, under any task.
type predictor struct{}

func (predictor) Check(learn.Task) error { return nil }
func (predictor) Propose(s *learn.Step)  { s.Loss = s.Task.Loss(s.Decode(0)) }

// probitFor returns the run's own probit or the default one, with the samples
// that a figure can afford if one sample at each of its points takes that much work.
func probitFor(p *lab.Problem, own lab.RuleOptions, work int) (lab.RuleOptions, error) {
	if own.Rule != "probit" {
		own = lab.RuleOptions{Rule: "probit"}
	}
	own.Samples = new(min(max(probitWork/work, fewestSamples), mostSamples))
	return p.ResolveRule(own)
}

// ruleFor returns the rule whose own loss this is, or why the task has no such loss.
func ruleFor(loss string, task learn.Task, probit lab.RuleOptions) (learn.Rule, error) {
	rule, known := map[string]learn.Rule{
		taskLoss: predictor{}, hingeLoss: learn.SVM{Eta: 1}, logLoss: learn.CRF{Eta: 1},
		rampLoss: learn.Ramp{Eta: 1}, probitLoss: probit.Learner(),
	}[loss]
	if !known {
		return nil, fmt.Errorf("the loss cannot be %q: choose task, hinge, log, ramp or probit", loss)
	}
	return rule, rule.Check(task)
}

var errTooLarge = errors.New("a loss here is too large to be finite: zoom in, or scale down the weights or the attribute values")

// meter has a rule propose a step on each example of an excerpt, and takes none of them.
type meter struct {
	*sandbox.Excerpt
	trainer *learn.Trainer
	// step seeds probit's noise. It is the same at every point, so that the estimate does not jitter.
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
