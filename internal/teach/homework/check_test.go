package homework

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
)

const sentences = "a/X b/Y c/X\nb/X a/Y\nc/Y c/Y a/X\na/X a/X b/Y\nb/Y c/X\nc/X b/Y b/X\n"

var ruleSettings = map[string]string{
	"perceptron": ``,
	"svm":        `"eta": 0.5, "lambda": 0.1, "schedule": "sqrt",`,
	"pa":         `"c": 0.4,`,
	"crf":        `"eta": 0.5, "lambda": 0.1, "schedule": "sqrt",`,
	"direct":     `"eta": 0.5, "epsilon": 2, "schedule": "sqrt",`,
	"ramp":       `"eta": 0.5, "lambda": 0.1, "schedule": "sqrt",`,
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func options(t *testing.T, format string, args ...any) (o lab.Options) {
	t.Helper()
	must(t, lab.DecodeJSON(fmt.Appendf(nil, "{"+format+"}", args...), &o))
	return o
}

// smallRun has a few initial weights, which leave ties but let ramp move.
func smallRun(t *testing.T, rule string, seed int, extra string) *lab.Run {
	t.Helper()
	o := options(t, `"init": {"emission": {"w=a": {"X": 2}, "w=b": {"Y": 2}}, "transition": {"X": {"X": -2, "Y": 1}, "Y": {"X": 1}}},
		%s %s "rule": %q, "seed": %d, "features": "word"`, ruleSettings[rule], extra, rule, seed)
	run, err := lab.Create(o, lab.Files{Data: []byte(sentences)}, nil)
	must(t, err)
	return run
}

func verdictOn(t *testing.T, run *lab.Run, file []byte) Verdict {
	t.Helper()
	trace, err := ReadTrace(file)
	must(t, err)
	v, err := Check(run, trace, nil)
	must(t, err)
	return v
}

func unrounded(x float64) float64 { return x }

func roundTo(places int) func(float64) float64 {
	return func(x float64) float64 { return math.Round(x*math.Pow10(places)) / math.Pow10(places) }
}

func names(causes []Slip, id string) bool {
	return slices.ContainsFunc(causes, func(s Slip) bool { return s.ID == id })
}

func TestCorrectWorkPasses(t *testing.T) {
	for rule := range ruleSettings {
		for _, loss := range []string{"hamming", "mean-hamming", "zero-one"} {
			run := smallRun(t, rule, 1, `"warmStart": 1, "loss": "`+loss+`",`)
			for _, round := range []func(float64) float64{unrounded, roundTo(4), roundTo(3)} {
				if v := verdictOn(t, run, handIn(t, run, 12, "", round, "loss", "predicted", "weights")); v.FirstDifference != nil || v.Steps != 12 {
					t.Errorf("%s, %s: %s", rule, loss, v.Reason)
				}
			}
		}
	}
}

func TestEverySlipIsNamedUnderEveryRule(t *testing.T) {
	flaws := map[string]slip{}
	for _, sl := range slips {
		flaws[sl.ID] = sl
	}
	for _, order := range []string{"latest", "forward", "latest forward", "gold"} {
		flaws["tie-order "+order] = flaws["tie-order"]
	}
	delete(flaws, "tie-order")
	for flaw, sl := range flaws {
		for rule := range ruleSettings {
			if !sl.fits(lab.RuleOptions{Rule: rule}) {
				continue
			}
			t.Run(flaw+"/"+rule, func(t *testing.T) {
				catchSlip(t, rule, flaw, sl, "loss", "predicted")
				if rule != "crf" || !sl.delayed() {
					catchSlip(t, rule, flaw, sl)
				}
			})
		}
	}
}

// catchSlip requires the slip to be named in every run in which it shows, up to one in which it alone is.
func catchSlip(t *testing.T, rule, flaw string, sl slip, fields ...string) {
	t.Helper()
	extra := ""
	switch {
	case flaw == "falling-rate":
		extra = `"schedule": "constant",`
	case flaw == "mistakes-only" && rule == "direct":
		extra = `"epsilon": -2,` // with ε > 0 a right prediction never moves it
	case flaw == "tie-order gold" && rule == "pa" && fields == nil:
		return // a rival that ties with gold has no loss, so either choice gives no delta
	case flaw == "tie-order gold" && rule == "ramp":
		extra = `"init": null, "warmStart": 0,`
	case sl.Slip == tieOrder:
		const whole = `"schedule": "constant", "eta": 0.5, "lambda": 0,`
		extra = map[string]string{"svm": whole, "ramp": whole, "direct": `"schedule": "constant",`, "pa": `"c": 0.25,`}[rule]
	}
	for seed := range 40 {
		run := smallRun(t, rule, seed, extra)
		v := verdictOn(t, run, handIn(t, run, 30, flaw, unrounded, fields...))
		if v.FirstDifference != nil && !strings.Contains(v.Reason, sl.Text) {
			t.Errorf("seed %d, fields %v: %s", seed, fields, v.Reason)
		}
		if len(v.Causes) == 1 {
			return
		}
	}
	t.Errorf("with the fields %v, the slip was never singled out", fields)
}

func TestTieOrderUnderOtherLosses(t *testing.T) {
	for _, loss := range []string{"mean-hamming", "zero-one"} {
		// Under these weights the last token's two wrong labels tie.
		o := options(t, `"rule": "svm", "features": "word", "shuffle": false, "loss": %q, "init": {"start": {"X": 5}}`, loss)
		run, err := lab.Create(o, lab.Files{Data: []byte("a/X b/X\nc/Y d/Z\n")}, nil)
		must(t, err)
		if v := verdictOn(t, run, handIn(t, run, 4, "tie-order latest", unrounded)); !names(v.Causes, "tie-order") {
			t.Errorf("%s: %s", loss, v.Reason)
		}
	}
}

func TestATieDecidedByRoundingIsNamed(t *testing.T) {
	run, err := lab.Create(options(t, `"rule": "perceptron", "shuffle": false`), lab.Files{Data: []byte("a/X b/Y c/Z\n")}, nil)
	must(t, err)
	if v := verdictOn(t, run, []byte(`{"t": 1.0, "predicted": ["Y", "X", "Y"], "delta": {}}`)); !names(v.Causes, "tie-order") {
		t.Error(v.Reason)
	}
}

func TestShrinkageShowsOnlyLater(t *testing.T) {
	run := smallRun(t, "svm", 1, "")
	if v := verdictOn(t, run, handIn(t, run, 1, "no-shrinkage", unrounded)); v.FirstDifference != nil || !strings.Contains(v.Note, "without shrinkage") {
		t.Errorf("one delta: %s", v.Reason)
	}
	if v := verdictOn(t, run, handIn(t, run, 1, "no-shrinkage", unrounded, "weights")); !names(v.Causes, "no-shrinkage") {
		t.Errorf("with weights: %s", v.Reason)
	}
}

func TestOneAlteredStepIsFound(t *testing.T) {
	run := smallRun(t, "crf", 1, "")
	var traces []lab.Trace
	fork, err := FromStart(run, nil)
	must(t, err)
	for range 5 {
		trace, err := fork.Step()
		must(t, err)
		traces = append(traces, trace)
	}
	for want, alter := range map[string]func(*lab.Trace){
		"flipped sign": func(s *lab.Trace) {
			s.Delta = []byte(strings.NewReplacer(":-", ":", ":0", ":-0").Replace(string(s.Delta)))
		},
		"No known slip":       func(s *lab.Trace) { s.Loss += 0.001 },
		"another example":     func(s *lab.Trace) { s.Tokens = []string{"z"} },
		"misnumbered":         func(s *lab.Trace) { s.T = 0 },
		"no weight of that":   func(s *lab.Trace) { s.Delta = []byte(`{"emission": {"a": {"X": 1}}}`) },
		"taskLoss: expected ": func(s *lab.Trace) { s.TaskLoss++ },
	} {
		altered := slices.Clone(traces)
		alter(&altered[2])
		file, err := json.MarshalIndent(altered, "", " ")
		must(t, err)
		if v := verdictOn(t, run, file); valueOr(v.FirstDifference, 0) != 3 || !strings.Contains(v.Reason, want) {
			t.Errorf("want %q at step 3: %s", want, v.Reason)
		}
	}
}

func TestRoundingTolerance(t *testing.T) {
	for _, c := range []struct {
		found           string
		expected, scale float64
		rounded, agrees bool
	}{
		{"0.33", 1.0 / 3, 1, true, true},
		{"0.334", 1.0 / 3, 1, true, true},
		{"3.3e-1", 1.0 / 3, 1, true, true},
		{"0.3333333", 1.0 / 3, 1, false, true},
		{"0.33", 1.0 / 3, 1, false, false},
		{"0.3", 1.0 / 3, 1, true, false},
		{"0.336", 1.0 / 3, 1, true, false},
		{"0.51", 0.5, 1, true, false},
		{"0", 0.003, 0.003, true, false},
	} {
		number, err := parseWritten(c.found)
		must(t, err)
		if number.agrees(c.expected, c.scale, c.rounded) != c.agrees {
			t.Errorf("%+v", c)
		}
	}
}

func TestLongListsStartAtTheDifference(t *testing.T) {
	var c comparison
	c.list("gold", strings.Split("abcdefghij", ""), strings.Split("abXdefghij", ""))
	if got, want := c.differences[0].Found, "(from token 3) X d e f g h …"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnusableTraces(t *testing.T) {
	for file, want := range map[string]string{
		"\n":                               "no steps",
		"{\"delta\": {}}\n\n{\"t\": 2}":    "line 3: the step has no delta",
		"{'delta': {}}":                    "line 1: this is not valid JSON",
		`{"delta": {}, "loss": NaN}`:       "finite numbers",
		`{"delta": {"start": {"X": "1"}}}`: "without quotation marks",
		`{"delta": {"emissions": {}}}`:     `named "emissions"`,
		`{"delta": {}, "gold": "X Y"}`:     "gold needs a list",
		`[{"delta": {}}`:                   "cut short",
		"{\"delta\": {}}\n{\"delta\": {":   "line 2",
	} {
		if _, err := ReadTrace([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}
