package worksheet

// This file adjusts a drawn sheet's first weights until every step moves. Under
// some rules chance alone almost never gives such a sheet.

import (
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/random"
	"structlab/internal/teach/homework"
)

const (
	// tuningEffort is how many labellings may be scored for one student, which bounds the time on any data.
	tuningEffort = 200_000
	// patience is how many changes in a row may fail to improve a sheet before it is given up.
	patience = 120
)

// A tuner takes a sheet's steps without recording them, which is many times faster.
type tuner struct {
	*Worksheet
	learner   learn.Rule
	model     *learn.Model
	direction *learn.Direction
	// labellings has all those of each example, and scored counts the ones that were tried.
	labellings [][]learn.Output
	scored     int
}

func newTuner(w *Worksheet) *tuner {
	p := w.problem
	t := &tuner{
		Worksheet: w, learner: w.options.Learner(),
		model: learn.NewModel(p.Rows, len(p.Labels), false), direction: learn.NewDirection(p.Train.Task.Shape()),
	}
	for example := range p.Train.Len() {
		t.labellings = append(t.labellings, slices.Collect(p.Train.Answers(example).All()))
	}
	return t
}

// tune draws one first weight after another again, and keeps each that does no harm.
func (t *tuner) tune(dice *random.Source, values []float64, effort int) homework.Table {
	weights := homework.Each(t.initial, slices.Clone)
	least := t.cost(weights)
	for stuck := 0; least > 0 && stuck < patience && t.scored < effort; stuck++ {
		weight := &weights[dice.IntN(len(weights))][dice.IntN(len(weights[0]))]
		old := *weight
		*weight = values[dice.IntN(len(values))]
		if cost := t.cost(weights); cost < least {
			least, stuck = cost, 0
		} else if cost > least {
			*weight = old
		}
	}
	return weights
}

// cost is 0 if no step ties and no short cut pays. Each step moves, both in its turn
// and from the first weights; those give a later step another labelling; and ŷ⁰ is not always ŷ^a.
func (t *tuner) cost(first homework.Table) (cost float64) {
	t.set(func(i, column int) float64 { return first[i][column] })
	var untouched []int
	for step := range t.labellings {
		s := t.propose(step + 1)
		winner, _ := t.search(s, t.options.Slope())
		if untouched = append(untouched, winner); idle(s) {
			cost++
		}
	}
	alike := t.options.Slope() != 0
	for step := range t.steps {
		s := t.propose(step + 1)
		predicted, plainLead := t.search(s, 0)
		adjusted, lead := t.search(s, t.options.Slope())
		if alike = alike && predicted == adjusted; min(lead, plainLead) < closeCall {
			cost++
		}
		if step > 0 && adjusted == untouched[s.Example] {
			cost += 0.25
		}
		if idle(s) {
			cost += 3 - 2/(1+lead) // the smaller the lead, the nearer the step is to moving
		}
		t.set(func(i, column int) float64 {
			after := float64(s.Shrink * s.Weights.At(t.rows[i], column)) // never fused, so every machine deals alike
			if row := s.Direction.Row(t.rows[i]); row != nil {
				after += float64(s.Rate * row[column])
			}
			return after
		})
	}
	if alike {
		cost++
	}
	return cost
}

func idle(s *learn.Step) bool { return s.Rate == 0 || s.Direction.SquaredNorm() == 0 }

func (t *tuner) set(value func(i, column int) float64) {
	for i, row := range t.rows {
		for column := range t.problem.Labels {
			t.model.Set(row, column, value(i, column))
		}
	}
}

func (t *tuner) propose(step int) *learn.Step {
	s := &learn.Step{
		T: step, Example: (step - 1) % len(t.labellings), Task: t.problem.Train.Task, Weights: t.model.Weights(), Shrink: 1, Direction: t.direction,
	}
	s.Task.Bind(s.Example, s.Weights)
	s.Direction.Reset()
	t.learner.Propose(s)
	return s
}

// search returns which labelling is ŷ^a, and how far it is ahead of its nearest rival.
func (t *tuner) search(s *learn.Step, a float64) (winner int, lead float64) {
	best, second := math.Inf(-1), math.Inf(-1)
	for i, y := range t.labellings[s.Example] {
		x := homework.Objective(s.Task, a, y)
		if x > best {
			winner = i
		}
		best, second = max(best, x), max(second, min(best, x))
		t.scored++
	}
	return winner, best - second
}
