package cli_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"structlab/internal/rules"
	"structlab/internal/teach/tracecheck"
)

func TestThePythonExamplePasses(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Fatal("the example needs python3 on the PATH")
	}
	script, err := filepath.Abs("../../docs/examples/svm.py")
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t)
	for _, options := range []string{
		" --task pos --rule svm --eta 0.1 --lambda 0.01 --schedule sqrt --steps 200",
		" --task alarms --rule svm --warm-start 1 --steps 30",
		" data.tsv --rule svm --seed 5",
	} {
		write(t, "examples.json", output(t, "examples"+options))
		trace, err := exec.CommandContext(t.Context(), python, script, "examples.json").Output()
		if err != nil {
			t.Fatal(err)
		}
		contains(t, pipe(t, string(trace), "check - --json"+options), `"firstDifference":null`)
	}
}

func TestCheckTakesEveryRulesOwnTrace(t *testing.T) {
	for _, rule := range rules.All {
		for _, task := range []string{"names", "vowel"} {
			options := " --steps 12 --task " + task + " --rule " + rule.ID
			r := run(t, "check -"+options, output(t, "trace"+options))
			if rule.ID == "probit" {
				equal(t, r.code, 2)
				contains(t, r.stderr, "probit is random")
			} else {
				equal(t, r.code, 0)
				contains(t, r.stdout, "All 12 steps agree. Compared with the rule "+rule.ID+" ", "task "+task)
			}
		}
	}
}

func TestCheckReportsADifference(t *testing.T) {
	const options = " --task pos --rule svm --eta 0.5 --schedule "
	const compared = "Compared with the rule svm (eta 0.5, lambda 0, schedule "
	trace := output(t, "trace --steps 5"+options+"constant")
	r := run(t, "check - --json"+options+"sqrt", trace)
	equal(t, r.code, 1)
	equal(t, *decode[tracecheck.Verdict](t, r.stdout).FirstDifference, 2)
	contains(t, run(t, "check -"+options+"sqrt", trace).stdout, "Step 2", "expected", "0.3535534", "Likely cause: A constant rate", compared+"sqrt)")
	contains(t, r.stdout, compared+"sqrt)", `"rule":"svm","options":{"task":"pos"`)
	contains(t, run(t, "check - --steps 6"+options+"constant", trace).stdout, "stops after 5 steps", compared+"constant)")
	equal(t, run(t, "check -", "not JSON").code, 2)
}

func TestWorksheetIsRepeatable(t *testing.T) {
	sheet := output(t, "worksheet --steps 2 --seed 4")
	equal(t, sheet, output(t, "worksheet --steps 2 --seed 4 --task tiny --rule perceptron"))
	equal(t, strings.Count(sheet, "<h2>Step "), 2)
	contains(t, output(t, "worksheet --steps 2 --seed 4 --key"), "sheet 4, answer key")
	contains(t, run(t, "worksheet --steps 0", "").stderr, "1 to 20 steps")
}

func TestAWorksheetOnTables(t *testing.T) {
	inFolder(t)
	sheet, key := output(t, "worksheet --task ice-cream --steps 3"), output(t, "worksheet --task ice-cream --key")
	contains(t, sheet, "Viterbi by hand", "<td>0.8</td>", "<td></td>", "Best path")
	// On 2 3 3 1 1, the second cell of H is 0.5 × 0.2 × 0.8 × 0.7.
	equal(t, strings.Contains(sheet, "0.056"), false)
	contains(t, key, "max(0.1 × 0.1, 0.1 × 0.8) × 0.7 = 0.056", "<b>0.056</b>", "<b>0.0001229</b>",
		"<bdi>H</bdi> <bdi>H</bdi> <bdi>H</bdi> <bdi>C</bdi> <bdi>C</bdi>")

	write(t, "scores.json", `{"labels": ["<N>", "V"], "emission": {"fish": {"<N>": 2, "V": "-inf"}}}`)
	contains(t, output(t, "worksheet scores.json --sentence fish --key"), "&lt;N&gt;", "max(2, −∞) = 2")
	write(t, "tiny.json", `{"scale": "probability", "labels": ["N"], "emission": {"fish": {"N": 2e-15}}, "sentence": "fish"}`)
	contains(t, output(t, "worksheet tiny.json --key"), "2&nbsp;×&nbsp;10<sup>−15</sup>")
	contains(t, run(t, "worksheet scores.json", "").stderr, "give it with --sentence")
	contains(t, run(t, "worksheet data.tsv --sentence fish", "").stderr, "--sentence goes with tables")
}
