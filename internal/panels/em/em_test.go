package em

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"structlab/internal/lab"
)

func open(t *testing.T, task string) *lab.Run {
	t.Helper()
	run, err := lab.Create(lab.Options{Task: task}, lab.Files{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func describe(t *testing.T, c *Course, run *lab.Run, r Request) Iteration {
	t.Helper()
	r.TokenCount, r.WordCount = 5, 10
	it, err := c.Describe(run, r, nil)
	if err != nil {
		t.Fatal(err)
	}
	return it
}

func TestAnIterationIsTheSameByAnyRouteAndAsTheCommandGivesIt(t *testing.T) {
	var travelled Course
	die, ice := open(t, "loaded-die"), open(t, "ice-cream")
	for _, r := range []Request{{Iteration: 9}, {Iteration: 2, Even: true}, {Iteration: 3, Planned: 12}, {Iteration: 1}} {
		describe(t, &travelled, ice, r)
		describe(t, &travelled, die, r)
	}
	got, want := describe(t, &travelled, die, Request{Iteration: 4}), describe(t, &Course{}, die, Request{Iteration: 4})
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the iteration is %+v, want %+v", got, want)
	}
	sequences := travelled.sequences
	learned, likelihoods, err := die.Tables.EM(sequences, 4, func(int) error { return nil })
	if err != nil || !slices.Equal(got.LogLikelihood, likelihoods) || !reflect.DeepEqual(got.After, learned.Grids()) {
		t.Errorf("the likelihoods are %v, want %v (%v)", got.LogLikelihood, likelihoods, err)
	}
	var emitted float64
	for _, count := range slices.Concat(got.Counts.Emission...) {
		emitted += count
	}
	if math.Abs(emitted-float64(got.TokenTotal)) > 1e-6 || got.Still || got.Alike {
		t.Errorf("%v emissions are expected of %d tokens; still %v, alike %v", emitted, got.TokenTotal, got.Still, got.Alike)
	}
	if stuck := describe(t, &travelled, die, Request{Iteration: 2, Even: true}); !stuck.Still || !stuck.Alike {
		t.Errorf("an even start is still %v and alike %v", stuck.Still, stuck.Alike)
	}
}
