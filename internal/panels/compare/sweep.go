package compare

// This file trains one rule with each of several values of a parameter.

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/userjson"
)

// Trials are the final losses of the run's rule over the values of one parameter.
type Trials struct {
	Conditions
	Parameter string  `json:"parameter"`
	Trials    []Trial `json:"trials"`
	// Current and Best index Trials. Best has the lowest held-out loss, or
	// training loss if nothing is held out, and is -1 if every trial failed.
	Current int `json:"current"`
	Best    int `json:"best"`
}

// Trial is one value of the parameter.
type Trial struct {
	Value float64 `json:"value"`
	// Failure says why there are no losses: the value is not allowed, or Diverged.
	Failure  string  `json:"failure,omitempty"`
	Diverged bool    `json:"diverged"`
	Train    *Spread `json:"train,omitempty"`
	Test     *Spread `json:"test,omitempty"`
}

// Sweep trains the run's rule afresh for each useful value of a numeric parameter.
func Sweep(run *lab.Run, parameter string, effort Effort, job lab.Job) (Trials, error) {
	t, err := newTrack(run, effort, "sweep", job)
	if err != nil {
		return Trials{}, err
	}
	values, current, err := valuesToTry(t.options.RuleOptions, parameter)
	if err != nil {
		return Trials{}, err
	}
	result := Trials{Conditions: t.Conditions, Parameter: parameter, Current: current}
	t.progress.Total = len(values) * effort.Seeds
	for i, value := range values {
		t.progress.Done = i * effort.Seeds
		trial := Trial{Value: value}
		if err := t.try(&trial, parameter); t.stopped != nil {
			return Trials{}, t.stopped
		} else if err != nil {
			trial.Failure, trial.Diverged = err.Error(), errors.Is(err, learn.ErrDiverged)
		}
		result.Trials = append(result.Trials, trial)
	}
	result.Best = best(result.Trials, current)
	return result, nil
}

func (t *track) try(trial *Trial, parameter string) (err error) {
	o := t.options
	var changed lab.RuleOptions
	if err := userjson.Decode(fmt.Appendf(nil, "{%q:%s}", parameter, strconv.FormatFloat(trial.Value, 'f', -1, 64)), &changed); err != nil {
		return err
	}
	if o.RuleOptions, err = changed.Over(o.RuleOptions); err != nil {
		return err
	}
	train, test := make([]float64, t.Seeds), make([]float64, t.Seeds)
	for k := range t.Seeds {
		run, err := t.start(o, k)
		if err != nil {
			return err
		}
		if train[k], test[k], err = t.measure(run, t.Epochs*len(t.train)); err != nil {
			return err
		}
		t.progress.Done++
	}
	trial.Train = new(spreadOf(train))
	if len(t.test) > 0 {
		trial.Test = new(spreadOf(test))
	}
	return nil
}

// valuesToTry returns the parameter's useful values and its present one, in order.
func valuesToTry(o lab.RuleOptions, id string) (values []float64, current int, err error) {
	rule, err := rules.Find(o.Rule)
	if err != nil {
		return nil, 0, err
	}
	// The JSON form is what names a parameter by its id.
	var byID map[string]any
	encoded, _ := json.Marshal(o) // resolved options are finite, so they encode
	_ = json.Unmarshal(encoded, &byID)
	present, numeric := byID[id].(float64)
	if !numeric {
		return nil, 0, fmt.Errorf("%s has no numeric parameter %q: choose another parameter or rule", rule.ID, id)
	}
	values = ladder(rule.Parameters[slices.IndexFunc(rule.Parameters, func(p rules.Parameter) bool { return p.ID == id })])
	current, listed := slices.BinarySearch(values, present)
	if !listed {
		values = slices.Insert(values, current, present)
	}
	return values, current, nil
}

// ladder returns values across a parameter's useful range: 1, 3, 10, 30 and so on, or nine evenly spaced.
func ladder(p rules.Parameter) (values []float64) {
	if !p.Log {
		for i := range 9 {
			values = append(values, p.Min+float64(i)*(p.Max-p.Min)/8)
		}
		return values
	}
	if p.Zero {
		values = []float64{0}
	}
	for exponent := -9; exponent <= 9; exponent++ {
		for _, digit := range []int{1, 3} {
			value, _ := strconv.ParseFloat(fmt.Sprintf("%de%d", digit, exponent), 64) // parsed, to be the number that a user would type
			if value >= p.Min && value <= p.Max {
				values = append(values, value)
			}
		}
	}
	return values
}

// best breaks a tie in favour of the value nearest the present one.
func best(trials []Trial, current int) int {
	const tie = 1e-12
	distance := func(i int) int { return max(i-current, current-i) }
	chosen, lowest := -1, 0.0
	for i, trial := range trials {
		judged := trial.Test
		if judged == nil {
			judged = trial.Train
		}
		if judged == nil {
			continue
		}
		if chosen < 0 || judged.Mean < lowest*(1-tie) || (judged.Mean <= lowest*(1+tie) && distance(i) < distance(chosen)) {
			chosen, lowest = i, judged.Mean
		}
	}
	return chosen
}
