package lab

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/core/corpus"
	"structlab/internal/structure"
)

// handCount is an HMM worked out with maps, straight from its definition.
type handCount struct {
	labels    []string
	words     map[string]bool
	counts    map[WeightName]float64
	tokens    map[string]float64
	sequences float64
}

func newHandCount(run *Run) *handCount {
	h := &handCount{labels: run.Labels, words: map[string]bool{}, counts: map[WeightName]float64{}, tokens: map[string]float64{}}
	for _, s := range run.Data.Train {
		for _, word := range s.Tokens {
			h.words[word] = true
		}
	}
	return h
}

func uses(tokens, labels []string) []WeightName {
	names := []WeightName{{Kind: structure.Start, Label: labels[0]}, {Kind: structure.End, Label: labels[len(labels)-1]}}
	for i, label := range labels {
		names = append(names, WeightName{Kind: structure.Emission, Feature: "w=" + tokens[i], Label: label})
		if i > 0 {
			names = append(names, WeightName{Kind: structure.Transition, Feature: labels[i-1], Label: label})
		}
	}
	return names
}

func (h *handCount) add(tokens, labels []string) {
	for _, name := range uses(tokens, labels) {
		h.counts[name]++
	}
	for _, label := range labels {
		h.tokens[label]++
	}
	h.sequences++
}

func (h *handCount) weight(name WeightName, k float64) float64 {
	labels := float64(len(h.labels))
	below := map[WeightKind]float64{
		structure.Emission:   h.tokens[name.Label] + k*float64(len(h.words)+1),
		structure.Transition: h.tokens[name.Feature] + k*(labels+1),
		structure.End:        h.tokens[name.Label] + k*(labels+1),
		structure.Start:      h.sequences + k*labels,
	}
	return math.Log((h.counts[name] + k) / below[name.Kind])
}

func (h *handCount) score(tokens, labels []string, k float64) (sum float64) {
	for _, name := range uses(tokens, labels) {
		sum += h.weight(name, k)
	}
	return sum
}

func assertNear(t *testing.T, what any, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		t.Fatalf("%v is %v, want %v", what, got, want)
	}
}

func (h *handCount) assertExport(t *testing.T, run *Run, k float64) {
	t.Helper()
	w, listed := decodeWeights(t, run.EncodeWeights(run.Final())), 0
	for name, value := range w.All {
		assertNear(t, name, value, h.weight(name, k))
		listed++
	}
	if want := len(h.labels) * (len(h.words) + len(h.labels) + 2); listed != want {
		t.Fatalf("%d weights are listed, want %d", listed, want)
	}
	for _, label := range h.labels {
		assertNear(t, "unseen", w.Unseen[label], h.weight(WeightName{Kind: structure.Emission, Feature: "never", Label: label}, k))
	}
}

func TestTheHMMIsWhatCountingByHandGives(t *testing.T) {
	for _, task := range []string{"tiny", "pos", "names", "casino"} {
		run := must(start(`{"task": "`+task+`", "rule": "hmm", "smoothing": 0.5}`, ""))(t)
		hand, k := newHandCount(run), 0.5
		for step := 1; step <= run.Train.Len()+3; step++ {
			if step == 3 {
				k = 2.5
				check(t, run.Configure(RuleOptions{Smoothing: &k}))
			}
			if step%20 < 4 {
				hand.assertExport(t, run, k)
			}
			trace, added := must(run.Step())(t), newHandCount(run)
			assertNear(t, "the loss", trace.Loss, -hand.score(trace.Tokens, trace.Gold, k))
			if hand.score(trace.Tokens, trace.Predicted, k) < -trace.Loss-1e-9 {
				t.Fatalf("%s, step %d: the prediction is less probable than gold", task, step)
			}
			if trace.Epoch == 1 {
				hand.add(trace.Tokens, trace.Gold)
				added.add(trace.Tokens, trace.Gold)
			}
			delta := decodeWeights(t, trace.Delta)
			for name, count := range delta.All {
				assertNear(t, name, count, added.counts[name])
				delete(added.counts, name)
			}
			if len(added.counts) > 0 || delta.Unseen != nil {
				t.Fatalf("%s, step %d: the delta %s lacks %v", task, step, trace.Delta, added.counts)
			}
		}
		hand.assertExport(t, run, k)
		tokens := []string{"zebra", run.Data.Train[0].Tokens[0], structure.UnseenWord}
		for _, saved := range [][]byte{must(run.Save())(t), must(run.SaveWeights())(t)} {
			opened := must(Open(saved, nil))(t)
			hand.assertExport(t, opened, k)
			p := must(opened.Predict(tokens))(t)
			assertNear(t, "the score with unseen words", p.Score, hand.score(tokens, p.Labels, k))
			if !slices.Equal(p.Unseen, []bool{true, false, true}) {
				t.Errorf("%s: unseen is %v", task, p.Unseen)
			}
		}
	}
}

func TestAnHMMGoesBackAndResumesExactly(t *testing.T) {
	run := must(start(`{"task": "names", "rule": "hmm"}`, ""))(t)
	states := []string{run.Hash()}
	for step := 1; step <= 300; step++ {
		must(run.Step())(t)
		if step == 50 || step == 250 {
			check(t, run.Configure(RuleOptions{Smoothing: new(float64(step) / 100)}))
		}
		states = append(states, run.Hash())
	}
	for _, step := range []int{299, 249, 250, 0, 280, 51, 50, 49, 2, 200, 199, 201} {
		check(t, run.Seek(step, nil))
		check(t, run.Explain(nil, func(m *Moment) error { m.Again(); return nil }))
		resumed, small := must(Open(must(run.Save())(t), nil))(t), must(Open(must(run.SaveWeights())(t), nil))(t)
		check(t, resumed.Seek(step+1, nil))
		if run.Hash() != states[step] || small.Hash() != states[step] || resumed.Hash() != states[step+1] {
			t.Errorf("step %d differs when it is reached again", step)
		}
	}
}

func TestExtremeSmoothingStillGivesProbabilities(t *testing.T) {
	for _, k := range []float64{math.SmallestNonzeroFloat64, 1e-300, 1e300, math.MaxFloat64} {
		for _, data := range []string{"a/X\n", "a/X b/Y\nb/X b/X c/Y\n"} {
			run := must(start(fmt.Sprintf(`{"rule": "hmm", "format": "slash", "smoothing": %v}`, k), data))(t)
			must(run.TrainEpochs(2, nil))(t)
			w := decodeWeights(t, run.EncodeWeights(run.Final()))
			for _, label := range run.Labels {
				words, links := math.Exp(w.Unseen[label]), math.Exp(w.End[label])
				for _, row := range w.Emission {
					words += math.Exp(row[label])
				}
				for _, weight := range w.Transition[label] {
					links += math.Exp(weight)
				}
				assertNear(t, k, words, 1)
				assertNear(t, k, links, 1)
			}
		}
	}
}

func TestTheHMMUsesTheWordWhateverTheDataBrings(t *testing.T) {
	const plain = "they N\nfish V\n\nfish N\n"
	var want json.RawMessage
	for _, c := range [][2]string{
		{`"features": "word"`, plain},
		{`"features": "shape", "average": true, "warmStart": 0, "transitions": "all"`, plain},
		{`"template": "U0:%x[0,1]"`, "they a N\nfish b V\n\nfish c N\n"},
		{`"format": "crfsuite"`, "N\tw=they\tbias\nV\tw=fish\tbias\n\nN\tw=fish\tbias:2\n"},
	} {
		run := must(start(`{"rule": "hmm", `+c[0]+`}`, c[1]))(t)
		must(run.TrainEpochs(2, nil))(t)
		if want == nil {
			want = run.EncodeWeights(run.Final())
		}
		p := must(run.Predict([]string{"they", "sing"}))(t)
		if got := run.EncodeWeights(run.Final()); string(got) != string(want) || strings.Join(p.Labels, " ") != "N V" || p.Warnings != nil {
			t.Errorf("with %s: %s and %+v", c[0], got, p)
		}
	}
}

func TestWhatTheHMMRefuses(t *testing.T) {
	for options, want := range map[string]string{
		`"rule": "hmm", "init": {"start": {"DET": 1}}`: "no initial weights",
		`"rule": "hmm", "warmStart": 1`:                "no warm start",
		`"rule": "hmm", "transitions": "inner"`:        `must be all, not "inner"`,
		`"rule": "hmm", "smoothing": 0`:                "smoothing must be a finite number above 0",
		`"rule": "hmm", "eta": 1`:                      "eta is not a parameter of hmm",
		`"rule": "crf", "smoothing": 1`:                "a rule that has it (hmm)",
		`"rule": "hmm", "task": "vowel"`:               "finds a segment",
		`"rule": "hmm", "task": "outliers"`:            "pixels or measurements",
		`"warmStart": 1, "warmRule": {"rule": "hmm"}`:  "the warm start: hmm counts",
	} {
		_, err := start("{"+options+"}", "")
		assertError(t, err, want)
	}
	run := must(start(`{"rule": "hmm"}`, ""))(t)
	assertError(t, run.Edit(run.Name(1, 0), 1), "cannot be set by hand")
	_, err := run.NewSplit([]corpus.Sequence{{Tokens: []string{"1"}, Attributes: [][]corpus.Attribute{{{Name: "pixel=1", Value: 1}}}}})
	assertError(t, err, "pixels")
}

func TestAnotherRuleCanStartFromAnHMMsWeights(t *testing.T) {
	counted := must(start(`{"rule": "hmm"}`, ""))(t)
	must(counted.TrainEpochs(1, nil))(t)
	exported := counted.EncodeWeights(counted.Final())
	run := must(start(`{"rule": "crf", "init": `+string(exported)+`}`, ""))(t)
	assertWeights(t, "the start", run.EncodeWeights(run.Current()), decodeWeights(t, exported), 0)
	if warnings := run.Info().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "unseen are left out") {
		t.Errorf("the warnings are %q", warnings)
	}
}
