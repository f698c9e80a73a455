package tracecheck

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/teach/examples"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/teachtest"
)

func verdictOn(t *testing.T, run *lab.Run, file []byte) Verdict {
	t.Helper()
	trace, err := Read(file, "")
	teachtest.Must(t, err)
	v, err := Check(run, trace, nil)
	teachtest.Must(t, err)
	return v
}

func roundTo(places int) func(float64) float64 {
	return func(x float64) float64 { return math.Round(x*math.Pow10(places)) / math.Pow10(places) }
}

func TestCorrectWorkPasses(t *testing.T) {
	for rule := range teachtest.RuleSettings {
		for _, loss := range []string{"hamming", "mean-hamming", "zero-one"} {
			run := teachtest.SmallRun(t, rule, 1, `"warmStart": 1, "loss": "`+loss+`",`)
			for _, round := range []func(float64) float64{teachtest.Unrounded, roundTo(4), roundTo(3)} {
				if v := verdictOn(t, run, teachtest.HandIn(t, run, 12, "", round, "loss", "predicted", "weights")); v.FirstDifference != nil || v.Steps != 12 {
					t.Errorf("%s, %s: %s", rule, loss, v.Reason)
				}
			}
		}
	}
}

func TestEverySlipIsNamedUnderEveryRule(t *testing.T) {
	flaws := map[string]slips.Flaw{}
	for _, sl := range slips.All {
		flaws[sl.ID] = sl
	}
	for _, order := range []string{"latest", "forward", "latest forward", "gold"} {
		flaws["tie-order "+order] = flaws["tie-order"]
	}
	delete(flaws, "tie-order")
	for _, id := range []string{"transposed", "decoding-without-end"} {
		flaws[id+" total"] = flaws[id]
	}
	for flaw, sl := range flaws {
		for rule := range teachtest.RuleSettings {
			if !sl.Fits(lab.RuleOptions{Rule: rule}) {
				continue
			}
			t.Run(flaw+"/"+rule, func(t *testing.T) {
				catchSlip(t, rule, flaw, sl, "loss", "predicted")
				if rule != "crf" || !sl.Delayed() {
					catchSlip(t, rule, flaw, sl)
				}
			})
		}
	}
}

// catchSlip requires the slip to be named in every run in which it shows, up to one in which it alone is.
func catchSlip(t *testing.T, rule, flaw string, sl slips.Flaw, fields ...string) {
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
	case sl.Slip == slips.TieOrder:
		const whole = `"schedule": "constant", "eta": 0.5, "lambda": 0,`
		extra = map[string]string{"svm": whole, "ramp": whole, "direct": `"schedule": "constant",`, "pa": `"c": 0.25,`}[rule]
	}
	for seed := range 200 {
		run := teachtest.SmallRun(t, rule, seed, extra)
		v := verdictOn(t, run, teachtest.HandIn(t, run, 30, flaw, teachtest.Unrounded, fields...))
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
		o := teachtest.Options(t, `"rule": "svm", "features": "word", "shuffle": false, "loss": %q, "init": {"start": {"X": 5}}`, loss)
		run, err := lab.Create(o, lab.Files{Data: []byte("a/X b/X\nc/Y d/Z\n")}, nil)
		teachtest.Must(t, err)
		if v := verdictOn(t, run, teachtest.HandIn(t, run, 4, "tie-order latest", teachtest.Unrounded)); !teachtest.Names(v.Causes, "tie-order") {
			t.Errorf("%s: %s", loss, v.Reason)
		}
	}
}

func TestATieDecidedByRoundingIsNamed(t *testing.T) {
	run, err := lab.Create(teachtest.Options(t, `"rule": "perceptron", "features": "word", "shuffle": false`), lab.Files{Data: []byte("a/X b/Y c/Z\n")}, nil)
	teachtest.Must(t, err)
	// No fixed order of ties gives Y Y X, and this is its update.
	const delta = `"delta": {"emission": {"w=a": {"X": 1, "Y": -1}, "w=c": {"Z": 1, "X": -1}},
		"transition": {"X": {"Y": 1}, "Y": {"Z": 1, "Y": -1, "X": -1}}, "start": {"X": 1, "Y": -1}, "end": {"Z": 1, "X": -1}}`
	for fields, explains := range map[string]bool{
		delta: true,
		`"t": 1.0, "predicted": ["Y", "Y", "X"], ` + delta: true,
		`"predicted": ["X", "X", "X"], ` + delta:           false,
		`"predicted": ["Y", "Y", "X"], "delta": {}`:        false,
		`"predicted": ["X", "X", "X"], "delta": {}`:        false,
		`"delta": {"start": {"X": 7}}`:                     false,
	} {
		v := verdictOn(t, run, []byte("{"+fields+"}"))
		if v.FirstDifference == nil || teachtest.Names(v.Causes, "tie-order") != explains || strings.Contains(v.Reason, " tie") != explains {
			t.Errorf("%s: %s", fields, v.Reason)
		}
	}
}

// traceOf returns the engine's own first steps, and a fresh run with the same options.
func traceOf(t *testing.T, options string) ([]byte, *lab.Run) {
	t.Helper()
	run, err := lab.Create(teachtest.Options(t, "%s", options), lab.Files{}, nil)
	teachtest.Must(t, err)
	traces := make([]lab.Trace, 8)
	for i := range traces {
		traces[i], err = run.Step()
		teachtest.Must(t, err)
	}
	file, err := json.Marshal(traces)
	teachtest.Must(t, errors.Join(err, run.Seek(0, nil)))
	return file, run
}

func TestOtherSettingsAreNotTakenForATie(t *testing.T) {
	for _, c := range []struct{ written, checked, want string }{
		{`"rule": "svm"`, `"rule": "svm", "eta": 0.4`, "is 1.25 times what it should be"},
		{`"rule": "perceptron"`, `"rule": "svm"`, "the steps of the rule perceptron, not svm"},
		{`"rule": "crf"`, `"rule": "perceptron"`, "the steps of the rule crf, not perceptron"},
		{`"rule": "pa"`, `"rule": "direct"`, "the steps of the rule pa, not direct"},
		{`"rule": "svm", "loss": "mean-hamming"`, `"rule": "svm"`, "Check"},
		{`"rule": "perceptron", "transitions": "start"`, `"rule": "perceptron"`, "No known slip"},
	} {
		file, _ := traceOf(t, c.written)
		_, run := traceOf(t, c.checked)
		if v := verdictOn(t, run, file); !strings.Contains(v.Reason, c.want) || strings.Contains(v.Reason, " tie") {
			t.Errorf("%+v: %s", c, v.Reason)
		}
	}
}

func TestAVerdictNamesItsRuleAndOptions(t *testing.T) {
	file, run := traceOf(t, `"task": "tiny", "rule": "ramp", "eta": 0.25, "seed": 7, "costs": {"N": {"V": 2}}`)
	for _, trace := range [][]byte{file, []byte(`{"delta": {"end": {"N": 9}}}`)} {
		v := verdictOn(t, run, trace)
		for _, want := range []string{"the rule ramp (eta 0.25, lambda 0, schedule constant)", "task tiny", "seed 7", `costs {"N":{"V":2}}`, "warm-start 1", "warm-rule (rule svm, eta"} {
			if !strings.Contains(v.ComparedWith, want) || !strings.HasSuffix(v.Reason, v.ComparedWith) || v.Rule != "ramp" || *v.Options.Eta != 0.25 {
				t.Errorf("want %q in %+v", want, v)
			}
		}
	}
}

func TestNoSlipIsWrittenInRawNotation(t *testing.T) {
	for _, sl := range slips.All {
		if strings.ContainsAny(sl.Text, `_^\`) {
			t.Error(sl.Text)
		}
	}
}

func TestShrinkageShowsOnlyLater(t *testing.T) {
	run := teachtest.SmallRun(t, "svm", 1, "")
	if v := verdictOn(t, run, teachtest.HandIn(t, run, 1, "no-shrinkage", teachtest.Unrounded)); v.FirstDifference != nil || !strings.Contains(v.Note, "without shrinkage") {
		t.Errorf("one delta: %s", v.Reason)
	}
	if v := verdictOn(t, run, teachtest.HandIn(t, run, 1, "no-shrinkage", teachtest.Unrounded, "weights")); !teachtest.Names(v.Causes, "no-shrinkage") {
		t.Errorf("with weights: %s", v.Reason)
	}
}

func TestOneAlteredStepIsFound(t *testing.T) {
	run := teachtest.SmallRun(t, "crf", 1, "")
	var traces []lab.Trace
	fork, err := examples.FromStart(run, nil)
	teachtest.Must(t, err)
	for range 5 {
		trace, err := fork.Step()
		teachtest.Must(t, err)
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
		teachtest.Must(t, err)
		if v := verdictOn(t, run, file); homework.ValueOr(v.FirstDifference, 0) != 3 || !strings.Contains(v.Reason, want) {
			t.Errorf("want %q at step 3: %s", want, v.Reason)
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
		if _, err := Read([]byte(file), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}
