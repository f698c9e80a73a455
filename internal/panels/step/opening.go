package step

// This file picks the step that a new run is first shown at. Step 1 makes a poor
// start, since all weights are 0 and every answer ties.

import (
	"errors"

	"structlab/core/learn"
	"structlab/internal/lab"
)

// What makes a step a good one to open on, each worth more than all that follow.
const (
	moves = 1 << (4 - iota)
	mistaken
	noTie
	warmedUp
	fitsScreen
	perfect = moves | mistaken | noTie | warmedUp | fitsScreen
)

const (
	// By warmUpSteps there are some weights to look at.
	warmUpSteps = 6
	// The search covers openingSteps. It stops at patientSteps if the best step so far lacks only a short example.
	openingSteps, patientSteps = 60, 24
	fewestTokens, mostTokens   = 4, 7
)

// SeekOpening moves a new run to an early step that is worth looking at: if
// there is one, a mistake that moves the weights, with no tie to explain. A
// preferred step above 0 is taken instead if it moves any weight.
func SeekOpening(run *lab.Run, preferred int, job lab.Job) error {
	if preferred > 0 {
		moved := false
		err := run.Walk(preferred, job, func(s *learn.Step) bool {
			moved = s.Rate != 0 && s.Direction.SquaredNorm() > 0
			return true
		})
		if err != nil || moved {
			return err
		}
	}
	from := run.Steps()
	best, bestMerit := from, -1
	for run.Trainable() && run.Steps() < openingSteps && bestMerit < perfect {
		if run.Steps() >= patientSteps && bestMerit|fitsScreen == perfect {
			break
		}
		err := run.StepWith(func(m *lab.Moment) error {
			if merit := meritOf(m); merit > bestMerit {
				best, bestMerit = m.T, merit
			}
			return job.Report(lab.Progress{Phase: "seek", Done: m.T, Total: openingSteps})
		})
		if errors.Is(err, learn.ErrDiverged) {
			break // the user will be told on stepping that far
		}
		if err != nil {
			return err
		}
	}
	if from > 0 && bestMerit&moves == 0 { // the rule had learnt all by then
		if err := run.Seek(0, job); err != nil {
			return err
		}
		return SeekOpening(run, 0, job)
	}
	return run.Seek(best, job)
}

func meritOf(m *lab.Moment) (merit int) {
	add := func(quality int, has bool) {
		if has {
			merit |= quality
		}
	}
	add(moves, m.Moves())
	add(mistaken, m.Mistake)
	add(noTie, !m.Tie)
	add(warmedUp, m.T >= warmUpSteps)
	add(fitsScreen, len(m.Gold) >= fewestTokens && len(m.Gold) <= mostTokens)
	return merit
}
