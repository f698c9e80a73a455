package assignment

// This file writes a student's three pages: the sheet, its key and the feedback.

import (
	"bytes"
	_ "embed" // for the templates, the style sheet and the script
	"html/template"
	"slices"
	"strings"

	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/worksheet"
)

var (
	//go:embed pages.tmpl
	pageTemplates string
	//go:embed pages.css
	pageStyle string
	//go:embed sheet.js
	sheetScript string

	pages = template.Must(template.New("").Funcs(template.FuncMap{
		"style":  func() template.CSS { return template.CSS(worksheet.Style + pageStyle) },
		"script": func() template.JS { return template.JS(sheetScript) },
		"points": func(x float64) string { return homework.Decimal(x, 2) },
	}).Parse(pageTemplates))
)

func render(name string, data any) string {
	var out bytes.Buffer
	if err := pages.ExecuteTemplate(&out, name, data); err != nil {
		panic(err) // the templates are the program's own
	}
	return out.String()
}

// page is what the three pages have in common.
type page struct {
	*Student
	Title, Options, Format string
	Preamble, Body         template.HTML
}

func (a *Assignment) page(s *Student, title, body string) page {
	title = s.Exercise.Options.Descriptor().Title + " by hand" + title
	return page{s, title, a.Options, answersFormat.String(), template.HTML(s.sheet.Preamble()), template.HTML(body)}
}

// Sheet returns a page to print or to fill in. It holds no answers.
func (a *Assignment) Sheet(s *Student) []byte {
	var body strings.Builder
	for step := range s.Exercise.Steps {
		body.WriteString(s.sheet.Question(step+1, s.field))
	}
	return []byte(render("sheet", a.page(s, "", body.String())))
}

func (s *Student) field(b worksheet.Box) string {
	field := struct {
		worksheet.Box
		Name, Initial string
		Labels        []string
	}{Box: b, Name: s.boxName(b)}
	if slices.Contains(searches, b.Kind) {
		field.Labels = s.sheet.Problem().Labels
	} else if b.Kind == worksheet.Weight {
		field.Initial = homework.Decimal(s.Exercise.Weights[b.Row][b.Column], 3)
	}
	return render("field", field)
}

// Key returns the sheet's steps, worked in full.
func (a *Assignment) Key(s *Student) []byte {
	return []byte(render("key", a.page(s, ", answer key", s.sheet.Solution())))
}

// stepFeedback is a marked step as the student sees it.
type stepFeedback struct {
	Boxes                     template.HTML
	Step                      int
	Points, OutOf             float64
	Causes                    []slips.Slip
	Unread                    []string
	Blank, Filler, OwnWeights bool
}

// Feedback returns a page that shows a student each answer marked. Without a mark, it shows no answers.
func (a *Assignment) Feedback(r Result) []byte {
	feedback := struct {
		page
		Mark    float64
		Steps   []stepFeedback
		Refused bool
	}{page: a.page(r.Student, feedbackTitle, ""), Refused: r.refused != nil}
	for _, m := range r.marks {
		boxes := r.sheet.Question(m.key.step, func(b worksheet.Box) string { return render("marked", m.box(b, r.sheet.Problem().Labels)) })
		feedback.Steps = append(feedback.Steps, stepFeedback{
			template.HTML(boxes), m.key.step, m.points, m.outOf, m.causes, m.unread, len(m.text) == 0, m.filler, m.ownWeights,
		})
	}
	if r.Marked() {
		feedback.Mark = r.marks.percent()
	}
	return []byte(render("feedback", feedback))
}

const feedbackTitle = ", feedback"

// IsFeedback reports whether a page is feedback on this student's sheet, which newer feedback may replace.
func (s *Student) IsFeedback(page []byte) bool {
	return bytes.Contains(page, []byte(feedbackTitle+": <bdi>")) && bytes.Contains(page, []byte(s.Fingerprint))
}

// markedBox is an answer, and whether it is "right", "followed" from a mistake, or "wrong" where Expected belongs.
type markedBox struct{ Text, Verdict, Expected string }

func (m markedStep) box(b worksheet.Box, labels []string) markedBox {
	var earned, asKey bool
	box := markedBox{Text: m.text[b], Verdict: "wrong"}
	switch b.Kind {
	case worksheet.Number:
		box.Expected, earned, asKey = homework.Decimal(m.update.value(b), 3), m.earned[b.Blank], m.has(b, m.key.value(b))
	case worksheet.Weight:
		box.Expected, earned, asKey = homework.Decimal(m.update.value(b), 3), m.leaves(b, m.update), m.has(b, m.key.value(b))
	default:
		box.Expected = labels[m.right.labellings[b.Kind][b.Token]]
		earned, asKey = box.Text == box.Expected, box.Text == labels[m.key.labellings[b.Kind][b.Token]]
	}
	switch {
	case earned && (box.Text == "" || m.filler && b.Kind == worksheet.Weight):
		box.Verdict = ""
	case earned && asKey:
		box.Verdict = "right"
	case earned:
		box.Verdict = "followed"
	}
	return box
}
