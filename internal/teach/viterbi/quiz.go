package viterbi

import (
	"structlab/internal/tables"
	"structlab/internal/teach/homework"
)

// Quiz is an [Exercise] as the page gets it, which holds back the solution until it has been answered.
type Quiz struct {
	Scale      tables.Scale         `json:"scale"`
	Labels     []string             `json:"labels"`
	Tokens     []string             `json:"tokens"`
	Start      []tables.Logarithm   `json:"start,omitempty"`
	Transition [][]tables.Logarithm `json:"transition,omitempty"`
	End        []tables.Logarithm   `json:"end,omitempty"`
	Emission   [][]tables.Logarithm `json:"emission"`
	Positions  bool                 `json:"positions"`
	Cells      [][]tables.Logarithm `json:"cells"`
	Pointers   [][]int              `json:"pointers"`
	Path       []int                `json:"path"`
	Total      float64              `json:"total"`
}

// Quiz returns the exercise in a form that JSON can hold, impossible cells included.
func (e *Exercise) Quiz() Quiz {
	row := func(scores []float64) []tables.Logarithm {
		return homework.Each(scores, func(score float64) tables.Logarithm { return tables.Logarithm(score) })
	}
	return Quiz{
		Scale: e.Scale, Labels: e.Labels, Tokens: e.Tokens, Positions: e.Positions,
		Start: row(e.Start), Transition: homework.Each(e.Transition, row), End: row(e.End), Emission: homework.Each(e.Emission, row),
		Cells: homework.Each(e.Cells, row), Pointers: e.Pointers, Path: e.Path, Total: e.Total,
	}
}
