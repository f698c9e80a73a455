package worksheet

// This file writes the answer key: each step worked in full.

import (
	"math"
	"slices"

	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
)

// Solution returns the HTML of every step worked in full.
func (w *Worksheet) Solution() string {
	var body markup
	for _, s := range w.steps {
		body += s.heading() + w.answer(s)
	}
	return string(body + htmlf("<h2>The weights after step %v</h2>\n%v", len(w.steps), w.weights(w.steps[len(w.steps)-1].after)))
}

// answer works one step.
func (w *Worksheet) answer(s workedStep) markup {
	tables := []markup{w.sentence(s, homework.Each(s.Predicted, escape), homework.Each(s.Adjusted, escape))}
	var notes markup
	for _, found := range s.searches {
		name := markup("ŷ⁰")
		if found.a != 0 {
			name = w.wording().adjusted
		}
		if found.total != nil {
			tables = append(tables, w.viterbi(s, found, name))
		}
		if found.tied {
			notes += "The tie rule decides " + name + ". "
		}
	}
	return sideBySide(tables...) + sideBySide(w.pathTable(s)) + "<p>" + notes + w.arithmetic(s) + "</p>\n" + w.changes(s)
}

// viterbi shows the best score that reaches each label, with the winning path marked.
func (w *Worksheet) viterbi(s workedStep, found search, name markup) markup {
	rows := [][]markup{append(headed("label", homework.Each(s.Tokens, escape)), "total")}
	for label, text := range w.problem.Labels {
		row := []markup{escape(text)}
		for token, winner := range found.winner {
			best := figure(found.total[token][label])
			if winner == label {
				best = "<b>" + best + "</b>"
			}
			row = append(row, best+htmlf(" <small>(%v)</small>", found.own[token][label]))
		}
		rows = append(rows, append(row, figure(found.final[label])))
	}
	own := markup("emission")
	if found.a != 0 {
		own = "emission" + w.wording().lossTerm
	}
	return grid("Viterbi for "+name+": best so far <small>("+own+")</small>", rows...)
}

// pathTable adds up the scores of the labellings that matter.
func (w *Worksheet) pathTable(s workedStep) markup {
	caption, heading := markup("Gold, the winners and their nearest rivals"), []markup{"labelling", "score, from left to right"}
	z := partition(s)
	switch {
	case listsAll(w.rule):
		caption, heading = "Every labelling", append(heading, "exp(score)", "P")
	case s.Adjusted != nil:
		heading = append(heading, "ℓ", "score"+w.wording().lossTerm)
	}
	rows := [][]markup{append(heading, "role")}
	for _, p := range s.paths {
		row := []markup{htmlf("%v", p.labels), sum(p.terms, p.score)}
		switch {
		case listsAll(w.rule):
			row = append(row, figure(math.Exp(p.score)), figure(math.Exp(p.score)/z))
		case s.Adjusted != nil:
			row = append(row, figure(p.loss), figure(p.score+w.options.Slope()*p.loss))
		}
		rows = append(rows, append(row, w.roles(s, p)))
	}
	return grid(caption, rows...)
}

func partition(s workedStep) (z float64) {
	for _, p := range s.paths {
		z += math.Exp(p.score)
	}
	return z
}

func (w *Worksheet) roles(s workedStep, p path) markup {
	var roles []markup
	for i, labels := range [][]string{s.Gold, s.Predicted, s.Adjusted} {
		if slices.Equal(labels, p.labels) {
			roles = append(roles, []markup{"y", "ŷ⁰", w.wording().adjusted}[i])
		}
	}
	return join(roles, ", ") + " "
}

// sum writes out an addition, with ≈ if any of its terms is rounded.
func sum(terms []float64, total float64) markup {
	text := figure(terms[0])
	for _, x := range terms[1:] {
		if x < 0 {
			text += " − " + figure(-x)
		} else {
			text += " + " + figure(x)
		}
	}
	if slices.ContainsFunc(terms, rounded) {
		return text + " ≈ " + figure(total)
	}
	return text + " = " + figure(total)
}

// arithmetic gives the loss and the step size.
func (w *Worksheet) arithmetic(s workedStep) (text markup) {
	o, words := w.options, w.wording()
	if listsAll(w.rule) {
		text = htmlf("Z = %v and P(y) = %v. ", partition(s), math.Exp(-s.Loss))
	}
	text += htmlf("loss = %v = <b>%v</b>. ", words.loss, s.Loss)
	switch {
	case w.rule.Reports == rules.Tau && s.norm > 0:
		text += htmlf("‖φ(y) − φ(ŷ¹)‖² = %v, so τ = min(%v, %v / %v) = <b>%v</b>. ", s.norm, *o.C, s.Loss, s.norm, s.rate)
	case w.rule.Reports == rules.Tau:
		text += "‖φ(y) − φ(ŷ¹)‖² = 0, so τ = 0. "
	case words.rate != "":
		text += htmlf("The rate is %v = %v. ", words.rate, s.rate)
	}
	if s.Shrink != 1 {
		text += htmlf("Every weight is first multiplied by 1 − %vλ = %v. ", etaT, s.Shrink)
	}
	if !s.moves {
		text += htmlf("%v − %v is 0, so nothing is added.", words.toward, words.away)
	}
	return text
}

// changes lists the weights that the step changes, a column for each, in as many tables as fit the page.
func (w *Worksheet) changes(s workedStep) markup {
	const perTable = 10
	words := w.wording()
	headings := []markup{"weight", "before", words.toward, words.away, "added", "after"}
	var columns [][]markup
	for i, row := range w.rows {
		for c := range w.problem.Labels {
			if math.Abs(s.delta[i][c]) > 1e-12 {
				columns = append(columns, []markup{
					w.weightName(row, c), figure(s.before[i][c]), figure(s.toward[i][c]), figure(s.away[i][c]),
					figure(s.delta[i][c]), "<b>" + figure(s.after[i][c]) + "</b>",
				})
			}
		}
	}
	var tables []markup
	count := max(1, (len(columns)+perTable-1)/perTable)
	for part := range slices.Chunk(columns, max(1, (len(columns)+count-1)/count)) {
		var rows [][]markup
		for r, heading := range headings {
			rows = append(rows, headed(heading, homework.Each(part, func(column []markup) markup { return column[r] })))
		}
		tables = append(tables, grid("", rows...))
	}
	if s.Shrink != 1 && s.T < len(w.steps) {
		return sideBySide(tables...) + "<section><p>All the weights after this step:</p>" + w.weights(s.after) + "</section>\n"
	}
	return sideBySide(tables...)
}

func (w *Worksheet) weightName(row, column int) markup {
	name := w.problem.Name(row, column)
	switch name.Kind {
	case structure.Emission:
		return htmlf("%v<br>%v", name.Feature, name.Label)
	case structure.Transition:
		return htmlf("%v<br>→ %v", name.Feature, name.Label)
	}
	return htmlf("%v<br>%v", string(name.Kind), name.Label)
}
