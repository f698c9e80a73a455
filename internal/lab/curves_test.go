package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"structlab/internal/lab/history"
	"structlab/internal/structure"
)

var errStop = errors.New("stop")

// stopAfter returns a job that gives way at its nth report.
func stopAfter(n int) Job {
	return func(Progress) error {
		if n--; n < 0 {
			return errStop
		}
		return nil
	}
}

func checkOrStopped(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, errStop) {
		check(t, err)
	}
}

// withoutScout fails if finding the curves takes any step again.
func withoutScout(t *testing.T, run *Run) Curves {
	t.Helper()
	return must(run.Curves(stopAfter(0)))(t)
}

// direct returns the curves of a run like this one that went straight to a step, and then back to where this one is.
func direct(t *testing.T, like *Run, reach int) Curves {
	t.Helper()
	run := must(NewRun(like.Problem, like.Options(), nil))(t)
	if !like.history.KeepsCheckpoints() {
		run.history = history.History{}
	}
	run.Watch(true)
	check(t, run.Restore(Recipe{Step: reach, Changes: like.Recipe().Changes}, nil))
	check(t, run.Seek(like.Steps(), nil))
	return must(run.Curves(nil))(t)
}

func assertSameCurves(t *testing.T, what string, got, want Curves) {
	t.Helper()
	if a, b := must(json.Marshal(got))(t), must(json.Marshal(want))(t); string(a) != string(b) {
		t.Fatalf("%s: the curves are\n%s\nand going straight there gives\n%s", what, a, b)
	}
}

func TestCurvesAreTheSameByEveryRoute(t *testing.T) {
	const data = "a X\nb Y\n\nb X\nc Y\na Y\n\nc X\n\na Y\nc X\n\nb Y\nb X\n\nc Y\na X\nb X\n\na X\n"
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		options := fmt.Sprintf(`{"rule":%s,"epochs":%d,"warmStart":%d,"holdout":0.3}`,
			[]string{`"svm"`, `"crf"`, `"probit","samples":2`}[seed%3], []int{0, 7, 61, 150}[random.IntN(4)], random.IntN(2))
		// A large model keeps no checkpoints, and its curves do not run ahead.
		large := random.IntN(2) == 0
		sized := func(r *Run) *Run {
			if large {
				r.history = history.History{}
			}
			return r
		}
		run, reach, route := sized(must(start(options, data))(t)), 0, fmt.Sprint("seed ", seed, ":")
		weight := WeightName{Kind: structure.Transition, Feature: "X", Label: "Y"}
		edit := func() error {
			reach = run.Steps()
			return run.Edit(weight, random.NormFloat64())
		}
		moves := []func() error{
			func() error { _, err := run.Step(); return err },
			func() error { return run.Seek(max(0, run.Steps()-random.IntN(4)), nil) },
			func() error { return run.Seek(random.IntN(1200), nil) },
			func() error { return run.Seek(random.IntN(1200), stopAfter(random.IntN(3))) },
			func() error { _, err := run.TrainEpochs(random.IntN(30), nil); return err },
			func() error { _, err := run.SeekNext(CleanEpoch, 2, nil); return err },
			func() error { _, err := run.Curves(stopAfter(random.IntN(6))); return err },
			func() error { run.Watch(random.IntN(3) > 0); return nil },
			edit,
			func() error { return run.Before(nil, edit) },
			func() error { reach = 0; return run.Configure(RuleOptions{Eta: new(0.01 + random.Float64())}) },
			func() error {
				recipe := run.Recipe()
				run, reach = sized(must(start(options, data))(t)), 0
				run.Watch(random.IntN(2) == 0)
				return run.Restore(recipe, stopAfter(random.IntN(50)))
			},
			func() error {
				run = sized(must(Open(must(run.Save())(t), nil))(t))
				if run.reach > reach {
					t.Fatalf("%s: a run that reached step %d opens with %d", route, reach, run.reach)
				}
				reach = run.reach // a file knows how far the run went only by its points
				return nil
			},
		}
		for range 25 {
			move := random.IntN(len(moves))
			route += fmt.Sprint(" ", move)
			checkOrStopped(t, moves[move]())
			if reach = max(reach, run.Steps()); random.IntN(4) == 0 {
				assertSameCurves(t, route, must(run.Curves(nil))(t), direct(t, run, reach))
			}
		}
	}
}

func TestAPointIsItsStepsErrorAndTheMeanLossSinceTheLast(t *testing.T) {
	const options = `{"task":"pos","rule":"svm","epochs":2}`
	run, stepped := must(start(options, ""))(t), must(start(options, ""))(t)
	check(t, run.Seek(3*run.planned()+1, nil))
	train, _ := run.curveSamples()
	for _, point := range must(run.Curves(nil))(t).Points[1:] {
		sum, steps := 0.0, point.Step-stepped.Steps()
		for range steps {
			check(t, stepped.StepWith(func(m *Moment) error { sum += m.Loss; return nil }))
		}
		if wrong, _ := stepped.Train.Measure(stepped.Final(), train); point.TrainError != wrong || *point.RuleLoss != sum/float64(steps) {
			t.Fatalf("step %d has the error %v and the loss %v", point.Step, point.TrainError, *point.RuleLoss)
		}
	}
}

func TestASlowRunHasWholeCurvesWithoutTrainingTwice(t *testing.T) {
	const options = `{"task":"vowel","rule":"probit"}`
	run := must(start(options, ""))(t)
	run.history = history.History{}
	run.Watch(true)
	check(t, run.Restore(Recipe{Step: 300, Changes: []Change{{After: 101, Parameters: &RuleOptions{Eta: new(0.05)}}}}, nil))
	withoutScout(t, run)
	check(t, run.Before(nil, func() error { return run.Configure(RuleOptions{Eta: new(0.01)}) }))
	check(t, run.Seek(333, nil))
	curves := withoutScout(t, run)
	for i, point := range curves.Points[1:] {
		if last := curves.Points[i].Step; point.Step-last > run.grid.spacing || point.RuleLoss == nil {
			t.Errorf("there is a hole between steps %d and %d", last, point.Step)
		}
	}
	if last := curves.Points[len(curves.Points)-1]; last.Step != 333 || curves.Points[0].Step != 0 {
		t.Errorf("the curves run from %d to %d", curves.Points[0].Step, last.Step)
	}
}

func TestTheCurvesMeasureTheStepInViewAfterALongRun(t *testing.T) {
	run, short := must(start(`{"task":"pos"}`, ""))(t), must(start(`{"task":"pos"}`, ""))(t)
	run.Watch(true)
	must(run.TrainEpochs(30, nil))(t)
	for _, step := range []int{7, 1001} {
		check(t, errors.Join(run.Seek(step, nil), short.Seek(step, nil)))
		curves := withoutScout(t, run)
		assertSameCurves(t, "here", Curves{Here: curves.Here}, Curves{Here: new(short.measure())})
		if curves.Here.Step != step || curves.Points[7].Step != 7 || curves.End != 30*run.Train.Len() {
			t.Errorf("at step %d they measure step %d, and end at %d", step, curves.Here.Step, curves.End)
		}
	}
}

func TestARunThatIsNotWatchedMeasuresNothing(t *testing.T) {
	run := must(start(`{"task":"tiny","epochs":1}`, ""))(t)
	must(run.Curves(nil))(t)
	run = must(Open(must(run.Save())(t), nil))(t)
	points := len(run.curves.points)
	must(run.TrainEpochs(20, nil))(t)
	if len(run.curves.points) != points {
		t.Errorf("training measured %d points", len(run.curves.points)-points)
	}
}

func TestSavedRunsOfFormat1HaveWholeCurves(t *testing.T) {
	for _, name := range must(filepath.Glob("testdata/format-1/*.structlab"))(t) {
		if run := must(Open(must(os.ReadFile(name))(t), nil))(t); run.Trainable() {
			assertSameCurves(t, name, must(run.Curves(nil))(t), direct(t, run, run.reach))
		}
	}
}

func TestSavedPointsAfterAHoleAreMeasuredAgain(t *testing.T) {
	run := must(start(`{"task":"pos"}`, ""))(t)
	whole := must(run.Curves(nil))(t)
	holed := slices.Concat(whole.Points[:30], whole.Points[60:])
	holed[30].RuleLoss = new(99.0)
	run.curves.forgetFrom(0)
	run.adoptPoints(holed)
	assertSameCurves(t, "a hole", must(run.Curves(nil))(t), whole)
}

func TestManyTinyExamplesAreMeasuredWhole(t *testing.T) {
	run := must(Create(Options{Task: "points"}, Files{}, nil))(t)
	if c := must(run.Curves(nil))(t); c.Sampled || c.TestExamples != 200 {
		t.Errorf("the curves measure %d of 200 held-out points", c.TestExamples)
	}
}
