package homework

import (
	"math"
	"strings"
	"testing"

	"structlab/internal/lab"
)

func sheetFor(o lab.Options, data string, steps int) (*Worksheet, error) {
	var files lab.Files
	if data != "" {
		files.Data = []byte(data)
	}
	loaded, err := lab.LoadData(&o, files)
	if err != nil {
		return nil, err
	}
	kind, err := o.Kind()
	if err != nil {
		return nil, err
	}
	return NewWorksheet(o, kind, loaded, steps, nil)
}

func TestSheetsDifferMoveAndStaySmall(t *testing.T) {
	for rule := range ruleSettings {
		for _, task := range []string{"tiny", "names", "alarms"} {
			seen := map[string]bool{}
			for seed := range 12 {
				sheet, err := sheetFor(options(t, `"task": %q, "rule": %q, "seed": %d`, task, rule, seed), "", 3)
				must(t, err)
				_, body, _ := strings.Cut(string(sheet.HTML(false)), "</h1>")
				if seen[body] || sheet.moves() < 2 || (rule != "crf" && !sheet.exact()) || !strings.Contains(body, tieRule) {
					t.Errorf("%s, %s, seed %d: repeated %v, %d moves, exact %v", task, rule, seed, seen[body], sheet.moves(), sheet.exact())
				}
				seen[body] = true
			}
		}
	}
}

// The student works from the numbers that the sheet prints, and must reach the key's.
func TestTheKeyIsRight(t *testing.T) {
	for rule, settings := range ruleSettings {
		sheet, err := sheetFor(options(t, `%s "task": "pos", "rule": %q`, settings, rule), "", 4)
		must(t, err)
		run, err := lab.NewRun(sheet.problem, sheet.options, nil)
		must(t, err)
		for i, row := range sheet.rows {
			for column, value := range sheet.initial[i] {
				must(t, run.Edit(run.Name(row, column), value))
			}
		}
		trace, err := ReadTrace(handIn(t, run, 4, "", unrounded, "weights", "loss"))
		must(t, err)
		key := string(sheet.HTML(true))
		for step, line := range trace.lines {
			if !strings.Contains(key, "= <b>"+decimal(line.Loss.value, 3)+"</b>") {
				t.Errorf("%s: the key lacks step %d's loss of %v", rule, step+1, line.Loss.value)
			}
			for i, row := range sheet.rows {
				for column, value := range sheet.steps[step].after[i] {
					if want := (*line.Weights)[run.Name(row, column)].value; math.Abs(value-want) > 1e-9 {
						t.Errorf("%s, step %d, %s: got %v, want %v", rule, step+1, spell(run.Name(row, column)), value, want)
					}
				}
			}
		}
		if strings.Contains(string(sheet.HTML(false)), "Viterbi") {
			t.Errorf("%s: the exercise shows its answers", rule)
		}
	}
}

func TestGivenWeightsGiveTheRunItself(t *testing.T) {
	run := smallRun(t, "svm", 3, "")
	sheet, err := sheetFor(run.Options(), sentences, 4)
	must(t, err)
	for _, step := range sheet.steps {
		trace, err := run.Step()
		must(t, err)
		if step.Loss != trace.Loss {
			t.Errorf("step %d: got the loss %v, want %v", step.T, step.Loss, trace.Loss)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	sheet, err := sheetFor(options(t, `"rule": "svm", "costs": {"<i>": {"A&B": 3}}`), "<img>\t<i>\n%v%s\tA&B\n", 2)
	must(t, err)
	for _, key := range []bool{false, true} {
		page := string(sheet.HTML(key))
		if strings.Contains(page, "<img") || strings.Contains(page, "<i>") || strings.Contains(page, "%!") || !strings.Contains(page, "&lt;img&gt;") {
			t.Errorf("text is not escaped in:\n%s", page)
		}
	}
}

func TestSheetsThatCannotBeSet(t *testing.T) {
	for _, c := range [][3]string{
		{`"task": "tiny", "rule": "probit"`, "", "probit is random"},
		{`"task": "vowel"`, "", "segment"},
		{`"task": "letters"`, "", "attributes"},
		{`"task": "tiny", "warmStart": 1`, "", "warm start"},
		{`"task": "pos", "init": {}`, "", "leave out init"},
		{`"task": "tiny", "rule": "perceptron", "eta": 1`, "", "not a parameter"},
		{`"task": "tiny", "rule": "crf", "eta": 1000`, "", "too large to work with by hand"},
		{``, "a/X b/X\n", "no step of this sheet would change a weight"},
	} {
		if _, err := sheetFor(options(t, "%s", c[0]), c[1], 3); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[0], err, c[2])
		}
	}
}
