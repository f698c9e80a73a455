package lab

// This file shows steps that are still to come, and leaves no trace of having taken them.

import "errors"

var errSeenEnough = errors.New("seen enough")

// LookAhead shows each step up to last, or until show returns false. It then returns
// the run to where it was, and the curves do not grow.
func (r *Run) LookAhead(last int, job Job, show func(*Moment) bool) (err error) {
	began, reach := r.Steps(), r.reach
	defer r.Watch(r.Watch(false))
	var pace pacer
	for err == nil && r.Steps() < last {
		err = r.StepWith(func(m *Moment) error {
			if !show(m) || m.T == last {
				return errSeenEnough
			}
			return nil
		})
		if err == nil && pace.due() {
			err = job.Report(Progress{Phase: "seek", Done: r.Steps() - began, Total: last - began, Step: r.Steps(), Epoch: r.Epoch()})
		}
	}
	if errors.Is(err, errSeenEnough) {
		err = nil
	}
	err = errors.Join(err, r.Seek(began, nil))
	r.reach = reach
	return err
}
