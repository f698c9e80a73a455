package data

import (
	"bytes"
	"encoding/json"
	"errors"

	"structlab/internal/lab"
)

// Resume opens a saved file. With no options, or those that it was saved with,
// the run goes on where it stopped. With others, a new run starts on its data,
// or on other generated examples if the options ask for those.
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
	data := run.Data
	if run.Task != nil && run.Task.Generated && !sameOptions(layout(o), layout(run.Options())) {
		if data, err = lab.LoadData(&o, lab.Files{}); err != nil {
			return nil, err
		}
	}
	problem, err := lab.NewProblem(&o, data, job)
	if err != nil {
		return nil, err
	}
	return lab.NewRun(problem, o, job)
}

// layout has the options that say which examples a generated task has.
func layout(o lab.Options) (l lab.Options) {
	l.Size, l.Noise, l.DataSeed, l.Preset, l.Points = o.Size, o.Noise, o.DataSeed, o.Preset, o.Points
	return l
}

func sameOptions(a, b lab.Options) bool {
	first, _ := json.Marshal(a) // both were decoded from JSON
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
