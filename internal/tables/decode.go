package tables

// This file decodes a sentence, or says where and why it has no path.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"structlab/internal/numeric/lattice"
	"structlab/internal/structure"
)

// Decoded is a sentence's best path. Its scores are natural logarithms.
type Decoded struct {
	Labels []string `json:"labels"`
	Score  float64  `json:"score"`
	LogZ   float64  `json:"logZ"`
	// Marginals has each label's probability at each token. A beam changes neither these nor LogZ.
	Marginals []map[string]float64 `json:"marginals"`
}

// Decode finds the best path, or with a beam above 0 the best that it keeps.
func (t *Tables) Decode(tokens []string, beam int) (d Decoded, err error) {
	l, err := t.Lattice(tokens)
	if err != nil {
		return d, err
	}
	if dead := t.Dead(l, tokens); dead != nil {
		return d, errors.New(dead.Message)
	}
	search := l
	if beam > 0 {
		search, _ = l.Beam(beam)
		if at := search.DeadAt(); at >= 0 {
			return d, fmt.Errorf("a beam of %d loses every possible path %s: widen it", beam, where(tokens, at))
		}
	}
	path, sums := search.Viterbi(lattice.Bonus{}, nil), l.LogSums()
	d.Score, d.LogZ = l.Score(path), sums.LogZ
	for token, label := range path {
		chances := make(map[string]float64, len(t.Labels))
		for j, name := range t.Labels {
			chances[name] = min(1, sums.Node(token, j))
		}
		d.Labels, d.Marginals = append(d.Labels, t.Labels[label]), append(d.Marginals, chances)
	}
	return d, nil
}

// Dead is the first token that no path reaches. One past the last stands for the end.
type Dead struct {
	Token   int    `json:"token"`
	Message string `json:"message"`
}

// Dead is nil if the lattice of a sentence has a possible path.
func (t *Tables) Dead(l *lattice.Lattice, tokens []string) *Dead {
	dead := FindDead(l, tokens, t.Labels)
	if dead != nil && dead.Token < len(tokens) && len(t.Missing(tokens[dead.Token:][:1])) > 0 && t.Scale == Probability {
		dead.Message = noPath(tokens, dead.Token, "the emission table has no such word"+t.suggest(tokens[dead.Token]))
	}
	return dead
}

func (t *Tables) suggest(token string) string {
	bare := strings.TrimFunc(token, unicode.IsPunct)
	if i := slices.IndexFunc(t.Words, func(word string) bool { return strings.EqualFold(word, bare) }); i >= 0 {
		return fmt.Sprintf(", though it has %q", t.Words[i])
	}
	return ""
}

// FindDead is [Tables.Dead] for any lattice.
func FindDead(l *lattice.Lattice, tokens, labels []string) *Dead {
	at := l.DeadAt()
	if at < 0 {
		return nil
	}
	possible := func(score func(token, label int) float64, token int) string {
		var names []string
		for label, name := range labels {
			if !math.IsInf(score(token, label), -1) {
				names = append(names, name)
			}
		}
		return structure.FewOf(names)
	}
	emission := func(token, label int) float64 { return l.Row(l.Emission, token)[label] }
	var why string
	switch {
	case at == len(tokens):
		why = fmt.Sprintf("%q can only be reached as %s, which cannot end a sentence", tokens[at-1], possible(l.Best, at-1))
	case possible(emission, at) == "":
		why = "it is impossible with every label"
	case at == 0:
		why = fmt.Sprintf("it can only be %s, which cannot start a sentence", possible(emission, at))
	default:
		why = fmt.Sprintf("it can only be %s, which cannot follow %q as %s", possible(emission, at), tokens[at-1], possible(l.Best, at-1))
	}
	return &Dead{at, noPath(tokens, at, why)}
}

// DeadByPin blames a pin on a label that its token cannot have.
func DeadByPin(tokens []string, at int, label string) *Dead {
	return &Dead{at, noPath(tokens, at, fmt.Sprintf("it is pinned to %s, which is impossible for it", label))}
}

func noPath(tokens []string, at int, why string) string {
	return fmt.Sprintf("no path is possible: they all die %s, because %s", where(tokens, at), why)
}

func where(tokens []string, at int) string {
	if at == len(tokens) {
		return fmt.Sprintf("at the end, after token %d", at)
	}
	return fmt.Sprintf("at token %d, %q", at+1, tokens[at])
}
