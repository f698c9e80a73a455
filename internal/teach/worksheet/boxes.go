package worksheet

// This file lays out the boxes that a student fills in. On paper they are empty;
// an assignment puts fields in them, or a student's marked answers.

import (
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
)

// A Box is a place for one answer.
type Box struct {
	// Step counts from 1.
	Step int
	Kind BoxKind
	// Token places a label, and Blank names a number.
	Token int
	Blank rules.Blank
	// Row, an index into the sheet's Rows, and Column place a weight.
	Row, Column int
}

// BoxKind is what a box asks for.
type BoxKind int

// A box asks for a label of ŷ⁰ or of ŷ^a, a number on the way, or a weight after the step.
const (
	Predicted BoxKind = iota
	Adjusted
	Number
	Weight
)

// Question returns the HTML of a step to work, with the HTML that fill gives in each box.
func (w *Worksheet) Question(step int, fill func(Box) string) string {
	s := w.steps[step-1]
	labels := func(kind BoxKind) (cells []markup) {
		for token := range s.Tokens {
			cells = append(cells, markup(fill(Box{Step: step, Kind: kind, Token: token})))
		}
		return cells
	}
	var adjusted []markup
	if s.Adjusted != nil {
		adjusted = labels(Adjusted)
	}
	numbers := homework.Each(w.rule.Sheet.Blanks, func(blank rules.Blank) markup {
		return htmlf(`%v = <span class="blank">%v</span>`, markup(blank.Symbol), markup(fill(Box{Step: step, Kind: Number, Blank: blank})))
	})
	weights := w.weightTables(func(i, column int) markup { return markup(fill(Box{Step: step, Kind: Weight, Row: i, Column: column})) })
	return string(s.heading() + "<section>" + sideBySide(w.sentence(s, labels(Predicted), adjusted), `<p class="blanks">`+join(numbers, "<br>")+"</p>") +
		"<p>Write the new value of each weight that changes.</p>\n" + weights + "</section>\n")
}

// Empty leaves a box to be filled in by hand.
func Empty(Box) string { return "" }

// Boxes lists the boxes of a step.
func (w *Worksheet) Boxes(step int) (boxes []Box) {
	s := w.steps[step-1]
	for token := range s.Predicted {
		boxes = append(boxes, Box{Step: step, Kind: Predicted, Token: token})
	}
	for token := range s.Adjusted {
		boxes = append(boxes, Box{Step: step, Kind: Adjusted, Token: token})
	}
	for _, blank := range w.rule.Sheet.Blanks {
		boxes = append(boxes, Box{Step: step, Kind: Number, Blank: blank})
	}
	for i := range w.rows {
		for column := range w.problem.Labels {
			boxes = append(boxes, Box{Step: step, Kind: Weight, Row: i, Column: column})
		}
	}
	return boxes
}
