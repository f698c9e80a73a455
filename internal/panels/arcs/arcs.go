// Package arcs works out the numbers behind the figure of a dependency tree: the
// score of every possible arc, and the trees that a step compares.
package arcs

import (
	"structlab/core/learn"
	"structlab/core/tree"
	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// Grid has every arc of a sentence under one set of weights. Entry [h][i] is the arc from
// the head h to the word i + 1. Head 0 is the root, and a word's arc to itself is empty.
type Grid [][]Arc

// Arc is one way to give a word a head.
type Arc struct {
	// Score is the sum of the terms.
	Score float64 `json:"score"`
	Terms []Term  `json:"terms,omitempty"`
	// Chance is the arc's marginal under a rule that has those, or its share of the step's samples.
	Chance float64 `json:"chance,omitempty"`
}

// Term is the weight of one of an arc's features.
type Term struct {
	Feature string  `json:"feature"`
	Weight  float64 `json:"weight"`
}

// Step goes with the frame of the same step.
type Step struct {
	Words []tree.Word `json:"words"`
	// Trees has each word's head, for the roles that one answer plays.
	Trees map[rules.Role]learn.Output `json:"trees"`
	// Before is under the weights before the step, and After under those that it leaves.
	Before Grid `json:"before"`
	After  Grid `json:"after"`
}

// Parse is a typed sentence. Its labels are its heads as text.
type Parse struct {
	step.Tagged
	Words []tree.Word  `json:"words"`
	Heads learn.Output `json:"heads"`
	Grid  Grid         `json:"grid"`
}

func check(run *lab.Run) error {
	if run.Kind.Shows(structure.ArcsView) {
		return nil
	}
	return run.Kind.Refuse("so it has no arcs")
}

// Draw returns the run's step, and leaves the run where it is. It is empty for a run of weights only.
func Draw(run *lab.Run, job lab.Job) (s Step, err error) {
	if err := check(run); err != nil || !run.Trainable() {
		return s, err
	}
	err = run.Explain(job, func(m *lab.Moment) error {
		task := m.Task.(*tree.Task)
		s.Words, s.Trees = task.Words(), map[rules.Role]learn.Output{}
		for _, role := range lab.SingleRoles {
			if y := m.Output(role); y != nil {
				s.Trees[role] = y
			}
		}
		marginals := m.Reports == rules.Marginals
		s.Before = gridOf(run.Problem, task, m.Weights, marginals)
		m.Afterwards(func(after learn.Weights) { s.After = gridOf(run.Problem, task, after, marginals) })
		if m.Reports != rules.Samples {
			return nil
		}
		return m.Redraw(func(y learn.Output, _ learn.Weights) {
			for i, head := range y {
				s.Before[head][i].Chance += 1 / float64(len(m.SampleCosts))
			}
		})
	})
	return s, err
}

// Try parses a typed sentence with the run's final weights.
func Try(run *lab.Run, sentence string) (p Parse, err error) {
	if err := check(run); err != nil {
		return p, err
	}
	if p.Tagged, err = step.Tag(run, sentence); err != nil || len(p.Tokens) == 0 {
		return p, err
	}
	split, err := run.Sentence(p.Tokens)
	if err != nil {
		return p, err
	}
	task := split.Task.(*tree.Task)
	p.Heads = split.Predict(0, run.Final(), nil)
	p.Words, p.Grid = task.Words(), gridOf(run.Problem, task, run.Final(), run.Rule().Descriptor().Reports == rules.Marginals)
	return p, nil
}

// gridOf needs the task to be bound to the weights w.
func gridOf(p *lab.Problem, task *tree.Task, w learn.Weights, marginals bool) Grid {
	grid := make(Grid, len(task.Words())+1)
	for head := range grid {
		grid[head] = make([]Arc, len(task.Words()))
		for i := range grid[head] {
			arc := &grid[head][i]
			arc.Score = task.ArcScore(head, i+1)
			for _, row := range task.ArcRows(head, i+1) {
				arc.Terms = append(arc.Terms, Term{p.Name(int(row), 0).Feature, w.At(int(row), 0)})
			}
		}
	}
	if marginals {
		task.Marginals(func(head, word int, probability float64) { grid[head][word-1].Chance = probability })
	}
	return grid
}
