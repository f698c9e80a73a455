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
				equal(t, r.stdout, "All 12 steps agree.\n")
			}
		}
	}
}

func TestCheckReportsADifference(t *testing.T) {
	const options = " --task pos --rule svm --eta 0.5 --schedule "
	trace := output(t, "trace --steps 5"+options+"constant")
	r := run(t, "check - --json"+options+"sqrt", trace)
	equal(t, r.code, 1)
	equal(t, *decode[tracecheck.Verdict](t, r.stdout).FirstDifference, 2)
	contains(t, run(t, "check -"+options+"sqrt", trace).stdout, "Step 2", "expected", "0.3535534", "Likely cause: A constant rate")
	contains(t, run(t, "check - --steps 6"+options+"constant", trace).stdout, "stops after 5 steps")
	equal(t, run(t, "check -", "not JSON").code, 2)
}

func TestWorksheetIsRepeatable(t *testing.T) {
	sheet := output(t, "worksheet --steps 2 --seed 4")
	equal(t, sheet, output(t, "worksheet --steps 2 --seed 4 --task tiny --rule perceptron"))
	equal(t, strings.Count(sheet, "<h2>Step "), 2)
	contains(t, output(t, "worksheet --steps 2 --seed 4 --key"), "sheet 4, answer key")
	contains(t, run(t, "worksheet --steps 0", "").stderr, "1 to 20 steps")
}
