package decode

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"structlab/internal/lab"
)

var spanLabels = []string{"B-X", "I-X", "O"}

// drawTables is a world of scores for positions, in which some cells and links are impossible.
func drawTables(t *rapid.T) (w world, gold []int) {
	length := rapid.IntRange(1, 4).Draw(t, "length")
	numbers, rows := make([][]float64, 5+length), make([]any, 5+length)
	for i := range rows {
		var cells []string
		for _, label := range spanLabels {
			x := rapid.SampledFrom([]float64{0, 1, -1, 0.3, 2, 0.5, impossible}).Draw(t, "score")
			numbers[i], cells = append(numbers[i], x), append(cells, fmt.Sprintf(`%q: "%v"`, label, x))
		}
		rows[i] = "{" + strings.Join(cells, ",") + "}"
	}
	file := fmt.Sprintf(`{"transition": {"B-X": %s, "I-X": %s, "O": %s}, "start": %s, "end": %s, "positions": [`+strings.Repeat("%s,", length-1)+"%s]}", rows...)
	run, err := lab.Create(lab.Options{}, lab.Files{Data: []byte(file)}, nil)
	check(t, err)
	w, gold = world{run: run}, rapid.SliceOfN(rapid.IntRange(0, 2), length, length).Draw(t, "gold")
	for code := range int(math.Pow(3, float64(length))) {
		var l labelling
		for before := 3; len(l.y) < length; code /= 3 {
			if code%3 != gold[len(l.y)] {
				l.loss++
			}
			l.score += numbers[before][code%3] + numbers[5+len(l.y)][code%3]
			l.y, before = append(l.y, code%3), code%3
		}
		l.score += numbers[4][l.y[length-1]]
		w.all = append(w.all, l)
	}
	return w, gold
}

func drawEither(t *rapid.T) world {
	if rapid.Bool().Draw(t, "trained") {
		return drawWorld(t, "hamming", "zero-one")
	}
	w, _ := drawTables(t)
	return w
}

func drawConstraints(t *rapid.T, w world) (r Request, obeys func(y []int) bool) {
	name := rapid.SampledFrom(append([]string{"", "gone"}, spanLabels...))
	for range rapid.IntRange(0, 2).Draw(t, "links") {
		r.Forbidden = append(r.Forbidden, Link{name.Draw(t, "from"), name.Draw(t, "to")})
	}
	for _, token := range rapid.SliceOfNDistinct(rapid.IntRange(0, 4), 0, 2, rapid.ID).Draw(t, "pinned") {
		r.Pins = append(r.Pins, Pin{token, rapid.IntRange(0, 2).Draw(t, "pin")})
	}
	r.ValidSpans = rapid.Bool().Draw(t, "valid")
	return r, func(y []int) bool {
		names := []string{""}
		for _, label := range y {
			names = append(names, w.run.Labels[label])
		}
		for i, to := range append(names[1:], "") {
			if slices.Contains(r.Forbidden, Link{names[i], to}) || r.ValidSpans && to == "I-X" && !strings.HasSuffix(names[i], "-X") {
				return false
			}
		}
		return !slices.ContainsFunc(r.Pins, func(p Pin) bool { return p.Token < len(y) && y[p.Token] != p.Label })
	}
}

func TestConstraintsAgreeWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawEither(t)
		r, obeys := drawConstraints(t, w)
		r.Mode = ForwardBackwardMode
		a, z := w.ask(t, r), w.mass(0, obeys)
		if near(t, "ln Z", a.Walk.Total, math.Log(z)); (a.Dead != nil) != (z == 0) || (a.Best == nil) != (z == 0) {
			t.Fatalf("Z is %v, but the best path is %v and the dead end %v", z, a.Best, a.Dead)
		}
		if z == 0 {
			return
		}
		want, _ := w.best(0, obeys)
		same(t, "the best path", a.Best.Labels, want)
		for token, row := range a.Walk.Marginals {
			for label, p := range row {
				near(t, "a marginal", p, w.mass(0, func(y []int) bool { return obeys(y) && y[token] == label })/z)
			}
		}
		if c := a.Constrained; c != nil {
			want, _ = w.best(0, anyPath)
			same(t, "the free path", c.Free.Labels, want)
			near(t, "the share kept", c.Kept, z/w.mass(0, anyPath))
			near(t, "a free marginal", c.FreeMarginals[0][1], w.mass(0, through(0, 1))/w.mass(0, anyPath))
		}
		r.Mode, r.Count = PathsMode, 50
		for _, path := range w.ask(t, r).Ranking.Paths {
			if !obeys(path.Labels) || path.Probability == 0 {
				t.Fatalf("%v is listed", path)
			}
		}
	})
}

func TestEveryModeEncodesWithZerosConstraintsAndABeam(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawEither(t)
		r, _ := drawConstraints(t, w)
		r.Beam, r.Augmented, r.Gold = rapid.IntRange(0, 3).Draw(t, "beam"), rapid.Bool().Draw(t, "augmented"), "O I-X"
		r.Path = rapid.SampledFrom(w.all).Draw(t, "path").y
		for _, r.Mode = range append(allModes, ConstraintsMode, GradientMode) {
			for _, r.Cursor.Pass = range Passes {
				_, err := json.Marshal(w.ask(t, r))
				check(t, err)
			}
		}
	})
}

func TestADeadEndBlamesAPinOnlyIfAnotherLabelWouldDo(t *testing.T) {
	file := `{"scale": "probability", "emission": {"a": {"N": 0, "V": 0.6}, "b": {"N": 0, "V": 0}}}`
	run, err := lab.Create(lab.Options{}, lab.Files{Data: []byte(file)}, nil)
	check(t, err)
	for sentence, want := range map[string]string{"a": "pinned to N, which is impossible for it", "b": "impossible with every label"} {
		if dead := (world{run: run}).ask(t, Request{Mode: ViterbiMode, Sentence: sentence, Pins: []Pin{{0, 0}}}).Dead; dead == nil || !strings.Contains(dead.Message, want) {
			t.Errorf("%q dies with %v, want %q", sentence, dead, want)
		}
	}
}

func TestTheModeConstraintsHasMarginalsBeforeAnyConstraint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawEither(t)
		if a := w.ask(t, Request{Mode: ConstraintsMode}); a.Best != nil {
			near(t, "the share kept", a.Constrained.Kept, 1.0)
			near(t, "a marginal", a.Constrained.Marginals[0][1], w.mass(0, through(0, 1))/w.mass(0, anyPath))
		}
	})
}

func TestABeamsWalkShowsWhereTheBestPathFellOff(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, width := drawEither(t), rapid.IntRange(1, 3).Draw(t, "width")
		a := w.ask(t, Request{Mode: ViterbiMode, Beam: width})
		if a.Best == nil {
			return
		}
		kept := func(y []int) bool {
			for token, label := range y {
				if !a.Beam.Kept[token][label] {
					return false
				}
			}
			return true
		}
		if lost := a.Beam.Lost; kept(a.Best.Labels) != (lost < 0) || lost >= 0 && (width == 3 || !kept(a.Best.Labels[:lost]) || kept(a.Best.Labels[:lost+1])) {
			t.Fatalf("the best path %v is lost at %d from %v", a.Best.Labels, lost, a.Beam.Kept)
		}
		if w.mass(0, kept) == 0 {
			near(t, "a dead beam's total", a.Walk.Total, impossible)
			return
		}
		want, top := w.best(0, kept)
		same(t, "the beam's path", a.Beam.Path.Labels, want)
		same(t, "the traced path", a.Walk.Traced.Labels, want)
		near(t, "the total", a.Walk.Total, top)
		if width == 1 {
			same(t, "the greedy path", w.ask(t, Request{Mode: DecodersMode}).Decoders.Greedy.Labels, want)
		}
	})
}

func TestTheGradientsAreThoseOfTheTwoLosses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, gold := drawTables(t)
		var names []string
		for _, label := range gold {
			names = append(names, spanLabels[label])
		}
		a := w.ask(t, Request{Mode: GradientMode, Gold: strings.Join(names, " ")})
		goldScore := math.Log(w.mass(0, func(y []int) bool { return slices.Equal(y, gold) }))
		if goldScore == impossible {
			if a.Gradient != nil || a.Dead == nil && !strings.Contains(a.GoldProblem, "impossible at token") {
				t.Fatalf("an impossible gold path gives %v, %q", a.Gradient, a.GoldProblem)
			}
			return
		}
		g, z := a.Gradient, w.mass(0, anyPath)
		rival, top := w.best(1, anyPath)
		near(t, "the log loss", g.LogLoss, math.Log(z)-goldScore)
		near(t, "the hinge loss", g.HingeLoss, top-goldScore)
		on := map[bool]float64{true: 1}
		for token := range gold {
			for label := range spanLabels {
				near(t, "the CRF's gradient", g.CRF[token][label], w.mass(0, through(token, label))/z-on[gold[token] == label])
				near(t, "the hinge's", g.Hinge[token][label], on[rival[token] == label]-on[gold[token] == label])
			}
		}
		near(t, "the sum of the cells used", sum(w.ask(t, Request{Mode: PathsMode, Path: gold}).Ranking.Features), goldScore)
	})
}

func TestInvalidLinksOfEachScheme(t *testing.T) {
	for labels, want := range map[string]string{
		"O B-X I-X B-Y":     "O>I-X >I-X B-Y>I-X",
		"O I-X I-Y":         "",
		"O B-X I-X E-X S-X": "O>I-X O>E-X B-X> B-X>O B-X>B-X B-X>S-X >I-X I-X> I-X>O I-X>B-X I-X>S-X >E-X E-X>I-X E-X>E-X S-X>I-X S-X>E-X",
	} {
		var got []string
		names := strings.Fields(labels)
		invalidLinks(names, func(from, to int) {
			padded := append([]string{""}, names...)
			got = append(got, padded[from+1]+">"+padded[to+1])
		})
		if strings.Join(got, " ") != want {
			t.Errorf("%s: the invalid links are %v", labels, got)
		}
	}
}
