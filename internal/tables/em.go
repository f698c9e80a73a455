package tables

// This file is Baum–Welch: it counts what the tables expect the hidden labels to be, and makes
// new tables from those counts, as an HMM would from true ones.

import (
	"errors"
	"math"
	"slices"

	"structlab/internal/limits"
)

// Grids are probabilities, or expected counts. Emission is by word and then label. Its last row is that
// of unseen words, if the tables have one.
type Grids struct {
	Start      []float64   `json:"start"`
	Transition [][]float64 `json:"transition"`
	End        []float64   `json:"end,omitempty"`
	Emission   [][]float64 `json:"emission"`
}

// UsualIterations is how long EM runs unless it is told.
const UsualIterations = 10

// Grids returns the probabilities, with 0 for a blank and 1 throughout a start or transition table that is left out.
func (t *Tables) Grids() Grids {
	numbers := func(grid Grid, height int) (rows [][]float64) {
		has := t.Has(grid)
		for i := range height {
			row := slices.Repeat([]float64{1}, len(t.Labels))
			for label := 0; has && label < len(row); label++ {
				if row[label] = t.grid(grid)[i][label]; isBlank(row[label]) {
					row[label] = 0
				}
			}
			rows = append(rows, row)
		}
		return rows
	}
	g := Grids{Start: numbers(StartGrid, 1)[0], Transition: numbers(TransitionGrid, len(t.Labels)), Emission: numbers(EmissionGrid, len(t.Words))}
	if t.Has(EndGrid) {
		g.End = numbers(EndGrid, 1)[0]
	}
	if t.Has(UnseenGrid) {
		g.Emission = append(g.Emission, numbers(UnseenGrid, 1)...)
	}
	return g
}

// distributions lists the groups of cells that each have to add up to 1.
func (g Grids) distributions() [][]*float64 {
	groups := make([][]*float64, 1+2*len(g.Start))
	for a := range g.Start {
		groups[0] = append(groups[0], &g.Start[a])
		leaving, emitted := &groups[1+2*a], &groups[2+2*a]
		for b := range g.Start {
			*leaving = append(*leaving, &g.Transition[a][b])
		}
		if g.End != nil {
			*leaving = append(*leaving, &g.End[a])
		}
		for _, row := range g.Emission {
			*emitted = append(*emitted, &row[a])
		}
	}
	return groups
}

// Reestimate returns the tables that the counts give. A label with no counts keeps its rows.
func (t *Tables) Reestimate(counts Grids) *Tables {
	g := t.Grids()
	into := g.distributions()
	for i, group := range counts.distributions() {
		var total float64
		for _, count := range group {
			total += *count
		}
		for k := 0; total > 0 && k < len(group); k++ {
			*into[i][k] = *group[k] / total
		}
	}
	return t.with(g)
}

// with returns tables of other numbers. A cell that was left out and is still 0 stays out.
func (t *Tables) with(g Grids) *Tables {
	next := *t
	next.Start, next.Transition, next.End, next.Emission, next.Unseen = g.Start, g.Transition, g.End, g.Emission[:len(t.Words)], nil
	if next.fractions = nil; len(g.Emission) > len(t.Words) {
		next.Unseen = g.Emission[len(t.Words)]
	}
	for _, grid := range numberGrids {
		for i, row := range t.grid(grid) {
			for label, was := range row {
				if now := next.grid(grid)[i]; isBlank(was) && now != nil && now[label] == 0 {
					now[label] = was
				}
			}
		}
	}
	return next.index()
}

// Normalised returns the tables that EM starts from.
func (t *Tables) Normalised() (*Tables, error) {
	switch {
	case t.Positions:
		return nil, errors.New("EM needs emissions for words, and these tables have scores for positions")
	case t.Scale != Probability:
		return nil, errors.New(`EM starts from probabilities, and these numbers are scores: give tables whose scale is "probability"`)
	case !t.Has(EmissionGrid):
		return nil, errors.New("EM needs an emission table to start from: give each word a probability under each label")
	}
	return t.Reestimate(t.Grids()), nil
}

// Even returns normalised tables in which every label is the mean of them all, so that nothing tells them apart.
func (t *Tables) Even() *Tables {
	g := t.Grids()
	for _, row := range slices.Concat([][]float64{g.Start, g.End}, g.Emission) {
		level(row)
	}
	level(g.Transition...)
	return t.Reestimate(g)
}

func level(rows ...[]float64) {
	var sum, count float64
	for _, value := range slices.Concat(rows...) {
		sum, count = sum+value, count+1
	}
	for _, row := range rows {
		for i := range row {
			row[i] = sum / count
		}
	}
}

// Expect returns the expected counts and the log likelihood. It calls pause between sequences, and stops at its error.
func (t *Tables) Expect(sequences []Sequence, pause func() error) (counts Grids, logLikelihood float64, err error) {
	counts, l := t.Grids(), t.links.Clone()
	for _, row := range slices.Concat([][]float64{counts.Start, counts.End}, counts.Transition, counts.Emission) {
		clear(row)
	}
	add := func(into, table []float64, row int) {
		for label := range into {
			into[label] += l.Row(table, row)[label]
		}
	}
	for _, s := range sequences {
		t.emit(l, s.Tokens)
		logZ := l.ForwardBackward()
		if !(logZ > math.Inf(-1)) {
			return counts, 0, s.Blame(errors.New(t.Dead(l, s.Tokens).Message))
		}
		logLikelihood += logZ
		for i, token := range s.Tokens {
			word, known := t.rows[token]
			if !known {
				word = len(t.Words) // which has a row, or there would be no path
			}
			add(counts.Emission[word], l.Marginals, i)
		}
		for from, row := range counts.Transition {
			add(row, l.Expected, from)
		}
		add(counts.Start, l.Marginals, 0)
		add(counts.End, l.Marginals, len(s.Tokens)-1)
		if err := pause(); err != nil {
			return counts, 0, err
		}
	}
	return counts, logLikelihood, nil
}

// Work estimates the arithmetic of one iteration.
func (t *Tables) Work(sequences []Sequence) (work int) {
	for _, s := range sequences {
		work += len(s.Tokens) * len(t.Labels) * len(t.Labels)
	}
	return work + len(t.Words)*len(t.Labels)
}

// EM returns the tables after some iterations, and the log likelihood before each and after the last.
func (t *Tables) EM(sequences []Sequence, iterations int, report func(done int) error) (last *Tables, likelihoods []float64, err error) {
	if last, err = t.Normalised(); err != nil {
		return nil, nil, err
	}
	if err := limits.Iterations(iterations, t.Work(sequences)); err != nil {
		return nil, nil, err
	}
	for done := 0; ; done++ {
		counts, likelihood, err := last.Expect(sequences, func() error { return report(done) })
		if likelihoods = append(likelihoods, likelihood); err != nil || done == iterations {
			return last, likelihoods, err
		}
		last = last.Reestimate(counts)
	}
}
