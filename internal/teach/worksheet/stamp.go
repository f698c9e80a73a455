package worksheet

// This file writes the line that a sheet and its key share, so that a teacher
// can see that they belong together.

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/teach/homework"
)

// Fingerprint tells exercises apart. It covers all that a student works from,
// and neither the seed nor the wording. Assignments store it, so it never changes.
func (w *Worksheet) Fingerprint() string {
	o := w.options
	given := []any{o.RuleOptions, o.Loss, o.Costs, o.Transitions, w.problem.Labels, w.initial}
	for _, row := range w.rows {
		given = append(given, w.problem.Name(row, 0))
	}
	for _, s := range w.steps {
		given = append(given, s.Tokens, s.Gold)
		for token := range s.Tokens {
			for row, value := range homework.AttributesOf(w.problem, s.Example, token) {
				given = append(given, token, row, value)
			}
		}
	}
	return fingerprint(given)
}

func fingerprint(given ...any) string {
	encoded, _ := json.Marshal(given) // a sheet's numbers are finite
	sum := crc32.ChecksumIEEE(encoded)
	return fmt.Sprintf("%04X-%04X", sum>>16, sum&0xffff)
}

func stamp(fingerprint, options string) markup {
	return htmlf(`<p class="stamp">Fingerprint <b>%v</b>. Options: %v</p>`+"\n", markup(fingerprint), options)
}

// describe spells the options that decide a sheet as the command's flags, all but the seed.
func (s *source) describe(steps int) string {
	o, text := s.run.Options(), "FILE"
	if o.Task != "" {
		text = "--task " + o.Task
	}
	add := func(applies bool, name string, value any) {
		if applies {
			text += fmt.Sprintf(" --%s %v", name, value)
		}
	}
	addNumber := func(name string, value *float64) { add(value != nil, name, homework.ValueOr(value, 0)) }
	add(o.Size != nil, "size", homework.ValueOr(o.Size, 0))
	addNumber("noise", o.Noise)
	add(o.DataSeed != nil, "data-seed", homework.ValueOr(o.DataSeed, 0))
	addNumber("holdout", o.Holdout)
	add(o.Features != "" && o.Features != "word", "features", o.Features)
	add(o.Template != "", "template", "FILE")
	add(true, "rule", o.Rule)
	addNumber("eta", o.Eta)
	addNumber("lambda", o.Lambda)
	addNumber("epsilon", o.Epsilon)
	addNumber("c", o.C)
	add(o.Schedule != "", "schedule", o.Schedule)
	add(o.Slope() != 0, "loss", o.Loss)
	add(o.Slope() != 0 && o.Costs != nil && (s.run.Task == nil || !reflect.DeepEqual(o.Costs, s.run.Task.Costs)), "costs", "FILE")
	add(o.Transitions != "all", "transitions", o.Transitions)
	add(!inUsualOrder(s.run.Problem), "labels", strings.Join(o.Labels, ","))
	add(o.Init != nil, "init", "FILE")
	if !*o.Shuffle {
		text += " --shuffle=false"
	}
	add(true, "steps", steps)
	return text
}

func inUsualOrder(p *lab.Problem) bool {
	if p.Task != nil && p.Task.Labels != nil {
		return slices.Equal(p.Labels, p.Task.Labels)
	}
	return slices.IsSorted(p.Labels)
}
