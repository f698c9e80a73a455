package plane

// This file trains two rules to the end on the same points, with one point and
// without it, to show how far that point drags each.

import (
	"cmp"
	"slices"

	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// The points are trained on again at every move of a drag, so a longer plan is cut to mostEpochs.
const mostEpochs = 30

// EndsRequest may bring Points, as in the option, to use in place of the run's.
// Without is the index of the point to leave out.
type EndsRequest struct {
	Points  string `json:"points,omitempty"`
	Without *int   `json:"without,omitempty"`
}

// Ends has the run's own rule first, and then the ramp or, if that is the run's, the default rule.
type Ends struct {
	Points []datasets.Point `json:"points"`
	Edge   float64          `json:"edge"`
	Epochs int              `json:"epochs"`
	Rules  []End            `json:"rules"`
}

// End is where a rule's final weights lie.
type End struct {
	Rule string `json:"rule"`
	With Fit    `json:"with"`
	// Without is nil unless a point was left out.
	Without *Fit `json:"without,omitempty"`
}

// Fit is trained weights, with the training points that they get wrong, and the held-out ones and their share.
type Fit struct {
	Scene
	Wrong   []int            `json:"wrong"`
	Missed  []datasets.Point `json:"missed"`
	HeldOut float64          `json:"heldOut"`
}

// Finish trains fresh runs, and leaves this one alone.
func Finish(run *lab.Run, request EndsRequest, job lab.Job) (e Ends, err error) {
	if err := check(run); err != nil {
		return e, err
	}
	if !run.Trainable() {
		return e, sandbox.ErrNoData
	}
	own, data := run.Options(), run.Data
	own.RuleOptions = run.Rule()
	if request.Points != "" {
		own.Points = request.Points
		if data, err = lab.LoadData(&own, lab.Files{}); err != nil {
			return e, err
		}
	}
	e.Edge, e.Epochs = datasets.PlaneEdge, min(max(1, *own.Epochs), mostEpochs)
	if e.Points, err = datasets.PointsOf(data.Train); err != nil {
		return e, err
	}
	other := own
	other.RuleOptions, other.WarmStart, other.WarmRule = lab.RuleOptions{Rule: contrastTo(own.Descriptor())}, nil, nil
	for _, o := range []lab.Options{own, other} {
		end := End{Rule: o.Rule}
		var withoutErr error
		end.With, err = fit(o, data, e.Epochs, job)
		if i := request.Without; i != nil && *i >= 0 && *i < len(data.Train) {
			// At the origin a point moves nothing, and the others keep their turns, so any difference is its own doing.
			fewer := data
			fewer.Train, end.Without = slices.Clone(data.Train), &Fit{}
			fewer.Train[*i] = datasets.Point{}.Sequence()
			*end.Without, withoutErr = fit(o, fewer, e.Epochs, job)
		}
		if err := cmp.Or(err, withoutErr); err != nil {
			return e, err
		}
		e.Rules = append(e.Rules, end)
	}
	return e, nil
}

func contrastTo(own *rules.Rule) string {
	for _, rule := range rules.All {
		if rule.Surrogate == rules.RampLoss && rule != own {
			return rule.ID
		}
	}
	return rules.Default()
}

func fit(o lab.Options, data lab.Data, epochs int, job lab.Job) (f Fit, err error) {
	problem, err := lab.NewProblem(&o, data, job)
	if err != nil {
		return f, err
	}
	run, err := lab.NewRun(problem, o, job)
	if err == nil {
		err = run.Walk(epochs*run.Train.Len(), job, nil)
	}
	if err != nil {
		return f, err
	}
	f.Scene = sceneFor(run.Rule().Descriptor(), run.Final())
	wrongIn := func(split *lab.Split) []int {
		return slices.DeleteFunc(structure.Upto[int](split.Len()), func(i int) bool {
			return !split.Mistake(i, split.Predict(i, run.Final(), nil))
		})
	}
	f.Wrong = wrongIn(run.Train)
	f.Missed, err = datasets.PointsOf(structure.Pick(run.Test.Sequences, wrongIn(run.Test)))
	f.HeldOut = float64(len(f.Missed)) / float64(max(1, run.Test.Len()))
	return f, err
}
