package lab

import (
	"errors"
	"fmt"
	"testing"

	"structlab/core/learn"
	"structlab/internal/lab/history"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// eventful starts a run with shrinkage that folds, a warm start, an edit and a parameter change.
func eventful(t *testing.T, rule *rules.Rule) (run *Run, states []string) {
	options := fmt.Sprintf(`{"task":"pos","rule":%q,"warmStart":1`, rule.ID)
	if rule.Has("lambda") {
		options += `,"eta":0.5,"lambda":0.1,"schedule":"constant"`
	}
	run = must(start(options+"}", ""))(t)
	for step := range 600 {
		if step == 0 || step == 300 {
			check(t, run.Edit(WeightName{Kind: structure.Transition, Feature: "DET", Label: "VERB"}, 9))
		}
		if step == 256 && rule.Has("eta") {
			check(t, run.Configure(RuleOptions{Eta: new(0.25)}))
		}
		states = append(states, state(run))
		must(run.Step())(t)
	}
	return run, states
}

func TestReplayGivesTheBitsOfStepping(t *testing.T) {
	forEachRule(t, func(t *testing.T, rule *rules.Rule) {
		run, states := eventful(t, rule)
		reopened := must(Open(must(run.Save())(t), nil))(t)
		restored := must(Create(run.Options(), Files{}, nil))(t)
		check(t, restored.Restore(run.Recipe(), nil))
		for name, r := range map[string]*Run{"run": run, "reopened": reopened, "restored": restored, "fork": must(run.Fork(nil))(t)} {
			for _, step := range []int{599, 598, 590, 301, 300, 299, 0, 257, 256, 255, 513, 1, 599} {
				check(t, r.Seek(step, nil))
				must(r.Curves(nil))(t)
				if step > 0 {
					check(t, r.Inspect(nil, func(*Moment) error { return nil }))
				}
				if state(r) != states[step] {
					t.Fatalf("the %s differs at step %d", name, step)
				}
			}
		}
	})
}

func TestAnEditInThePastChangesTheFuture(t *testing.T) {
	weight := WeightName{Kind: structure.Emission, Feature: "w=the", Label: "VERB"}
	late, early := must(start(`{"task":"pos"}`, ""))(t), must(start(`{"task":"pos"}`, ""))(t)
	check(t, late.Seek(1000, nil))
	unedited := state(late)
	for _, run := range []*Run{late, early} {
		check(t, run.Seek(5, nil))
		check(t, run.Edit(weight, 50))
		check(t, run.Seek(1000, nil))
	}
	if state(late) != state(early) || state(late) == unedited {
		t.Error("a checkpoint from before the edit was used")
	}
}

func TestAMillionStepsKeepBoundedHistory(t *testing.T) {
	const options = `{"task":"tiny","rule":"svm","eta":0.1,"lambda":0.001}`
	run, straight := must(start(options, ""))(t), must(start(options, ""))(t)
	run.Watch(true)
	check(t, run.Seek(1_000_000, nil))
	if h := run.history; h.Checkpoints() > history.MaxCheckpoints || h.Undos() > history.MaxUndos || len(run.curves.points) > 10*plannedPoints {
		t.Errorf("it keeps %d checkpoints, %d undos and %d points", h.Checkpoints(), h.Undos(), len(run.curves.points))
	}
	check(t, run.Seek(123_457, nil))
	check(t, straight.Seek(123_457, nil))
	if state(run) != state(straight) {
		t.Error("going back differs from going straight there")
	}
}

func TestAModelTooLargeForCheckpointsStillGoesBack(t *testing.T) {
	run := must(start(`{"task":"names","rule":"crf"}`, ""))(t)
	run.history = history.New(1 << 30)
	check(t, run.Seek(40, nil))
	want := state(run)
	check(t, run.Seek(700, nil))
	check(t, run.Seek(40, nil))
	if state(run) != want || run.history.Checkpoints() > 0 {
		t.Error("the replay differs, or a checkpoint was kept")
	}
}

func TestStoppedTrainingKeepsItsSteps(t *testing.T) {
	run, straight := must(start(`{"task":"pos","rule":"crf"}`, ""))(t), must(start(`{"task":"pos","rule":"crf"}`, ""))(t)
	stop := errors.New("stop")
	_, err := run.TrainEpochs(1000, func(p Progress) error {
		if p.Done > 100 {
			return stop
		}
		return nil
	})
	check(t, straight.Seek(run.Steps(), nil))
	if !errors.Is(err, stop) || run.Steps() <= 100 || state(run) != state(straight) {
		t.Errorf("it ended at step %d with %v", run.Steps(), err)
	}
}

func TestDivergenceKeepsTheLastGoodState(t *testing.T) {
	run := must(start(`{"task":"casino","rule":"svm","lambda":0}`, ""))(t)
	check(t, run.Seek(2, nil))
	check(t, run.Configure(RuleOptions{Eta: new(1e308)}))
	before := state(run)
	_, err := run.TrainEpochs(1, nil)
	assertError(t, err, "lower eta")
	if !errors.Is(err, learn.ErrDiverged) || state(run) != before {
		t.Errorf("the weights changed, or the error is not a divergence: %v", err)
	}
	check(t, run.Configure(RuleOptions{Eta: new(0.1)}))
	must(run.TrainEpochs(1, nil))(t)
}

func TestSeekNextStopsAtTheFirstSuchStep(t *testing.T) {
	for event, is := range map[Event]func(Trace) bool{
		"mistake": func(s Trace) bool { return s.TaskLoss > 0 },
		"tie":     func(s Trace) bool { return s.Tie },
		"zero":    func(s Trace) bool { return s.TaskLoss == 0 },
	} {
		const options = `{"task":"pos","rule":"perceptron"}`
		run, stepped := must(start(options, ""))(t), must(start(options, ""))(t)
		for range 3 {
			found := must(run.SeekNext(event, 10, nil))(t)
			for trace := must(stepped.Step())(t); !is(trace); {
				trace = must(stepped.Step())(t)
			}
			if !found || run.Steps() != stepped.Steps() {
				t.Fatalf("the next %s is at step %d, not %d", event, stepped.Steps(), run.Steps())
			}
		}
	}
	run := must(start(`{"task":"tiny","rule":"perceptron"}`, ""))(t)
	clean := must(run.SeekNext("clean-epoch", 100, nil))(t)
	at := run.Steps()
	if !clean || must(run.SeekNext("mistake", 10, nil))(t) || run.Steps() != at {
		t.Error("after a clean epoch the perceptron should find no mistake, and stay where it is")
	}
}

func TestBulkStepsDoNotAllocate(t *testing.T) {
	forEachRule(t, func(t *testing.T, rule *rules.Rule) {
		for _, task := range []string{"names", "vowel"} {
			run := must(start(fmt.Sprintf(`{"task":%q,"rule":%q}`, task, rule.ID), ""))(t)
			run.history = history.History{}
			trip := journey{to: maxSeed}
			epoch := func() { check(t, run.advance(&trip, run.Steps()+run.Train.Len(), nil)) }
			for range 3 {
				epoch()
			}
			if allocations := testing.AllocsPerRun(3, epoch); allocations > 0 {
				t.Errorf("an epoch of %s allocates %v times", task, allocations)
			}
		}
	})
}
