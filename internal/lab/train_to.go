package lab

import "time"

// TrainTo takes the steps up to target, and tells done of each epoch as it
// ends. After an error the steps taken are kept.
func (r *Run) TrainTo(target int, job Job, done func(EpochTime)) error {
	if err := r.checkTrainable(); err != nil {
		return err
	}
	examples := r.Train.Len()
	trip := journey{phase: "train", from: r.Steps(), to: target, job: job}
	for r.Steps() < target {
		began, aside := time.Now(), r.aside
		if err := r.advance(&trip, min(target, (r.Steps()/examples+1)*examples), nil); err != nil {
			return err
		}
		done(EpochTime{max(0, time.Since(began)-(r.aside-aside)).Seconds()})
	}
	return nil
}

// CheckEpochs checks a number of epochs to train for.
func CheckEpochs(epochs int) error { return checkEpochs("epochs", epochs) }
