package assignment

// This file names the slips behind a step's lost marks, by making each on purpose.

import (
	"math"
	"slices"

	"structlab/internal/rules"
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
)

func (d *desk) diagnose(m markedStep) (causes []slips.Slip) {
	if m.points == m.outOf || m.filler || len(m.text) == 0 {
		return nil
	}
	if again := d.markFrom(m.script, start{m.key.step, d.Exercise.Weights}, m.key); again.points == again.outOf {
		return []slips.Slip{firstWeights}
	}
	for _, slip := range slices.Concat(d.misdecodings(m), d.miscalculations(m), d.misupdates(m)) {
		if !slices.ContainsFunc(causes, func(other slips.Slip) bool { return other.ID == slip.ID }) {
			causes = append(causes, slip)
		}
	}
	return causes
}

// misdecodings gives the likeliest slip for each wrong labelling.
func (d *desk) misdecodings(m markedStep) (causes []slips.Slip) {
	task := d.bind(m.right.start)
	for _, kind := range searches {
		y := m.labellings[kind]
		if y == nil || m.found[kind] {
			continue
		}
		i := slices.IndexFunc(slips.All, func(flaw slips.Flaw) bool {
			return flaw.Misdecodes() && slices.Equal(y, flaw.Search(d.problem, task, d.slope(kind)))
		})
		if i >= 0 {
			causes = append(causes, slips.All[i].Slip)
		} else if slices.Equal(y, task.Gold()) {
			causes = append(causes, goldCopied)
		}
	}
	return causes
}

// flawed works the step from the student's labellings, once with each slip that can follow them.
func (d *desk) flawed(m markedStep, fits func(working) bool) []slips.Slip {
	var found []slips.Fit
	for _, flaw := range slips.All {
		if flaw.Fits(d.rule) && (!flaw.Misdecodes() || flaw.Slip == slips.Plain.Slip) &&
			fits(d.work(m.right.start, premises{labellings: m.labellings}, flaw)) {
			found = append(found, slips.Fit{Slip: flaw.Slip})
		}
	}
	return slips.Best(found)
}

func (d *desk) miscalculations(m markedStep) (causes []slips.Slip) {
	own := d.work(m.right.start, premises{labellings: m.labellings}, slips.Flaw{})
	for _, blank := range d.rule.Descriptor().Sheet.Blanks {
		x, written := m.numbers[blank]
		expected := own.numbers[blank]
		if !written || m.earned[blank] || m.agrees(x, expected) {
			continue
		}
		task, y := d.bind(own.start), own.labellings[worksheet.Predicted]
		if blank == rules.GoldScoreBlank {
			y = task.Gold()
		}
		first, last := task.Start(y[0]), task.End(y[len(y)-1])
		switch adjusted := own.labellings[worksheet.Adjusted]; {
		case (blank == rules.GoldScoreBlank || blank == rules.PredictedScoreBlank) &&
			(m.agrees(x, expected-first-last) || m.agrees(x, expected-last)):
			causes = append(causes, scoreNoEnds)
		case blank == rules.NormBlank && m.agrees(x, math.Sqrt(expected)):
			causes = append(causes, plainNorm)
		case blank == rules.LossBlank && m.agrees(x, -expected):
			causes = append(causes, negatedLoss)
		case blank == rules.LossBlank && d.rule.Slope() == 1 && m.agrees(x, expected-task.Loss(adjusted)):
			causes = append(causes, noTaskLoss)
		case blank == rules.TauBlank:
			causes = append(causes, d.flawed(m, func(w working) bool { return m.agrees(x, w.numbers[blank]) })...)
		}
	}
	return causes
}

func (d *desk) misupdates(m markedStep) []slips.Slip {
	own := d.work(m.right.start, premises{labellings: m.labellings}, slips.Flaw{})
	changed := slices.ContainsFunc(m.weights, func(b worksheet.Box) bool { return m.text[b] != "" })
	// Blank tables show a slip only in a step that is otherwise finished.
	if m.updated == 1 || m.leavesAll(own) || (!changed && len(m.numbers) < len(m.earned)) {
		return nil
	}
	if changed && m.holdsChanges(own) {
		return []slips.Slip{changeOnly}
	}
	return d.flawed(m, m.leavesAll)
}
