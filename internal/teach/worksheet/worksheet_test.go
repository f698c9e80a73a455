package worksheet

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/teachtest"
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
	return New(o, kind, loaded, steps, nil)
}

func TestSheetsDifferMoveAndStaySmall(t *testing.T) {
	for rule := range teachtest.RuleSettings {
		for _, task := range []string{"tiny", "names", "alarms"} {
			seen := map[string]bool{}
			for seed := range 12 {
				sheet, err := sheetFor(teachtest.Options(t, `"task": %q, "rule": %q, "seed": %d`, task, rule, seed), "", 3)
				teachtest.Must(t, err)
				_, body, _ := strings.Cut(string(sheet.HTML(false)), "<h2>The rule")
				if seen[body] || sheet.moves() < 2 || (rule != "crf" && !sheet.Exact()) || !strings.Contains(body, homework.TieRule) {
					t.Errorf("%s, %s, seed %d: repeated %v, %d moves, exact %v", task, rule, seed, seen[body], sheet.moves(), sheet.Exact())
				}
				seen[body] = true
			}
		}
	}
}

// The student works from the numbers that the sheet prints, and must reach the key's.
func TestTheKeyIsRight(t *testing.T) {
	for rule, settings := range teachtest.RuleSettings {
		sheet, err := sheetFor(teachtest.Options(t, `%s "task": "pos", "rule": %q`, settings, rule), "", 4)
		teachtest.Must(t, err)
		run, err := lab.NewRun(sheet.problem, sheet.options, nil)
		teachtest.Must(t, err)
		for i, row := range sheet.rows {
			for column, value := range sheet.initial[i] {
				teachtest.Must(t, run.Edit(run.Name(row, column), value))
			}
		}
		trace := json.NewDecoder(bytes.NewReader(teachtest.HandIn(t, run, 4, "", teachtest.Unrounded, "weights", "loss")))
		key := string(sheet.HTML(true))
		for step := range 4 {
			var line struct {
				Loss    float64
				Weights lab.Weights
			}
			teachtest.Must(t, trace.Decode(&line))
			weights := maps.Collect(line.Weights.All)
			if !strings.Contains(key, "= <b>"+homework.Decimal(line.Loss, 3)+"</b>") {
				t.Errorf("%s: the key lacks step %d's loss of %v", rule, step+1, line.Loss)
			}
			for i, row := range sheet.rows {
				for column, value := range sheet.steps[step].after[i] {
					if want := weights[run.Name(row, column)]; math.Abs(value-want) > 1e-9 {
						t.Errorf("%s, step %d, %s: got %v, want %v", rule, step+1, homework.Spell(run.Name(row, column)), value, want)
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
	run := teachtest.SmallRun(t, "svm", 3, "")
	sheet, err := sheetFor(run.Options(), teachtest.Sentences, 4)
	teachtest.Must(t, err)
	for _, step := range sheet.steps {
		trace, err := run.Step()
		teachtest.Must(t, err)
		if step.Loss != trace.Loss {
			t.Errorf("step %d: got the loss %v, want %v", step.T, step.Loss, trace.Loss)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	sheet, err := sheetFor(teachtest.Options(t, `"rule": "svm", "costs": {"<i>": {"A&B": 3}}`), "<img>\t<i>\n%v%s\tA&B\n", 2)
	teachtest.Must(t, err)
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
		if _, err := sheetFor(teachtest.Options(t, "%s", c[0]), c[1], 3); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[0], err, c[2])
		}
	}
}

// The digests are of the words and numbers of keys that the first release printed.
func TestPrintedKeysStayAsTheyWere(t *testing.T) {
	printed, err := os.ReadFile("testdata/printed-keys.txt")
	teachtest.Must(t, err)
	tags := regexp.MustCompile(`<[^>]*>`)
	for line := range strings.Lines(string(printed)) {
		want, options, _ := strings.Cut(line, " ")
		sheet, err := sheetFor(teachtest.Options(t, "%s", options), "", 3)
		teachtest.Must(t, err)
		_, key, _ := strings.Cut(strings.ReplaceAll(string(sheet.HTML(true)), "≈", "="), "<h2>")
		words := strings.Fields(tags.ReplaceAllString(key, " "))
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(words, " ")))); got != want {
			t.Errorf("the key has changed for %s", options)
		}
	}
}

func TestASheetAndItsKeyShareAStamp(t *testing.T) {
	fingerprints := map[string]bool{}
	for options, flags := range map[string]string{
		`"rule": "pa"`:                      "--rule pa --c 0.5 --loss hamming",
		`"rule": "pa", "c": 1`:              "--rule pa --c 1 --loss hamming",
		`"transitions": "inner"`:            "--rule perceptron --transitions inner",
		`"labels": ["V", "N"]`:              "--rule perceptron --labels V,N",
		`"rule": "crf", "schedule": "sqrt"`: "--rule crf --eta 1 --lambda 0 --schedule sqrt",
	} {
		sheet, err := sheetFor(teachtest.Options(t, `"task": "tiny", "seed": 12, %s`, options), "", 3)
		teachtest.Must(t, err)
		want := string(stamp(sheet.Fingerprint(), "--task tiny "+flags+" --steps 3 --seed 12"))
		if fingerprints[sheet.Fingerprint()] || !strings.Contains(string(sheet.HTML(false)), want) || !strings.Contains(string(sheet.HTML(true)), want) {
			t.Errorf("%s: want a stamp of its own, %s, but its options are %s", options, want, sheet.flags)
		}
		fingerprints[sheet.Fingerprint()] = true
	}
}

func TestDefaultsThatAreSpeltOutAreNotChoices(t *testing.T) {
	for _, chosen := range []string{`"rule":"pa"`, `"rule":"pa","c":0.25`, `"rule":"svm","lambda":0.9`, `"rule":"direct","epsilon":3`} {
		run, err := lab.Create(teachtest.Options(t, `"task": "tiny", %s`, chosen), lab.Files{}, nil)
		teachtest.Must(t, err)
		linked, err := lab.Create(run.Options(), lab.Files{}, nil)
		teachtest.Must(t, err)
		if got, _ := json.Marshal(Chosen(linked)); string(got) != "{"+chosen+"}" {
			t.Errorf("got %s, want %s", got, chosen)
		}
	}
}

func TestARoundedSumSaysSo(t *testing.T) {
	if got := sum([]float64{0.5, -2}, -1.5); got != "0.5 − 2 = −1.5" {
		t.Errorf("an exact sum reads %q", got)
	}
	if got := sum([]float64{1.0 / 3, 1.0 / 3}, 2.0/3); got != "0.333 + 0.333 ≈ 0.667" {
		t.Errorf("a rounded sum reads %q", got)
	}
}
