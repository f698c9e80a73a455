package quiz

// This file asks for the values of a few weights after the step.

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
)

const (
	// A question asks for up to quizChanges weights that move, and quizDecoys that do not.
	quizChanges, quizDecoys = 6, 2
	// Features are counted by eye in up to countableTokens tokens.
	countableTokens = 12
)

// WeightQuestion asks for some weights as the step leaves them.
type WeightQuestion struct {
	Rule lab.RuleOptions `json:"rule"`
	// Update is the rule's formula.
	Update rules.Line `json:"update"`
	// Sentence has the labellings to count features in. Without it, the cells give the counts.
	Sentence *lab.Trace `json:"sentence,omitempty"`
	// Loss and Norm, the squared one, are given for passive-aggressive's τ.
	Loss  float64     `json:"loss"`
	Norm  float64     `json:"norm"`
	Cells []AskedCell `json:"cells"`
}

// AskedCell is one weight of a question.
type AskedCell struct {
	lab.WeightName
	Before float64 `json:"before"`
	// Uses are the tokens that have an emission's attribute.
	Uses []Use `json:"uses,omitempty"`
	// Toward and Away are the counts that the rule adds and subtracts, where
	// they cannot be read off the sentence. Probit has only Away, its E[γℓ].
	Toward *float64 `json:"toward,omitempty"`
	Away   *float64 `json:"away,omitempty"`

	cell homework.Cell
}

// Use is an attribute's value at a token.
type Use struct {
	Token int     `json:"token"`
	Value float64 `json:"value"`
}

func askWeights(p *lab.Problem, m *lab.Moment) WeightQuestion {
	q := WeightQuestion{Rule: m.Rule, Update: m.Rule.Descriptor().Symbols(m.Rule), Loss: m.Loss, Norm: m.Direction.SquaredNorm()}
	sampled, toward := m.Reports == rules.Samples, m.Toward
	if toward == nil {
		toward = m.Gold
	}
	if p.Kind.Labelled && len(m.Gold) <= countableTokens && !sampled {
		q.Sentence = new(p.Summary(m))
	}
	added, direction := homework.Entries(homework.Features(m.Task, toward)), homework.Entries(m.Direction)
	for _, c := range cellsToAsk(p, m) {
		asked := AskedCell{WeightName: p.Name(c.Row, c.Column), Before: m.Weights.At(c.Row, c.Column), cell: c}
		count := added(c.Row, c.Column)
		switch {
		case sampled:
			count = 0
		case q.Sentence == nil:
			asked.Toward = &count
		default:
			asked.Uses = usesOf(p, m.Example, c.Row)
		}
		if q.Sentence == nil || m.Away == nil {
			asked.Away = new(count - direction(c.Row, c.Column))
		}
		q.Cells = append(q.Cells, asked)
	}
	return q
}

func usesOf(p *lab.Problem, example, row int) (uses []Use) {
	for token := range p.Train.Size(example) {
		for attribute, value := range homework.AttributesOf(p, example, token) {
			if attribute == row {
				uses = append(uses, Use{token, value})
			}
		}
	}
	return uses
}

// cellsToAsk picks the largest changes, of emissions and of edges, and some weights that cancel.
func cellsToAsk(p *lab.Problem, m *lab.Moment) []homework.Cell {
	involved := map[homework.Cell]bool{}
	for _, d := range []*learn.Direction{m.Direction, homework.Features(m.Task, m.Gold), homework.Features(m.Task, m.Predicted)} {
		for _, row := range d.Rows() {
			for column, x := range d.Row(int(row)) {
				if x != 0 {
					involved[homework.Cell{Row: int(row), Column: column}] = true
				}
			}
		}
	}
	size := func(c homework.Cell) float64 { return math.Abs(m.Delta(c.Row, c.Column)) }
	var emissions, edges, still []homework.Cell
	for _, c := range slices.SortedFunc(maps.Keys(involved), func(a, b homework.Cell) int {
		return cmp.Or(cmp.Compare(size(b), size(a)), homework.CompareCells(a, b))
	}) {
		switch {
		case size(c) == 0:
			still = append(still, c)
		case c.Row < p.Attributes():
			emissions = append(emissions, c)
		default:
			edges = append(edges, c)
		}
	}
	first := func(cells []homework.Cell, count int) []homework.Cell { return cells[:min(len(cells), count)] }
	edges = first(edges, max(quizChanges/2, quizChanges-len(emissions)))
	moved := slices.Concat(first(emissions, quizChanges-len(edges)), edges)
	// The number of rows must not give away that nothing moves.
	return slices.SortedFunc(slices.Values(slices.Concat(moved, first(still, quizChanges+quizDecoys-len(moved)))), homework.CompareCells)
}
