package tables

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestDecodingAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, tokens := drawModel(t), drawTokens(t)
		paths := m.paths(len(tokens))
		got, err := m.tables(t).Decode(tokens, 0)
		want := m.best(tokens, paths)
		if want == nil {
			alive, endless := 0, m
			for endless.End = nil; alive < len(tokens) && endless.best(tokens, m.paths(alive+1)) != nil; {
				alive++
			}
			refused(t, err, "no path is possible", where(tokens, alive))
			return
		}
		if check(t, err); !slices.Equal(got.Labels, want) {
			t.Fatalf("the path is %v, want %v", got.Labels, want)
		}
		near(t, "the score", got.Score, math.Log(m.product(tokens, want)))
		z, through := 0.0, map[string]float64{}
		for _, path := range paths {
			z += m.product(tokens, path)
			for i, label := range path {
				through[fmt.Sprint(i, label)] += m.product(tokens, path)
			}
		}
		near(t, "ln Z", got.LogZ, math.Log(z))
		for i := range tokens {
			for _, label := range m.Labels {
				near(t, "a marginal", got.Marginals[i][label], through[fmt.Sprint(i, label)]/z)
			}
		}
	})
}

// A cell's value is that of the best whole prefix which has stayed on kept cells.
func TestABeamAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, tokens, width := drawModel(t), drawTokens(t), rapid.IntRange(1, 4).Draw(t, "width")
		var kept [][]string
		staying := func(length int) [][]string {
			return slices.DeleteFunc(m.paths(length), func(path []string) bool {
				for i, labels := range kept {
					if !slices.Contains(labels, path[i]) {
						return true
					}
				}
				return false
			})
		}
		for i := range tokens {
			var labels []string
			for left := staying(i + 1); len(labels) < width && m.best(tokens, left) != nil; {
				labels = append(labels, m.best(tokens, left)[i])
				left = slices.DeleteFunc(left, func(path []string) bool { return slices.Contains(labels, path[i]) })
			}
			kept = append(kept, labels)
		}
		want := m.best(tokens, staying(len(tokens)))
		got, err := m.tables(t).Decode(tokens, width)
		if !slices.Equal(got.Labels, want) || (err != nil) != (want == nil) {
			t.Fatalf("the beam finds %v (%v), want %v", got.Labels, err, want)
		}
		if exact, _ := m.tables(t).Decode(tokens, 0); want != nil {
			near(t, "ln Z", got.LogZ, exact.LogZ)
			near(t, "the score", got.Score, math.Log(m.product(tokens, want)))
		} else if exact.Labels != nil {
			refused(t, err, "widen it")
		}
	})
}

func preset(t failer, id string) *Tables {
	tables, err := Presets[slices.IndexFunc(Presets, func(p Preset) bool { return p.ID == id })].Tables()
	check(t, err)
	return tables
}

func TestTenThousandTokensDoNotUnderflow(t *testing.T) {
	// Only A can emit x, so there is one path, and its probability is known.
	tables := read(t, `{"scale": "probability", "transition": {"A": {"A": 0.5, "B": 0.5}, "B": {"B": 1}}, "emission": {"x": {"A": 0.001}, "y": {"B": 1}}}`)
	tokens := Split(strings.Repeat("x ", 9999) + "y")
	d, err := tables.Decode(tokens, 0)
	check(t, err)
	near(t, "the score", d.Score, 9999*math.Log(0.0005))
	near(t, "ln Z", d.LogZ, d.Score)
	near(t, "a marginal", d.Marginals[5000]["A"], 1)
	if got := Factor(d.Score); got != "1.002e-33007" {
		t.Errorf("the probability is written %s", got)
	}
	learned, likelihoods, err := tables.EM([]Sequence{{1, tokens}}, 1, noReport)
	check(t, err)
	near(t, "A → B", learned.Transition[0][1], 1.0/9999)
	near(t, "the likelihood", likelihoods[1], 9998*math.Log(9998.0/9999)-math.Log(9999))
}

func TestScoresForPositionsAndUnseenWords(t *testing.T) {
	network := read(t, `{"transition": {"O": {"I": -Infinity}}, "labels": ["O", "B", "I"], "positions": [{"O": 1, "B": 0.5}, {"I": 2}]}`)
	d, err := network.Decode([]string{"New", "York"}, 0)
	if check(t, err); !slices.Equal(d.Labels, []string{"B", "I"}) || d.Score != 2.5 {
		t.Errorf("the network's scores give %+v", d)
	}
	_, err = network.Decode([]string{"York"}, 0)
	refused(t, err, "1 token", "2 positions")

	weights := read(t, `{"labels": ["N", "V"], "unseen": {"V": 2}, "emission": {"w=a": {"N": 1}, "bias": {"V": 9}, "w=b": {}}, "end": {}}`)
	d, err = weights.Decode([]string{"a", "b", "bias"}, 0)
	if check(t, err); !slices.Equal(d.Labels, []string{"N", "N", "V"}) || d.Score != 3 || len(weights.Warnings) != 1 {
		t.Errorf("the weights give %+v, and warn %v", d, weights.Warnings)
	}
}

func TestADeadSentenceSaysWhy(t *testing.T) {
	for sentence, why := range map[string]string{
		"Time flies": `token 1, "Time", because the emission table has no such word, though it has "time"`,
		"an an":      `token 2, "an", because it can only be DET, which cannot follow "an" as DET`,
		"like an":    `at the end, after token 2, because "an" can only be reached as DET, which cannot end a sentence`,
	} {
		_, err := preset(t, "time-flies").Decode(Split(sentence), 0)
		refused(t, err, why)
	}
}
