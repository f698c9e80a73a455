package quiz

// This file asks for the values of a few weights after the step.

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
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

// typedWeights are a student's answers to a weight question.
type typedWeights struct {
	cells   []AskedCell
	numbers []homework.Typed
	scale   float64
}

// marks says which numbers agree with the given values.
func (t typedWeights) marks(value func(homework.Cell) float64) (right []bool, all bool) {
	for i, c := range t.cells {
		right = append(right, t.numbers[i].Near(value(c.cell)).Agrees(value(c.cell), cmp.Or(t.scale, 1), true))
	}
	return right, !slices.Contains(right, false)
}

var changeOnly = slips.Slip{ID: "change-only", Text: "Those are the changes: add each to the weight as it was."}

func markWeights(p *lab.Problem, m *lab.Moment, values []string) (f Feedback, err error) {
	typed := typedWeights{cells: askWeights(p, m).Cells, numbers: make([]homework.Typed, len(values))}
	if len(values) != len(typed.cells) {
		return f, errStale
	}
	for i, c := range typed.cells {
		typed.scale, f.Values = max(typed.scale, math.Abs(m.Delta(c.cell.Row, c.cell.Column))), append(f.Values, m.After(c.cell.Row, c.cell.Column))
		if typed.numbers[i] = (homework.Typed{Written: homework.Written{Value: c.Before}}); strings.TrimSpace(values[i]) != "" {
			if typed.numbers[i], err = homework.ReadTyped(values[i]); err != nil {
				return f, err
			}
		}
	}
	if f.Right, f.Correct = typed.marks(func(c homework.Cell) float64 { return m.After(c.Row, c.Column) }); !f.Correct {
		f.Causes = misupdates(p, m, typed, values)
	}
	return f, nil
}

// misupdates names the wrong ways to update that give the typed weights.
func misupdates(p *lab.Problem, m *lab.Moment, typed typedWeights, values []string) []slips.Slip {
	var fits []slips.Fit
	scratch := learn.NewDirection(m.Task.Shape())
	for _, sl := range slips.All {
		// The question shows the labellings, so the only slip of decoding left is to use the wrong one.
		if !sl.Fits(m.Rule) || (sl.Misdecodes() && sl.Slip != slips.Plain.Slip) {
			continue
		}
		if _, all := typed.marks(redo(p, m, sl, scratch).After); all {
			fits = append(fits, slips.Fit{Slip: sl.Slip})
		}
	}
	for i, text := range values {
		if strings.TrimSpace(text) == "" {
			typed.numbers[i] = homework.Typed{}
		}
	}
	if _, all := typed.marks(func(c homework.Cell) float64 { return m.Delta(c.Row, c.Column) }); all {
		fits = append(fits, slips.Fit{Slip: changeOnly})
	}
	return slips.Best(fits)
}
