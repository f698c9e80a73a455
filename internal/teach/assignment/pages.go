package assignment

// This file writes a student's three pages: the sheet, its key and the feedback.

import (
	"bytes"
	_ "embed" // for the templates, the style sheet and the script
	"html/template"
	"path"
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
		"number": func() string { return plainNumber },
		"points": func(x float64) string { return homework.Decimal(x, 2) },
	}).Parse(pageTemplates))
)

// plainNumber is a pattern for Go and JavaScript alike. The grader reads all that it
// matches, so a sheet doubts the rest without a reader of its own.
const plainNumber = `^[-+−–]? ?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d\d?| ?/ ?[1-9]\d*| ?%)?$`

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
		Mark             float64
		Steps            []stepFeedback
		Refused, KeyOnly bool
		Counted, Reason  string
	}{page: a.page(r.Student, feedbackTitle, ""), Refused: r.Status == Unreadable, Counted: path.Base(r.path), Reason: r.reason}
	for _, m := range r.marks {
		boxes := r.sheet.Question(m.key.step, func(b worksheet.Box) string { return render("marked", m.box(b, r.sheet.Problem().Labels)) })
		feedback.Steps = append(feedback.Steps, stepFeedback{
			template.HTML(boxes), m.key.step, m.points, m.outOf, m.causes, m.unread, len(m.text) == 0, m.filler, m.ownWeights,
		})
	}
	if r.HasMark() {
		feedback.Mark, feedback.KeyOnly = r.marks.percent(), r.marks[0].keyOnly
	}
	return []byte(render("feedback", feedback))
}

const feedbackTitle = ", feedback"

// IsFeedback reports whether a page is feedback on this student's sheet, which newer feedback may replace.
func (s *Student) IsFeedback(page []byte) bool {
	return bytes.Contains(page, []byte(feedbackTitle+": <bdi>")) && bytes.Contains(page, []byte(s.Fingerprint))
}

// Supersedes reports whether the result's feedback may take the place of an earlier
// page. It may not if it says less, as it would after grading the wrong folder.
func (r Result) Supersedes(page []byte) bool {
	return r.HasMark() || (r.Status == Unreadable && !bytes.Contains(page, []byte(`<p class="mark">`)))
}

// markedBox is an answer, and whether it is "right", "followed" from a mistake, "wrong"
// where Expected belongs, or "stray": the key's, where the student's own work gives Expected.
type markedBox struct{ Text, Verdict, Expected string }

func (m markedStep) box(b worksheet.Box, labels []string) markedBox {
	var earned, asKey bool
	box := markedBox{Text: m.text[b], Verdict: "wrong"}
	if slices.Contains(searches, b.Kind) {
		box.Expected = labels[m.right.labellings[b.Kind][b.Token]]
		earned, asKey = box.Text == box.Expected, box.Text == labels[m.key.labellings[b.Kind][b.Token]]
	} else {
		box.Expected, earned, asKey = homework.Decimal(m.update.value(b), 3), m.earns(b), m.has(b, m.key.value(b))
	}
	switch {
	case earned && box.Text == "", m.filler && (earned && b.Kind == worksheet.Weight || !earned && asKey):
		box.Verdict = ""
	case earned && asKey:
		box.Verdict = "right"
	case earned:
		box.Verdict = "followed"
	case asKey:
		box.Verdict = "stray"
	}
	return box
}
