package lesson

// This file finds the weights, nodes, links and paths that a screen marks.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/panels/step"
	"structlab/internal/structure"
	"structlab/internal/tables"
)

const mostMarks = 100

// mark is what a lesson writes: 'N -> V', the node '2 V', the link '1 N V' and the path 'N V V'.
type mark struct{ Weights, Nodes, Links, Paths []string }

// Marks are the things that glow on a screen. Parts count from the sentence's first token.
type Marks struct {
	Weights []lab.WeightName `json:"weights"`
	// Cells take the place of Weights in tables.
	Cells []tables.Place `json:"cells"`
	Parts []step.LitPart `json:"parts"`
	Dots  []int          `json:"dots"`
}

// marker gathers the marks of one screen. The first problem stays in the request's err.
type marker struct {
	*request
	tokens  int
	parts   []step.Part
	outputs []learn.Output
}

// marks needs the run to stand at the screen's step.
func (s *scope) marks(written mark, screen Screen, made *setup) (marks Marks, err error) {
	if err := written.check(screen); err != nil {
		return marks, err
	}
	if screen.Tab == "trellis" {
		screen.Sentence = "" // one that an earlier screen gave Decode
	}
	m := &marker{request: &request{Run: made.run, setup: made, job: s.job}, tokens: len(screen.tokens(made.run))}
	for _, name := range written.Weights {
		m.texts = []string{name}
		if m.Tables == nil {
			marks.Weights = append(marks.Weights, m.Name(m.weight()))
			continue
		}
		place, err := m.place()
		marks.Cells, m.err = append(marks.Cells, place), cmp.Or(m.err, err)
	}
	for _, list := range []struct {
		texts []string
		add   func(words []string)
	}{{written.Nodes, m.node}, {written.Links, m.link}, {written.Paths, m.whole}} {
		for _, text := range list.texts {
			if err := s.fill(&text); err != nil {
				return marks, err
			}
			list.add(strings.Fields(text))
		}
	}
	marks.Parts = step.Unscored(m.parts)
	if m.err != nil || screen.Tab != "trellis" || len(m.parts)+len(m.outputs) == 0 {
		return marks, m.err
	}
	// Filling in a path may have moved the run.
	if err := m.Seek(screen.Step, s.job); err != nil {
		return marks, err
	}
	marks.Parts, marks.Dots, err = step.Light(m.Run, m.parts, m.outputs, s.job)
	return marks, err
}

// check refuses a mark that nothing on the screen could show.
func (m mark) check(screen Screen) error {
	shows := func(parts ...string) bool {
		return screen.Parts == nil || slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(screen.Parts, part) })
	}
	inFigure := len(m.Nodes) + len(m.Links)
	hasFigure := shows("figure") && slices.Contains([]string{"trellis", "decode", "em"}, screen.Tab)
	hasPlot := screen.Tab == "trellis" && shows("answers")
	switch {
	case len(m.Weights)+inFigure+len(m.Paths) > mostMarks:
		return fmt.Errorf("a screen marks at most %d things", mostMarks)
	case len(m.Weights) > 0 && screen.Tab != "em" && screen.Tab != "landscape" && !shows("weights", "changes", "moves"):
		return errors.New(`a marked weight needs weights, changes or moves among the "parts"`)
	case len(m.Weights) > 1 && screen.Tab == "landscape":
		return errors.New("the landscape follows one marked weight, but this has more")
	case !hasFigure && (inFigure > 0 || len(m.Paths) > 0 && !hasPlot):
		return errors.New(`nodes, links and paths are marked in the figure of the tab trellis, decode or em, which must be among the "parts"`)
	case screen.Tab == "em" && len(m.Links)+len(m.Paths) > 0:
		return errors.New("the tab em draws no links or paths: mark nodes or weights")
	}
	return nil
}

// position reads a token's number, from 1 to last, and gives its index.
func (m *marker) position(text string, last int) int {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > last {
		m.fail("a mark cannot be at the token %q: give a number from 1 to %d", text, last)
	}
	return number - 1
}

// value reads a label or, in a tree, the number of a head.
func (m *marker) value(text string) int {
	if m.Tables != nil || m.Kind.Labelled {
		return m.label(text)
	}
	if _, piecewise := m.Structure.(structure.Piecewise); !piecewise {
		m.fail("this task finds %s, so only its weights can be marked", m.Kind.Finds)
	}
	if text == "0" {
		return 0
	}
	return m.position(text, m.tokens) + 1
}

func (m *marker) hasLinks() bool {
	_, chain := m.Structure.(structure.Chain)
	return chain || m.Tables != nil
}

func (m *marker) add(part step.Part) {
	if !slices.ContainsFunc(m.parts, part.Equal) {
		m.parts = append(m.parts, part)
	}
}

func (m *marker) node(words []string) {
	if len(words) != 2 {
		m.fail("the node '%s' should be a token's number and a label, as in '2 V'", strings.Join(words, " "))
		return
	}
	label := m.value(words[1])
	m.add(step.Part{At: m.position(words[0], m.tokens), Label: label})
}

func (m *marker) link(words []string) {
	switch {
	case !m.hasLinks():
		m.fail("this task finds %s, so it has no links", m.Kind.Finds)
	case len(words) != 3:
		m.fail("the link '%s' should be the number of the token that it leaves and two labels, as in '1 N V'", strings.Join(words, " "))
	default:
		m.add(step.Part{At: m.position(words[0], m.tokens-1) + 1, From: new(m.label(words[1])), Label: m.label(words[2])})
	}
}

func (m *marker) whole(words []string) {
	y := make(learn.Output, len(words))
	for at, word := range words {
		y[at] = m.value(word)
		m.add(step.Part{At: at, Label: y[at]})
		if at > 0 && m.hasLinks() {
			m.add(step.Part{At: at, From: new(y[at-1]), Label: y[at]})
		}
	}
	if len(y) != m.tokens {
		m.fail("the path '%s' has %d labels, but the example on the screen has %d tokens", strings.Join(words, " "), len(y), m.tokens)
	}
	m.outputs = append(m.outputs, y)
}
