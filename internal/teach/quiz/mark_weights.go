package quiz

// This file marks the new weights that a student typed, and says what went wrong.

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

var (
	changeOnly = slips.Slip{ID: "change-only", Text: "Those are the changes: add each to the weight as it was."}
	leftEmpty  = slips.Slip{ID: "left-empty", Text: "An empty box says that its weight stays as it is, but the marked weights change."}
	tooRough   = slips.Slip{ID: "rounding", Text: "That is close, but too rough. Work with all the digits that are shown, and round only the result, to two decimal places or more."}
)

// A box is the answer for one weight.
type box struct {
	AskedCell
	typed homework.Typed
	empty bool
	// scale is the largest delta in the question, or 1.
	scale float64
	// carried is how far the rounding of the figures on the screen can move the result,
	// and sloppy how far it moves when they are cut to two places first.
	carried, sloppy float64
}

func readBoxes(p *lab.Problem, m *lab.Moment, values []string) ([]box, error) {
	cells := askWeights(p, m).Cells
	if len(values) != len(cells) {
		return nil, errStale
	}
	scale := 0.0
	for _, c := range cells {
		scale = max(scale, math.Abs(m.Delta(c.cell.Row, c.cell.Column)))
	}
	boxes, rate := make([]box, len(cells)), math.Abs(m.Rate)
	for i, c := range cells {
		counts := math.Abs(homework.ValueOr(c.Toward, 0)) + math.Abs(homework.ValueOr(c.Away, 0))
		for _, use := range c.Uses {
			counts += math.Abs(use.Value)
		}
		b := box{AskedCell: c, empty: strings.TrimSpace(values[i]) == "", scale: cmp.Or(scale, 1)}
		// A count is multiplied by up to two other rounded figures, such as a loss and a norm.
		b.carried = 5 * math.Pow10(-shownDigits) * (math.Abs(c.Before) + 3*rate*counts)
		b.sloppy = 0.005 * (3 + min(rate, 1) + min(math.Abs(homework.Entries(m.Direction)(c.cell.Row, c.cell.Column)), 2))
		if b.typed.Value = c.Before; !b.empty {
			var err error
			if b.typed, err = homework.ReadTyped(values[i]); err != nil {
				return nil, err
			}
		}
		boxes[i] = b
	}
	return boxes, nil
}

// gives reports whether the box stands for a value. Rounding to two places or more is always
// right, however small the step. An empty box is not a rounding: it says that nothing changes.
func (b box) gives(value float64) bool {
	w := b.typed.Near(value)
	halfUnit := math.Pow10(-max(w.Places, homework.LeastPlaces)) / 2
	return w.Agrees(value, b.scale, true) || (!b.empty && math.Abs(w.Value-value) <= halfUnit+b.carried+1e-12)
}

// cutShort reports whether the box is the value rounded to fewer than two places.
func (b box) cutShort(value float64) bool {
	w := b.typed.Near(value)
	// A whole number is more likely a miscount, unless it is within a twentieth.
	return !b.empty && w.Places < homework.LeastPlaces && math.Abs(w.Value-value) <= min(0.5*math.Pow10(-w.Places), max(0.05, math.Abs(value)/20))+1e-12
}

// nearly reports whether rounding too early or too far would account for the box.
func (b box) nearly(value float64) bool {
	gap := math.Abs(b.typed.Near(value).Value - value)
	return b.cutShort(value) || (!b.empty && gap <= b.sloppy && gap < math.Abs(value-b.Before)/2)
}

func every(boxes []box, holds func(box) bool) bool {
	return !slices.ContainsFunc(boxes, func(b box) bool { return !holds(b) })
}

func markWeights(p *lab.Problem, m *lab.Moment, values []string) (f Feedback, err error) {
	boxes, err := readBoxes(p, m, values)
	if err != nil {
		return f, err
	}
	after := func(b box) float64 { return m.After(b.cell.Row, b.cell.Column) }
	f.Values = homework.Each(boxes, after)
	f.Right = homework.Each(boxes, func(b box) bool { return b.gives(after(b)) })
	wrong := slices.DeleteFunc(slices.Clone(boxes), func(b box) bool { return b.gives(after(b)) })
	if f.Correct = len(wrong) == 0; f.Correct {
		f.Note = hiddenChange(boxes, f.Values)
		return f, nil
	}
	f.Causes = misupdates(p, m, boxes)
	if f.Causes != nil && !every(wrong, func(b box) bool { return b.cutShort(after(b)) }) {
		return f, nil
	}
	f.Rough = homework.Each(boxes, func(b box) bool { return !b.gives(after(b)) && b.nearly(after(b)) })
	if every(wrong, func(b box) bool { return b.nearly(after(b)) }) {
		f.Causes = slices.Insert(f.Causes, 0, tooRough)
	} else if every(wrong, func(b box) bool { return b.empty }) {
		f.Causes = []slips.Slip{leftEmpty}
	}
	return f, nil
}

// hiddenChange tells a student whose rounding is right, but would have fitted the old weights too.
func hiddenChange(boxes []box, after []float64) string {
	largest := 0.0
	for i, b := range boxes {
		largest = max(largest, math.Abs(after[i]-b.Before))
	}
	if largest < 1e-6 || !every(boxes, func(b box) bool { return b.gives(b.Before) }) {
		return ""
	}
	return fmt.Sprintf("These weights do move, by up to %s, which is too little to show in your answer.", homework.Decimal(largest, homework.MostPlaces))
}

// misupdates names the wrong ways to update that give the typed weights.
func misupdates(p *lab.Problem, m *lab.Moment, boxes []box) []slips.Slip {
	var fits []slips.Fit
	scratch := learn.NewDirection(m.Task.Shape())
	for _, sl := range slips.All {
		if !sl.Misupdates(m.Rule) {
			continue
		}
		after := redo(p, m, sl, scratch).After
		if every(boxes, func(b box) bool { return b.gives(after(b.cell)) }) {
			fits = append(fits, slips.Fit{Slip: sl.Slip})
		}
	}
	if every(boxes, func(b box) bool {
		if b.empty {
			b.typed = homework.Typed{}
		}
		return b.gives(m.Delta(b.cell.Row, b.cell.Column))
	}) {
		fits = append(fits, slips.Fit{Slip: changeOnly})
	}
	return slips.Best(fits)
}
