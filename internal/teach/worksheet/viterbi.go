package worksheet

// This file prints Viterbi's table as an exercise on tables, or worked out as its key.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/teach/homework"
	"structlab/internal/teach/viterbi"
)

// columnsAcross is how many tokens of the trellis fit across a page.
const columnsAcross = 6

// viterbiSheet has the words and signs of the exercise's scale.
type viterbiSheet struct {
	*viterbi.Exercise
	total, sign markup
}

// Viterbi returns a page to print: the tables, the sentence and an empty trellis, or for the key a worked one.
func Viterbi(e *viterbi.Exercise, key bool) []byte {
	s := viterbiSheet{e, "score", " + "}
	if e.Multiplies() {
		s.total, s.sign = "probability", " × "
	}
	title, body := markup("Viterbi by hand"), nameLine
	if key {
		title, body = title+", answer key", ""
	}
	body = s.stamp() + body + "<h2>The tables</h2>\n" + s.tables()
	if e.Credit != "" {
		body += htmlf("<p><small>%v</small></p>\n", e.Credit)
	}
	body += "<h2>The rule</h2>\n" + s.instructions() +
		htmlf("<h2>The sentence: %v</h2>\n", e.Tokens) + s.trellis(key)
	if key {
		return page(title, body+s.solution()+"<h2>The working</h2>\n"+s.working())
	}
	return page(title, body+htmlf(`<p class="name">Best path <span class="blank"></span></p><p>Its %v <span class="blank"></span></p>`, s.total))
}

func (s viterbiSheet) stamp() markup {
	// As text, since JSON has no −∞.
	numbers := fmt.Sprintf("%.6g", []any{s.Start, s.Transition, s.Emission, s.End})
	return stamp(fingerprint(s.total, s.Labels, s.Tokens, numbers), `--sentence "`+strings.Join(s.Tokens, " ")+`"`)
}

// number writes a score in the exercise's scale: a probability to four significant digits.
func (s viterbiSheet) number(score float64) markup { return s.rounded(score, 4) }

// given keeps the digits that a book prints.
func (s viterbiSheet) given(score float64) markup { return s.rounded(score, 6) }

func (s viterbiSheet) rounded(score float64, significant int) markup {
	switch {
	case s.Multiplies():
		digits, power, tiny := strings.Cut(strconv.FormatFloat(math.Exp(score), 'g', significant, 64), "e")
		if exponent, _ := strconv.Atoi(power); tiny {
			return markup(digits) + htmlf("&nbsp;×&nbsp;10<sup>%v</sup>", float64(exponent))
		}
		return markup(digits)
	case math.IsInf(score, -1):
		return "−∞"
	}
	return figure(score)
}

func (s viterbiSheet) row(heading markup, scores []float64) []markup {
	return headed(heading, homework.Each(scores, s.given))
}

func (s viterbiSheet) tables() markup {
	words := [][]markup{headed("token", homework.Each(s.Labels, escape))}
	for token, word := range s.Tokens {
		// With a score for each position, one word may have several rows.
		if row := s.row(escape(word), s.Emission[token]); s.Positions || !slices.Contains(s.Tokens[:token], word) {
			words = append(words, row)
		}
	}
	return sideBySide(s.links(), grid("Emission", words...))
}

// links has the start as its first row and the end as its last column, as books print them.
func (s viterbiSheet) links() markup {
	blank := make([]markup, len(s.Labels))
	rows := [][]markup{headed("from ↓ to →", homework.Each(s.Labels, escape))}
	if s.End != nil {
		rows[0] = append(rows[0], "end")
	}
	if s.Start != nil {
		rows = append(rows, s.row("start", s.Start))
	}
	for from, name := range s.Labels {
		row := headed(escape(name), blank)
		if s.Transition != nil {
			row = s.row(escape(name), s.Transition[from])
		}
		if s.End != nil {
			row = append(row, s.given(s.End[from]))
		}
		if s.Transition != nil || s.End != nil {
			rows = append(rows, row)
		}
	}
	if len(rows) == 1 {
		return ""
	}
	return grid("Transition", rows...)
}

func (s viterbiSheet) instructions() markup {
	first, link, end := markup(""), markup(""), markup("")
	if s.Start != nil {
		first = "start(b)" + s.sign
	}
	if s.Transition != nil {
		link = s.sign + "transition(a → b)"
	}
	if s.End != nil {
		end = s.sign + "end(b)"
	}
	digits := markup("three decimal places")
	if s.Multiplies() {
		digits = "three significant digits"
	}
	return htmlf(`<p>The cell v<sub>t</sub>(b) holds the highest %v of any path that gives token t the label b.</p>
<p class="formula">v<sub>1</sub>(b) = %vemission(token 1, b)<br>
v<sub>t</sub>(b) = max<sub>a</sub> [v<sub>t−1</sub>(a)%v]%vemission(token t, b)</p>
<p>Fill in the cells from left to right, keeping %v, and note in each the label a that won. The best path ends at the label b
with the highest v(b)%v at the last token; follow your notes back from there. In a tie, take the topmost label.</p>
`, s.total, first, link, s.sign, digits, end)
}

// trellis has a row for each label. The key underlines the best path.
func (s viterbiSheet) trellis(key bool) (out markup) {
	for from := 0; from < len(s.Tokens); from += columnsAcross {
		tokens := s.Tokens[from:min(from+columnsAcross, len(s.Tokens))]
		rows := [][]markup{headed("label", homework.Each(tokens, escape))}
		for label, name := range s.Labels {
			cells := make([]markup, len(tokens))
			for i := range cells {
				if key {
					cells[i] = s.workedCell(from+i, label)
				}
			}
			rows = append(rows, headed(escape(name), cells))
		}
		out += `<section class="trellis">` + grid("", rows...) + "</section>\n"
	}
	return out
}

func (s viterbiSheet) workedCell(token, label int) markup {
	text := s.number(s.Cells[token][label])
	if s.Path[token] == label {
		text = "<b>" + text + "</b>"
	}
	if from := s.Pointers[token][label]; from >= 0 {
		text += htmlf("<br><small>from %v</small>", s.Labels[from])
	}
	return text
}

func (s viterbiSheet) solution() markup {
	path := homework.Each(s.Path, func(label int) string { return s.Labels[label] })
	text := htmlf("<p>The best path is <b>%v</b>, with %v <b>%v</b>.", path, s.total, s.number(s.Total))
	if s.Tied {
		text += " Another path ties with it."
	}
	return text + "</p>\n"
}

// working spells out every cell, and then the choice of the last label.
func (s viterbiSheet) working() (out markup) {
	for token, word := range s.Tokens {
		var lines []markup
		for label, name := range s.Labels {
			terms := []markup{s.number(s.Emission[token][label])}
			if token > 0 {
				terms = slices.Insert(terms, 0, s.maximum(token-1, func(from int) float64 { return s.Transition[from][label] }, s.Transition != nil))
			} else if s.Start != nil {
				terms = slices.Insert(terms, 0, s.number(s.Start[label]))
			}
			lines = append(lines, htmlf("v<sub>%v</sub>(%v) = %v = %v", token+1, name, join(terms, s.sign), s.number(s.Cells[token][label])))
		}
		out += htmlf("<section><p><b>%v</b><br>%v</p></section>\n", word, join(lines, "<br>\n"))
	}
	last := s.maximum(len(s.Tokens)-1, func(from int) float64 { return s.End[from] }, s.End != nil)
	return out + htmlf("<p><b>The end</b><br>%v = %v</p>\n", last, s.number(s.Total))
}

// maximum writes the choice among a token's cells, each with the link that leaves it if there are links.
func (s viterbiSheet) maximum(token int, link func(from int) float64, linked bool) markup {
	terms := homework.Each(s.Cells[token], s.number)
	for from := range terms {
		if linked {
			terms[from] += s.sign + s.number(link(from))
		}
	}
	return "max(" + join(terms, ", ") + ")"
}
