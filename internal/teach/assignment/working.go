package assignment

// This file works a step of a sheet from any weights and any labellings, with
// the rule's own code. The key is one such working, and a student's is another.

import (
	"math"
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/worksheet"
)

// searches are the kinds of box that hold a labelling. They index [labellings].
var searches = []worksheet.BoxKind{worksheet.Predicted, worksheet.Adjusted}

// labellings are ŷ⁰ and ŷ^a. The second is nil under a rule that has none.
type labellings [2]learn.Output

// A desk works the steps of one student's sheet.
type desk struct {
	*Student
	problem *lab.Problem
	rule    lab.RuleOptions
	model   *learn.Model
}

func newDesk(s *Student) *desk {
	p := s.sheet.Problem()
	return &desk{s, p, s.Exercise.Options.RuleOptions, learn.NewModel(p.Rows, len(p.Labels), false)}
}

// A start is a step, and the weights that it is worked from.
type start struct {
	step   int
	before homework.Table
}

// A working is a step worked out.
type working struct {
	start
	labellings labellings
	numbers    map[rules.Blank]float64
	// after is shrink × before + rate × direction, and gold is φ(y).
	shrink, rate           float64
	direction, gold, after homework.Table
}

// value returns the number that belongs in a box.
func (w working) value(b worksheet.Box) float64 {
	if b.Kind == worksheet.Number {
		return w.numbers[b.Blank]
	}
	return w.after[b.Row][b.Column]
}

func (w working) moves() bool { return w.rate != 0 && w.numbers[rules.NormBlank] > 0 }

func (d *desk) table(at func(i, column int) float64) homework.Table {
	return homework.Tabulate(len(d.sheet.Rows()), len(d.problem.Labels), at)
}

func (d *desk) tableOf(at func(row, column int) float64) homework.Table {
	return d.table(func(i, column int) float64 { return at(d.sheet.Rows()[i], column) })
}

func (d *desk) example(step int) int { return (step - 1) % d.problem.Train.Len() }

// bind returns the task for a start. It is valid until the next call.
func (d *desk) bind(from start) *chain.Task {
	for i, row := range d.sheet.Rows() {
		for column, x := range from.before[i] {
			d.model.Set(row, column, x)
		}
	}
	task := d.problem.Train.Task.(*chain.Task)
	task.Bind(d.example(from.step), d.model.Weights())
	return task
}

// slope returns the a of the ŷ^a that a kind of box holds.
func (d *desk) slope(kind worksheet.BoxKind) float64 {
	if kind == worksheet.Adjusted {
		return d.rule.Slope()
	}
	return 0
}

// premises take the place of what a step would find. Those that are left out are worked out.
type premises struct {
	labellings labellings
	// scores may have those of y and ŷ⁰.
	scores map[rules.Blank]float64
}

// presuming is a task that answers from premises where it can.
type presuming struct {
	*chain.Task
	premises
}

func (p presuming) Decode(a float64, _ learn.Output) learn.Output {
	y := p.labellings[worksheet.Predicted]
	if a != 0 {
		y = p.labellings[worksheet.Adjusted]
	}
	if y == nil {
		return p.Task.Decode(a, nil)
	}
	return y
}

func (p presuming) Score(y learn.Output) float64 {
	if x, given := p.scores[rules.GoldScoreBlank]; given && slices.Equal(y, p.Gold()) {
		return x
	}
	if x, given := p.scores[rules.PredictedScoreBlank]; given && slices.Equal(y, p.Decode(0, nil)) {
		return x
	}
	return p.Task.Score(y)
}

// work takes a step with a flaw. The zero flaw gets the rule right.
func (d *desk) work(from start, given premises, flaw slips.Flaw) working {
	task := presuming{d.bind(from), given}
	s := &learn.Step{
		T: from.step, Example: d.example(from.step), Task: task, Weights: d.model.Weights(), Shrink: 1, Direction: learn.NewDirection(task.Shape()),
	}
	o := slips.Work(d.problem, d.rule, flaw, s, lab.RuleOptions.Learner)
	goldScore := task.Score(task.Gold())
	return working{
		start: from, labellings: labellings{o.Predicted, o.Adjusted}, shrink: s.Shrink, rate: s.Rate,
		numbers: map[rules.Blank]float64{
			rules.GoldScoreBlank: goldScore, rules.PredictedScoreBlank: task.Score(o.Predicted), rules.LossBlank: o.Loss,
			rules.NormBlank: s.Direction.SquaredNorm(), rules.TauBlank: o.Tau,
			// A sheet asks for these two only where the loss is −ln P(y).
			rules.PartitionBlank: math.Exp(o.Loss + goldScore), rules.GoldChanceBlank: math.Exp(-o.Loss),
		},
		direction: d.tableOf(homework.Entries(s.Direction)),
		gold:      d.tableOf(homework.Entries(homework.Features(task, task.Gold()))),
		after:     d.tableOf(func(row, column int) float64 { return o.After(homework.Cell{Row: row, Column: column}) }),
	}
}

// key works every step correctly.
func (d *desk) key() (steps []working) {
	weights := d.Exercise.Weights
	for step := range d.Exercise.Steps {
		steps = append(steps, d.work(start{step + 1, weights}, premises{}, slips.Flaw{}))
		weights = steps[step].after
	}
	return steps
}
