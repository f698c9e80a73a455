package tables

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"structlab/internal/datasets"
)

func noReport(int) error { return nil }

// divided returns the counts as probabilities. Where there are none, it keeps those of m.
func (m model) divided(counts model) model {
	next := model{Scale: m.Scale, Labels: m.Labels, Start: row{}, Transition: map[string]row{}, Emission: map[string]row{"x": {}, "y": {}, "z": {}}}
	share := func(count, total, old float64) float64 {
		if total == 0 {
			return old
		}
		return count / total
	}
	sum := func(r row) (total float64) {
		for _, count := range r {
			total += count
		}
		return total
	}
	if m.End != nil {
		next.End = row{}
	}
	for _, a := range m.Labels {
		next.Start[a], next.Transition[a] = share(counts.Start[a], sum(counts.Start), m.Start[a]), row{}
		leaving := sum(counts.Transition[a])
		if m.End != nil {
			leaving += counts.End[a]
			next.End[a] = share(counts.End[a], leaving, m.End[a])
		}
		for _, b := range m.Labels {
			next.Transition[a][b] = share(counts.Transition[a][b], leaving, m.Transition[a][b])
		}
		for word, r := range next.Emission {
			r[a] = share(counts.Emission[word][a], counts.Emission["x"][a]+counts.Emission["y"][a]+counts.Emission["z"][a], m.Emission[word][a])
		}
	}
	return next
}

func (m model) expected(sequences []Sequence) (counts model, likelihood float64) {
	counts = model{Start: row{}, End: row{}, Transition: map[string]row{"A": {}, "B": {}, "C": {}}, Emission: map[string]row{"x": {}, "y": {}, "z": {}}}
	for _, s := range sequences {
		var z float64
		for _, path := range m.paths(len(s.Tokens)) {
			z += m.product(s.Tokens, path)
		}
		likelihood += math.Log(z)
		for _, path := range m.paths(len(s.Tokens)) {
			p := m.product(s.Tokens, path) / z
			counts.Start[path[0]] += p
			counts.End[path[len(path)-1]] += p
			for i, label := range path {
				if counts.Emission[s.Tokens[i]][label] += p; i > 0 {
					counts.Transition[path[i-1]][label] += p
				}
			}
		}
	}
	return counts, likelihood
}

func TestAnIterationAgreesWithEnumerationAndTheLikelihoodNeverFalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		given, sequences := drawModel(t), []Sequence{{1, drawTokens(t)}, {2, drawTokens(t)}}
		m := given
		if m.Start == nil {
			m.Start = row{}
			for _, label := range m.Labels {
				m.Start[label] = 1
			}
		}
		m = m.divided(m)
		counts, likelihood := m.expected(sequences)
		learned, likelihoods, err := given.tables(t).EM(sequences, 1, noReport)
		if math.IsInf(likelihood, -1) {
			refused(t, err, "no path is possible")
			return
		}
		check(t, err)
		near(t, "the first likelihood", likelihoods[0], likelihood)
		var got model
		check(t, json.Unmarshal(learned.JSON(), &got))
		want := m.divided(counts)
		if (got.End == nil) != (given.End == nil) {
			t.Fatalf("the end is %v, and was %v", got.End, given.End)
		}
		for _, a := range m.Labels {
			near(t, "a start", got.Start[a], want.Start[a])
			near(t, "an end", got.End[a], want.End[a])
			for _, b := range m.Labels {
				near(t, "a transition", got.Transition[a][b], want.Transition[a][b])
			}
			for _, word := range someWords {
				near(t, "an emission", got.Emission[word][a], want.Emission[word][a])
			}
		}
		_, likelihood = want.expected(sequences)
		near(t, "the second likelihood", likelihoods[1], likelihood)

		_, likelihoods, err = given.tables(t).EM(sequences, 30, noReport)
		for i := 1; i <= 30; i++ {
			if check(t, err); !(likelihoods[i] >= likelihoods[i-1]-1e-12) {
				t.Fatalf("the likelihood falls: %v", likelihoods)
			}
		}
	})
}

func runEM(t *testing.T, tables *Tables, iterations int) (*Tables, []float64) {
	t.Helper()
	sequences, err := tables.Lines(strings.Join(tables.Sequences, "\n"))
	check(t, err)
	learned, likelihoods, err := tables.EM(sequences, iterations, noReport)
	check(t, err)
	return learned, likelihoods
}

// The figures are those that Eisner's spreadsheet shows.
func TestTheIceCreamDiaryGivesEisnersFigures(t *testing.T) {
	learned, likelihoods := runEM(t, preset(t, "ice-cream"), 1)
	if p := math.Exp(likelihoods[0]); math.Abs(p-9.13e-19) > 0.005e-19 {
		t.Errorf("the diary's probability is %v", p)
	}
	if cold, hot := learned.Emission[0][0], learned.Emission[0][1]; math.Abs(cold-0.6765) > 1e-4 || math.Abs(hot-0.0584) > 1e-4 {
		t.Errorf("one ice cream has %v on a cold day and %v on a hot one", cold, hot)
	}
}

func TestEMFindsTheLoadedDieUnlessItStartsEven(t *testing.T) {
	casino, _ := datasets.Find("casino")
	guess := preset(t, "loaded-die")
	learned, rising := runEM(t, guess, 100)
	truth := 1 - casino.Defaults.Noise*5/6
	if six := learned.Emission[5]; math.Abs(six[0]-1.0/6) > 0.05 || math.Abs(six[1]-truth) > 0.05 || learned.Transition[1][1] < 0.85 {
		t.Errorf("a six has %v, and the transitions are %v", six, learned.Transition)
	}
	stuck, flat := runEM(t, guess.Even(), 100)
	if six := stuck.Emission[5]; six[0] != six[1] || flat[100] > rising[100]-10 {
		t.Errorf("from an even start a six has %v, and the likelihood is %v", six, flat[100])
	}
	near(t, "the last likelihood", flat[100], flat[1])
}

func TestAGuessLetsEMTellLabelsApart(t *testing.T) {
	blank := read(t, `{"scale": "probability", "labels": ["A", "B"], "sequences": ["h h h h h h t t t t t t h h h h"]}`)
	sheet := blank.Sheet()
	for _, guess := range blank.Guesses() {
		sheet.Words, sheet.Emission = append(sheet.Words, guess.Word), append(sheet.Emission, []string{guess.Cells["A"], guess.Cells["B"]})
	}
	checked, err := sheet.Check("")
	check(t, err)
	learned, _ := runEM(t, read(t, checked.File), 30)
	if learned.Emission[0][0] < 0.9 || learned.Emission[1][1] < 0.9 || learned.Unlisted() != nil {
		t.Errorf("the emissions are %v", learned.Emission)
	}
}

func TestEMKeepsItsKeysAndRefusesWhatItCannotUse(t *testing.T) {
	sequences := []Sequence{{3, []string{"a", "new", "a", "a"}}}
	learned, _, err := read(t, `{"scale": "probability", "emission": {"w=a": {"N": 1}}, "unseen": {"N": 1}}`).EM(sequences, 1, noReport)
	if check(t, err); !strings.Contains(string(learned.JSON()), `"w=a": {"N": 0.75}`) || learned.Unseen[0] != 0.25 {
		t.Errorf("the tables are %s", learned.JSON())
	}
	for text, why := range map[string]string{
		`{"scale": "probability", "positions": [{"N": 1}]}`:     "positions",
		`{"emission": {"a": {"N": 1}}}`:                         "probabilities",
		`{"scale": "probability", "start": {"N": 1}}`:           "emission table",
		`{"scale": "probability", "emission": {"a": {"N": 1}}}`: `line 3: no path is possible: they all die at token 2, "new"`,
	} {
		_, _, err := read(t, text).EM(sequences, 1, noReport)
		refused(t, err, why)
	}
	_, _, err = preset(t, "ice-cream").EM(sequences, 1e9, noReport)
	refused(t, err, "limit of 10,000")
}
