// Package homework sets exercises on a run and marks the answers: printed
// worksheets, traces from a student's own program, and quiz questions.
//
// A wrong answer is explained by making each known [slip] on purpose, in the
// real rule's code, and seeing which gives that answer.
package homework

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// CheckRule refuses a rule whose steps a student cannot reproduce. An unknown
// id passes, and is reported when the run is made.
func CheckRule(id string) error {
	switch rule, _ := rules.Find(id); {
	case rule == nil || rule.Sheet != nil:
		return nil
	case rule.Reports == rules.Samples:
		return fmt.Errorf("%s is random: its updates depend on sampled noise, which nobody can reproduce "+
			"by hand or in a program of their own. Choose another rule", id)
	}
	return fmt.Errorf("no homework can be set on %s: choose another rule", id)
}

// checkKind refuses a structure that no homework is set on. The others are chains.
func checkKind(kind *structure.Kind) error {
	if kind.Shows(structure.HomeworkView) {
		return nil
	}
	return kind.Refuse("and homework is set on sequences of labels: choose another task")
}

// chainOf returns a problem that is known to be a chain as one.
func chainOf(p *lab.Problem) structure.Chain { return p.Structure.(structure.Chain) }

// FromStart returns a run at step 0 with the same data and options as run, its
// present parameters, and none of its edits.
func FromStart(run *lab.Run, job lab.Job) (*lab.Run, error) {
	o := run.Options()
	o.RuleOptions = run.Rule()
	if err := CheckRule(o.Rule); err != nil {
		return nil, err
	}
	return lab.NewRun(run.Problem, o, job)
}

// A cell is the place of one weight.
type cell struct{ row, column int }

// spell writes a weight's name for a reader.
func spell(name lab.WeightName) string {
	switch name.Kind {
	case structure.Emission:
		return name.Feature + " × " + name.Label
	case structure.Transition:
		return name.Feature + " → " + name.Label
	}
	return string(name.Kind) + " " + name.Label
}

// decimal writes x to at most that many places, with a proper minus sign.
func decimal(x float64, places int) string {
	text := strconv.FormatFloat(math.Abs(x), 'f', places, 64)
	text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	if x < 0 && text != "0" {
		return "−" + text
	}
	return text
}

func valueOr[T any](option *T, otherwise T) T {
	if option == nil {
		return otherwise
	}
	return *option
}
