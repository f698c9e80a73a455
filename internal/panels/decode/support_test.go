package decode

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/structure/chain"
	"structlab/internal/userjson"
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

func near[A, B ~float64](t failer, what string, got A, want B) {
	t.Helper()
	if float64(got) != float64(want) && !(math.Abs(float64(got)-float64(want)) <= 1e-8*max(1, min(1e300, math.Abs(float64(want))))) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func same(t failer, what string, got, want []int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

const sentences = "a B-X\nb I-X\nc O\n\nb O\n\nc B-X\na O\na B-X\nb I-X\n\nb B-X\nc I-X\n"

func start(t failer, options string, step int) *lab.Run {
	t.Helper()
	var o lab.Options
	check(t, userjson.Decode([]byte(options), &o))
	var files lab.Files
	if o.Task == "" {
		files.Data = []byte(sentences)
	}
	run, err := lab.Create(o, files, nil)
	check(t, err)
	check(t, run.Seek(step, nil))
	return run
}

// labelling is one path of the example, scored through its features and not through a lattice.
type labelling struct {
	y           []int
	score, loss float64
}

// world is a small run, and every labelling of its last step's example in the order of the tie rule.
type world struct {
	run *lab.Run
	all []labelling
	// factor is the a that the tab should add the loss with.
	factor float64
}

func drawWorld(t *rapid.T, losses ...string) world {
	loss, rule := rapid.SampledFrom(losses).Draw(t, "loss"), `"perceptron"`
	w := world{factor: 1}
	if loss != "span-f1" {
		rule = rapid.SampledFrom([]string{rule, `"crf"`, `"svm","eta":0.1`, `"direct","epsilon":0.7`}).Draw(t, "rule")
	}
	if rule == `"direct","epsilon":0.7` {
		w.factor = -0.7
	}
	w.run = start(t, fmt.Sprintf(`{"features":"word","warmStart":0,"costs":{"O":{"B-X":2.5}},"rule":%s,"loss":%q,"transitions":%q,"seed":%d}`,
		rule, loss, rapid.SampledFrom(chain.Transitions).Draw(t, "transitions"), rapid.IntRange(1, 50).Draw(t, "seed")), rapid.IntRange(1, 14).Draw(t, "step"))
	check(t, w.run.Inspect(nil, func(m *lab.Moment) error {
		labels := len(w.run.Labels)
		for i := range int(math.Pow(float64(labels), float64(len(m.Gold)))) {
			var l labelling
			for code := i; len(l.y) < len(m.Gold); code /= labels {
				l.y = append(l.y, code%labels)
			}
			phi := learn.NewDirection(m.Task.Shape())
			m.Task.AddFeatures(phi, 1, l.y)
			for _, row := range phi.Rows() {
				for column, count := range phi.Row(int(row)) {
					l.score += count * m.Weights.At(int(row), column)
				}
			}
			l.loss = m.Task.Loss(l.y)
			w.all = append(w.all, l)
		}
		return nil
	}))
	return w
}

func (w world) ask(t failer, r Request) Answer {
	t.Helper()
	r.TokenCount = widestWindow
	step := w.run.Steps()
	answer, err := Describe(w.run, r, nil)
	check(t, err)
	if w.run.Steps() != step {
		t.Fatalf("the run moved from step %d to %d", step, w.run.Steps())
	}
	return answer
}

// best is ŷ^a among the labellings that pass, and its score with a × its loss.
func (w world) best(a float64, pass func(y []int) bool) (y []int, top float64) {
	top = math.Inf(-1)
	for _, l := range w.all {
		if pass(l.y) {
			top = max(top, l.score+a*l.loss)
		}
	}
	first := slices.IndexFunc(w.all, func(l labelling) bool {
		return pass(l.y) && top-(l.score+a*l.loss) <= 1e-9*max(1, math.Abs(top))
	})
	return w.all[first].y, top
}

func (w world) mass(a float64, pass func(y []int) bool) (sum float64) {
	for _, l := range w.all {
		if pass(l.y) {
			sum += math.Exp(l.score + a*l.loss)
		}
	}
	return sum
}

func anyPath([]int) bool { return true }

func through(token, label int) func([]int) bool {
	return func(y []int) bool { return y[token] == label }
}
