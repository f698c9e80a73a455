// Package teachtest is for the tests of the exercises. It has small runs, and a
// simulated student who can make each known slip.
package teachtest

import (
	"fmt"
	"slices"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/teach/slips"
	"structlab/internal/userjson"
)

// Sentences is a little data with two labels.
const Sentences = "a/X b/Y c/X\nb/X a/Y\nc/Y c/Y a/X\na/X a/X b/Y\nb/Y c/X\nc/X b/Y b/X\n"

// RuleSettings has, for each rule that can be worked by hand, options that exercise all of it.
var RuleSettings = map[string]string{
	"perceptron": ``,
	"svm":        `"eta": 0.5, "lambda": 0.1, "schedule": "sqrt",`,
	"pa":         `"c": 0.4,`,
	"crf":        `"eta": 0.5, "lambda": 0.1, "schedule": "sqrt",`,
	"direct":     `"eta": 0.5, "epsilon": 2, "schedule": "sqrt",`,
	"ramp":       `"eta": 0.5, "lambda": 0.1, "schedule": "sqrt",`,
}

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Options reads the members of a JSON object.
func Options(t *testing.T, format string, args ...any) (o lab.Options) {
	t.Helper()
	Must(t, userjson.Decode(fmt.Appendf(nil, "{"+format+"}", args...), &o))
	return o
}

// SmallRun has a few initial weights, which leave ties but let ramp move.
func SmallRun(t *testing.T, rule string, seed int, extra string) *lab.Run {
	t.Helper()
	o := Options(t, `"init": {"emission": {"w=a": {"X": 2}, "w=b": {"Y": 2}}, "transition": {"X": {"X": -2, "Y": 1}, "Y": {"X": 1}}},
		%s %s "rule": %q, "seed": %d, "features": "word"`, RuleSettings[rule], extra, rule, seed)
	run, err := lab.Create(o, lab.Files{Data: []byte(Sentences)}, nil)
	Must(t, err)
	return run
}

// Unrounded is a student who does not round.
func Unrounded(x float64) float64 { return x }

// Names reports whether the causes include a slip.
func Names(causes []slips.Slip, id string) bool {
	return slices.ContainsFunc(causes, func(s slips.Slip) bool { return s.ID == id })
}
