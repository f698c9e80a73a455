package chain_test

import (
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"structlab/core/chain"
	"structlab/core/learn"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "400")
	os.Exit(m.Run())
}

const attributes = 3

// instance is a small chain, with a dense statement of the model to check it by.
type instance struct {
	config  chain.Config
	example chain.Example
	weights []float64
}

func drawInstance(t *rapid.T, weight *rapid.Generator[float64]) instance {
	labels := rapid.SampledFrom([]int{1, 2, 3, 4, 9}).Draw(t, "labels")
	in := instance{config: chain.Config{
		Labels: make([]string, labels), Attributes: attributes,
		Transitions: chain.Transitions(rapid.IntRange(0, 3).Draw(t, "transitions")),
		Loss:        chain.Loss(rapid.IntRange(0, 2).Draw(t, "loss")),
	}}
	if rapid.Bool().Draw(t, "costs") {
		cost := rapid.SampledFrom([]float64{0, 0.5, 1, 3})
		in.config.Costs = rapid.SliceOfN(rapid.SliceOfN(cost, labels, labels), labels, labels).Draw(t, "matrix")
	}
	x := &in.example
	x.Starts = []int32{0}
	for range rapid.IntRange(1, min(5, 20/labels+1)).Draw(t, "tokens") {
		for attribute := range int32(attributes) {
			if value := rapid.SampledFrom([]float64{0, 1, 1, -2}).Draw(t, "value"); value != 0 {
				x.Attributes, x.Values = append(x.Attributes, attribute), append(x.Values, value)
			}
		}
		x.Starts, x.Gold = append(x.Starts, int32(len(x.Attributes))), append(x.Gold, rapid.IntRange(0, labels-1).Draw(t, "gold"))
	}
	size := (in.config.EndRow() + 1) * labels
	in.weights = rapid.SliceOfN(weight, size, size).Draw(t, "weights")
	return in
}

func (in instance) bind(t interface{ Fatal(...any) }) *chain.Task {
	task, err := chain.New(in.config, []chain.Example{in.example})
	if err != nil {
		t.Fatal(err)
	}
	rows, columns := task.Shape()
	model := learn.NewModel(rows, columns, false)
	for i, w := range in.weights {
		model.Set(i/columns, i%columns, w)
	}
	task.Bind(0, model.Weights())
	return task
}

// paths lists every labelling in the order of the tie rule: the last token counts most.
func (in instance) paths() (all [][]int) {
	labels, tokens := len(in.config.Labels), in.example.Len()
	for n := range int(math.Pow(float64(labels), float64(tokens))) {
		path := make([]int, tokens)
		for i := range path {
			path[i], n = n%labels, n/labels
		}
		all = append(all, path)
	}
	return all
}

func (in instance) features(y []int) []float64 {
	c, phi := in.config, make([]float64, len(in.weights))
	add := func(row, label int, value float64) {
		if c.Uses(row) {
			phi[row*len(c.Labels)+label] += value
		}
	}
	for i, label := range y {
		ids, values := in.example.Token(i)
		for k, id := range ids {
			add(int(id), label, values[k])
		}
		if i > 0 {
			add(c.TransitionRow(y[i-1]), label, 1)
		}
	}
	add(c.StartRow(), y[0], 1)
	add(c.EndRow(), y[len(y)-1], 1)
	return phi
}

func (in instance) scores(weights []float64) (scores []float64) {
	for _, y := range in.paths() {
		scores = append(scores, floats.Dot(weights, in.features(y)))
	}
	return scores
}

func (in instance) dense(add func(*learn.Direction)) []float64 {
	columns := len(in.config.Labels)
	d, out := learn.NewDirection(len(in.weights)/columns, columns), make([]float64, len(in.weights))
	add(d)
	for _, row := range d.Rows() {
		copy(out[int(row)*columns:], d.Row(int(row)))
	}
	return out
}

// tenths tie often, and in ways that rounding would decide.
var tenths = rapid.Map(rapid.IntRange(-3, 3), func(n int) float64 { return float64(n) * 0.1 })

func TestDecodeMatchesEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := drawInstance(t, tenths)
		task, paths := in.bind(t), in.paths()
		a := rapid.SampledFrom([]float64{0, 1, 0.1, -0.1, -1.5}).Draw(t, "a")
		totals := in.scores(in.weights)
		for i, y := range paths {
			if math.Abs(task.Score(y)-totals[i]) > 1e-12 {
				t.Fatalf("%v scores %v, want %v", y, task.Score(y), totals[i])
			}
			totals[i] += a * task.Loss(y)
		}
		best := floats.Max(totals)
		ties := func(total float64) bool { return best-total <= 1e-9*max(1, math.Abs(best)) }
		first := slices.IndexFunc(totals, ties)
		if got := task.Decode(a, nil); !slices.Equal(got, paths[first]) {
			t.Fatalf("decoded %v, want %v", got, paths[first])
		}
		if want := slices.ContainsFunc(totals[first+1:], ties); task.Tied(a) != want {
			t.Fatalf("Tied is %v, want %v", !want, want)
		}
	})
}

func TestFeaturesMatchTheirDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := drawInstance(t, tenths)
		task, path := in.bind(t), rapid.SampledFrom(in.paths())
		y, z := path.Draw(t, "y"), path.Draw(t, "z")
		want := in.features(y)
		if got := in.dense(func(d *learn.Direction) { task.AddFeatures(d, 1, y) }); !slices.Equal(got, want) {
			t.Fatalf("φ is %v, want %v", got, want)
		}
		floats.Sub(want, in.features(z))
		if got := in.dense(func(d *learn.Direction) { task.AddDifference(d, y, z) }); !slices.Equal(got, want) {
			t.Fatalf("the difference is %v, want %v", got, want)
		}
		rows := task.AppendRows(nil)
		for i, value := range in.features(y) {
			if row := int32(i / len(in.config.Labels)); value != 0 && !slices.Contains(rows, row) {
				t.Fatalf("row %d is used but not listed", row)
			}
		}
	})
}

// The larger sizes reach both sides of the switch to log space.
func TestExpectationsMatchEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]float64{3, 300, 330, 3000}).Draw(t, "size")
		in := drawInstance(t, rapid.Map(tenths, func(w float64) float64 { return w * size }))
		scores := in.scores(in.weights)
		wantLogZ, want := floats.LogSumExp(scores), in.features(in.example.Gold)
		for i, y := range in.paths() {
			floats.AddScaled(want, -math.Exp(scores[i]-wantLogZ), in.features(y))
		}
		var logZ float64
		got := in.dense(func(d *learn.Direction) { logZ = in.bind(t).AddResidual(d) })
		if !(math.Abs(logZ-wantLogZ) <= 1e-9) || !floats.EqualApprox(got, want, 1e-9) {
			t.Fatalf("ln Z is %v and the residual %v, want %v and %v", logZ, got, wantLogZ, want)
		}
	})
}

func TestResidualIsTheLogLikelihoodsGradient(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := drawInstance(t, rapid.Float64Range(-2, 2))
		want := fd.Gradient(nil, func(w []float64) float64 {
			moved := in
			moved.weights = w
			task := moved.bind(t)
			return task.Score(task.Gold()) - task.AddResidual(learn.NewDirection(task.Shape()))
		}, in.weights, &fd.Settings{Formula: fd.Central})
		if got := in.dense(func(d *learn.Direction) { in.bind(t).AddResidual(d) }); !floats.EqualApprox(got, want, 1e-6) {
			t.Fatalf("the residual is %v, but finite differences give %v", got, want)
		}
	})
}

func TestLongSequencesKeepTheirProbabilities(t *testing.T) {
	const tokens = 10_000
	for _, size := range []float64{1, 50, 1e4} {
		in := instance{config: chain.Config{Labels: make([]string, 3), Attributes: attributes}}
		in.example.Starts = []int32{0}
		for i := range int32(tokens) {
			x := &in.example
			x.Starts, x.Attributes, x.Gold = append(x.Starts, i+1), append(x.Attributes, i*i%attributes), append(x.Gold, int(i%3))
		}
		for i := range (in.config.EndRow() + 1) * 3 {
			in.weights = append(in.weights, size*math.Sin(float64(i*i)))
		}
		task := in.bind(t)
		var logZ float64
		residual := in.dense(func(d *learn.Direction) { logZ = task.AddResidual(d) })
		best := task.Score(task.Decode(0, nil))
		// Observed and expected counts have the same total, and Z lies between the best path and all of them being as good.
		if !(math.Abs(floats.Sum(residual)) < 1e-6 && logZ >= best*(1-1e-12) && logZ <= best+tokens*math.Log(3)) {
			t.Errorf("at size %v the residual sums to %v, and ln Z is %v beside a best score of %v", size, floats.Sum(residual), logZ, best)
		}
	}
}

func TestNewRefusesMalformedExamples(t *testing.T) {
	config := chain.Config{Labels: []string{"A"}, Attributes: 1}
	for name, x := range map[string]chain.Example{
		"empty":     {},
		"starts":    {Input: chain.Input{Starts: []int32{0, 2}, Attributes: []int32{0}}},
		"attribute": {Input: chain.Input{Starts: []int32{0, 1}, Attributes: []int32{1}}},
		"label":     {Input: chain.Input{Starts: []int32{0, 0}}, Gold: []int{1}},
		"length":    {Input: chain.Input{Starts: []int32{0, 0}}, Gold: []int{0, 0}},
	} {
		if _, err := chain.New(config, []chain.Example{x}); err == nil {
			t.Errorf("a bad %s was accepted", name)
		}
	}
}
