package plane

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"structlab/internal/lab"
	"structlab/internal/rules"
)

func TestMain(m *testing.M) {
	// A fixed seed, unless the command line gives another.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func runAt(t *testing.T, o lab.Options, files lab.Files, step int) *lab.Run {
	t.Helper()
	run, err := lab.Create(o, files, nil)
	if err == nil {
		err = run.Seek(step, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// depth is how far inside a polygon a point lies, and is negative outside it.
func depth(p Polygon, at Vector) float64 {
	if p == nil {
		return math.Inf(-1)
	}
	// Rounding may turn a short edge any way, so the corners bound the polygon in its place.
	least, reach := math.Inf(1), [4]float64{-9, -9, -9, -9}
	for i, from := range p {
		for side, distance := range [4]float64{from[0] - at[0], at[0] - from[0], from[1] - at[1], at[1] - from[1]} {
			reach[side] = max(reach[side], distance)
		}
		edge, offset := p[(i+1)%len(p)].minus(from), at.minus(from)
		if length := math.Sqrt(edge.dot(edge)); length > 0.05 {
			least = min(least, (edge[0]*offset[1]-edge[1]*offset[0])/length)
		}
	}
	return min(least, slices.Min(reach[:]))
}

func TestShapesHoldThePointsThatTheScoresSay(t *testing.T) {
	halves := rapid.Map(rapid.IntRange(-4, 4), func(n int) float64 { return float64(n) / 2 })
	rapid.Check(t, func(t *rapid.T) {
		var a arrows
		for label := range a {
			a[label] = Vector{halves.Draw(t, "x"), halves.Draw(t, "y")}
		}
		scene, shades := a.scene(true), a.shades()
		scoresAt := func(at Vector) []float64 { return []float64{a[0].dot(at), a[1].dot(at), a[2].dot(at)} }
		for x := -2.83; x < 2.9; x += 0.47 {
			for y := -2.71; y < 2.9; y += 0.43 {
				at := Vector{x, y}
				scores := scoresAt(at)
				// Only a point that is clearly on one side of an outline is judged.
				check := func(name string, p Polygon, inside bool) {
					if d := depth(p, at); inside && d < -0.06 && p != nil || !inside && d > 0.06 {
						t.Fatalf("%v is %v inside the %s %v, with the scores %v", at, d, name, p, scores)
					}
				}
				for label, score := range scores {
					check("region", scene.Regions[label], floats.MaxIdx(scores) == label)
					check("core", scene.Cores[label], score-max(scores[(label+1)%3], scores[(label+2)%3]) >= 1)
				}
				for _, shade := range shades {
					check("shade", shade.Polygon, math.Exp(scores[shade.Label]-floats.LogSumExp(scores)) >= shade.Chance)
				}
				if depth(scene.Regions[floats.MaxIdx(scores)], at) < -0.06 {
					t.Fatalf("%v is in no region of %v", at, scene.Regions)
				}
			}
		}
		for _, end := range scene.Boundaries {
			if scores := slices.Sorted(slices.Values(scoresAt(end))); scores[2]-scores[1] > 0.01 {
				t.Fatalf("the boundary %v has the scores %v", end, scores)
			}
		}
	})
}

func TestOneLabelIsAChainOfOneToken(t *testing.T) {
	points := runAt(t, lab.Options{Task: "points", Preset: "overlapping"}, lab.Files{}, 0)
	var text strings.Builder
	for _, s := range points.Train.Sequences {
		fmt.Fprintf(&text, "%s\tx:%v\ty:%v\n\n", s.Labels[0], s.Attributes[0][0].Value, s.Attributes[0][1].Value)
	}
	for _, rule := range rules.All {
		if rule.Reports == rules.Samples {
			continue // its noise follows the order of the rows
		}
		o := lab.Options{Task: "points", Preset: "overlapping", RuleOptions: lab.RuleOptions{Rule: rule.ID}}
		own := runAt(t, o, lab.Files{}, 60)
		o = own.Options()
		o.Task, o.Preset, o.Size, o.Noise, o.Transitions, o.Format = "", "", nil, nil, "none", "crfsuite"
		chain := runAt(t, o, lab.Files{Data: []byte(text.String())}, 60)
		for row := range own.Rows {
			for column := range own.Labels {
				chainRow, _, _ := chain.Locate(own.Name(row, column))
				if got, want := own.Final().At(row, column), chain.Final().At(chainRow, column); math.Abs(got-want) > 1e-9 {
					t.Errorf("%s: %v is %v, and %v in a chain", rule.ID, own.Name(row, column), got, want)
				}
			}
		}
	}
}

func TestAStepAddsMultiplesOfItsPoint(t *testing.T) {
	for _, rule := range rules.All {
		for step := 1; step <= 12; step++ {
			run := runAt(t, lab.Options{Task: "points", Preset: "overlapping", RuleOptions: lab.RuleOptions{Rule: rule.ID}}, lab.Files{}, step)
			s, err := Draw(run, nil)
			if err != nil {
				t.Fatal(err)
			}
			p := s.Points[run.ExampleAt(step)]
			for label, pull := range s.Pulls {
				miss := s.After.Arrows[label].minus(s.Before.Arrows[label]).minus(Vector{pull * p.X, pull * p.Y})
				if miss.dot(miss) > 1e-18 {
					t.Errorf("%s, step %d: the arrow %d misses by %v", rule.ID, step, label, miss)
				}
			}
			moved := !slices.Equal(s.Before.Arrows, s.After.Arrows)
			if moved != (len(s.Swing) > 0) || (len(s.Samples) > 0) != (rule.Reports == rules.Samples) || (s.Pulls == nil) != (len(s.Samples) > 0) {
				t.Errorf("%s, step %d: %d scenes, %d samples and the pulls %v", rule.ID, step, len(s.Swing), len(s.Samples), s.Pulls)
			}
		}
	}
}

// drag is the angle, in degrees, by which a point turns the boundary that it turns most.
func drag(e End) (degrees float64) {
	for i, a := range e.With.Boundaries {
		b := e.Without.Boundaries[i]
		degrees = max(degrees, math.Acos(min(1, a.dot(b)/math.Sqrt(a.dot(a)*b.dot(b))))*180/math.Pi)
	}
	return degrees
}

func TestTheOutlierDragsTheHingeButNotTheRamp(t *testing.T) {
	for seed := uint64(1); seed <= 6; seed++ {
		run := runAt(t, lab.Options{Task: "points", Preset: "outlier", DataSeed: &seed}, lab.Files{}, 0)
		e, err := Finish(run, EndsRequest{Without: new(run.Train.Len() - 1)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if hinge, ramp := drag(e.Rules[0]), drag(e.Rules[1]); e.Rules[1].Rule != "ramp" || hinge < 10 || hinge < 2*ramp {
			t.Errorf("with seed %d, it turns the hinge by %.0f° and %s by %.0f°", seed, hinge, e.Rules[1].Rule, ramp)
		}
	}
}
