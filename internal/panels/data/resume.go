package data

import (
	"bytes"
	"encoding/json"
	"errors"

	"structlab/internal/lab"
)

// Resume opens a saved file. With no options, or those that it was saved with,
// the run goes on where it stopped. With others, a new run starts on its data.
func Resume(saved []byte, o lab.Options, job lab.Job) (*lab.Run, error) {
	run, err := lab.Open(saved, job)
	if err != nil || run.Tables != nil || sameOptions(o, lab.Options{}) || sameOptions(o, run.Options()) {
		return run, err
	}
	if !run.Trainable() {
		return nil, errors.New("this file holds weights only, so there is no data to train on with other settings: " +
			"open the whole run or a data file, or choose a task")
	}
	o.Task = run.Options().Task
	problem, err := lab.NewProblem(&o, run.Data, job)
	if err != nil {
		return nil, err
	}
	return lab.NewRun(problem, o, job)
}

func sameOptions(a, b lab.Options) bool {
	first, _ := json.Marshal(a) // both were decoded from JSON
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
