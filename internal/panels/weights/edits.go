// Package weights lets a user set a weight, follow one through a run, and stop
// the run at an epoch without mistakes.
package weights

import (
	"errors"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/lab/counts"
	"structlab/internal/panels/step"
)

// Reading is one weight as the screen explains it.
type Reading struct {
	// Before is its value before the last step, which is the one that Set changes.
	Before float64 `json:"before"`
	// After and Averaged are its values after that step.
	After    float64 `json:"after"`
	Averaged float64 `json:"averaged"`
	// Fraction is how Before comes from the counts, under a rule that counts.
	Fraction *counts.Fraction `json:"fraction,omitempty"`
}

// Read returns a weight's values around the last step.
func Read(run *lab.Run, weight lab.WeightName, job lab.Job) (Reading, error) {
	row, column, err := run.Locate(weight)
	if err != nil {
		return Reading{}, err
	}
	r := Reading{After: run.Current().At(row, column), Averaged: run.Final().At(row, column)}
	if r.Before, r.Fraction = r.After, run.Fraction(row, column); !run.Trainable() {
		return r, nil
	}
	err = run.Before(job, func() error {
		r.Before, r.Fraction = run.Current().At(row, column), run.Fraction(row, column)
		return nil
	})
	return r, err
}

// Set gives a weight a value before the last step, and takes that step again.
// If the step then fails, the run is put back as it was.
func Set(run *lab.Run, weight lab.WeightName, value float64, job lab.Job) error {
	if !run.Trainable() {
		return errors.New("this file holds weights only, so there is no run to keep an edit in: open the whole run")
	}
	recipe, edited := run.Recipe(), false
	err := run.Before(job, func() error {
		err := run.Edit(weight, value)
		edited = err == nil
		return err
	})
	if err != nil && edited {
		return errors.Join(err, run.Restore(recipe, nil))
	}
	return err
}

// Remove replays the run to the same step as though an edit had never been made.
func Remove(run *lab.Run, edit step.Edit, job lab.Job) error {
	same := func(c lab.Change) bool { return c.Weight != nil && c.After == edit.After && *c.Weight == edit.Weight }
	recipe := run.Recipe()
	if !slices.ContainsFunc(recipe.Changes, same) {
		return errors.New("the run has no such edit: it may have been removed already")
	}
	recipe.Changes = slices.DeleteFunc(recipe.Changes, same)
	return run.Restore(recipe, job)
}
