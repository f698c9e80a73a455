package compare

// This file trains every rule on the same data in the same order, and measures
// each as it goes.

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
)

// racePoints is how many times a lane is measured after its start.
const racePoints = 24

// Results are the rules' curves on the same data in the same order.
type Results struct {
	Conditions
	Lanes []Lane `json:"lanes"`
}

// Lane is one rule's curves. Its steps count those of its warm start.
type Lane struct {
	Parameters lab.RuleOptions `json:"parameters"`
	// Failure says why the lane has no curves: the rule refused the loss, or Diverged.
	Failure  string `json:"failure,omitempty"`
	Diverged bool   `json:"diverged"`
	// The first WarmSteps are taken by WarmRule.
	WarmSteps int      `json:"warmSteps"`
	WarmRule  string   `json:"warmRule,omitempty"`
	Steps     []int    `json:"steps"`
	Train     []Spread `json:"train"`
	// Test is empty without held-out data.
	Test []Spread `json:"test"`
}

// Race trains every rule afresh, and then the baseline, if the structure has words to count.
// A warm start uses up part of a rule's epochs, but always leaves it one.
func Race(run *lab.Run, effort Effort, job lab.Job) (Results, error) {
	t, err := newTrack(run, effort, "race", job)
	if err != nil {
		return Results{}, err
	}
	results := Results{Conditions: t.Conditions}
	entrants := rules.All
	if run.Kind.LabelsWords() {
		entrants = rules.WithBaseline()
	}
	t.progress.Total = len(entrants) * effort.Seeds * racePoints
	for i, rule := range entrants {
		t.progress.Done = i * effort.Seeds * racePoints
		lane := Lane{Parameters: lab.RuleOptions{Rule: rule.ID}, Steps: []int{}, Train: []Spread{}, Test: []Spread{}}
		err := t.race(&lane, run.Problem)
		if t.stopped != nil {
			return Results{}, t.stopped
		}
		if err != nil {
			lane.Failure, lane.Diverged = err.Error(), errors.Is(err, learn.ErrDiverged)
		}
		results.Lanes = append(results.Lanes, lane)
	}
	return results, nil
}

// heat is one run of a rule, under one seed: its losses at each step that is measured.
type heat struct {
	steps       []int
	train, test []float64
}

// race fills in a lane that names its rule. The defaults are tuned on the whole data, as that rule sees it.
func (t *track) race(lane *Lane, whole *lab.Problem) (err error) {
	o := t.options
	if lane.Parameters.Rule != o.Rule {
		o.RuleOptions, o.WarmStart, o.WarmRule = lane.Parameters, nil, nil
	}
	if err := t.suit(&o); err != nil {
		return err
	}
	if whole.Counts != t.problem.Counts {
		whole = t.problem
	}
	if lane.Parameters, err = parametersFor(whole, t.options.RuleOptions, o.Rule); err != nil {
		return err
	}
	o.RuleOptions = lane.Parameters
	heats := make([]heat, t.Seeds)
	for k := range heats {
		if heats[k], err = t.runHeat(lane, o, k); err != nil {
			return err
		}
	}
	lane.Steps = heats[0].steps
	train, test := make([]float64, t.Seeds), make([]float64, t.Seeds)
	for i := range lane.Steps {
		for k, h := range heats {
			train[k], test[k] = h.train[i], h.test[i]
		}
		lane.Train = append(lane.Train, spreadOf(train))
		if len(t.test) > 0 {
			lane.Test = append(lane.Test, spreadOf(test))
		}
	}
	return nil
}

func (t *track) runHeat(lane *Lane, o lab.Options, k int) (heat, error) {
	run, err := t.start(o, k)
	if err != nil {
		return heat{}, err
	}
	o = run.Options()
	lane.WarmSteps = *o.WarmStart * len(t.train)
	// A run's step 0 comes after its warm start, so a second run repeats the warm start to measure it.
	var warming *lab.Run
	if lane.WarmSteps > 0 {
		lane.WarmRule = o.WarmRule.Rule
		o.RuleOptions, o.WarmStart, o.Average = *o.WarmRule, new(0), new(true)
		if warming, err = t.start(o, k); err != nil {
			return heat{}, err
		}
	}
	h := heat{steps: t.marks(lane.WarmSteps)}
	done := t.progress.Done
	for i, step := range h.steps {
		t.progress.Done = done + (i+1)*racePoints/len(h.steps)
		runner, own := run, step-lane.WarmSteps
		if own < 0 {
			runner, own = warming, step
		}
		train, test, err := t.measure(runner, own)
		if err != nil {
			return heat{}, err
		}
		h.train, h.test = append(h.train, train), append(h.test, test)
	}
	return h, nil
}

// marks returns the steps at which to measure: closer early on, when the loss falls fastest.
func (t *track) marks(warmSteps int) []int {
	last := max(t.Epochs*len(t.train), warmSteps+len(t.train))
	steps := []int{warmSteps}
	for i := range racePoints + 1 {
		steps = append(steps, last*i*(i+racePoints)/(2*racePoints*racePoints))
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}
