package worksheet

// This file draws the sheets of a class. They are marked by a program, so no
// tie and no rounding may decide an answer, and no two may be the same.

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/numeric/random"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
)

// mostAttempts bounds the search for a fair sheet. After the usual attempts, any fair one will do.
const mostAttempts = 20 * attempts

// A Dealer draws different sheets from the same data and options.
type Dealer struct {
	source *source
	steps  int
	dealt  map[string]bool
}

// NewDealer refuses what [New] refuses, and initial weights.
func NewDealer(o lab.Options, kind *structure.Kind, data lab.Data, steps int, job lab.Job) (*Dealer, error) {
	if o.Init != nil {
		return nil, errors.New("each student's sheet starts from weights of its own, which is what makes the sheets differ: leave out init")
	}
	if err := checkSheet(o, kind, steps); err != nil {
		return nil, err
	}
	source, err := newSource(o, data, job)
	return &Dealer{source, steps, map[string]bool{}}, err
}

// Options returns the resolved options of the run that the sheets are drawn from.
func (d *Dealer) Options() lab.Options { return d.source.run.Options() }

// Flags spells the options as a sheet prints them.
func (d *Dealer) Flags() string { return d.source.describe(d.steps) }

// Deal draws a fair sheet that it has not dealt before. Only the seed decides
// which, unless that sheet is taken.
func (d *Dealer) Deal(seed uint64) (*Worksheet, error) {
	var best *Worksheet
	var refusal error
	fewest, effort := math.Inf(1), tuningEffort
	for attempt := 0; fewest > 0 && (attempt < attempts || (best == nil && attempt < mostAttempts)); attempt++ {
		dice, values := random.New(seed, sheetStream, uint64(attempt)), d.weightsToDraw(attempt)
		sheet, err := d.source.draw(dice, d.steps, 1+dice.IntN(1<<20), values)
		if err != nil {
			return nil, err
		}
		tuner := newTuner(sheet)
		if effort > 0 {
			if err := sheet.restart(tuner.tune(dice, values, effort)); err != nil {
				return nil, err
			}
			effort -= tuner.scored
		}
		// Marks are comparable only if everyone has about as many updates to work out.
		faults := float64(sheet.faults()) + tuner.cost(sheet.initial)
		switch why := d.refuse(sheet); {
		case why == nil && faults < fewest:
			best, fewest = sheet, faults
		case why != nil && (refusal == nil || errors.Is(refusal, errTies)):
			refusal = why // some sheets always tie, so any other cause says more
		}
	}
	if best == nil {
		return nil, refusal
	}
	d.dealt[best.Fingerprint()] = true
	return best, nil
}

// restart works the sheet again from other first weights.
func (w *Worksheet) restart(weights homework.Table) error {
	run, err := lab.NewRun(w.problem, w.options, nil)
	if err != nil {
		return err
	}
	steps := len(w.steps)
	w.steps = nil
	return cmp.Or(w.setWeights(run, func(i, column int) float64 { return weights[i][column] }), w.work(run, steps))
}

// weightsToDraw widens as attempts fail, since larger weights tie less often.
func (d *Dealer) weightsToDraw(attempt int) (values []float64) {
	unit, count := 1.0, min(3+attempt/attempts, 9)
	switch rule := d.Options().Descriptor(); {
	case listsAll(rule):
		count = min(1+attempt/attempts, 2)
	case rule.Toward != rules.Gold:
		// It moves only where the loss overturns a lead, and whole leads are mostly too long, or tie.
		if unit = 0.5; attempt >= mostAttempts/4 {
			unit = 0.1
		}
	}
	for x := -count; x <= count; x++ {
		values = append(values, unit*float64(x))
	}
	return values
}

var errTies = errors.New("every sheet that was tried has a tie that would decide an answer, or no step that changes a weight: " +
	"ask for fewer steps, leave the rule's parameters out, or give data with more than one label")

func (d *Dealer) refuse(w *Worksheet) error {
	exact := w.Exact()
	switch {
	case w.moves() == 0 || slices.ContainsFunc(w.steps, func(s workedStep) bool { return s.lead < 1e-6 || (!exact && s.lead < closeCall) }):
		return errTies
	case !exact && w.largestChange() < closeCall:
		return errors.New("the weights would move too little to tell a right answer from a rounded one: take a larger step size")
	case d.dealt[w.Fingerprint()]:
		return errors.New("these options give too few different sheets for this class: give more data, or keep the transitions")
	}
	return w.checkSize()
}

func (w *Worksheet) largestChange() (largest float64) {
	for _, s := range w.steps {
		for _, x := range slices.Concat(s.delta...) {
			largest = max(largest, math.Abs(x))
		}
	}
	return largest
}
