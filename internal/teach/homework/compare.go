package homework

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/rules"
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
func compare(p *lab.Problem, rule lab.RuleOptions, trace *Trace, want outcome) []Difference {
	c, got := comparison{problem: p, trace: trace}, trace.lines[want.t-1]
	if got.T != nil && got.T.value != float64(want.t) {
		c.differ("t", "", strconv.Itoa(want.t), precise(got.T.value))
	}
	train, i := p.Train, want.example
	c.list("tokens", train.Tokens(i), got.Tokens)
	c.list("gold", train.Names(i, train.Gold(i)), got.Gold)
	c.list("predicted", train.Names(i, want.predicted), got.Predicted)
	c.list("adjusted", train.Names(i, want.adjusted), got.Adjusted)
	c.number("taskLoss", want.taskLoss, got.TaskLoss, 1)
	c.number("loss", want.loss, got.Loss, 1)
	if rule.Descriptor().Reports == rules.Tau {
		c.number("tau", want.tau, got.Tau, want.tau)
	}
	c.weights("delta", want.delta, *got.Delta)
	if got.Weights != nil {
		after := map[cell]float64{}
		for at := range cells(p) {
			if value := want.after(at); value != 0 {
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

func (c *comparison) number(field string, want float64, got *written, scale float64) {
	if got != nil && !got.agrees(want, scale, c.trace.rounded(field)) {
		c.differ(field, "", precise(want), precise(got.value))
	}
}

func (c *comparison) weights(field string, want map[cell]float64, got writtenWeights) {
	found, unknown := c.locate(got)
	for _, name := range unknown {
		c.differ(field, spell(name), noSuchWeight, precise(got[name].value))
	}
	scale := 0.0
	for at, value := range want {
		scale = max(scale, math.Abs(value))
		if _, listed := found[at]; !listed {
			found[at] = written{places: c.trace.places[field]}
		}
	}
	rounded := c.trace.rounded(field)
	maps.DeleteFunc(found, func(at cell, number written) bool { return number.agrees(want[at], scale, rounded) })
	for _, at := range slices.SortedFunc(maps.Keys(found), compareCells) {
		c.differ(field, spell(c.problem.Name(at.row, at.column)), precise(want[at]), precise(found[at].value))
	}
}

func compareCells(a, b cell) int { return cmp.Or(a.row-b.row, a.column-b.column) }

// locate places a student's weights, and lists those that are not 0 and that the model lacks.
func (c *comparison) locate(got writtenWeights) (found map[cell]written, unknown []lab.WeightName) {
	found = make(map[cell]written, len(got))
	for name, number := range got {
		if row, column, err := c.problem.Locate(name); err == nil {
			found[cell{row, column}] = number
		} else if number.value != 0 {
			unknown = append(unknown, name)
		}
	}
	slices.SortFunc(unknown, func(a, b lab.WeightName) int { return strings.Compare(spell(a), spell(b)) })
	return found, unknown
}

func differsIn(differences []Difference, field string) bool {
	return slices.ContainsFunc(differences, func(d Difference) bool { return d.Field == field })
}
