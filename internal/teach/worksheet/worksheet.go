// Package worksheet prints a few steps to work by hand, and their answer key, as
// HTML. It tries many small examples and weights, to find some with easy numbers.
package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/numeric/random"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
)

const (
	// MaxSteps bounds the steps of a worksheet.
	MaxSteps = 20
	// maxAttributes bounds the attributes of one token.
	maxAttributes = 4
	// attempts is how many sheets are drawn in search of one without faults.
	attempts    = 300
	sheetStream = 0x7368656574
)

// Worksheet is a few steps that can be worked by hand, with their answers.
type Worksheet struct {
	seed uint64
	// flags are the options that it was drawn with, as a reader would type them.
	flags   string
	options lab.Options
	rule    *rules.Rule
	problem *lab.Problem
	// rows are the weight rows that the steps use, and initial their values.
	rows    []int
	initial homework.Table
	steps   []workedStep
	// excerpts says that the examples are cut from longer ones, or have only some of the labels.
	excerpts bool
}

// New draws a sheet from a task or from data. The seed picks the
// examples and, unless the options give them, small initial weights.
func New(o lab.Options, kind *structure.Kind, data lab.Data, steps int, job lab.Job) (*Worksheet, error) {
	if err := cmp.Or(homework.CheckByHand(o.Rule), homework.CheckKind(kind), checkSheet(o, steps)); err != nil {
		return nil, err
	}
	source, err := newSource(o, data, job)
	if err != nil {
		return nil, err
	}
	var best *Worksheet
	// Given weights keep the run's own order, unless nothing would move in it.
	for attempt := 0; attempt < attempts && (best == nil || (best.faults() > 0 && o.Init == nil)); attempt++ {
		sheet, err := source.draw(steps, attempt)
		if err := cmp.Or(err, job.Report(lab.Progress{Phase: "worksheet", Done: attempt, Total: attempts})); err != nil {
			return nil, err
		}
		if sheet.moves() > 0 && (best == nil || sheet.faults() < best.faults()) {
			best = sheet
		}
	}
	if best == nil {
		return nil, errors.New("no step of this sheet would change a weight: leave out init, ask for more steps, or give data with more than one label")
	}
	best.flags = source.describe(steps)
	return best, best.checkSize()
}

func checkSheet(o lab.Options, steps int) error {
	switch {
	case steps < 1 || steps > MaxSteps:
		return fmt.Errorf("a worksheet has 1 to %d steps, not %d", MaxSteps, steps)
	case homework.ValueOr(o.WarmStart, 0) > 0:
		return errors.New("a warm start leaves weights too long to work with by hand, so a worksheet starts from small ones instead: leave out warmStart")
	}
	return nil
}

// listsAll reports whether a rule is worked by listing every labelling with its probability.
func listsAll(rule *rules.Rule) bool { return rule.Reports == rules.Marginals }

// draw makes one candidate sheet.
func (s *source) draw(steps, attempt int) (*Worksheet, error) {
	o := s.run.Options()
	dice := random.New(*o.Seed, sheetStream, uint64(attempt))
	sequences, labels := s.examples(dice, steps, attempt), o.Labels
	if !s.small {
		labels = labelsOf(o.Labels, sequences)
	}
	small := lab.Options{
		RuleOptions: o.RuleOptions, Features: o.Features, Template: o.Template, Transitions: o.Transitions, Labels: labels,
		Init: o.Init, Shuffle: new(false), Average: new(false), WarmStart: new(0),
	}
	if o.Slope() != 0 {
		small.Loss, small.Costs = o.Loss, costsAmong(o.Costs, labels)
	}
	p, err := lab.NewProblem(&small, lab.Data{Data: datasets.Data{Train: sequences}}, nil)
	if err != nil {
		return nil, err
	}
	run, err := lab.NewRun(p, small, nil)
	if err != nil {
		return nil, err
	}
	sheet := &Worksheet{seed: *o.Seed, options: run.Options(), rule: o.Descriptor(), problem: p, excerpts: !s.small}
	if sheet.rows, err = rowsInUse(p); err == nil && o.Init == nil {
		err = sheet.drawWeights(run, dice)
	}
	sheet.initial = sheet.table(run.Current().At)
	for ; err == nil && steps > 0; steps-- {
		err = run.StepWith(sheet.record)
	}
	return sheet, err
}

func rowsInUse(p *lab.Problem) (rows []int, err error) {
	used := map[int]bool{}
	for i := range p.Train.Len() {
		for token := range p.Train.Size(i) {
			if attributes, _ := homework.ChainOf(p).Token(i, token); len(attributes) > maxAttributes {
				return nil, fmt.Errorf("a token has %d attributes, and at most %d can be added up by hand: choose the features word, or a task of words",
					len(attributes), maxAttributes)
			}
			for row := range homework.AttributesOf(p, i, token) {
				used[row] = true
			}
		}
	}
	for row := range p.Rows {
		if used[row] || (row >= p.Attributes() && p.Uses(row)) {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func (w *Worksheet) drawWeights(run *lab.Run, dice *random.Source) error {
	values := []float64{-2, -1, -1, 0, 0, 0, 1, 1, 2}
	if listsAll(w.rule) {
		values = []float64{-1, 0, 0, 1} // larger ones leave few probabilities worth writing down
	}
	for _, row := range w.rows {
		for column := range run.Labels {
			if err := run.Edit(run.Name(row, column), values[dice.IntN(len(values))]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *Worksheet) moves() (count int) {
	for _, s := range w.steps {
		if s.moves {
			count++
		}
	}
	return count
}

// checkSize refuses scores that nobody would add up, or take the exponential of, by hand.
func (w *Worksheet) checkSize() error {
	limit := 10_000.0
	if listsAll(w.rule) {
		limit = 30
	}
	for _, s := range w.steps {
		for _, p := range s.paths {
			if !(math.Abs(p.score) <= limit) {
				return fmt.Errorf("step %d has a score of %.3g, too large to work with by hand: take a smaller eta or initial weights, or fewer steps", s.T, p.score)
			}
		}
	}
	return nil
}

// exact reports whether every weight on the way has at most two decimal places.
func (w *Worksheet) exact() bool {
	for _, s := range w.steps {
		for _, row := range s.after {
			for _, x := range row {
				if math.Abs(math.Remainder(x, 0.01)) > 1e-9 {
					return false
				}
			}
		}
	}
	return true
}

// faults weighs what makes a sheet dull or unfair.
func (w *Worksheet) faults() (faults int) {
	faults = 4 * max(0, min(len(w.steps), 2+len(w.steps)/4)-w.moves())
	exact, unclipped := w.exact(), false
	if !exact && !listsAll(w.rule) {
		faults += 3
	}
	for _, s := range w.steps {
		unclipped = unclipped || (s.moves && !s.clipped)
		if !exact && s.closeCall {
			faults += 5
		}
	}
	if !unclipped || !w.steps[0].moves {
		faults++
	}
	return faults
}
