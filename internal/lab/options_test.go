package lab

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/internal/rules"
)

const fish = "they N\nfish V\n\nfish N\nswim V\n"

func TestBadOptionsNameTheirCause(t *testing.T) {
	for options, want := range map[string]string{
		`{"rule":"viterbi"}`:                    `rule cannot be "viterbi"`,
		`{"rule":"perceptron","eta":1}`:         "eta is not a parameter of perceptron",
		`{"rule":"svm","samples":3}`:            "samples is not a parameter of svm",
		`{"rule":"svm","eta":2,"lambda":1}`:     "at most 1",
		`{"rule":"direct","epsilon":0}`:         "epsilon must be",
		`{"rule":"probit","samples":100000000}`: "would take too long",
		`{"eta":"fast"}`:                        "eta needs a number, but has text",
		`{"epochs":1.5}`:                        "epochs needs a whole number",
		`{"epochs":-1}`:                         "epochs must be",
		`{"learningRate":1}`:                    `"learningRate"`,
		`{"schedule":"cosine"}`:                 "choose sqrt or constant",
		`{"loss":"span-f1","rule":"crf"}`:       "labels that mark spans",
		`{"labels":["N"]}`:                      `the label "V"`,
		`{"labels":["N","V","N"]}`:              "listed twice",
		`{"costs":{"N":{"X":2}}}`:               `the label "X"`,
		`{"costs":{"N":{"V":-2}}}`:              "0 or more",
		`{"init":{"start":{"X":1}}}`:            `no label "X"`,
		`{"holdout":1}`:                         "holdout must be",
		`{"task":"pos"}`:                        "not both",
	} {
		_, err := start(options, fish)
		assertError(t, err, want)
	}
}

func TestResolvedOptionsResolveToThemselves(t *testing.T) {
	forEachRule(t, func(t *testing.T, rule *rules.Rule) {
		for _, task := range []string{"pos", "alarms", "vowel"} {
			run := must(start(fmt.Sprintf(`{"task":%q,"rule":%q,"schedule":"sqrt","baseline":true}`, task, rule.ID), ""))(t)
			again := must(Create(run.Options(), Files{}, nil))(t)
			if !reflect.DeepEqual(run.Options(), again.Options()) || state(run) != state(again) {
				t.Errorf("%s: %+v became %+v", task, run.Options(), again.Options())
			}
		}
	})
}

func TestSpanF1IsRefusedOnlyByRulesThatAugment(t *testing.T) {
	forEachRule(t, func(t *testing.T, rule *rules.Rule) {
		run, err := start(fmt.Sprintf(`{"task":"names","rule":%q,"loss":"span-f1"}`, rule.ID), "")
		if rule.Augmented {
			assertError(t, err, "does not decompose")
			return
		}
		check(t, err)
		if loss := must(run.TrainEpochs(2, nil))(t).Test.TaskLoss; !(loss > 0 && loss < 0.5) {
			t.Errorf("1 − F1 is %v after training", loss)
		}
	})
}

func TestAWarmStartBeginsFromTheConvexRulesAverage(t *testing.T) {
	convex := must(start(`{"task":"pos","rule":"svm","seed":4}`, ""))(t)
	must(convex.TrainEpochs(2, nil))(t)
	for _, average := range []bool{true, false} {
		options := fmt.Sprintf(`{"task":"pos","rule":"ramp","seed":4,"warmStart":2,"warmRule":{"rule":"svm"},"average":%v}`, average)
		warm := must(start(options, ""))(t)
		assertWeights(t, "the start", warm.EncodeWeights(warm.Current()), decodeWeights(t, convex.EncodeWeights(convex.Final())), 0)
		if trace := must(warm.Step())(t); trace.T != 1 {
			t.Errorf("the first step is number %d", trace.T)
		}
		assertWeights(t, "the average of one step", warm.EncodeWeights(warm.Final()), decodeWeights(t, warm.EncodeWeights(warm.Current())), 1e-12)
	}
	if run := must(start(`{"rule":"ramp","init":{}}`, fish))(t); *run.Options().WarmStart != 0 {
		t.Error("initial weights should turn the default warm start off")
	}
}

func TestRepeatedAttributesAddUpAndZerosAreAbsent(t *testing.T) {
	const options = `{"format":"crfsuite","rule":"pa","c":100,"labels":["A","B"],"transitions":"none"}`
	trace := must(must(start(options, "B\tp\tp\tq:0\n"))(t).Step())(t)
	// The loss is 1 and the merged difference has the squared norm 2² + 2².
	assertWeights(t, "delta", trace.Delta, Weights{Emission: map[string]map[string]float64{"p": {"A": -0.25, "B": 0.25}}}, 1e-15)
}

func TestLabelsSeenOnlyInTestDataAreErrors(t *testing.T) {
	run := must(Create(Options{}, Files{Data: []byte(fish), Test: []byte("they N\nfish Q\n")}, nil))(t)
	scores := must(run.TrainEpochs(10, nil))(t).Test
	if scores.Accuracy != 0.5 || scores.TaskLoss != 1 || scores.F1 != nil || !slices.Equal(run.Labels, []string{"N", "V"}) {
		t.Errorf("the scores are %+v with the labels %v", scores, run.Labels)
	}
}

func TestPredictFlagsUnseenWordsAndGuessesMissingColumns(t *testing.T) {
	run := must(start(`{"template":"U0:%x[0,1]"}`, "the DT B-NP\ndog NN I-NP\nran VB B-VP\n"))(t)
	must(run.TrainEpochs(5, nil))(t)
	got := must(run.Predict([]string{"the", "dog", "ran", "home"}))(t)
	if !slices.Equal(got.Labels[:3], []string{"B-NP", "I-NP", "B-VP"}) || !slices.Equal(got.Unseen, []bool{false, false, false, true}) ||
		len(got.Warnings) != 1 || math.IsNaN(got.Score) {
		t.Errorf("the prediction is %+v", got)
	}
}

func TestEveryRulesDefaultsAdmitALongSequenceWithManyLabels(t *testing.T) {
	var data strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&data, "w%d L%d\n", i%997, i%256)
	}
	forEachRule(t, func(t *testing.T, rule *rules.Rule) {
		if run := must(start(fmt.Sprintf(`{"rule":%q,"warmStart":0}`, rule.ID), data.String()))(t); len(run.Labels) != 256 {
			t.Errorf("it has %d labels", len(run.Labels))
		}
	})
}

func TestDecomposedNamesInOptionsMatchTheData(t *testing.T) {
	run := must(start(`{"features": "word", "labels": ["N", "E\u0301"], "costs": {"E\u0301": {"N": 5}},
		"init": {"emission": {"w=Zoe\u0308": {"E\u0301": 2}}}}`, "Zoe\u0308 E\u0301\nran N\n"))(t)
	if got := must(run.Predict([]string{"Zoë"}))(t); got.Score != 2 || got.Labels[0] != "É" {
		t.Errorf("the prediction is %+v", got)
	}
}

func TestAnOptionWithoutEffectGetsAWarning(t *testing.T) {
	for options, want := range map[string]int{
		`{"features": "word", "template": "U0:%x[0,0]"}`: 1,
		`{"template": "U0:%x[0,0]"}`:                     0,
		`{"warmRule": {"rule": "crf"}}`:                  1,
		`{"warmRule": {"rule": "crf"}, "warmStart": 1}`:  0,
	} {
		if got := must(start(options, ""))(t).Info().Warnings; len(got) != want {
			t.Errorf("%s warns %q", options, got)
		}
	}
}
