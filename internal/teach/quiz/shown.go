package quiz

// This file rounds the figures of a path question, and works the question from
// those alone, as a student must.

import (
	"math"
	"slices"
	"strconv"

	"structlab/internal/numeric/lattice"
	"structlab/internal/teach/homework"
)

// The page prints a number to shownDigits significant digits. Scores are cut to shownPlaces
// decimals, or to as many as leave the largest of them that many digits.
const shownDigits, shownPlaces = 6, 3

// roundTogether rounds rows of figures in place.
func roundTogether(rows ...[]float64) {
	largest := 0.0
	for _, x := range slices.Concat(rows...) {
		largest = max(largest, math.Abs(x))
	}
	places := shownPlaces
	for places < 12 && largest*math.Pow10(places) < math.Pow10(shownPlaces-1) {
		places++
	}
	for _, row := range rows {
		for i, x := range row {
			x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', places, 64), 64) // what was just formatted always parses
			row[i], _ = strconv.ParseFloat(strconv.FormatFloat(x+0, 'g', shownDigits, 64), 64)
		}
	}
}

func (t *Trellis) round() {
	roundTogether(slices.Concat(t.Emission, t.Transition, homework.Table{t.Entering, t.Leaving})...)
	roundTogether(t.Loss...)
}

func (c *Choices) round() {
	roundTogether(c.Weights)
	roundTogether(c.Features...)
	roundTogether(c.Losses)
}

// total adds up the figures that the question shows for some picks.
func (q PathQuestion) total(picks []int) (total float64) {
	if c := q.Choices; c != nil {
		for row, weight := range c.Weights {
			total += float64(weight * c.Features[row][picks[0]])
		}
		return total + float64(q.Factor*c.Losses[picks[0]])
	}
	t := q.Trellis
	wrong := t.WrongOutside
	for i, label := range picks {
		total, wrong = total+t.Emission[label][i], wrong || t.Labels[label] != t.Gold[i]
		if t.Loss != nil {
			total += float64(q.Factor * t.Loss[label][i])
		}
		if i > 0 && t.Transition != nil {
			total += t.Transition[picks[i-1]][label]
		}
	}
	if t.Entering != nil {
		total += t.Entering[picks[0]]
	}
	if t.Leaving != nil {
		total += t.Leaving[picks[len(picks)-1]]
	}
	if t.WholeLoss && wrong {
		total += q.Factor
	}
	return total
}

// answers visits everything that can be picked, in the order that wins ties. It reuses the list.
func (q PathQuestion) answers(yield func([]int) bool) {
	var picks []int
	var options int
	if q.Choices != nil {
		picks, options = make([]int, 1), len(q.Choices.Segments)
	} else {
		picks, options = make([]int, len(q.Trellis.Tokens)), len(q.Trellis.Labels)
	}
	for yield(picks) {
		i := 0
		for ; i < len(picks) && picks[i] == options-1; i++ {
			picks[i] = 0
		}
		if i == len(picks) {
			return
		}
		picks[i]++
	}
}

// leaders returns the picks that the shown figures put first and second. There may be no second.
func (q PathQuestion) leaders() (first, second []int) {
	var top, next float64
	for picks := range q.answers {
		switch total := q.total(picks); {
		case first == nil || exceeds(total, top):
			first, top, second, next = slices.Clone(picks), total, first, top
		case second == nil || exceeds(total, next):
			second, next = slices.Clone(picks), total
		}
	}
	return first, second
}

func exceeds(total, other float64) bool { return total-other > lattice.Tolerance(total) }
