package step

import (
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/panels/answers"
)

// Light gives the scores of some parts of the step's example, which count from its first token, and the dots of
// those outputs that the plot of answers has.
func Light(run *lab.Run, parts []Part, outputs []learn.Output, job lab.Job) (lit []LitPart, dots []int, err error) {
	err = run.Explain(job, func(m *lab.Moment) error {
		lit = Unscored(parts)
		if scores, ok := m.Task.(lattice.Scores); ok {
			s := &step{Moment: m, problem: run.Problem, taken: run.Steps() > 0}
			lit = s.light(parts, trellisWindow{scores, 0, scores.Tokens()})
		}
		if len(outputs) == 0 {
			return nil
		}
		list := answers.NewList(run.Problem, m)
		for _, y := range outputs {
			if dot := list.Find(y); dot >= 0 {
				dots = append(dots, dot)
			}
		}
		return nil
	})
	return lit, dots, err
}

// Unscored suits the figures that print no score on a part that they light.
func Unscored(parts []Part) []LitPart {
	lit := make([]LitPart, len(parts))
	for i, p := range parts {
		lit[i].Part = p
	}
	return lit
}
