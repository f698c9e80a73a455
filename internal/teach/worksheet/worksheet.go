// Package worksheet prints a few steps to work by hand, and their answer key, as
// HTML. It tries many small examples and weights, to find some with easy numbers.
package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"math"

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
	// Data with more than maxLabels labels, or maxTokens tokens in a sentence, is cut into excerpts.
	maxLabels, maxTokens = 4, 5
	// Rounding could overturn a lead that is smaller than closeCall.
	closeCall = 0.05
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
	if err := checkSheet(o, kind, steps); err != nil {
		return nil, err
	}
	source, err := newSource(o, data, job)
	if err != nil {
		return nil, err
	}
	seed, values := *source.run.Options().Seed, []float64{-2, -1, -1, 0, 0, 0, 1, 1, 2}
	if listsAll(source.run.Rule().Descriptor()) {
		values = []float64{-1, 0, 0, 1} // larger ones leave few probabilities worth writing down
	}
	var best *Worksheet
	// Given weights keep the run's own order, unless nothing would move in it.
	for attempt := 0; attempt < attempts && (best == nil || (best.faults() > 0 && o.Init == nil)); attempt++ {
		sheet, err := source.draw(random.New(seed, sheetStream, uint64(attempt)), steps, attempt, values)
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
	best.seed, best.flags = seed, source.describe(steps)
	return best, best.checkSize()
}

func checkSheet(o lab.Options, kind *structure.Kind, steps int) error {
	switch err := cmp.Or(homework.CheckByHand(o.Rule), homework.CheckKind(kind)); {
	case err != nil:
		return err
	case steps < 1 || steps > MaxSteps:
		return fmt.Errorf("a worksheet has 1 to %d steps, not %d", MaxSteps, steps)
	case homework.ValueOr(o.WarmStart, 0) > 0:
		return errors.New("a warm start leaves weights too long to work with by hand, so a worksheet starts from small ones instead: leave out warmStart")
	}
	return nil
}

// listsAll reports whether a rule is worked by listing every labelling with its probability.
func listsAll(rule *rules.Rule) bool { return rule.Reports == rules.Marginals }

// draw makes one candidate sheet, whose initial weights are picked from values.
func (s *source) draw(dice *random.Source, steps, order int, values []float64) (*Worksheet, error) {
	o := s.run.Options()
	sequences, labels := s.examples(dice, steps, order), o.Labels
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
	sheet, run, err := begin(small, sequences)
	if err != nil {
		return nil, err
	}
	if sheet.excerpts = !s.small; o.Init == nil {
		err = sheet.setWeights(run, func(int, int) float64 { return values[dice.IntN(len(values))] })
	}
	return sheet, cmp.Or(err, sheet.work(run, steps))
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

// Exact reports whether every weight on the way has at most two decimal places.
func (w *Worksheet) Exact() bool {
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
	exact, unclipped := w.Exact(), false
	if !exact && !listsAll(w.rule) {
		faults += 3
	}
	for _, s := range w.steps {
		unclipped = unclipped || (s.moves && !s.clipped)
		if !exact && s.lead < closeCall && !listsAll(w.rule) {
			faults += 5
		}
	}
	if !unclipped || !w.steps[0].moves {
		faults++
	}
	return faults
}
