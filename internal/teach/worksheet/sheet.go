package worksheet

// This file writes the exercise: the rule, the starting weights and the blanks to
// fill in.

import (
	_ "embed" // for the style sheet
	"fmt"
	"slices"

	"structlab/core/chain"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
)

// Style is the CSS that a sheet's HTML needs.
//
//go:embed sheet.css
var Style string

const (
	etaT     markup = rules.EtaHTML
	nameLine markup = `<p class="name">Name <span class="blank"></span></p>`
)

// wording is the rule's [rules.Sheet] as markup.
type wording struct{ rate, toward, away, adjusted, loss, lossTerm markup }

func (w *Worksheet) wording() wording {
	s := w.rule.Sheet
	return wording{markup(s.Rate), markup(s.Toward), markup(s.Away), markup(s.Adjusted), markup(s.Loss), markup(s.LossTerm)}
}

// HTML returns a page to print: the exercise, or its worked answers.
func (w *Worksheet) HTML(key bool) []byte {
	title := markup(w.rule.Title) + htmlf(" by hand: sheet %v", w.seed)
	head := stamp(w.Fingerprint(), fmt.Sprintf("%s --seed %d", w.flags, w.seed))
	if key {
		return page(title+", answer key", head+markup(w.Preamble()+w.Solution()))
	}
	body := w.Preamble()
	for _, s := range w.steps {
		body += w.Question(s.T, Empty)
	}
	return page(title, head+nameLine+markup(body))
}

// Preamble returns the HTML of the rule and of the weights before step 1.
func (w *Worksheet) Preamble() string {
	return string("<h2>The rule</h2>\n" + w.instructions() + "<h2>The weights before step 1</h2>\n" + w.weights(w.initial))
}

func (s workedStep) heading() markup { return htmlf("<h2>Step %v: %v</h2>\n", s.T, s.Tokens) }

func page(title, body markup) []byte {
	return []byte(htmlf(`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>%v</title><style>%v</style></head>
<body><main><h1>%v</h1>
%v</main></body></html>
`, title, markup(Style), title, body))
}

func (w *Worksheet) instructions() markup {
	words := w.wording()
	edges := []markup{
		", its first label's start weight, a transition weight for each pair of neighbours, and its last label's end weight",
		", its first label's start weight, and a transition weight for each pair of neighbours",
		" and a transition weight for each pair of neighbours", "",
	}[homework.ChainOf(w.problem).Config().Transitions]
	text := htmlf("<p>The score of a labelling adds up its emission weights (one for each attribute of a token, under that token's label)%v. "+
		"φ counts how often a labelling uses each weight. y is the gold labelling and ŷ⁰ the one with the highest score.%v</p>\n", edges, w.adjustedNote())
	shrink := markup("")
	if w.rule.Has("lambda") {
		shrink = "(1 − " + etaT + "λ) "
	}
	text += htmlf(`<p class="formula">w ← %vw + %v (%v − %v)<br>loss = %v`, shrink, words.rate, words.toward, words.away, words.loss)
	if w.rule.Reports == rules.Tau {
		text += "<br>τ = min(C, max(0, loss) / ‖φ(y) − φ(ŷ¹)‖²), or 0 if that norm is 0"
	}
	text += "</p>\n<p>" + w.parameters() + "Each step starts from the weights that the last one left."
	if !w.Exact() {
		text += " Use a calculator, and keep three decimal places; your last digit may differ from the key's."
	}
	if w.excerpts {
		text += " The examples are short excerpts, and only the labels below are allowed."
	}
	return text + htmlf("</p>\n<p><b>Ties.</b> The labels are in the order %v. When labellings tie for the highest score, "+homework.TieRule+".</p>\n",
		join(homework.Each(w.problem.Labels, escape), ", "))
}

func (w *Worksheet) adjustedNote() markup {
	var note markup
	if w.rule.Sheet.Note != "" {
		note = " " + markup(w.rule.Sheet.Note)
	}
	if w.rule.Adjusted != nil {
		note += " " + w.lossNote()
	}
	return note
}

func (w *Worksheet) lossNote() markup {
	config := homework.ChainOf(w.problem).Config()
	if config.Loss == chain.ZeroOne {
		return "The task loss ℓ is 1 if any label is wrong, and otherwise 0."
	}
	note := markup("The task loss ℓ adds 1 for each wrong label")
	for g, gold := range config.Labels {
		for p, predicted := range config.Labels {
			if cost := config.Cost(g, p); g != p && cost != 1 {
				note += htmlf(", but %v for %v in place of %v", cost, predicted, gold)
			}
		}
	}
	if config.Loss == chain.MeanHamming {
		note += ", and divides by the number of tokens"
	}
	return note + "."
}

func (w *Worksheet) parameters() markup {
	o, parts := w.options, []markup{}
	for i, value := range []*float64{o.Eta, o.Lambda, o.Epsilon, o.C} {
		if value != nil {
			parts = append(parts, []markup{"η", "λ", "ε", "C"}[i]+" = "+markup(homework.Decimal(*value, 12)))
		}
	}
	switch o.Schedule {
	case "sqrt":
		parts = append(parts, etaT+" = η/√t at step t")
	case "constant":
		parts = append(parts, etaT+" = η at every step")
	}
	if len(parts) == 0 {
		return ""
	}
	return "Take " + join(parts, ", ") + ". "
}

func (w *Worksheet) weights(values homework.Table) markup {
	return w.weightTables(func(i, column int) markup { return figure(values[i][column]) })
}

// weightTables has a cell for each of the sheet's weights.
func (w *Worksheet) weightTables(cell func(i, column int) markup) markup {
	labels := homework.Each(w.problem.Labels, escape)
	tables := map[lab.WeightKind][][]markup{}
	for i, row := range w.rows {
		name, cells := w.problem.Name(row, 0), make([]markup, len(labels))
		for column := range cells {
			cells[column] = cell(i, column)
		}
		if name.Kind == structure.Start || name.Kind == structure.End {
			name.Kind, name.Feature = structure.Start, string(name.Kind)
		}
		tables[name.Kind] = append(tables[name.Kind], headed(escape(name.Feature), cells))
	}
	var shown []markup
	for _, t := range []struct {
		kind            lab.WeightKind
		caption, corner markup
	}{{structure.Emission, "Emission", "attribute"}, {structure.Transition, "Transition", "from ↓ to →"}, {structure.Start, "Ends", "label"}} {
		if rows := tables[t.kind]; rows != nil {
			shown = append(shown, grid(t.caption, slices.Insert(rows, 0, headed(t.corner, labels))...))
		}
	}
	return sideBySide(shown...)
}

// sentence is the table of a step's example, with the rows that a student fills in.
func (w *Worksheet) sentence(s workedStep, predicted, adjusted []markup) markup {
	attributes := make([]markup, len(s.Tokens))
	for token := range attributes {
		var names []markup
		for row, value := range homework.AttributesOf(w.problem, s.Example, token) {
			name := escape(w.problem.Name(row, 0).Feature)
			if value != 1 {
				name += markup(" (× " + homework.Decimal(value, 12) + ")")
			}
			names = append(names, name)
		}
		if attributes[token] = join(names, "<br>"); names == nil {
			attributes[token] = "none"
		}
	}
	rows := [][]markup{headed("token", homework.Each(s.Tokens, escape)), headed("attributes", attributes), headed("gold y", homework.Each(s.Gold, escape)), headed("ŷ⁰", predicted)}
	if s.Adjusted != nil {
		rows = append(rows, headed(w.wording().adjusted, adjusted))
	}
	return grid("", rows...)
}
