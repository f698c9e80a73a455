package tables

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests; -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func read(t failer, text string) *Tables {
	t.Helper()
	tables, err := Read([]byte(text), "")
	check(t, err)
	return tables
}

func near(t failer, what string, got, want float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= 1e-9*max(1, min(1e9, math.Abs(want)))) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func refused(t failer, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("the error is %v, want one with %q", err, part)
		}
	}
}

type row = map[string]float64

// model is tables of probabilities, worked with by multiplying along every path.
type model struct {
	Scale      string         `json:"scale"`
	Labels     []string       `json:"labels"`
	Start      row            `json:"start,omitempty"`
	End        row            `json:"end,omitempty"`
	Transition map[string]row `json:"transition"`
	Emission   map[string]row `json:"emission"`
}

var someWords = []string{"x", "y", "z"}

// drawModel makes zeros and ties common. A zero is as often left out as written.
func drawModel(t *rapid.T) model {
	m := model{Scale: "probability", Labels: []string{"C", "A", "B"}[:rapid.IntRange(1, 3).Draw(t, "labels")]}
	drawRow := func() row {
		r := row{}
		for i, label := range m.Labels {
			if p := rapid.SampledFrom([]float64{0.5, 0.25, 0.1, 0.7, 1, 3, 0, -1}).Draw(t, "p"); p >= 0 || i == 0 {
				r[label] = max(0, p)
			}
		}
		return r
	}
	m.Transition, m.Emission = map[string]row{}, map[string]row{}
	for _, label := range m.Labels {
		m.Transition[label] = drawRow()
	}
	for _, word := range someWords {
		m.Emission[word] = drawRow()
	}
	for _, table := range []*row{&m.Start, &m.End} {
		if rapid.Bool().Draw(t, "given") {
			*table = drawRow()
		}
	}
	return m
}

func drawTokens(t *rapid.T) []string {
	return rapid.SliceOfN(rapid.SampledFrom(someWords), 1, 5).Draw(t, "tokens")
}

func (m model) tables(t failer) *Tables {
	text, err := json.Marshal(m)
	check(t, err)
	return read(t, string(text))
}

// product is that of a path, or of the beginning of one.
func (m model) product(tokens, path []string) float64 {
	p := 1.0
	for i, label := range path {
		if p *= m.Emission[tokens[i]][label]; i > 0 {
			p *= m.Transition[path[i-1]][label]
		} else if m.Start != nil {
			p *= m.Start[label]
		}
		if i == len(tokens)-1 && m.End != nil {
			p *= m.End[label]
		}
	}
	return p
}

// paths lists every path in the order of the tie rule.
func (m model) paths(length int) (all [][]string) {
	for code := range int(math.Pow(float64(len(m.Labels)), float64(length))) {
		var path []string
		for ; len(path) < length; code /= len(m.Labels) {
			path = append(path, m.Labels[code%len(m.Labels)])
		}
		all = append(all, path)
	}
	return all
}

// best returns the first path that ties with the highest, or nil if none is possible.
func (m model) best(tokens []string, paths [][]string) (best []string) {
	top := 0.0
	for _, path := range paths {
		if p := m.product(tokens, path); p > top*(1+1e-10) {
			best, top = path, p
		}
	}
	return best
}
