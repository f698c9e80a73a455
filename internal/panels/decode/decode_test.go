package decode

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"structlab/internal/lab"
	"structlab/internal/structure/chain"
)

var allModes = []Mode{"viterbi", "forward-backward", "paths", "decoders", "explain"}

func drawWalk(t *rapid.T, w world, mode Mode, passes ...Pass) (walk *Walk, a float64) {
	r := Request{Mode: mode, Augmented: rapid.Bool().Draw(t, "augmented"), Cursor: Cursor{
		rapid.SampledFrom(passes).Draw(t, "pass"), rapid.IntRange(-1, 4).Draw(t, "token"), rapid.IntRange(0, 3).Draw(t, "label"),
	}}
	if r.Augmented {
		a = w.factor
	}
	walk = w.ask(t, r).Walk
	for _, term := range walk.Working.Terms {
		near(t, "a term's total", term.Total, term.Carried+term.Link+term.Emission+term.Cost)
	}
	return walk, a
}

func TestViterbisPointersLeadAlongTheBestPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, "hamming", "mean-hamming")
		walk, a := drawWalk(t, w, "viterbi", "forward", "close", "trace")
		want, top := w.best(a, anyPath)
		same(t, "the traced path", walk.Traced.Labels, want)
		near(t, "the best total", walk.Total, top)
		for token := 1; token < len(want); token++ {
			same(t, "a pointer", walk.Pointers[token][want[token]:][:1], want[token-1:token])
		}
		c, kept := walk.Cursor, walk.Working.Terms[walk.Working.Chosen]
		cell, pointer := walk.Forward[c.Token][c.Label], walk.Pointers[c.Token][c.Label]
		if c.Pass == "close" {
			cell, pointer = Score(top), want[len(want)-1]
		}
		near(t, "the kept term", kept.Total, cell)
		near(t, "the working's value", walk.Working.Value, cell)
		same(t, "the kept label", []int{kept.Label}, []int{pointer})
	})
}

func TestZeroOneIsAddedToGoldAndTheBestOtherPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, "zero-one")
		answer := w.ask(t, Request{Mode: "viterbi", Augmented: true})
		want, top := w.best(w.factor, anyPath)
		wins, loses := answer.Walk.Finalists[0], answer.Walk.Finalists[1]
		same(t, "the winner", wins.Labels, want)
		near(t, "its total", wins.Total, top)
		_, other := w.best(w.factor, func(y []int) bool { return slices.Equal(y, answer.Gold.Labels) != (*wins.Loss == 0) })
		near(t, "the loser's total", loses.Total, other)
	})
}

func TestForwardBackwardSumsEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, "hamming", "mean-hamming")
		walk, a := drawWalk(t, w, "forward-backward", "forward", "close", "backward", "marginal")
		z := w.mass(a, anyPath)
		near(t, "ln Z", walk.Total, math.Log(z))
		for token, row := range walk.Marginals {
			for label, p := range row {
				mass := w.mass(a, through(token, label))
				near(t, "a marginal", p, mass/z)
				near(t, "ln α + ln β", walk.Forward[token][label]+walk.Backward[token][label], math.Log(mass))
			}
		}
		c := walk.Cursor
		near(t, "the working's value", walk.Working.Value, map[Pass]Score{
			"forward": walk.Forward[c.Token][c.Label], "backward": walk.Backward[c.Token][c.Label], "close": walk.Total, "marginal": walk.Total,
		}[c.Pass])
	})
}

func sum(f Features) Score {
	total := f.Rest
	for _, row := range f.Rows {
		total += Score(row.Count) * row.Weight
	}
	return total
}

func TestAnyPathHasItsFeaturesScoreLossAndProbability(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, chain.Losses...)
		want, z := rapid.SampledFrom(w.all).Draw(t, "path"), w.mass(0, anyPath)
		r := w.ask(t, Request{Mode: "paths", Count: 3, Path: want.y}).Ranking
		near(t, "the score", r.Picked.Score, want.score)
		near(t, "the sum of φ × w", sum(r.Features), want.score)
		near(t, "the loss", *r.Picked.Loss, want.loss)
		near(t, "the probability", r.Picked.Probability, math.Exp(want.score)/z)
		var right float64
		for token, label := range want.y {
			right += w.mass(0, through(token, label)) / z
		}
		near(t, "the labels expected right", r.Picked.ExpectedRight, right)
		listed := func(y []int) bool {
			return slices.ContainsFunc(r.Paths, func(p Path) bool { return slices.Equal(p.Labels, y) })
		}
		near(t, "the probability covered", r.Covered, w.mass(0, listed)/z)
	})
}

func TestAReasonAddsUpToTheMarginOverTheRival(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, chain.Losses...)
		best, top := w.best(0, anyPath)
		why := Question{rapid.IntRange(0, len(best)-1).Draw(t, "token"), rapid.IntRange(0, 2).Draw(t, "label")}
		pass := through(why.Token, why.Label)
		if why.Label == best[why.Token] {
			pass = func(y []int) bool { return y[why.Token] != why.Label }
		}
		rival, score := w.best(0, pass)
		r := w.ask(t, Request{Mode: "explain", Why: &why}).Reason
		same(t, "the rival", r.Rival.Labels, rival)
		near(t, "the margin", r.Margin, top-score)
		near(t, "the sum of Δφ × w", sum(r.Features), top-score)

		_, second := w.best(0, func(y []int) bool { return !slices.Equal(y, best) })
		near(t, "the closest call's margin", w.ask(t, Request{Mode: "explain"}).Reason.Margin, top-second)
	})
}

func TestTheLossIsNotAddedWhereItCannotBe(t *testing.T) {
	w := world{run: start(t, `{"rule":"crf","loss":"span-f1"}`, 3)}
	for sentence, want := range map[string]Augmenting{"": "span-f1", "a b, new": "unlabelled"} {
		answer := w.ask(t, Request{Mode: "viterbi", Augmented: true, Sentence: sentence})
		if answer.Walk.Augmenting != want || answer.Walk.Costs != nil || (answer.Gold == nil) != (sentence != "") {
			t.Errorf("%q: augmenting %q, costs %v, gold %v", sentence, answer.Walk.Augmenting, answer.Walk.Costs, answer.Gold)
		}
		same(t, "the traced path", answer.Walk.Traced.Labels, answer.Best.Labels)
	}
}

func TestAveragedWeightsDecodeAsPredictionDoes(t *testing.T) {
	run := start(t, `{"task":"pos"}`, 30)
	want, err := run.Predict([]string{"they", "can", "fish"})
	check(t, err)
	saved, err := run.SaveWeights()
	check(t, err)
	weightsOnly, err := lab.Open(saved, nil)
	check(t, err)
	for _, mode := range allModes {
		r := Request{Mode: mode, Sentence: "they can fish"}
		near(t, "a weights-only score", world{run: weightsOnly}.ask(t, r).Best.Score, want.Score)
		r.Averaged = true
		near(t, "an averaged score", world{run: run}.ask(t, r).Best.Score, want.Score)
	}
	if _, err := Describe(weightsOnly, Request{Mode: "paths"}, nil); err == nil || !strings.Contains(err.Error(), "type a sentence") {
		t.Errorf("without a sentence the error is %v", err)
	}
}

func TestHugeWeightsAndLongSentencesStillEncode(t *testing.T) {
	run := start(t, `{"features":"word","init":{"labels":["B-X","I-X","O"],"emission":{"w=a":{"O":1e100},"w=b":{"O":-3e99}},"start":{"O":-7e99}}}`, 0)
	for _, mode := range allModes {
		answer := world{run: run}.ask(t, Request{Mode: mode, Count: 50, Sentence: strings.Repeat("a b c ", 300), TokenFrom: 5000})
		_, err := json.Marshal(answer)
		check(t, err)
		if len(answer.Emission) != widestWindow {
			t.Errorf("%s: the window has %d tokens", mode, len(answer.Emission))
		}
	}
}
