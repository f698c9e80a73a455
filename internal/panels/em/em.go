// Package em takes Baum–Welch apart, an iteration at a time, for the EM tab.
package em

import (
	"errors"
	"math"
	"slices"
	"weak"

	"structlab/internal/lab"
	"structlab/internal/limits"
	"structlab/internal/tables"
)

const (
	widestWindow, mostWords = 64, 200
	// The likelihood is worked out ahead of the iteration on show only while that takes no more than cheapWork.
	cheapWork = 20_000_000
	// keptCells bounds the numbers in the tables that are kept to go back to.
	keptCells = 2_000_000
	// Probabilities within sameWithin of each other count as equal.
	sameWithin = 1e-9
)

// Request chooses an iteration, from 1. Positions that are out of range are moved into it.
type Request struct {
	Iteration int
	// Planned is how far to draw the likelihood, if that is cheap.
	Planned int
	// Even starts from tables in which every label is the mean of them all.
	Even                            bool
	Sequence, TokenFrom, TokenCount int
	WordFrom, WordCount             int
}

// Iteration is one round of EM.
type Iteration struct {
	Iteration int `json:"iteration"`
	// LogLikelihood begins before any iteration, and reaches at least this one.
	LogLikelihood []float64 `json:"logLikelihood"`
	// Sequences counts them all, and TokenTotal their tokens. Tokens is the whole of the one on show.
	Sequences  int      `json:"sequences"`
	TokenTotal int      `json:"tokenTotal"`
	Sequence   int      `json:"sequence"`
	Tokens     []string `json:"tokens"`
	// Marginals are by token, from From on, and then by label. They are under Before.
	From      int         `json:"from"`
	Marginals [][]float64 `json:"marginals"`
	// Words names the rows of the emissions, from WordFrom on. An empty name stands for unseen words.
	Words     []string     `json:"words"`
	WordFrom  int          `json:"wordFrom"`
	WordTotal int          `json:"wordTotal"`
	Before    tables.Grids `json:"before"`
	Counts    tables.Grids `json:"counts"`
	After     tables.Grids `json:"after"`
	// Still says that the iteration changed nothing, and Alike that every label emits the same.
	Still bool `json:"still"`
	Alike bool `json:"alike"`
	// Worked is the iteration's worked example.
	Worked Worked `json:"worked"`
	// Contrast is what has been learnt so far. Levelled says that the likelihood has all but stopped rising.
	Contrast Contrast `json:"contrast"`
	Levelled bool     `json:"levelled"`
}

// Course remembers the iterations of the latest run that it was asked about. The zero value is empty.
type Course struct {
	run       weak.Pointer[lab.Run]
	even      bool
	sequences []tables.Sequence
	// kept has the tables after some iterations: all of them while they are small, and always the first.
	kept        map[int]*tables.Tables
	likelihoods []float64
}

// of returns the course of a run, which is new unless it is the one remembered. Calls on other runs may come in between.
func (c *Course) of(run *lab.Run, even bool) (*Course, error) {
	if c.run.Value() == run && c.even == even {
		return new(*c), nil
	}
	if run.Tables == nil {
		return nil, errors.New("EM starts from typed tables: choose a preset, or open a tables file")
	}
	first, err := run.Tables.Normalised()
	if err != nil {
		return nil, err
	}
	if even {
		first = first.Even()
	}
	sequences, err := first.Lines(first.Unlabelled())
	return &Course{run: weak.Make(run), even: even, sequences: sequences, kept: map[int]*tables.Tables{0: first}}, err
}

// reach returns the tables after some iterations, and their expected counts.
func (c *Course) reach(iteration int, job lab.Job) (t *tables.Tables, counts tables.Grids, err error) {
	if err := limits.Iterations(iteration, c.kept[0].Work(c.sequences)); err != nil {
		return nil, counts, err
	}
	done := iteration
	for c.kept[done] == nil {
		done--
	}
	for t = c.kept[done]; ; done++ {
		var likelihood float64
		counts, likelihood, err = t.Expect(c.sequences, func() error { return job.Report(lab.Progress{Phase: "train", Done: done, Total: iteration}) })
		if err == nil && done == len(c.likelihoods) {
			c.likelihoods = append(c.likelihoods, likelihood)
		}
		if err != nil || done == iteration {
			return t, counts, err
		}
		if t = t.Reestimate(counts); (done+2)*len(t.Labels)*(len(t.Words)+len(t.Labels)) > keptCells && done > 1 {
			delete(c.kept, done-1)
		}
		c.kept[done+1] = t
	}
}

// After returns the tables that an iteration leaves.
func (c *Course) After(run *lab.Run, r Request, job lab.Job) (*tables.Tables, error) {
	own, err := c.of(run, r.Even)
	if err != nil {
		return nil, err
	}
	t, _, err := own.reach(r.Iteration, job)
	*c = *own
	return t, err
}

// Describe works out an iteration.
func (c *Course) Describe(run *lab.Run, r Request, job lab.Job) (it Iteration, err error) {
	own, err := c.of(run, r.Even)
	if err != nil {
		return it, err
	}
	defer func() { *c = *own }()
	it.Iteration = max(1, r.Iteration)
	last := max(it.Iteration, min(r.Planned, limits.MaxIterations, cheapWork/own.kept[0].Work(own.sequences)))
	if err := limits.Iterations(last, own.kept[0].Work(own.sequences)); err != nil {
		return it, err
	}
	before, counts, err := own.reach(it.Iteration-1, job)
	if err == nil && last >= len(own.likelihoods) {
		_, _, err = own.reach(last, job)
	}
	if err != nil {
		return it, err
	}
	it.LogLikelihood, it.Before, it.Counts, it.After = own.likelihoods[:last+1], before.Grids(), counts, before.Reestimate(counts).Grids()
	it.Still, it.Alike = same(flatten(it.Before), flatten(it.After)), len(before.Labels) > 1
	for _, row := range it.After.Emission {
		it.Alike = it.Alike && same(row[1:], row[:len(row)-1])
	}
	words := append(slices.Clip(before.Words), "")
	it.Worked, it.Contrast, it.Levelled = it.commonest(words), it.sharpestContrast(words), it.Still || it.hasLevelled()
	it.showWords(words, r)
	return it, it.showSequence(before, own.sequences, r)
}

func flatten(g tables.Grids) []float64 {
	return slices.Concat(slices.Concat([][]float64{g.Start, g.End}, g.Transition, g.Emission)...)
}

func same(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) <= sameWithin })
}

// window returns count places among total, as near from as they fit.
func window(from, count, total int) (start, end int) {
	count = min(max(1, count), total)
	start = min(max(0, from), total-count)
	return start, start + count
}

func (it *Iteration) showWords(words []string, r Request) {
	it.WordTotal = len(it.Before.Emission)
	from, to := window(r.WordFrom, min(r.WordCount, mostWords), it.WordTotal)
	it.WordFrom, it.Words = from, words[from:to]
	for _, g := range []*tables.Grids{&it.Before, &it.Counts, &it.After} {
		g.Emission = g.Emission[from:to]
	}
}

func (it *Iteration) showSequence(t *tables.Tables, sequences []tables.Sequence, r Request) error {
	for _, s := range sequences {
		it.TokenTotal += len(s.Tokens)
	}
	it.Sequences, it.Sequence = len(sequences), min(max(0, r.Sequence), len(sequences)-1)
	it.Tokens = sequences[it.Sequence].Tokens
	l, err := t.Lattice(it.Tokens)
	if err != nil {
		return err
	}
	sums := l.LogSums()
	from, to := window(r.TokenFrom, min(r.TokenCount, widestWindow), len(it.Tokens))
	it.From = from
	for token := from; token < to; token++ {
		row := make([]float64, len(t.Labels))
		for label := range row {
			row[label] = min(1, sums.Node(token, label))
		}
		it.Marginals = append(it.Marginals, row)
	}
	return nil
}
