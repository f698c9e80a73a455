package compare

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/rules"
)

func TestTheRaceOnNamesShowsWhatFeaturesBuy(t *testing.T) {
	effort := Effort{Epochs: 3, Seeds: 1}
	counted := runAt(t, options("names", "hmm"), 1000)
	lanes := must(Race(counted, effort, nil)).Lanes
	if others := must(Race(runAt(t, options("names", "svm"), 0), effort, nil)).Lanes; !reflect.DeepEqual(lanes, others) {
		t.Error("the race depends on the rule that it is started from")
	}
	final := func(lane Lane) float64 { return lane.Test[len(lane.Test)-1].Mean }
	baseline := final(lanes[len(rules.All)])
	if baseline != heldOutLoss(counted) {
		t.Errorf("the HMM's lane ends at %v, and its run at %v", baseline, heldOutLoss(counted))
	}
	for _, lane := range lanes[:len(rules.All)] {
		if final(lane) > baseline/2 {
			t.Errorf("with features %s ends at %v, and the HMM without at %v", lane.Parameters.Rule, final(lane), baseline)
		}
	}
}

func TestTheHMMRacesWithoutWhatItRefusesOrSaysWhyNot(t *testing.T) {
	lane := func(o lab.Options) Lane {
		return must(Race(runAt(t, o, 0), Effort{Epochs: 1, Seeds: 1}, nil)).Lanes[len(rules.All)]
	}
	o := options("pos", "ramp")
	o.Transitions, o.Init = "none", &lab.Weights{Emission: map[string]map[string]float64{"w=the": {"VERB": 9}}}
	if got := lane(o); got.Failure != "" || !reflect.DeepEqual(got, lane(options("pos", "hmm"))) {
		t.Errorf("the lane is %+v", got)
	}
	if got := lane(options("letters", "svm")); got.Parameters.Rule != "hmm" || !strings.Contains(got.Failure, "counts words") {
		t.Errorf("letters: %+v", got)
	}
	for _, task := range []string{"vowel", "points", "trees"} {
		if lanes := must(Race(runAt(t, options(task, "svm"), 0), Effort{Epochs: 1, Seeds: 1}, nil)).Lanes; len(lanes) != len(rules.All) {
			t.Errorf("%s has no words to count, but %d lanes", task, len(lanes))
		}
	}
}

func TestSmoothingSweeps(t *testing.T) {
	o := options("names", "hmm")
	sweep := must(Sweep(runAt(t, o, 0), "smoothing", Effort{Epochs: 1, Seeds: 1}, nil))
	for _, trial := range sweep.Trials {
		o.Smoothing = &trial.Value
		if want := heldOutLoss(runAt(t, o, 1000)); trial.Test.Mean != want {
			t.Errorf("k %v gives %v, and its own run %v", trial.Value, trial.Test.Mean, want)
		}
	}
	if last := len(sweep.Trials) - 1; sweep.Trials[last].Test.Mean <= sweep.Trials[sweep.Best].Test.Mean {
		t.Errorf("heavy smoothing does no harm: %+v", sweep.Trials)
	}
}

func TestTheSevenAreComparedFromAnHMMsWeights(t *testing.T) {
	o := options("pos", "hmm")
	o.Shuffle = new(false)
	run := runAt(t, o, 40)
	plain := options("pos", "perceptron")
	plain.Shuffle = new(false)
	if err := json.Unmarshal(run.EncodeWeights(run.Final()), &plain.Init); err != nil {
		t.Fatal(err)
	}
	// Step 41 takes the first example again, as step 1 does from the same weights.
	if err := run.Seek(41, nil); err != nil {
		t.Fatal(err)
	}
	before := run.Hash()
	got, want := must(Answers(run, nil)), must(Answers(runAt(t, plain, 1), nil))
	for i, rule := range rules.All {
		a, b := got.Rules[i].Facts, want.Rules[i].Facts
		if rule.Reports != rules.Samples && (a.Gold != b.Gold || a.Again != b.Again) {
			t.Errorf("%s: %+v, want %+v", rule.ID, a.Gold, b.Gold)
		}
	}
	if len(got.Rules) != 7 || len(must(Update(run, nil)).Columns) != 7 || run.Hash() != before {
		t.Error("there should be seven, which leave the run as it was")
	}
}
