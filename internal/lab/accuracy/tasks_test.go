package accuracy

import (
	"slices"
	"strings"
	"testing"

	"structlab/internal/datasets"
)

func TestEveryRuleLearnsEveryTask(t *testing.T) {
	for _, task := range datasets.All() {
		t.Run(task.ID, func(t *testing.T) {
			forEachRule(t, func(t *testing.T, rule string) {
				var untrained, trained float64
				forEachSeed(t, func(t *testing.T, seed uint64) {
					o := trial{task: task.ID, rule: rule, seed: seed}.outcome(t)
					checkLearns(t, o)
					untrained, trained = untrained+o.untrained, trained+o.trained
				})
				t.Logf("mean held-out loss %.2f → %.2f", untrained/float64(seedCount()), trained/float64(seedCount()))
			})
		})
	}
}

func checkLearns(t *testing.T, o outcome) {
	t.Helper()
	if !(o.untrained > 0 && o.trained <= o.untrained/2) {
		t.Errorf("the held-out loss went from %.3f to %.3f, and was not halved", o.untrained, o.trained)
	}
	if o.warmStart > 3 {
		t.Errorf("the warm start is %d epochs", o.warmStart)
	}
	if o.warmStart > 0 && !(o.ownAfter < o.ownBefore) {
		t.Errorf("after the warm start, the rule's own loss went from %.3f to %.3f", o.ownBefore, o.ownAfter)
	}
}

func TestDefaultsFollowTheLoss(t *testing.T) {
	for _, loss := range []string{"mean-hamming", "zero-one", "span-f1"} {
		t.Run(loss, func(t *testing.T) {
			forEachRule(t, func(t *testing.T, rule string) {
				if loss != "span-f1" || slices.Contains([]string{"perceptron", "crf", "probit"}, rule) {
					checkLearns(t, trial{task: "names", rule: rule, loss: loss, seed: 1}.outcome(t))
				}
			})
		})
	}
}

// assertBeats checks that one trial ends with less than a share of another's
// held-out loss, on every seed.
func assertBeats(t *testing.T, winner, loser trial, share float64) {
	t.Helper()
	forEachSeed(t, func(t *testing.T, seed uint64) {
		winner.seed, loser.seed = seed, seed
		if won, lost := winner.outcome(t).trained, loser.outcome(t).trained; !(won < share*lost) {
			t.Errorf("%+v has the loss %.3f, and %+v has %.3f", winner, won, loser, lost)
		}
	})
}

func TestTransitionsFixWhatTokensAloneGetWrong(t *testing.T) {
	for task, share := range map[string]float64{"pos": 0.5, "letters": 0.5, "casino": 1} {
		t.Run(task, func(t *testing.T) {
			forEachRule(t, func(t *testing.T, rule string) {
				assertBeats(t, trial{task: task, rule: rule}, trial{task: task, rule: rule, transitions: "none"}, share)
			})
		})
	}
}

func TestLossAwareRulesPayLessForAlarms(t *testing.T) {
	for _, aware := range []string{"svm", "pa", "direct", "ramp", "probit"} {
		for _, blind := range []string{"perceptron", "crf"} {
			t.Run(aware+" against "+blind, func(t *testing.T) {
				assertBeats(t, trial{task: "alarms", rule: aware}, trial{task: "alarms", rule: blind}, 1)
			})
		}
	}
}

func TestRampBeatsTheHingeOnOutliers(t *testing.T) {
	for _, hinge := range []string{"svm", "pa"} {
		t.Run(hinge, func(t *testing.T) {
			assertBeats(t, trial{task: "outliers", rule: "ramp"}, trial{task: "outliers", rule: hinge}, 0.5)
		})
	}
}

func TestNoRuleIsPerfectOnCasinoOrStress(t *testing.T) {
	forEachRule(t, func(t *testing.T, rule string) {
		forEachSeed(t, func(t *testing.T, seed uint64) {
			for _, task := range []string{"casino", "stress"} {
				if loss := (trial{task: task, rule: rule, seed: seed}).outcome(t).trained; loss < 0.1 {
					t.Errorf("%s: the held-out loss is only %.3f", task, loss)
				}
			}
		})
	})
}

func TestSamplesAreTaggedAsAReaderWould(t *testing.T) {
	for _, c := range []struct{ task, sentence, want string }{
		{"tiny", "fish can fish", "N V V"},
		{"pos", "they can fish", "NOUN VERB VERB"},
		{"pos", "the old man the boats", "DET NOUN VERB DET NOUN"},
		{"pos", "the old man sleeps", "DET ADJ NOUN VERB"},
		{"names", "Grace Hopper flew to Buenos Aires", "B-PER I-PER O O B-LOC I-LOC"},
		{"casino", "3 1 6 4 2 1 6 6 6 6 6 6", "FAIR FAIR FAIR FAIR FAIR FAIR LOADED LOADED LOADED LOADED LOADED LOADED"},
		{"letters", "s h o r e", "S H O R E"},
		{"stress", "B AH N AE N AH", "- weak - MAIN - weak"},
	} {
		t.Run(c.sentence, func(t *testing.T) {
			forEachSeed(t, func(t *testing.T, seed uint64) {
				run := trial{task: c.task, seed: seed}.create(t)
				train(t, run)
				prediction, err := run.Predict(strings.Fields(c.sentence))
				if got := strings.Join(prediction.Labels, " "); err != nil || got != c.want {
					t.Errorf("got %s (%v), want %s", got, err, c.want)
				}
			})
		})
	}
}
