package tracecheck

// This file lists the differences between one line of a student's trace and the
// step as it should be.

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

// Difference is one value of a step that is not as it should be.
type Difference struct {
	// Field is the trace's field, and Weight names an entry of delta or weights.
	Field    string `json:"field"`
	Weight   string `json:"weight,omitempty"`
	Expected string `json:"expected"`
	Found    string `json:"found"`
}

const noSuchWeight = "no such weight"

func (d Difference) String() string {
	place := d.Field
	if d.Weight != "" {
		place += " of " + d.Weight
	}
	return place + ": expected " + d.Expected + ", found " + d.Found
}

// A comparison gathers the differences between an outcome and a line.
type comparison struct {
	problem     *lab.Problem
	trace       *Trace
	differences []Difference
}

// compare lists the differences in the order in which a step is worked.
func compare(p *lab.Problem, rule lab.RuleOptions, trace *Trace, want slips.Outcome) []Difference {
	c, got := comparison{problem: p, trace: trace}, trace.lines[want.T-1]
	if got.T != nil && got.T.Value != float64(want.T) {
		c.differ("t", "", strconv.Itoa(want.T), precise(got.T.Value))
	}
	train, i := p.Train, want.Example
	c.list("tokens", train.Tokens(i), got.Tokens)
	c.list("gold", train.Names(i, train.Gold(i)), got.Gold)
	c.list("predicted", train.Names(i, want.Predicted), got.Predicted)
	c.list("adjusted", train.Names(i, want.Adjusted), got.Adjusted)
	c.number("taskLoss", want.TaskLoss, got.TaskLoss, 1)
	c.number("loss", want.Loss, got.Loss, 1)
	if rule.Descriptor().Reports == rules.Tau {
		c.number("tau", want.Tau, got.Tau, want.Tau)
	}
	c.weights("delta", want.Delta, *got.Delta)
	if got.Weights != nil {
		after := map[homework.Cell]float64{}
		for at := range homework.Cells(p) {
			if value := want.After(at); value != 0 {
				after[at] = value
			}
		}
		c.weights("weights", after, *got.Weights)
	}
	return c.differences
}

func (c *comparison) differ(field, weight, expected, found string) {
	c.differences = append(c.differences, Difference{field, weight, expected, found})
}

func (c *comparison) list(field string, want, got []string) {
	if want == nil || got == nil || slices.Equal(want, got) {
		return
	}
	from := 0
	if max(len(want), len(got)) > maxListed {
		for from < min(len(want), len(got)) && want[from] == got[from] {
			from++
		}
	}
	c.differ(field, "", listFrom(want, from), listFrom(got, from))
}

// maxListed is the most labels or tokens shown. A longer list is shown from its first difference.
const maxListed = 6

func listFrom(items []string, from int) string {
	text := cmp.Or(strings.Join(items[from:min(len(items), from+maxListed)], " "), "nothing")
	if from > 0 {
		text = "(from token " + strconv.Itoa(from+1) + ") " + text
	}
	if from+maxListed < len(items) {
		text += " …"
	}
	return text
}

func precise(x float64) string { return strconv.FormatFloat(x+0, 'g', 7, 64) }

func (c *comparison) number(field string, want float64, got *homework.Written, scale float64) {
	if got != nil && !got.Agrees(want, scale, c.trace.rounded(field)) {
		c.differ(field, "", precise(want), precise(got.Value))
	}
}

func (c *comparison) weights(field string, want map[homework.Cell]float64, got writtenWeights) {
	found, unknown := c.locate(got)
	for _, name := range unknown {
		c.differ(field, homework.Spell(name), noSuchWeight, precise(got[name].Value))
	}
	scale := 0.0
	for at, value := range want {
		scale = max(scale, math.Abs(value))
		if _, listed := found[at]; !listed {
			found[at] = homework.Written{Places: c.trace.places[field]}
		}
	}
	rounded := c.trace.rounded(field)
	maps.DeleteFunc(found, func(at homework.Cell, number homework.Written) bool { return number.Agrees(want[at], scale, rounded) })
	for _, at := range slices.SortedFunc(maps.Keys(found), homework.CompareCells) {
		c.differ(field, homework.Spell(c.problem.Name(at.Row, at.Column)), precise(want[at]), precise(found[at].Value))
	}
}

// locate places a student's weights, and lists those that are not 0 and that the model lacks.
func (c *comparison) locate(got writtenWeights) (found map[homework.Cell]homework.Written, unknown []lab.WeightName) {
	found = make(map[homework.Cell]homework.Written, len(got))
	for name, number := range got {
		if row, column, err := c.problem.Locate(name); err == nil {
			found[homework.Cell{Row: row, Column: column}] = number
		} else if number.Value != 0 {
			unknown = append(unknown, name)
		}
	}
	slices.SortFunc(unknown, func(a, b lab.WeightName) int { return strings.Compare(homework.Spell(a), homework.Spell(b)) })
	return found, unknown
}

func differsIn(differences []Difference, field string) bool {
	return slices.ContainsFunc(differences, func(d Difference) bool { return d.Field == field })
}
