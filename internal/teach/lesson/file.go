// Package lesson plays guided lessons. A lesson is a data file of runs and
// stops; every number in its text, every answer and every claim is worked out
// from those runs. docs/lessons.md describes the file.
package lesson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/textfile"
	"structlab/internal/userjson"
)

const (
	version      = 2
	largestFile  = 1 << 20
	mostStops    = 100
	mostScreens  = 40
	formatAdvice = "start from a copy of a built-in lesson"
)

type file struct {
	Version        int
	Title, Summary string
	Papers         []string
	Runs           map[string]map[string]json.RawMessage
	Values         map[string]string
	Stops          []json.RawMessage
}

type stop struct {
	Title, Say, Ask, Reveal string
	// FormerTitle is the one under which learners' marks were stored, if the stop has been renamed.
	FormerTitle string
	// Show is the screen during the question, and Then what the reveal changes: one screen, or a list.
	Show, Then json.RawMessage
	// Answer gives a number or a path. A stop has it or Choices.
	Answer  string
	Within  *float64
	Choices []alternative
	Values  map[string]string
	Claims  []string
}

type alternative struct{ Text, If string }

// Lesson is a file that has been read, and the runs that it has needed so far.
type Lesson struct {
	file  file
	stops []stop
	runs  map[string]*setup
	asset func(name string) ([]byte, error)
	job   lab.Job
	// warnings are about the file as text.
	warnings []string
}

// Read reads a lesson file. It measures nothing yet. Asset is as in [lab.Files].
func Read(content []byte, asset func(name string) ([]byte, error), job lab.Job) (*Lesson, error) {
	l := &Lesson{runs: map[string]*setup{}, asset: asset, job: job}
	decoded, err := textfile.Decode(content, "")
	if err != nil {
		return nil, err
	}
	content = []byte(decoded.Text)
	if err := checkVersion(content); err != nil {
		return nil, err
	}
	if err := userjson.Decode(content, &l.file); err != nil {
		return nil, err
	}
	if decoded.Warning != "" {
		l.warnings = []string{decoded.Warning}
	}
	if decoded.Damage != nil {
		l.warnings = append(l.warnings, decoded.Damage.Error())
	}
	l.warnings = append(l.warnings, userjson.Repeated(content)...)
	if count := len(l.file.Stops); count == 0 || count > mostStops {
		return nil, fmt.Errorf("a lesson has from 1 to %d stops, but this has %d", mostStops, count)
	}
	if strings.TrimSpace(l.file.Title) == "" {
		return nil, errors.New(`the lesson needs a "title"`)
	}
	l.stops = make([]stop, len(l.file.Stops))
	for i, encoded := range l.file.Stops {
		if err := l.stops[i].read(encoded); err != nil {
			return nil, l.atStop(i, err)
		}
	}
	return l, nil
}

// checkVersion comes first, so that a newer file is not refused for its new fields.
func checkVersion(content []byte) error {
	if len(content) > largestFile {
		return errors.New("a lesson file is at most 1 MB: use less data in its runs")
	}
	var head struct{ Version int }
	err := json.Unmarshal(content, &head)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(content[:max(0, syntax.Offset-1)], []byte("\n"))
		return fmt.Errorf("line %d is not valid JSON (%w): look for a missing or extra comma, quote or bracket", line, err)
	}
	switch {
	case err != nil || head.Version < 1:
		return fmt.Errorf(`this is not a lesson, which begins with "version": %d: %s`, version, formatAdvice)
	case head.Version > version:
		return fmt.Errorf("this lesson has version %d, and this StructLab reads up to %d: open it in a newer one", head.Version, version)
	}
	return nil
}

func (s *stop) read(encoded []byte) error {
	if err := userjson.Decode(encoded, s); err != nil {
		return err
	}
	for _, field := range [][2]string{{"title", s.Title}, {"show", string(s.Show)}, {"ask", s.Ask}, {"reveal", s.Reveal}} {
		if strings.TrimSpace(field[1]) == "" {
			return fmt.Errorf("%q is missing", field[0])
		}
	}
	switch {
	case (s.Answer == "") == (len(s.Choices) == 0):
		return errors.New(`give either "answer" or "choices"`)
	case len(s.Choices) == 1:
		return errors.New(`"choices" needs at least two`)
	case s.Within != nil && *s.Within < 0:
		return errors.New(`"within" cannot be negative`)
	}
	return nil
}

func (l *Lesson) atStop(i int, err error) error {
	if title := l.stops[i].Title; title != "" {
		return fmt.Errorf("stop %d (“%s”): %w", i+1, title, err)
	}
	return fmt.Errorf("stop %d: %w", i+1, err)
}

func oneOf(field, value string, allowed []string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s cannot be %q: choose from %s", field, value, strings.Join(allowed, ", "))
}
