package lab

// This file moves a run to any step, or to the next step of some kind. It goes
// back by undoing, by replaying from a checkpoint, or by replaying from the start,
// whichever is cheapest.

import (
	"fmt"

	"structlab/core/learn"
	"structlab/internal/choice"
	"structlab/internal/lab/history"
)

// Seek moves to the state after a step, backwards or forwards, with exactly the
// bits that stepping gives. If it is stopped, the run is at some step on the way.
func (r *Run) Seek(target int, job Job) error {
	switch {
	case target < 0 || target > maxSeed:
		return fmt.Errorf("a step must be a whole number, 0 or more, not %d", target)
	case target == r.Steps():
		return nil
	case !r.Trainable():
		return errWeightsOnly
	case target < r.Steps() && r.Steps()-target <= r.history.Undos():
		for r.Steps() > target {
			r.loss = r.history.Undo()
		}
		r.syncChanges()
		return nil
	}
	// Starting from before the target means that its step is taken afresh, so it can be undone and explained.
	var err error
	switch nearest := r.history.Latest(target - 1); {
	case nearest.Model != nil && (target < r.Steps() || nearest.Step > r.Steps()):
		err = r.load(nearest)
	case target < r.Steps():
		err = r.rewind(job)
	}
	if err != nil {
		return err
	}
	return r.Walk(target, job, nil)
}

// load restores a checkpoint, which includes the changes made at its step.
func (r *Run) load(c history.Checkpoint) error {
	r.history.ForgetUndos()
	err := r.model.UnmarshalBinary(c.Model)
	r.loss, r.reach = c.Loss, max(r.reach, r.Steps())
	r.syncChanges()
	return err
}

// rewind returns to step 0.
func (r *Run) rewind(job Job) error {
	err := r.findOrigin(job)
	if err != nil {
		return err
	}
	if r.origin != nil {
		err = r.model.UnmarshalBinary(r.origin)
	} else {
		r.model.Clear(r.averages())
		_, err = r.setInitial(r.model, r.options.Init)
	}
	r.history.ForgetUndos()
	r.pending, r.loss = 0, 0
	r.applyChanges()
	r.syncChanges()
	r.record()
	return err
}

// findOrigin repeats the warm start of a run that was opened from a file. It
// uses a second model, so that stopping it loses nothing.
func (r *Run) findOrigin(job Job) (err error) {
	if !r.Trainable() {
		return errWeightsOnly
	}
	if *r.options.WarmStart == 0 || r.origin != nil {
		return nil
	}
	model := learn.NewModel(r.Rows, len(r.Labels), true)
	if _, err = r.setInitial(model, r.options.Init); err == nil {
		r.origin, err = r.warmStart(model, job)
	}
	return err
}

// Event is a kind of step that [Run.SeekNext] can look for.
type Event string

// The events.
const (
	Mistake    Event = "mistake"
	Tie        Event = "tie"
	ZeroUpdate Event = "zero"
	CleanEpoch Event = "clean-epoch"
)

// Check refuses an event that does not exist.
func (e Event) Check() error {
	_, err := choice.Index("the event", e, []Event{Mistake, Tie, ZeroUpdate, CleanEpoch})
	return err
}

// SeekNext steps on until a step is of a kind: a mistake, one that a tie
// decided, one whose delta is zero, or the last of an epoch without mistakes. If
// none comes within that many epochs, it returns to where it began.
func (r *Run) SeekNext(event Event, epochs int, job Job) (found bool, err error) {
	if err := event.Check(); err != nil {
		return false, err
	}
	if !r.Trainable() {
		return false, errWeightsOnly
	}
	began, reach, examples := r.Steps(), r.reach, r.Train.Len()
	lastMistake := began
	var predicted learn.Output
	err = r.Walk(began+epochs*examples, job, func(s *learn.Step) bool {
		predicted = s.Task.Decode(0, predicted)
		if r.Train.Mistake(s.Example, predicted) {
			lastMistake = s.T
		}
		switch event {
		case Mistake:
			found = lastMistake == s.T
		case Tie:
			found = decidedByTie(s.Task, r.rule)
		case ZeroUpdate:
			found = !moves(s)
		case CleanEpoch:
			found = s.T%examples == 0 && s.T-lastMistake >= examples
		}
		return !found
	})
	if err != nil || found {
		return found, err
	}
	err = r.Seek(began, job)
	r.reach = max(reach, r.Steps())
	return false, err
}

func moves(s *learn.Step) bool { return s.Rate != 0 && s.Direction.SquaredNorm() > 0 }
