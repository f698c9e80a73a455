package weights

import (
	"errors"

	"structlab/core/learn"
	"structlab/internal/lab"
)

// SeekClean moves the run to the end of the first epoch without mistakes that
// ends after step from, or to step to if none has by then. It goes back to the
// start of the epoch in hand, so that stopping and starting loses no count.
func SeekClean(run *lab.Run, from, to int, job lab.Job) (found bool, err error) {
	if !run.Trainable() {
		return false, errors.New("this file holds weights only, so it cannot be trained: open the whole run")
	}
	examples := run.Train.Len()
	if from < 0 || to/examples <= from/examples {
		return false, run.Seek(to, job)
	}
	if err := run.Seek(from-from%examples, job); err != nil {
		return false, err
	}
	clean := true
	var predicted learn.Output
	err = run.Walk(to, job, func(s *learn.Step) bool {
		if clean {
			predicted = s.Task.Decode(0, predicted)
			clean = !run.Train.Mistake(s.Example, predicted)
		}
		if s.T%examples == 0 {
			found, clean = clean, true
		}
		return !found
	})
	return found, err
}
