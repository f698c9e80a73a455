package lab

import (
	"encoding/json"
	"maps"
	"math"
	"strings"
	"testing"

	"structlab/internal/rules"
	"structlab/internal/userjson"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func assertError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want one that says %q", err, want)
	}
}

// start creates a run from options in JSON, and data unless it is empty.
func start(options, data string) (*Run, error) {
	var o Options
	if err := userjson.Decode([]byte(options), &o); err != nil {
		return nil, err
	}
	var files Files
	if data != "" {
		files.Data = []byte(data)
	}
	return Create(o, files, nil)
}

func decodeWeights(t *testing.T, encoded json.RawMessage) (w Weights) {
	t.Helper()
	check(t, json.Unmarshal(encoded, &w))
	return w
}

func assertWeights(t *testing.T, what string, encoded json.RawMessage, want Weights, tolerance float64) {
	t.Helper()
	got := decodeWeights(t, encoded)
	gaps := maps.Collect(got.All)
	for name, value := range want.All {
		gaps[name] -= value
	}
	for name, gap := range gaps {
		if !(math.Abs(gap) <= tolerance) {
			t.Errorf("%s: %v is off by %v", what, name, gap)
		}
	}
}

// state is every bit of a run's weights, current and averaged.
func state(r *Run) string {
	return string(r.EncodeWeights(r.Current())) + string(r.EncodeWeights(r.Final()))
}

func forEachRule(t *testing.T, test func(t *testing.T, rule *rules.Rule)) {
	for _, rule := range rules.All {
		t.Run(rule.ID, func(t *testing.T) { test(t, rule) })
	}
}
