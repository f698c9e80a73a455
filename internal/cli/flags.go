package cli

// This file gives each run option a flag. The flags of the rules' parameters come
// from their descriptors.

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"structlab/internal/choice"
	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure/chain"
)

// The kinds of value that an option takes. The first four are the kinds of a rule's parameter.
const (
	kindNumber  = "number"
	kindInteger = "integer"
	kindBoolean = "boolean"
	kindChoice  = "choice"
	kindText    = "text"
	kindList    = "list"
	kindFile    = "file"
	kindRule    = "rule"
)

// option is a run option as a flag, under the name that it has in JSON.
type option struct{ id, kind, help string }

var (
	fileOptions = []option{
		{"format", kindChoice, "Format of the data: " + strings.Join(lab.Formats, ", ") + "."},
		{"encoding", kindText, "Encoding of the files, such as windows-1250 or gbk, if it is not UTF-8."},
		{"skipBad", kindBoolean, "Leave out the sentences that have a broken line."},
	}
	readingOptions = slices.Concat(fileOptions, []option{
		{"tokenColumn", kindText, "Column of the tokens: a number from 1, or a name. Detected if left out."},
		{"labelColumn", kindText, "Column of the labels: a number from 1, or a name such as xpos."},
	})
	lossOptions = []option{
		{"loss", kindChoice, "Task loss: " + strings.Join(chain.Losses, ", ") + "."},
		{"costs", kindFile, `Costs of mistakes, as JSON: {"GOLD": {"PREDICTED": 5}}.`},
	}
	ruleOptions = ruleParameters(rules.WithBaseline())
	runOptions  = slices.Concat([]option{
		{"task", kindChoice, "A built-in task, in place of FILE: " + strings.Join(taskIDs(), ", ") + "."},
		{"size", kindInteger, "Training examples of a generated task."},
		{"noise", kindNumber, "Noise of a generated task."},
		{"dataSeed", kindInteger, "Seed of a generated task, or of --holdout."},
		{"preset", kindChoice, "Layout of the task points: separable, overlapping or outlier."},
		{"points", kindText, `Your own training points for that task, such as "0.5,1.5,A -1,0,B".`},
		{"test", kindFile, "Held-out data."},
		{"holdout", kindNumber, "Fraction of FILE to hold out, such as 0.2."},
	}, readingOptions, []option{
		{"features", kindList, "default, or some of " + strings.Join(lab.Features, ",") + "."},
		{"template", kindFile, "A CRF++ template, in place of --features."},
		{"rule", kindChoice, "Learning rule: " + strings.Join(rulesWith(""), ", ") + "."},
	}, ruleOptions, lossOptions, []option{
		{"transitions", kindChoice, "Weights beside the emissions: " + strings.Join(chain.Transitions, ", ") + "."},
		{"labels", kindList, "Labels in the order that breaks ties: N,V or a JSON list."},
		{"epochs", kindInteger, "Passes over the data, not counting the warm start."},
		{"seed", kindInteger, "Seed of the shuffle and of probit's noise."},
		{"shuffle", kindBoolean, "Shuffle each epoch; --shuffle=false keeps the file's order."},
		{"average", kindBoolean, "Predict with the averaged weights; --average=false uses the last."},
		{"init", kindFile, "Initial weights: JSON as the weights command prints it, or a saved run."},
		{"warmStart", kindInteger, "Epochs of a convex rule to begin with; 0 turns it off."},
		{"warmRule", kindRule, `The warm start's rule: an id, or JSON such as {"rule":"svm","eta":0.1}.`},
	})
)

func taskIDs() (ids []string) {
	for _, task := range datasets.All() {
		ids = append(ids, task.ID)
	}
	return ids
}

// rulesWith lists the rules that have a parameter, or all of them for "".
func rulesWith(parameter string) []string {
	return rules.IDs(func(rule *rules.Rule) bool { return parameter == "" || rule.Has(parameter) })
}

func ruleParameters(among []*rules.Rule) (options []option) {
	for _, rule := range among {
		for _, p := range rule.Parameters {
			if slices.ContainsFunc(options, func(o option) bool { return o.id == p.ID }) {
				continue
			}
			detail := strings.Join(rules.IDs(func(other *rules.Rule) bool { return other.Has(p.ID) && slices.Contains(among, other) }), ", ")
			if p.Range != "" {
				detail = p.Range + "; " + detail
			}
			options = append(options, option{p.ID, string(p.Kind), fmt.Sprintf("%s (%s)", p.Help, detail)})
		}
	}
	return options
}

// flagSpelling rewrites the options that the engine's messages name.
var flagSpelling = func() *strings.Replacer {
	var pairs []string
	for _, o := range readingOptions {
		pairs = append(pairs, "the option "+o.id, "--"+choice.Flag(o.id))
	}
	for _, o := range runOptions {
		if name := choice.Flag(o.id); name != o.id {
			pairs = append(pairs, o.id, "--"+name)
		}
	}
	return strings.NewReplacer(pairs...)
}()

// given holds the options that a command line set, so that the rest keep the engine's defaults.
type given map[string]any

func addOptions(cmd *cobra.Command, options ...[]option) given {
	values := given{}
	for _, o := range slices.Concat(options...) {
		flag := cmd.Flags().VarPF(optionValue{o, values}, choice.Flag(o.id), "", o.help)
		if o.kind == kindBoolean {
			flag.NoOptDefVal = "true"
		}
	}
	return values
}

// file returns the path that a file option gave, or "".
func (g given) file(id string) string {
	path, _ := g[id].(string)
	return path
}

// optionValue is a pflag.Value.
type optionValue struct {
	option
	values given
}

func (v optionValue) String() string { return "" }

func (v optionValue) Type() string {
	if v.kind == kindBoolean {
		return "bool"
	}
	return v.kind
}

func (v optionValue) Set(text string) (err error) {
	v.values[v.id], err = v.parse(text)
	return err
}

func (o option) parse(text string) (any, error) {
	switch {
	case text == "":
		return nil, errors.New("give a value, or leave the flag out")
	case o.kind == kindNumber:
		x, err := strconv.ParseFloat(text, 64)
		return x, require(err == nil && !math.IsNaN(x) && !math.IsInf(x, 0), "a finite number, such as 0.5")
	case o.kind == kindInteger:
		n, err := strconv.ParseInt(text, 10, 64)
		return n, require(err == nil && n >= 0, "a whole number, 0 or more")
	case o.kind == kindBoolean:
		b, err := strconv.ParseBool(text)
		return b, require(err == nil, "true or false")
	case o.kind == kindRule && strings.HasPrefix(text, "{"):
		return json.RawMessage(text), require(json.Valid([]byte(text)), "a rule's id, or valid JSON")
	case o.kind == kindRule:
		return lab.RuleOptions{Rule: text}, nil
	case o.id == "labels":
		return parseLabels(norm.NFC.String(text))
	}
	return text, nil
}

func require(ok bool, what string) error {
	if ok {
		return nil
	}
	return errors.New("it needs " + what)
}

func parseLabels(text string) (labels []string, err error) {
	if json.Unmarshal([]byte(text), &labels) != nil {
		reader := csv.NewReader(strings.NewReader(text))
		reader.TrimLeadingSpace = true
		labels, err = reader.Read()
	}
	for i := range labels {
		labels[i] = strings.TrimSpace(labels[i])
	}
	return labels, require(err == nil && !slices.Contains(labels, ""), `labels with commas between them, or a JSON list such as ["N",","]`)
}
