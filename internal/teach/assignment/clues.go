package assignment

// This file weighs the slips that chance can imitate. A short labelling or a small
// number often fits one by accident, so the whole sheet has a say.

import (
	"slices"

	"structlab/internal/rules"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/worksheet"
)

// A habit is a slip that a student would make wherever it can be made.
type habit struct {
	slips.Slip
	// adjustedOnly is for a student who does search for ŷ⁰.
	adjustedOnly bool
}

// A clue says whether a habit gives one answer. A labelling goes by its first box.
type clue struct {
	habit
	answer       worksheet.Box
	gives, wrong bool
}

// weigh returns, by step, the likeliest slip behind each wrong answer. It must
// explain more wrong answers on the sheet than there are answers that it would not give.
func weigh(clues []clue) map[int][]slips.Slip {
	support := map[habit]int{}
	for _, c := range clues {
		if !c.gives {
			support[c.habit]--
		} else if c.wrong {
			support[c.habit]++
		}
	}
	clues = slices.DeleteFunc(clues, func(c clue) bool { return !c.gives || !c.wrong || support[c.habit] <= 0 })
	slices.SortStableFunc(clues, func(a, b clue) int { return support[b.habit] - support[a.habit] })
	causes, explained := map[int][]slips.Slip{}, map[worksheet.Box]bool{}
	for _, c := range clues {
		if !explained[c.answer] {
			causes[c.answer.Step], explained[c.answer] = append(causes[c.answer.Step], c.Slip), true
		}
	}
	return causes
}

func (d *desk) clues(m markedStep) []clue {
	if m.filler {
		return nil
	}
	return append(d.labellingClues(m), d.numberClues(m)...)
}

func (d *desk) labellingClues(m markedStep) (clues []clue) {
	task := d.bind(m.right.start)
	for _, kind := range searches {
		y, answer := m.labellings[kind], worksheet.Box{Step: m.key.step, Kind: kind}
		if y == nil {
			continue
		}
		add := func(h habit, gives []int) {
			clues = append(clues, clue{h, answer, slices.Equal(y, gives), !m.found[kind]})
		}
		if add(habit{Slip: goldCopied}, task.Gold()); kind == worksheet.Adjusted {
			add(habit{goldCopied, true}, task.Gold())
			add(habit{slips.Plain.Slip, true}, m.labellings[worksheet.Predicted])
		}
		// Every order of ties is accepted, and the flaws of one slip search alike.
		tried := map[slips.Slip]bool{slips.TieOrder: true, slips.Plain.Slip: true}
		for _, flaw := range slips.All {
			if flaw.Misdecodes() && !tried[flaw.Slip] {
				tried[flaw.Slip] = true
				add(habit{Slip: flaw.Slip}, flaw.Search(d.problem, task, d.slope(kind)))
			}
		}
	}
	return clues
}

func (d *desk) numberClues(m markedStep) (clues []clue) {
	task := d.bind(m.own.start)
	add := func(slip slips.Slip, blank rules.Blank, flawed ...float64) {
		if x, written := m.numbers[blank]; written {
			gives := slices.ContainsFunc(flawed, func(other float64) bool { return m.agrees(x, other) })
			clues = append(clues, clue{habit{Slip: slip}, worksheet.Box{Step: m.own.step, Kind: worksheet.Number, Blank: blank}, gives, !m.earned[blank]})
		}
	}
	addScore := func(blank rules.Blank, y []int) {
		short := m.own.numbers[blank] - task.End(y[len(y)-1])
		add(scoreNoEnds, blank, short, short-task.Start(y[0]))
	}
	addScore(rules.GoldScoreBlank, task.Gold())
	addScore(rules.PredictedScoreBlank, m.own.labellings[worksheet.Predicted])
	add(negatedLoss, rules.LossBlank, -m.own.numbers[rules.LossBlank])
	if d.rule.Slope() == 1 {
		add(noTaskLoss, rules.LossBlank, m.own.numbers[rules.LossBlank]-task.Loss(m.own.labellings[worksheet.Adjusted]))
	}
	return clues
}
