package lab

// This file takes steps forward, and keeps the history and the curves up to date
// as it goes.

import (
	"time"

	"structlab/core/learn"
)

// Training is the result of [Run.TrainEpochs].
type Training struct {
	Epochs []EpochTime `json:"epochs"`
	Test   *Scores     `json:"test,omitempty"`
}

// EpochTime is how long an epoch's training took, without reports or curves.
type EpochTime struct {
	Seconds float64 `json:"seconds"`
}

// TrainEpochs takes that many epochs' worth of steps from where the run is, and
// then scores the held-out data. After an error the steps taken are kept.
func (r *Run) TrainEpochs(epochs int, job Job) (Training, error) {
	result := Training{Epochs: []EpochTime{}}
	if err := checkEpochs("epochs", epochs); err != nil {
		return result, err
	}
	if epochs > 0 && !r.Trainable() {
		return result, errWeightsOnly
	}
	trip := journey{phase: "train", from: r.Steps(), to: r.Steps() + epochs*r.Train.Len(), job: job}
	if err := r.train(&trip, func(e EpochTime) { result.Epochs = append(result.Epochs, e) }); err != nil {
		return result, err
	}
	if r.Test.Len() == 0 {
		return result, nil
	}
	scores, err := r.Evaluate(r.Test, trip.scoring(r))
	result.Test = &scores
	return result, err
}

// TrainTo takes the steps up to target. It calls done after each epoch, and after
// a part of one at the end. After an error the steps taken are kept.
func (r *Run) TrainTo(target int, job Job, done func(EpochTime)) error {
	if err := r.checkTrainable(); err != nil {
		return err
	}
	return r.train(&journey{phase: "train", from: r.Steps(), to: target, job: job}, done)
}

func (r *Run) train(trip *journey, done func(EpochTime)) error {
	for r.Steps() < trip.to {
		began, aside := time.Now(), r.aside
		if err := r.advance(trip, min(trip.to, r.Steps()+r.Train.Len()), nil); err != nil {
			return err
		}
		done(EpochTime{max(0, time.Since(began)-(r.aside-aside)).Seconds()})
	}
	return nil
}

// CheckEpochs checks a number of epochs to train for.
func CheckEpochs(epochs int) error { return checkEpochs("epochs", epochs) }

// journey is a move over many steps, which has one progress bar.
type journey struct {
	phase    string
	from, to int
	job      Job
	pace     pacer
}

func (j *journey) progress(r *Run) Progress {
	return Progress{Phase: j.phase, Done: r.Steps() - j.from, Total: j.to - j.from, Step: r.Steps(), Epoch: r.Epoch()}
}

// scoring returns a job for the scoring that follows training. It keeps the bar full, so that it does not start over.
func (j *journey) scoring(r *Run) Job {
	return func(Progress) error { return j.job.Report(j.progress(r)) }
}

// Walk takes every step up to target, showing each to visit before it is
// applied. When visit returns false, that step is the last.
func (r *Run) Walk(target int, job Job, visit func(*learn.Step) bool) error {
	return r.advance(&journey{phase: "seek", from: r.Steps(), to: target, job: job}, target, visit)
}

func (r *Run) advance(trip *journey, target int, visit func(*learn.Step) bool) error {
	for more := true; more && r.Steps() < target; {
		s, err := r.propose(r.rule, r.learner, nil)
		if err != nil {
			return err
		}
		more = visit == nil || visit(s)
		r.commit(s, !more || trip.to-s.T < r.history.UndoDepth())
		if more && trip.pace.due() {
			began := time.Now()
			err := trip.job.Report(trip.progress(r))
			r.aside += time.Since(began)
			if err != nil {
				r.makeLastReversible(trip)
				return err
			}
		}
	}
	return nil
}

// makeLastReversible takes one more step of a journey that was stopped, so that
// explaining where it stopped needs no replay.
func (r *Run) makeLastReversible(trip *journey) {
	if r.history.Undos() > 0 || r.Steps() >= trip.to {
		return
	}
	if s, err := r.propose(r.rule, r.learner, nil); err == nil {
		r.commit(s, true)
	}
}

func (r *Run) propose(rule RuleOptions, learner learn.Rule, onSample func(learn.Output, float64)) (*learn.Step, error) {
	if !r.Trainable() {
		return nil, errWeightsOnly
	}
	if e := r.estimates; e != nil {
		e.rule, e.k, learner = learner, r.smoothing(rule), e
	}
	s, err := r.trainer.Propose(learner, onSample)
	if err != nil {
		return nil, advise(err, rule)
	}
	return s, nil
}

// commit applies a proposed step, and does what is due after it.
func (r *Run) commit(s *learn.Step, reversible bool) {
	if reversible {
		r.history.Push(r.trainer.ApplyReversibly(s), r.loss)
	} else {
		r.trainer.Apply(s)
		r.history.ForgetUndos()
	}
	r.addLoss(s)
	r.reach = max(r.reach, s.T)
	r.applyChanges()
	if r.pointDue() || r.history.Due(s.T) {
		began := time.Now()
		r.record()
		r.history.Save(r.model, r.loss)
		r.aside += time.Since(began)
	}
}
