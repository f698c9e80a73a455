package decode

// This file finds what to decode: the step's example or a sentence under a run's weights, or a
// sentence under typed tables. From there on, the modes see only a lattice.

import (
	"cmp"
	"errors"
	"strings"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/panels/step"
	"structlab/internal/structure"
	"structlab/internal/tables"
)

// subject is one sequence with its scores.
type subject struct {
	tokens []string
	config *chain.Config
	// free has the scores as they came, and scores has them under the constraints.
	free, scores *lattice.Lattice
	sums         lattice.LogSums
	// gold is empty for a sentence without labels, and best for one without a possible path.
	gold, best []int
	// noGold says why a gold path that was given cannot be used.
	noGold error
	// factor is the a of ŷ^a: the rule's own, or 1.
	factor   float64
	from, to int
	// phi lists φ(y), less φ(rival) if there is one.
	phi      func(y, rival []int) []Feature
	findDead func(*lattice.Lattice) *tables.Dead
}

// Describe decodes the last step's example, or a sentence, with the weights
// before that step. It leaves the run where it is.
func Describe(run *lab.Run, r Request, job lab.Job) (answer Answer, err error) {
	if run.Tables != nil {
		return describeTables(run.Tables, r)
	}
	c, ok := run.Structure.(structure.Chain)
	if !ok {
		return answer, run.Kind.Refuse("so it has no trellis to decode")
	}
	split, example, tagged, err := choose(run, r.Sentence)
	if err != nil {
		return answer, err
	}
	describe := func(weights learn.Weights) (err error) {
		answer, err = bind(run, c.Config(), split, example, weights).answer(r)
		return err
	}
	if r.Averaged || !run.Trainable() {
		err = describe(run.Final())
	} else {
		err = run.Before(job, func() error { return describe(run.Current()) })
	}
	if split != run.Train {
		answer.Warnings, answer.Lowered, answer.Stripped = split.Warnings, tagged.Lowered, tagged.Stripped
	}
	return answer, err
}

func choose(run *lab.Run, sentence string) (split *lab.Split, example int, tagged step.Tagged, err error) {
	switch {
	case strings.TrimSpace(sentence) != "":
		if tagged, err = step.Tag(run, sentence); err == nil {
			split, err = run.Sentence(tagged.Tokens)
		}
		return split, 0, tagged, err
	case !run.Trainable():
		return nil, 0, tagged, errors.New("this file holds weights and no examples: type a sentence to decode")
	}
	return run.Train, run.ExampleAt(max(1, run.Steps())), tagged, nil
}

func bind(run *lab.Run, config *chain.Config, split *lab.Split, example int, weights learn.Weights) *subject {
	task := split.Task.(*chain.Task) // as a structure.Chain promises
	task.Bind(example, weights)
	s := &subject{tokens: split.Tokens(example), config: config, gold: task.Gold(), factor: cmp.Or(run.Rule().Slope(), 1)}
	s.free = lattice.From(task, len(run.Labels))
	s.findDead = func(l *lattice.Lattice) *tables.Dead { return tables.FindDead(l, s.tokens, run.Labels) }
	s.phi = func(y, rival []int) (all []Feature) {
		d := learn.NewDirection(task.Shape())
		if rival == nil {
			task.AddFeatures(d, 1, y)
		} else {
			task.AddDifference(d, y, rival)
		}
		for _, row := range d.Rows() {
			for column, count := range d.Row(int(row)) {
				if count != 0 {
					all = append(all, Feature{WeightName: run.Name(int(row), column), Count: count, Weight: Score(weights.At(int(row), column))})
				}
			}
		}
		return all
	}
	return s
}

func describeTables(t *tables.Tables, r Request) (answer Answer, err error) {
	s := &subject{tokens: t.Tokens(r.Sentence), config: &chain.Config{Labels: t.Labels}, factor: 1}
	if s.free, err = t.Lattice(s.tokens); err != nil {
		return answer, err
	}
	// The tables' gold path goes with their own sentence, or with their positions under any name.
	gold := strings.TrimSpace(r.Gold)
	if gold == "" && (t.Positions || strings.Join(s.tokens, " ") == strings.Join(t.Tokens(""), " ")) {
		gold = t.Gold
	}
	if gold != "" {
		s.gold, s.noGold = t.Path(gold, len(s.tokens))
	}
	s.findDead = func(l *lattice.Lattice) *tables.Dead { return t.Dead(l, s.tokens) }
	s.phi = func(y, rival []int) []Feature { return s.cells(t, y, rival) }
	answer, err = s.answer(r)
	answer.Warnings = t.WarnOf(s.tokens)
	return answer, err
}

// cells counts how often a path uses each cell of the tables, less how often its rival does.
func (s *subject) cells(t *tables.Tables, y, rival []int) (all []Feature) {
	has := map[lab.WeightKind]bool{structure.Emission: true}
	for _, grid := range []tables.Grid{tables.StartGrid, tables.TransitionGrid, tables.EndGrid} {
		has[lab.WeightKind(grid)] = t.Has(grid)
	}
	places, l, sign := map[Feature]int{}, s.free, 1.0
	add := func(kind lab.WeightKind, feature string, label int, row []float64) {
		cell := Feature{WeightName: lab.WeightName{Kind: kind, Feature: feature, Label: t.Labels[label]}, Weight: Score(row[label])}
		if _, listed := places[cell]; !listed && has[kind] {
			places[cell], all = len(all), append(all, cell)
		}
		if has[kind] {
			all[places[cell]].Count += sign
		}
	}
	for _, path := range [][]int{y, rival} {
		for i, label := range path {
			if i == 0 {
				add(structure.Start, "", label, l.Start)
			} else {
				add(structure.Transition, t.Labels[path[i-1]], label, l.Row(l.Transition, path[i-1]))
			}
			add(structure.Emission, "w="+s.tokens[i], label, l.Row(l.Emission, i))
			if i == len(path)-1 {
				add(structure.End, "", label, l.End)
			}
		}
		sign = -1
	}
	return all
}
