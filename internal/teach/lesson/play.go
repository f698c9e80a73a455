package lesson

// This file works out each stop's question and answer, and judges a learner's
// prediction.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"structlab/internal/teach/homework"
)

// defaultWithin accepts a number rounded to two decimals.
const defaultWithin = 0.005

// Outline is a lesson without its answers.
type Outline struct {
	Title     string     `json:"title"`
	Papers    []string   `json:"papers"`
	Questions []Question `json:"questions"`
	Warnings  []string   `json:"warnings,omitempty"`
}

// Kind is what a question asks for.
type Kind string

const (
	numberKind Kind = "number"
	pathKind   Kind = "path"
	choiceKind Kind = "choice"
)

// Question is a stop before the reveal.
type Question struct {
	Title       string   `json:"title"`
	FormerTitle string   `json:"formerTitle,omitempty"`
	Say         string   `json:"say"`
	Ask         string   `json:"ask"`
	Kind        Kind     `json:"kind"`
	Choices     []string `json:"choices,omitempty"`
	// A path gives each of Tokens one of Labels.
	Tokens []string `json:"tokens,omitempty"`
	Labels []string `json:"labels,omitempty"`
	Scene  Scene    `json:"scene"`
}

// Verdict is a stop's reveal.
type Verdict struct {
	Right  bool   `json:"right"`
	Answer string `json:"answer"`
	Reveal string `json:"reveal"`
	// Scenes are shown one after another. There is at least one.
	Scenes []Scene `json:"scenes"`
}

// played is a stop with everything worked out.
type played struct {
	question Question
	verdict  Verdict
	number   float64
}

// Outline plays every stop, so it fails if any expression is wrong or any claim false.
func (l *Lesson) Outline() (Outline, error) {
	outline := Outline{Title: l.file.Title, Papers: append([]string{}, l.file.Papers...), Warnings: l.warnings}
	for i := range l.stops {
		p, err := l.play(i)
		if err != nil {
			return Outline{}, err
		}
		outline.Questions = append(outline.Questions, p.question)
	}
	return outline, nil
}

// Check judges a prediction at a stop, counted from 1: a number as typed, labels
// with spaces between, or a choice's text. An empty one just asks for the reveal.
func (l *Lesson) Check(stop int, prediction string) (Verdict, error) {
	if stop < 1 || stop > len(l.stops) {
		return Verdict{}, fmt.Errorf("there is no stop %d: this lesson has %d", stop, len(l.stops))
	}
	p, err := l.play(stop - 1)
	if err != nil || prediction == "" {
		return p.verdict, err
	}
	if p.question.Kind != numberKind {
		p.verdict.Right = prediction == p.verdict.Answer
		return p.verdict, nil
	}
	typed, err := homework.ReadTyped(prediction)
	if err != nil {
		return Verdict{}, err
	}
	within := *cmp.Or(l.stops[stop-1].Within, new(defaultWithin))
	near := func(x float64) bool { return math.Abs(x-p.number) <= within+rounding }
	// Where the answer is a percentage, such as 20, the same share may be typed as 20%, 1/5 or 0.2.
	p.verdict.Right = near(typed.Near(p.number).Value) || ((typed.Percent || asksPercentage(p.question.Ask)) && near(100*typed.Near(p.number/100).Value))
	return p.verdict, nil
}

func (l *Lesson) play(i int) (played, error) {
	stop := &l.stops[i]
	s := &scope{Lesson: l, stop: stop, known: map[string]any{}}
	p := played{question: Question{Title: stop.Title, FormerTitle: stop.FormerTitle, Say: stop.Say, Ask: stop.Ask}, verdict: Verdict{Reveal: stop.Reveal}}
	if err := s.play(&p); err != nil {
		return played{}, l.atStop(i, err)
	}
	return p, nil
}

func (s *scope) play(p *played) (err error) {
	if p.question.Scene, p.verdict.Scenes, err = s.scenes(); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(s.stop.Values)) {
		if _, err := s.named(name); err != nil {
			return err
		}
	}
	if err := s.fill(&p.question.Say, &p.question.Ask, &p.verdict.Reveal); err != nil {
		return err
	}
	solve := s.solve
	if len(s.stop.Choices) > 0 {
		solve = s.choose
	}
	if err := solve(p); err != nil {
		return err
	}
	return s.checkClaims()
}

func (s *scope) checkClaims() error {
	for _, claim := range s.stop.Claims {
		truth, compared, err := s.holds(claim)
		if err != nil {
			return err
		}
		if !truth {
			return fmt.Errorf("the claim “%s” is false (it comes to %s): change the run, or the claim and the text that rests on it", claim, cmp.Or(compared, "false"))
		}
	}
	return nil
}

func (s *scope) solve(p *played) error {
	answer, err := s.evaluate(s.stop.Answer)
	if err != nil {
		return err
	}
	switch answer := answer.(type) {
	case float64:
		places := decimals
		if math.Abs(answer) < 0.1 {
			places++ // 0.0428 is what the learner has worked out, and not 0.043
		}
		p.question.Kind, p.number, p.verdict.Answer = numberKind, answer, formatNumber(answer, places)
		return nil
	case string:
		p.question.Kind, p.verdict.Answer = pathKind, answer
		return s.offerPath(&p.question, strings.Fields(answer))
	}
	return fmt.Errorf(`the answer is %s, but must be a number or a path: use "choices" for a condition`, describe(answer))
}

// offerPath asks for a label for each token of the example on the screen.
func (s *scope) offerPath(q *Question, answer []string) error {
	run := s.runs[q.Scene.Run].run
	if !run.Kind.Labelled {
		return fmt.Errorf("this task finds %s, so the answer cannot be a path", run.Kind.Finds)
	}
	q.Labels, q.Tokens = run.Labels, q.Scene.tokens(run)
	if len(answer) != len(q.Tokens) {
		return fmt.Errorf("the answer has %d labels, but the example on the screen has %d tokens", len(answer), len(q.Tokens))
	}
	var err error
	for _, label := range answer {
		err = cmp.Or(err, oneOf("a label in the answer", label, q.Labels))
	}
	return err
}

func (s *scope) choose(p *played) error {
	p.question.Kind = choiceKind
	var right int
	for _, c := range s.stop.Choices {
		truth, _, err := s.holds(c.If)
		if err = cmp.Or(err, s.fill(&c.Text)); err != nil {
			return err
		}
		if c.Text == "" || slices.Contains(p.question.Choices, c.Text) {
			return errors.New(`each choice needs a "text" of its own`)
		}
		p.question.Choices = append(p.question.Choices, c.Text)
		if truth {
			right, p.verdict.Answer = right+1, c.Text
		}
	}
	if right != 1 {
		return fmt.Errorf(`exactly one choice must be right, but the "if" of %d of them holds`, right)
	}
	return nil
}

func asksPercentage(question string) bool {
	letters := strings.ToLower(strings.ReplaceAll(question, " ", ""))
	return strings.Contains(letters, "percent") || strings.Contains(letters, "in%") || strings.Contains(letters, "(%)")
}
