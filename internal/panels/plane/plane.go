// Package plane works out the shapes of the figure for points in a plane: each
// label's arrow and region, and what a rule adds to them.
package plane

import (
	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

const (
	// swingScenes lie between the weights before a step and those after it.
	swingScenes = 23
	// More sampled boundaries than mostSamples would be one smear.
	mostSamples = 40
)

// Step goes with the frame of the same step, whose example indexes Points.
type Step struct {
	Points []datasets.Point `json:"points"`
	// Edge bounds both coordinates, on either side of 0.
	Edge float64 `json:"edge"`
	// Labels has the label of each role that one answer plays.
	Labels map[rules.Role]int `json:"labels"`
	Before State              `json:"before"`
	After  State              `json:"after"`
	// Swing is evenly spaced from Before to After, without them and without shades. It is empty if nothing moves.
	Swing []Scene `json:"swing"`
	// Pulls has for each label the multiple of the point that is added to its arrow. A rule that samples has none.
	Pulls []float64 `json:"pulls,omitempty"`
	// Samples are the first that the rule drew.
	Samples []Sample `json:"samples,omitempty"`
}

// State is a scene with each label's score for the step's point, and its probability under a rule that has those.
type State struct {
	Scene
	Scores  []float64 `json:"scores"`
	Chances []float64 `json:"chances,omitempty"`
}

// Sample is the boundaries under one draw of noise, and the label that they give the step's point.
type Sample struct {
	Boundaries []Vector `json:"boundaries"`
	Label      int      `json:"label"`
}

func check(run *lab.Run) error {
	if run.Kind.Shows(structure.PlaneView) {
		return nil
	}
	return run.Kind.Refuse("so it has no plane to draw")
}

// Draw returns the run's step, and leaves the run where it is. A run of weights only has just Before.
func Draw(run *lab.Run, job lab.Job) (s Step, err error) {
	if err := check(run); err != nil {
		return s, err
	}
	if s.Edge = datasets.PlaneEdge; !run.Trainable() {
		s.Before.Scene = sceneFor(run.Rule().Descriptor(), run.Final())
		return s, nil
	}
	if s.Points, err = datasets.PointsOf(run.Train.Sequences); err != nil {
		return s, err
	}
	err = run.Explain(job, s.explain)
	return s, err
}

func (s *Step) explain(m *lab.Moment) error {
	rule := m.Rule.Descriptor()
	s.Labels = map[rules.Role]int{}
	for _, role := range lab.SingleRoles {
		if y := m.Output(role); y != nil {
			s.Labels[role] = y[0]
		}
	}
	s.Before = stateOf(m, m.Weights)
	m.Afterwards(func(after learn.Weights) { s.After = stateOf(m, after) })
	if from, to := arrows(s.Before.Arrows), arrows(s.After.Arrows); from != to {
		for i := range swingScenes {
			var between arrows
			for label := range between {
				between[label] = from[label].toward(to[label], float64(i+1)/(swingScenes+1))
			}
			s.Swing = append(s.Swing, between.scene(hasMargin(rule)))
		}
	}
	if m.Reports != rules.Samples {
		s.Pulls = pulls(m, s.Points[m.Example])
		return nil
	}
	return m.Redraw(func(y learn.Output, noisy learn.Weights) {
		if len(s.Samples) < mostSamples {
			s.Samples = append(s.Samples, Sample{arrowsOf(noisy).boundaries(), y[0]})
		}
	})
}

// pulls reads each multiple from the coordinate that is further from 0.
func pulls(m *lab.Moment, p datasets.Point) []float64 {
	row, value := 0, p.X
	if p.Y*p.Y > p.X*p.X {
		row, value = 1, p.Y
	}
	multiples := make([]float64, len(arrows{}))
	for label := range multiples {
		if value != 0 {
			multiples[label] = m.Delta(row, label)/value + 0
		}
	}
	return multiples
}

// stateOf needs the moment's task to be bound to the weights w.
func stateOf(m *lab.Moment, w learn.Weights) State {
	s := State{Scene: sceneFor(m.Rule.Descriptor(), w)}
	for label := range s.Arrows {
		s.Scores = append(s.Scores, m.Task.Score(learn.Output{label}))
	}
	if m.Reports == rules.Marginals {
		logZ := m.Task.(learn.Probabilistic).AddResidual(m.Scratch())
		for _, score := range s.Scores {
			s.Chances = append(s.Chances, kernel.Exp(min(0, score-logZ)))
		}
	}
	return s
}

func sceneFor(rule *rules.Rule, w learn.Weights) Scene {
	s := arrowsOf(w).scene(hasMargin(rule))
	if rule.Reports == rules.Marginals {
		s.Shades = arrowsOf(w).shades()
	}
	return s
}

// hasMargin reports whether a rule goes on moving until a right answer leads by 1.
func hasMargin(rule *rules.Rule) bool {
	return rule.Surrogate == rules.HingeLoss || rule.Surrogate == rules.RampLoss
}
