package step

// This file says what goes with the thing that a user points at. Weights and
// answers are related through the features, for any structure. A chain also has
// the nodes and links of its trellis, which are in parts.go.

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/panels/answers"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// mostRelatives bounds a list of weights, of which the page shows far fewer.
const mostRelatives = 2000

// Target is something that can be pointed at. One of the fields before Meaning is set.
type Target struct {
	Weight *lab.WeightName `json:"weight,omitempty"`
	Part   *Part           `json:"part,omitempty"`
	// An answer is named by its Dot in the plot, by its Role in the step, or as an Output that has a dot.
	Output []int      `json:"output,omitempty"`
	Dot    *int       `json:"dot,omitempty"`
	Role   rules.Role `json:"role,omitempty"`
	// Meaning is that of a symbol, for the page to show.
	Meaning string `json:"meaning,omitempty"`
}

// Relatives are what lights up.
type Relatives struct {
	Weights []lab.WeightName `json:"weights"`
	Parts   []LitPart        `json:"parts"`
	Dots    []int            `json:"dots"`
	// Roles are those of the step's answers that are the target, or that use it.
	Roles []rules.Role `json:"roles"`
	// Answer is set if the target is one.
	Answer *Answer `json:"answer,omitempty"`
}

// Answer is an answer in full.
type Answer struct {
	Dot     int     `json:"dot"`
	Output  []int   `json:"output"`
	Spelled string  `json:"spelled"`
	Cost    float64 `json:"cost"`
	// Is names the first role that it plays in the step, if any.
	Is rules.Role `json:"is,omitempty"`
	// Before is under the weights before the step, and After under those after it.
	Before Sum `json:"before"`
	After  Sum `json:"after"`
}

// Sum is an answer's score, and the terms that add up to it.
type Sum struct {
	Terms []float64 `json:"terms"`
	Score float64   `json:"score"`
	// Path is nil unless the structure has a trellis. The terms are then the numbers along it.
	Path *Path `json:"path,omitempty"`
}

// Relate returns the relatives of a target in the step that the page shows through a viewport.
func Relate(run *lab.Run, target Target, v Viewport, job lab.Job) (r Relatives, err error) {
	err = run.Explain(job, func(m *lab.Moment) error {
		s := &step{Moment: m, problem: run.Problem, taken: run.Steps() > 0}
		list := answers.NewList(run.Problem, m)
		pieces, piecewise := run.Structure.(structure.Piecewise)
		switch {
		case target.Weight != nil:
			return s.relateWeight(&r, list, *target.Weight, v)
		case target.Part != nil && piecewise:
			s.relatePiece(&r, list, pieces.PieceRows(target.Part.At, target.Part.Label), *target.Part)
		case target.Part != nil:
			s.relatePart(&r, list, *target.Part, v)
		case target.Dot != nil && *target.Dot >= 0 && *target.Dot < len(list.Outputs):
			s.relateAnswer(&r, list, list.Outputs[*target.Dot], v)
		case list.Find(target.Output) >= 0:
			s.relateAnswer(&r, list, target.Output, v)
		case m.Output(target.Role) != nil:
			s.relateAnswer(&r, list, m.Output(target.Role), v)
		}
		return nil
	})
	return r, err
}

func (s *step) relateWeight(r *Relatives, list *answers.List, name lab.WeightName, v Viewport) error {
	row, column, err := s.problem.Locate(name)
	if err != nil {
		return err
	}
	r.Weights, r.Parts = []lab.WeightName{s.problem.Name(row, column)}, s.partsUsing(row, column, v)
	s.relateUsers(r, list, func(y learn.Output) bool {
		features := s.Scratch()
		s.Task.AddFeatures(features, 1, y)
		return features.Row(row) != nil && features.Row(row)[column] != 0
	})
	return nil
}

func (s *step) relatePiece(r *Relatives, list *answers.List, rows []int32, p Part) {
	if rows == nil {
		return
	}
	for _, row := range rows {
		r.Weights = append(r.Weights, s.problem.Name(int(row), 0))
	}
	s.relateUsers(r, list, func(y learn.Output) bool { return y[p.At] == p.Label })
}

// relateUsers lights the answers that pass a test, unless that is all of them, which would say nothing.
func (s *step) relateUsers(r *Relatives, list *answers.List, uses func(learn.Output) bool) {
	for dot, y := range list.Outputs {
		if uses(y) {
			r.Dots = append(r.Dots, dot)
		}
	}
	if len(r.Dots) == len(list.Outputs) {
		r.Dots = nil
	}
	for _, role := range lab.SingleRoles {
		if y := s.Output(role); y != nil && uses(y) {
			r.Roles = append(r.Roles, role)
		}
	}
}

func (s *step) relateAnswer(r *Relatives, list *answers.List, y learn.Output, v Viewport) {
	a := &Answer{Dot: list.Find(y), Output: slices.Clone(y), Spelled: s.spell(y), Cost: s.Task.Loss(y), Before: s.sum(y, s.Weights, v)}
	s.Afterwards(func(after learn.Weights) { a.After = s.sum(y, after, v) })
	if r.Roles = s.rolesOf(y); len(r.Roles) > 0 {
		a.Is = r.Roles[0]
	}
	s.eachUse(y, func(row, column int, _ float64) {
		if len(r.Weights) < mostRelatives {
			r.Weights = append(r.Weights, s.problem.Name(row, column))
		}
	})
	r.Answer, r.Parts = a, s.partsAlong(y, v)
}

// sum needs the task to be bound to the weights w.
func (s *step) sum(y learn.Output, w learn.Weights, v Viewport) Sum {
	sum := Sum{Score: s.Task.Score(y)}
	window, ok := s.window(v)
	if !ok {
		s.eachUse(y, func(row, column int, feature float64) { sum.Terms = append(sum.Terms, feature*w.At(row, column)) })
		return sum
	}
	sum.Path = new(window.path("", y))
	for i, label := range sum.Path.Labels {
		sum.Terms = append(sum.Terms, sum.Path.Links[i], window.Emission(window.from+i, label))
	}
	sum.Terms = append(sum.Terms, sum.Path.Links[len(sum.Path.Labels)])
	return sum
}
