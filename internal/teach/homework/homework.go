// Package homework is what the exercises have in common: which runs they can be
// set on, and how they read a step's weights, scores and written numbers.
//
// The exercises themselves are in the packages quiz, worksheet, examples and
// tracecheck, and the mistakes that they recognise are in slips.
package homework

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// CheckRule refuses a rule whose steps a student cannot reproduce. An unknown
// id passes, and is reported when the run is made.
func CheckRule(id string) error {
	switch rule, _ := rules.Find(id); {
	case rule == nil || rule.Sheet != nil || rule.Counts:
		return nil
	case rule.Reports == rules.Samples:
		return fmt.Errorf("%s is random: its updates depend on sampled noise, which nobody can reproduce "+
			"by hand or in a program of their own. Choose another rule", id)
	}
	return fmt.Errorf("no homework can be set on %s: choose another rule", id)
}

// CheckByHand also refuses a rule that the quiz and the worksheet have no questions on.
func CheckByHand(id string) error {
	if rule, _ := rules.Find(id); rule != nil && rule.Counts {
		return ErrCounts
	}
	return CheckRule(id)
}

// ErrCounts refuses a quiz or a worksheet on a rule that counts.
var ErrCounts = errors.New("the quiz and the worksheet ask how a step moves the weights, and the HMM only counts: " +
	"choose another rule, or take the lesson on counting and smoothing")

// CheckKind refuses a structure that no homework is set on. The others are chains.
func CheckKind(kind *structure.Kind) error {
	if kind.Shows(structure.HomeworkView) {
		return nil
	}
	return kind.Refuse("and homework is set on sequences of labels: choose another task")
}

// ChainOf returns a problem that is known to be a chain as one.
func ChainOf(p *lab.Problem) structure.Chain { return p.Structure.(structure.Chain) }

// A Cell is the place of one weight.
type Cell struct{ Row, Column int }

// Spell writes a weight's name for a reader.
func Spell(name lab.WeightName) string {
	switch name.Kind {
	case structure.Emission:
		return name.Feature + " × " + name.Label
	case structure.Transition:
		return name.Feature + " → " + name.Label
	}
	return string(name.Kind) + " " + name.Label
}

// Decimal writes x to at most that many places, with a proper minus sign.
func Decimal(x float64, places int) string {
	text := strconv.FormatFloat(math.Abs(x), 'f', places, 64)
	text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	if x < 0 && text != "0" {
		return "−" + text
	}
	return text
}

// ValueOr reads an option that may be nil.
func ValueOr[T any](option *T, otherwise T) T {
	if option == nil {
		return otherwise
	}
	return *option
}

// CompareCells orders cells by row, and then by column.
func CompareCells(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

// Cells visits every weight of a problem.
func Cells(p *lab.Problem) func(yield func(Cell) bool) {
	return func(yield func(Cell) bool) {
		for i := range p.Rows * len(p.Labels) {
			if !yield(Cell{i / len(p.Labels), i % len(p.Labels)}) {
				return
			}
		}
	}
}

// AttributesOf visits the row and the value of each attribute of a training token.
func AttributesOf(p *lab.Problem, example, token int) func(yield func(int, float64) bool) {
	return func(yield func(int, float64) bool) {
		rows, values := ChainOf(p).Token(example, token)
		for k, row := range rows {
			value := 1.0
			if values != nil {
				value = values[k]
			}
			if !yield(int(row), value) {
				return
			}
		}
	}
}

// Features returns φ(y) for the bound example.
func Features(task learn.Task, y learn.Output) *learn.Direction {
	d := learn.NewDirection(task.Shape())
	task.AddFeatures(d, 1, y)
	return d
}

// Entries reads a direction as a whole matrix.
func Entries(d *learn.Direction) func(row, column int) float64 {
	return func(row, column int) float64 {
		if values := d.Row(row); values != nil {
			return values[column]
		}
		return 0
	}
}

// A Table is rows of numbers.
type Table [][]float64

// Tabulate fills a table from a function.
func Tabulate(rows, columns int, at func(row, column int) float64) Table {
	t := make(Table, rows)
	for row := range t {
		t[row] = make([]float64, columns)
		for column := range columns {
			t[row][column] = at(row, column)
		}
	}
	return t
}

// Each converts every item of a list.
func Each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
