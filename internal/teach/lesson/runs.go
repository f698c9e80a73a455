package lesson

// This file makes the runs that a lesson describes.

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/userjson"
)

// recipe is a run as a lesson describes it. Data and Test are the lines of a file.
type recipe struct {
	lab.Options
	Data, Test []string
}

// setup is a lesson's run, made when it is first named.
type setup struct {
	recipe
	run *lab.Run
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
	if s.Task == "" && s.Data == nil {
		return errors.New(`it needs a "task" or "data"`)
	}
	if s.Rule == "" {
		return errors.New(`it needs a "rule"`)
	}
	// Creating a run fills in defaults, which must not reach back into the recipe.
	var own recipe
	if err := json.Unmarshal(encoded, &own); err != nil {
		return err
	}
	s.run, err = lab.Create(own.Options, lab.Files{Data: joined(s.Data), Test: joined(s.Test), Asset: l.asset}, l.job)
	return err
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
	return slices.ContainsFunc(rules.All, func(rule *rules.Rule) bool { return rule.Has(option) })
}

func listKeys[V any](named map[string]V) string {
	return strings.Join(slices.Sorted(maps.Keys(named)), ", ")
}
