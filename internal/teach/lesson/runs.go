package lesson

// This file makes the runs that a lesson describes.

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"structlab/core/corpus"
	"structlab/internal/lab"
	"structlab/internal/panels/em"
	"structlab/internal/rules"
	"structlab/internal/userjson"
)

// recipe is a run as a lesson describes it. Data and Test are the lines of a file.
type recipe struct {
	lab.Options
	Data, Test []string
	// Tables take the place of data. Even starts their EM with all labels alike.
	Tables json.RawMessage
	Even   bool
}

// setup is a lesson's run, made when it is first named.
type setup struct {
	recipe
	run    *lab.Run
	course em.Course
}

func (l *Lesson) setup(name string) (*setup, error) {
	if made := l.runs[name]; made != nil {
		return made, nil
	}
	fields, err := l.fields(name, 0)
	if err != nil {
		return nil, err
	}
	made := &setup{}
	if err := made.create(fields, l); err != nil {
		return nil, fmt.Errorf("the run %q: %w", name, err)
	}
	l.runs[name] = made
	return made, nil
}

func (s *setup) create(fields map[string]json.RawMessage, l *Lesson) error {
	encoded, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	if err := userjson.Decode(encoded, &s.recipe); err != nil {
		return err
	}
	if (s.Task == "" && s.Data == nil) == (s.Tables == nil) {
		return errors.New(`it needs a "task" or "data", or else "tables"`)
	}
	if s.run, err = lab.OpenTables(s.Options, s.files(nil)); s.run != nil || err != nil {
		return err
	}
	if s.Tables != nil {
		return errors.New(`its "tables" need a start, transition or emission table, or positions`)
	}
	if s.Rule == "" {
		return errors.New(`it needs a "rule"`)
	}
	// Creating a run fills in defaults, which must not reach back into the recipe.
	var own recipe
	if err := json.Unmarshal(encoded, &own); err != nil {
		return err
	}
	s.run, err = lab.Create(own.Options, s.files(l.asset), l.job)
	return err
}

// RunData is the data of a lesson's run, with its options.
type RunData struct {
	Options lab.Options `json:"options"`
	Data    string      `json:"data,omitempty"`
	Test    string      `json:"test,omitempty"`
}

func (r recipe) runData() RunData {
	return RunData{Options: r.Options, Data: string(r.data()), Test: string(joined(r.Test))}
}

// DoubtfulData returns the first run whose data may be why a lesson does not play: the
// readers refuse it, or once read it in another way. It is nil if there is none.
func (l *Lesson) DoubtfulData() *RunData {
	for _, name := range slices.Sorted(maps.Keys(l.file.Runs)) {
		var r recipe
		fields, _ := l.fields(name, 0) // a run without fields has no data
		if encoded, err := json.Marshal(fields); err != nil || json.Unmarshal(encoded, &r) != nil || r.Data == nil {
			continue
		}
		read, err := lab.LoadData(&lab.Options{Reading: r.Reading, Labels: r.Labels}, r.files(nil))
		if _, refused := errors.AsType[*corpus.Error](err); refused || read.Source.Revised {
			return new(r.runData())
		}
	}
	return nil
}

// files marks the lines as UTF-8 where the option encoding would take them for something else.
func (r recipe) files(asset func(name string) ([]byte, error)) lab.Files {
	files := lab.Files{Data: r.data(), Test: joined(r.Test), Asset: asset}
	for _, file := range []*[]byte{&files.Data, &files.Test} {
		if r.Encoding != "" && *file != nil {
			*file = append([]byte("\ufeff"), *file...)
		}
	}
	return files
}

func (r recipe) data() []byte {
	if r.Tables != nil {
		return r.Tables
	}
	return joined(r.Data)
}

func joined(lines []string) []byte {
	if lines == nil {
		return nil
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

// fields returns a run's own fields over those of the run that it is like.
func (l *Lesson) fields(name string, depth int) (map[string]json.RawMessage, error) {
	own, ok := l.file.Runs[name]
	if !ok {
		return nil, fmt.Errorf("there is no run named %q: the runs are %s", name, listKeys(l.file.Runs))
	}
	if depth > len(l.file.Runs) {
		return nil, fmt.Errorf(`the run %q is like itself: remove a "like"`, name)
	}
	if own["like"] == nil {
		return own, nil
	}
	var parent string
	if json.Unmarshal(own["like"], &parent) != nil {
		return nil, fmt.Errorf(`the run %q: "like" needs the name of another run`, name)
	}
	inherited, err := l.fields(parent, depth+1)
	if err != nil {
		return nil, err
	}
	merged := map[string]json.RawMessage{}
	for key, value := range inherited {
		if own["rule"] == nil || !isParameter(key) {
			merged[key] = value
		}
	}
	maps.Copy(merged, own)
	delete(merged, "like")
	return merged, nil
}

func isParameter(option string) bool {
	return slices.ContainsFunc(rules.WithBaseline(), func(rule *rules.Rule) bool { return rule.Has(option) })
}

func listKeys[V any](named map[string]V) string {
	return strings.Join(slices.Sorted(maps.Keys(named)), ", ")
}
