package tracecheck

// This file names the run that a trace was compared with. Most of its options are
// defaults, which the student never typed and may not have had in mind.

import (
	"bytes"
	"encoding/json"
	"strings"

	"structlab/internal/choice"
	"structlab/internal/lab"
)

// maxNamedLabels is the longest order of labels that fits in a sentence.
const maxNamedLabels = 12

// Settings are the rule and options that a trace was compared with.
type Settings struct {
	Rule string `json:"rule"`
	// Options are resolved. They leave out those that no step depends on, and the initial weights.
	Options lab.Options `json:"options"`
	// ComparedWith says the same in a sentence.
	ComparedWith string `json:"comparedWith"`
}

func settingsOf(run *lab.Run) Settings {
	o := run.Options()
	o.RuleOptions, o.Epochs, o.Average, o.Init = run.Rule(), nil, nil, nil
	brief := o
	brief.Rule, brief.WarmRule, brief.Template, brief.Points, brief.Labels = "", nil, "", "", nil
	parameters := listed(brief.RuleOptions)
	brief.RuleOptions = lab.RuleOptions{}
	others := listed(brief)
	if o.Labels != nil && len(o.Labels) <= maxNamedLabels {
		others = append(others, "labels "+strings.Join(o.Labels, ","))
	}
	if warm := o.WarmRule; warm != nil {
		others = append(others, "warm-rule ("+strings.Join(listed(warm), ", ")+")")
	}
	for _, given := range []struct {
		is   bool
		name string
	}{{o.Template != "", "template"}, {o.Points != "", "points"}, {run.Options().Init != nil, "initial weights"}} {
		if given.is {
			others = append(others, "the given "+given.name)
		}
	}
	rule := "Compared with the rule " + o.Rule
	if parameters != nil {
		rule += " (" + strings.Join(parameters, ", ") + ")"
	}
	return Settings{o.Rule, o, rule + " and these options: " + strings.Join(others, ", ") + "."}
}

// listed spells each option that is set as its flag and its value.
func listed(options any) (items []string) {
	text, _ := json.Marshal(options) // resolved options are finite, so this and reading it back succeed
	fields := json.NewDecoder(bytes.NewReader(text))
	for _, _ = fields.Token(); fields.More(); {
		var value json.RawMessage
		name, _ := fields.Token()
		_ = fields.Decode(&value)
		items = append(items, choice.Flag(name.(string))+" "+strings.Trim(string(value), `"`))
	}
	return items
}
