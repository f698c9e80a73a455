package accuracy

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"structlab/internal/datasets"
	"structlab/internal/lab"
)

var (
	slow    = flag.Bool("slow", false, "also train probit on the large public data sets, which takes minutes")
	runSeed = flag.Uint64("run-seed", 1, "the seed of the runs on public data")
)

// shared reads a public corpus. These may not be redistributed, so the tests that
// need one run only where STRUCTLAB_SHARED names a folder that holds them.
func shared(t *testing.T, name string) []byte {
	t.Helper()
	folder := os.Getenv("STRUCTLAB_SHARED")
	if folder == "" {
		t.Skip("STRUCTLAB_SHARED is not set, so there is no public data")
	}
	if name == "" {
		return nil
	}
	content, err := os.ReadFile(filepath.Join(folder, "data", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// dataSet is public data, with the least percentage that each rule must reach:
// F1 for spans, and otherwise accuracy. probitGain is the number of points that
// probit must add to a warm start of one epoch.
type dataSet struct {
	name, train, test, template string
	holdout                     float64
	floor, rampFloor            float64
	probitFloor                 float64
	probitGain                  float64
	large                       bool
}

var (
	conll = dataSet{
		name: "conll2000", train: "conll2000/train.txt", test: "conll2000/test.txt", template: "chunking.template",
		floor: 93.4, rampFloor: 92.5, probitFloor: 92.5, probitGain: 0.1, large: true,
	}
	ocr = dataSet{
		name: "ocr", train: "ocr/fold1.crfsuite", test: "ocr/rest.crfsuite.gz",
		floor: 79.5, rampFloor: 79.5, probitFloor: 79, probitGain: 0.3,
	}
	wnut = dataSet{
		name: "wnut17", train: "wnut17/wnut17train.conll", test: "wnut17/emerging.test.annotated",
		floor: 12, rampFloor: 12, probitFloor: 8, large: true,
	}
	pud = dataSet{
		name: "ud-en-pud", train: "ud-en-pud/en_pud-ud-test.conllu", holdout: 0.2,
		floor: 90, rampFloor: 90, probitFloor: 90, large: true,
	}
)

// starter reads the data once, and returns a way to start runs on it.
func (d dataSet) starter(t *testing.T) func(t *testing.T, rule string, warmStart *int) *lab.Run {
	t.Helper()
	o := lab.Options{Holdout: &d.holdout, Seed: runSeed}
	files := lab.Files{Data: shared(t, d.train), Test: shared(t, d.test), Template: shared(t, d.template)}
	data, err := lab.LoadData(&o, files)
	if err != nil {
		t.Fatal(err)
	}
	problem, err := lab.NewProblem(&o, data, nil)
	if err != nil {
		t.Fatal(err)
	}
	return func(t *testing.T, rule string, warmStart *int) *lab.Run {
		t.Helper()
		if rule == "probit" && d.large && !*slow {
			t.Skip("probit takes long on this data: pass -slow")
		}
		if testing.Short() && (rule == "probit" || d.large) {
			t.Skip("this takes long, so ./build.sh test-slow runs it")
		}
		o.Rule, o.WarmStart = rule, warmStart
		run, err := lab.NewRun(problem, o, nil)
		if err != nil {
			t.Fatal(err)
		}
		return run
	}
}

func percent(s lab.Scores) float64 {
	if s.F1 != nil {
		return 100 * *s.F1
	}
	return 100 * s.Accuracy
}

func heldOutPercent(t *testing.T, run *lab.Run) float64 {
	t.Helper()
	scores, err := run.Evaluate(run.Test, nil)
	if err != nil {
		t.Fatal(err)
	}
	return percent(scores)
}

func TestDefaultsOnPublicData(t *testing.T) {
	for _, d := range []dataSet{conll, ocr, wnut, pud} {
		t.Run(d.name, func(t *testing.T) {
			start := d.starter(t)
			forEachRule(t, func(t *testing.T, rule string) {
				floor, ok := map[string]float64{"ramp": d.rampFloor, "probit": d.probitFloor}[rule]
				if !ok {
					floor = d.floor
				}
				checkReaches(t, start(t, rule, nil), floor)
			})
		})
	}
}

func checkReaches(t *testing.T, run *lab.Run, floor float64) {
	t.Helper()
	warm := *run.Options().WarmStart > 0
	var before float64
	if warm {
		before = ownLoss(t, run)
		t.Logf("after the warm start %.2f", heldOutPercent(t, run))
	}
	got := percent(train(t, run))
	t.Logf("trained %.2f", got)
	if got < floor {
		t.Errorf("reached %.2f, want %.1f", got, floor)
	}
	if !warm {
		return
	}
	if after := ownLoss(t, run); !(after < before) {
		t.Errorf("after the warm start, the rule's own loss went from %.3f to %.3f", before, after)
	}
}

// Direct loss and ramp gain 0.3 points on both data sets. Probit does so on ocr
// alone: it suits small models, and on conll2000 it gains about half as much.
func TestNonConvexRulesGainOnOneWarmEpoch(t *testing.T) {
	for _, d := range []dataSet{ocr, conll} {
		t.Run(d.name, func(t *testing.T) {
			start := d.starter(t)
			for _, c := range []struct {
				rule string
				gain float64
			}{{"direct", 0.3}, {"ramp", 0.3}, {"probit", d.probitGain}} {
				t.Run(c.rule, func(t *testing.T) {
					run := start(t, c.rule, new(1))
					before := heldOutPercent(t, run)
					after := percent(train(t, run))
					t.Logf("%.2f → %.2f", before, after)
					if after < before+c.gain {
						t.Errorf("gained %.2f points, want %.1f", after-before, c.gain)
					}
				})
			}
		})
	}
}

// posAsFiles writes ten sentences of the pos task, and its held-out ones, in
// CRFsuite's format with every attribute at the given value, or for 0 as columns.
func posAsFiles(t *testing.T, value float64) lab.Files {
	t.Helper()
	task, _ := datasets.Find("pos")
	data, err := task.Data(task.Defaults, nil)
	if err != nil {
		t.Fatal(err)
	}
	var files [2]strings.Builder
	for k, sequence := range append(data.Train[:10], data.Test...) {
		file := &files[min(1, k/10)]
		for i, token := range sequence.Tokens {
			if value == 0 {
				fmt.Fprintf(file, "%s\t%s\n", token, sequence.Labels[i])
			} else {
				fmt.Fprintf(file, "%s\tbias:%g\tw=%s:%g\n", sequence.Labels[i], value, token, value)
			}
		}
		file.WriteString("\n")
	}
	return lab.Files{Data: []byte(files[0].String()), Test: []byte(files[1].String())}
}

func TestDefaultsOnTenSentences(t *testing.T) {
	for name, value := range map[string]float64{"text": 0, "attributes": 1, "large attributes": 1000} {
		t.Run(name, func(t *testing.T) {
			files := posAsFiles(t, value)
			forEachRule(t, func(t *testing.T, rule string) {
				forEachSeed(t, func(t *testing.T, seed uint64) {
					run := create(t, lab.Options{RuleOptions: lab.RuleOptions{Rule: rule}, Seed: &seed}, files)
					untrained := untrainedLoss(run)
					if trained := train(t, run).TaskLoss; trained > untrained/2 {
						t.Errorf("the held-out loss went from %.2f to %.2f", untrained, trained)
					}
				})
			})
		})
	}
}
