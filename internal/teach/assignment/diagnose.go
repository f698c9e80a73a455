package assignment

// This file names the slips behind a step's lost marks, by making each on purpose.

import (
	"math"
	"slices"

	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/worksheet"
)

// The slips that only a sheet can show.
var (
	firstWeights = slips.Slip{ID: "first-weights", Text: "The step starts from the weights before step 1: it should start from those that the last step left."}
	goldCopied   = slips.Slip{ID: "gold-copied", Text: "The gold labelling stands for one that has to be searched for: with these weights, another does better."}
	changeOnly   = slips.Slip{ID: "change-only", Text: "The tables hold the changes: add each to the weight as it was."}
	negatedLoss  = slips.Slip{ID: "negated-loss", Text: "The loss has the wrong sign: check which term is subtracted."}
	noTaskLoss   = slips.Slip{ID: "no-task-loss", Text: "The task loss ℓ is left out of the loss."}
	scoreNoEnds  = slips.Slip{ID: "score-without-ends", Text: "A score leaves out the start or end weight: the first and last label have weights too."}
	plainNorm    = slips.Slip{ID: "unsquared-norm", Text: "That is the norm: τ needs its square, which is the sum of the squared differences."}
	roundedEarly = slips.Slip{ID: "rounded-early", Text: "Rounding too early: these numbers are close, but not close enough. " +
		"Keep three decimal places in every number on the way, such as a probability."}
	noUpdate = slips.Slip{ID: "no-update", Text: "The update is missing: write the new value of each weight that changes."}
)

// roughly is how far two decimal places in the terms of a sum can take it.
const roughly = 0.05

// diagnose gives each step its causes.
func (d *desk) diagnose(all marks) {
	likeliest := weigh(slices.Concat(homework.Each(all, d.clues)...))
	updates := slices.ContainsFunc(all, d.changesAWeight)
	for i, m := range all {
		if m.points == m.outOf || m.filler || len(m.text) == 0 {
			continue
		}
		if again := d.markFrom(m.script, start{m.key.step, d.Exercise.Weights}, m.key); again.points == again.outOf {
			all[i].causes = []slips.Slip{firstWeights}
			continue
		}
		for _, slip := range slices.Concat(likeliest[m.key.step], d.missized(m), d.misupdates(m, updates)) {
			if !slices.ContainsFunc(all[i].causes, func(other slips.Slip) bool { return other.ID == slip.ID }) {
				all[i].causes = append(all[i].causes, slip)
			}
		}
		if all[i].causes == nil && m.nearlyRight() {
			all[i].causes = []slips.Slip{roundedEarly}
		}
	}
}

// nearlyRight reports whether, on a sheet of long numbers, some miss and all misses are small.
func (m markedStep) nearlyRight() bool {
	var misses []float64
	for b, x := range m.values {
		if !m.earns(b) {
			misses = append(misses, math.Abs(x-m.update.value(b))/max(1, math.Abs(x)/10))
		}
	}
	for _, b := range m.weights {
		if m.text[b] == "" && !m.earns(b) && m.updated > 0 { // a change that was rounded to 0
			misses = append(misses, math.Abs(m.update.before[b.Row][b.Column]-m.update.value(b)))
		}
	}
	return m.calculator && misses != nil && slices.Max(misses) <= roughly
}

// flawed works the step from the student's labellings, once with each slip that can follow them.
func (d *desk) flawed(m markedStep, fits func(working) bool) []slips.Slip {
	var found []slips.Fit
	for _, flaw := range slips.All {
		if flaw.Misupdates(d.rule) && fits(d.work(m.right.start, premises{labellings: m.labellings}, flaw)) {
			found = append(found, slips.Fit{Slip: flaw.Slip})
		}
	}
	return slips.Best(found)
}

// missized names the slips behind a wrong norm or τ.
func (d *desk) missized(m markedStep) (causes []slips.Slip) {
	wrong := func(blank rules.Blank) (float64, bool) {
		x, written := m.numbers[blank]
		return x, written && !m.earned[blank]
	}
	if x, is := wrong(rules.NormBlank); is && m.agrees(x, math.Sqrt(m.own.numbers[rules.NormBlank])) {
		causes = append(causes, plainNorm)
	}
	if x, is := wrong(rules.TauBlank); is {
		causes = append(causes, d.flawed(m, func(w working) bool { return m.agrees(x, w.numbers[rules.TauBlank]) })...)
	}
	return causes
}

// misupdates is told whether any step on the sheet changes a weight.
func (d *desk) misupdates(m markedStep, updates bool) []slips.Slip {
	changed := slices.ContainsFunc(m.weights, func(b worksheet.Box) bool { return m.text[b] != "" })
	// Blank tables show a slip only in a step that is otherwise finished.
	if m.updated == 1 || m.leavesAll(m.own) || (!changed && len(m.numbers) < len(d.rule.Descriptor().Sheet.Blanks)) {
		return nil
	}
	if changed && m.holdsChanges(m.own) {
		return []slips.Slip{changeOnly}
	}
	causes := d.flawed(m, m.leavesAll)
	if !changed && (causes == nil || !updates) {
		return []slips.Slip{noUpdate}
	}
	return causes
}
