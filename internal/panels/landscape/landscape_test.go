package landscape

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func runAt(t *testing.T, o lab.Options, step int) *lab.Run {
	t.Helper()
	run := must(lab.Create(o, lab.Files{}, nil))
	if err := run.Seek(step, nil); err != nil {
		t.Fatal(err)
	}
	return run
}

func options(task, rule string) lab.Options {
	return lab.Options{Task: task, RuleOptions: lab.RuleOptions{Rule: rule}}
}

func regularised(task string) lab.Options {
	o := options(task, "crf")
	o.Lambda, o.Schedule = new(0.05), "sqrt"
	return o
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-8*max(1, math.Abs(a)) }

func curveOf(p Profile, loss rules.LossName) Curve {
	return p.Curves[slices.IndexFunc(p.Curves, func(c Curve) bool { return c.Loss == loss })]
}

func TestTheOriginIsTheStepsOwnLoss(t *testing.T) {
	own := map[string]rules.LossName{"svm": rules.HingeLoss, "pa": rules.HingeLoss, "crf": rules.LogLoss, "direct": rules.TaskLoss, "ramp": rules.RampLoss, "probit": rules.ProbitLoss}
	for _, task := range []string{"pos", "vowel"} {
		for rule, loss := range own {
			run := runAt(t, options(task, rule), 0)
			for range 4 {
				trace := must(run.Step())
				profile := must(Line(run, LineRequest{Along: "update"}, nil))
				if got := curveOf(profile, loss).Before; !near(got, trace.Loss) {
					t.Errorf("%s, %s, step %d: the %s loss is %v, and the step's %v", task, rule, trace.T, loss, got, trace.Loss)
				}
				_, after := run.Train.Measure(run.Current(), []int{trace.Example})
				if stairs := curveOf(profile, rules.TaskLoss); stairs.Before != trace.TaskLoss || (profile.Weight == nil && stairs.After != after) {
					t.Errorf("%s, %s, step %d: the task loss goes from %v to %v, not %v to %v",
						task, rule, trace.T, stairs.Before, stairs.After, trace.TaskLoss, after)
				}
			}
		}
	}
}

func TestTheHingeIsOverTheRampAndTheRampOverTheStairs(t *testing.T) {
	for _, task := range []string{"pos", "alarms", "vowel"} {
		for _, request := range []LineRequest{{Along: "update"}, {Along: "weight"}, {Along: "update", Data: true}} {
			profile := must(Line(runAt(t, options(task, "svm"), 3), request, nil))
			stairs, hinge, log := map[float64]float64{}, curveOf(profile, rules.HingeLoss).Points, curveOf(profile, rules.LogLoss).Points
			for _, point := range curveOf(profile, rules.TaskLoss).Points {
				stairs[point[0]] = point[1]
			}
			for i, ramp := range curveOf(profile, rules.RampLoss).Points {
				if loss, ok := stairs[ramp[0]]; !ok || hinge[i][1] < ramp[1]-1e-7 || ramp[1] < loss-1e-7 {
					t.Fatalf("%s %+v at %v: hinge %v, ramp %v, task loss %v", task, request, ramp[0], hinge[i][1], ramp[1], loss)
				}
			}
			for _, convex := range [][][2]float64{hinge, log} {
				for i := 2; i < len(convex); i++ {
					if convex[i-2][1]+convex[i][1] < 2*convex[i-1][1]-1e-7 {
						t.Fatalf("%s %+v: a convex loss bends down at %v", task, request, convex[i-1][0])
					}
				}
			}
		}
	}
}

func TestAStairsEdgeIsSharp(t *testing.T) {
	stairs := curveOf(must(Line(runAt(t, options("pos", "svm"), 3), LineRequest{Along: "update"}, nil)), rules.TaskLoss).Points
	span, jumps := stairs[len(stairs)-1][0]-stairs[0][0], 0
	for i := 1; i < len(stairs); i++ {
		if stairs[i][1] != stairs[i-1][1] {
			jumps++
			if width := stairs[i][0] - stairs[i-1][0]; width > span/10_000 {
				t.Errorf("the jump at %v is %v wide", stairs[i][0], width)
			}
		}
	}
	if jumps == 0 {
		t.Error("no stair is in view")
	}
}

func TestLossesThatNeedAnAugmentedDecodeRefuseSpanF1(t *testing.T) {
	o := options("names", "crf")
	o.Loss = "span-f1"
	for _, curve := range must(Line(runAt(t, o, 2), LineRequest{Along: "update"}, nil)).Curves {
		refused := curve.Loss == rules.HingeLoss || curve.Loss == rules.RampLoss
		if (curve.Refusal != "") != refused || (len(curve.Points) == 0) != refused {
			t.Errorf("%s: refusal %q with %d points", curve.Loss, curve.Refusal, len(curve.Points))
		}
	}
}

func TestTheGradientMatchesFiniteDifferences(t *testing.T) {
	for _, task := range []string{"tiny", "vowel"} {
		run := runAt(t, regularised(task), 3)
		o := must(newObjective(run))
		evaluate := func(w []float64) *optimize.Location {
			at := &optimize.Location{X: w, Gradient: o.Zero()}
			if err := o.evaluate(at); err != nil {
				t.Fatal(err)
			}
			return at
		}
		w, size := o.Gather(run.Current().At), run.Rows*len(run.Labels)
		value := func(x []float64) float64 { return evaluate(slices.Concat(x, w[size:])).F }
		want := fd.Gradient(nil, value, w[:size], &fd.Settings{Formula: fd.Central})
		if got := evaluate(w).Gradient[:size]; !floats.EqualApprox(got, want, 1e-5) {
			t.Errorf("%s: the gradient is %v, and by differences %v", task, got, want)
		}
	}
}

func TestTheOptimumIsFlatAndDescentApproachesIt(t *testing.T) {
	for _, task := range []string{"tiny", "pos", "vowel"} {
		var cache Cache
		run := runAt(t, regularised(task), 0)
		var gaps []float64
		for _, step := range []int{0, 100, 10_000} {
			if err := run.Seek(step, nil); err != nil {
				t.Fatal(err)
			}
			optimum, _, err := cache.optimum(run, nil)
			if err != nil || optimum.Gradient > 1e-6 || optimum.Gap < 0 {
				t.Fatalf("%s, step %d: %+v, %v", task, step, optimum, err)
			}
			gaps = append(gaps, optimum.Gap)
		}
		if gaps[1] >= gaps[0] || gaps[2] >= gaps[1] || gaps[2] > gaps[0]/100 {
			t.Errorf("%s: the gaps are %v", task, gaps)
		}
	}
}

func TestTheMapIsLowestAtTheOptimum(t *testing.T) {
	for _, axes := range []string{"components", "weights"} {
		m := must(new(Cache).Plane(runAt(t, regularised("pos"), 9), PlaneRequest{Loss: rules.LogLoss, Axes: axes}, nil))
		k := floats.MinIdx(m.Values)
		if m.Values[k] < m.Optimum.Objective-1e-9 {
			t.Errorf("%s: the map reaches %v, under the optimum's %v", axes, m.Values[k], m.Optimum.Objective)
		}
		for i, index := range [2]int{k % m.Side, k / m.Side} {
			cell := (m.Axes[i].To - m.Axes[i].From) / float64(m.Side-1)
			if at := m.Axes[i].From + cell*float64(index); math.Abs(at-m.Optimum.At[i]) > 2*cell {
				t.Errorf("%s: the map is lowest at %v, and the optimum at %v", axes, at, m.Optimum.At[i])
			}
		}
	}
}

func TestTheDotHasItsTrueLossAndItsShadows(t *testing.T) {
	request := PlaneRequest{Loss: rules.LogLoss, Axes: "components"}
	m := must(new(Cache).Plane(runAt(t, regularised("pos"), 6), request, nil))
	if !near(m.Here.Loss, m.Optimum.Now) || math.Abs(m.Here.Loss-m.Here.OnPlane) < 0.01 {
		t.Errorf("the dot reads %+v, and the objective is %v", m.Here, m.Optimum.Now)
	}
	across := math.Hypot(m.Now[0]-m.Optimum.At[0], m.Now[1]-m.Optimum.At[1])
	if got := math.Hypot(across, m.Here.Away); math.Abs(got-m.Optimum.Distance) > 1e-6 {
		t.Errorf("the way to the optimum by the shadow is %v, want %v", got, m.Optimum.Distance)
	}
	if got := interpolate(m, m.Now); math.Abs(got-m.Here.OnPlane) > 0.005 {
		t.Errorf("the contours give %v under the dot, which reads %v", got, m.Here.OnPlane)
	}

	m = must(new(Cache).Plane(runAt(t, options("pos", "crf"), 6), request, nil))
	if m.Here.Away != 0 || m.Here.Loss != m.Here.OnPlane || math.Abs(interpolate(m, m.Now)-m.Here.Loss) > 0.02 {
		t.Errorf("on a plane through the run's weights, the dot reads %+v and the contours %v", m.Here, interpolate(m, m.Now))
	}
}

// interpolate reads a map between its four nearest values.
func interpolate(m Map, at [2]float64) float64 {
	place := func(i int) (float64, float64) {
		return math.Modf((at[i] - m.Axes[i].From) / (m.Axes[i].To - m.Axes[i].From) * float64(m.Side-1))
	}
	column, right := place(0)
	row, up := place(1)
	v := m.Values[int(row)*m.Side+int(column):]
	return (1-up)*((1-right)*v[0]+right*v[1]) + up*((1-right)*v[m.Side]+right*v[m.Side+1])
}

func TestAPlaneOfWeightsAgreesWithEditingThem(t *testing.T) {
	run := runAt(t, options("pos", "crf"), 9)
	chosen := must(Weights(run, "VERB start", nil))
	m := must(new(Cache).Plane(run, PlaneRequest{Loss: rules.TaskLoss, Axes: "weights", Weights: []*lab.WeightName{nil, &chosen[0]}}, nil))
	if *m.Axes[1].Weight != (lab.WeightName{Kind: structure.Start, Label: "VERB"}) || m.NoOptimum != "lambda" {
		t.Fatalf("the second axis is %+v, and there is no optimum for its %q", m.Axes[1].Weight, m.NoOptimum)
	}
	if i := slices.IndexFunc(m.Path, func(w Waypoint) bool { return w.Step == 9 }); m.Path[i].At != m.Now {
		t.Errorf("the path is at %v, and the run at %v", m.Path[i].At, m.Now)
	}
	if err := errors.Join(run.Edit(*m.Axes[0].Weight, m.Axes[0].To), run.Edit(*m.Axes[1].Weight, m.Axes[1].From)); err != nil {
		t.Fatal(err)
	}
	if _, want := run.Train.Measure(run.Current(), structure.Upto[int](run.Train.Len())); !near(m.Values[m.Side-1], want) {
		t.Errorf("the corner is %v, and the edited run's loss %v", m.Values[m.Side-1], want)
	}
}

func TestPrincipalComponents(t *testing.T) {
	e := must(sandbox.New(runAt(t, options("tiny", "svm"), 0).Problem, []int{0}, nil))
	point := func(a, b float64) sandbox.Vector {
		v := e.Zero()
		v[0], v[1], v[2], v[3] = 0.6*a, 0.8*a, b, 7
		return v
	}
	c := principalComponents([]sandbox.Vector{point(-3, 0), point(0, -1), point(0, 1), point(3, 0)})
	if !near(c[0].share, 0.9) || !near(c[1].share, 0.1) || !near(c[0].direction[1], 0.8) || !near(math.Abs(c[1].direction[2]), 1) {
		t.Errorf("the components are %v", c)
	}
	if c := principalComponents([]sandbox.Vector{point(1, 0), point(2, 0), point(4, 0)}); c != nil {
		t.Errorf("a straight path has the components %v", c)
	}
}

func TestARunThatNeverMovesIsMappedOverWeights(t *testing.T) {
	o := lab.Options{RuleOptions: lab.RuleOptions{Rule: "perceptron"}}
	run := must(lab.Create(o, lab.Files{Data: []byte("a X\nb X\n\nb X\n")}, nil))
	if m := must(new(Cache).Plane(run, PlaneRequest{Loss: rules.TaskLoss, Axes: "components"}, nil)); !m.Straight || m.Axes[1].Weight == nil {
		t.Errorf("the axes are %+v", m.Axes)
	}
	if profile := must(Line(run, LineRequest{Along: "update"}, nil)); !profile.Still || profile.Weight == nil {
		t.Errorf("the line follows %+v", profile.Weight)
	}
}

func TestLargeDataIsSampled(t *testing.T) {
	var text strings.Builder
	for i := range 1500 {
		text.WriteString("the D\nw" + strings.Repeat("xy", i%40) + " N\nsleeps V\n\n")
	}
	run := must(lab.Create(lab.Options{}, lab.Files{Data: []byte(text.String())}, nil))
	m := must(new(Cache).Plane(run, PlaneRequest{Loss: rules.HingeLoss, Axes: "components"}, nil))
	if m.Examples.Total != 1500 || m.Examples.Used > 500 || len(m.Values) != m.Side*m.Side {
		t.Errorf("%+v examples gave %d values", m.Examples, len(m.Values))
	}
}

func TestTheRunIsLeftAsItWas(t *testing.T) {
	stop := errors.New("stop")
	for _, o := range []lab.Options{options("pos", "probit"), regularised("tiny")} {
		run := runAt(t, o, 40)
		// After an edit, looking at the step takes a replay.
		if err := run.Edit(run.Name(0, 0), 2); err != nil {
			t.Fatal(err)
		}
		before := must(run.Save())
		for _, reports := range []int{0, 3, 100, math.MaxInt} {
			for _, look := range []func(lab.Job) error{
				func(job lab.Job) error { _, err := Line(run, LineRequest{Along: "update"}, job); return err },
				func(job lab.Job) error {
					_, err := new(Cache).Plane(run, PlaneRequest{Loss: rules.ProbitLoss, Axes: "components"}, job)
					return err
				},
			} {
				left := reports
				err := look(func(lab.Progress) error {
					if left--; left < 0 {
						return stop
					}
					return nil
				})
				if errors.Is(err, stop) != (reports < math.MaxInt) || !bytes.Equal(must(run.Save()), before) {
					t.Errorf("%s, stopped after %d reports: error %v, at step %d", o.Rule, reports, err, run.Steps())
				}
			}
		}
	}
}
