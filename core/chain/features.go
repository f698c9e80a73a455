package chain

// This file adds a labelling's features, or their expectation, to an update.

import (
	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
)

// AddFeatures implements [learn.Task].
func (t *Task) AddFeatures(d *learn.Direction, c float64, y learn.Output) {
	for i, label := range y {
		t.vector[label] = c
		t.addEmissions(d, i, t.vector)
		t.vector[label] = 0
	}
	for i := range len(y) + 1 {
		t.addEdge(d, c, y, i)
	}
}

// AddDifference implements [learn.Differencer], by skipping what would cancel.
func (t *Task) AddDifference(d *learn.Direction, toward, away learn.Output) {
	differed := false
	for i := range len(toward) + 1 {
		differs := i < len(toward) && toward[i] != away[i]
		if differs {
			t.vector[toward[i]], t.vector[away[i]] = 1, -1
			t.addEmissions(d, i, t.vector)
			t.vector[toward[i]], t.vector[away[i]] = 0, 0
		}
		if differs || differed {
			t.addEdge(d, 1, toward, i)
			t.addEdge(d, -1, away, i)
		}
		differed = differs
	}
}

// AddResidual implements [learn.Probabilistic], by forward–backward.
func (t *Task) AddResidual(d *learn.Direction) (logZ float64) {
	l, gold := t.scores, t.example.Gold
	logZ = l.ForwardBackward()
	residuals := l.Marginals
	kernel.Scale(residuals, residuals, -1)
	for i, label := range gold {
		l.Row(residuals, i)[label]++
	}
	d.AddGroups(t.example.Starts, t.example.Attributes, t.example.Values, residuals)
	if t.hasInner() {
		kernel.Scale(l.Expected, l.Expected, -1)
		for i := 1; i < len(gold); i++ {
			l.Row(l.Expected, gold[i-1])[gold[i]]++
		}
		d.AddGroups(t.singly, t.edgeRows, nil, l.Expected)
	}
	if t.hasStart() {
		d.AddOuter(t.startRow(), nil, l.Row(residuals, 0))
	}
	if t.hasEnd() {
		d.AddOuter(t.endRow(), nil, l.Row(residuals, l.Tokens-1))
	}
	return logZ
}

// AppendRows implements [learn.Perturbable].
func (t *Task) AppendRows(dst []int32) []int32 {
	x := t.example
	dst = append(dst, x.Attributes[x.Starts[0]:x.Starts[x.Len()]]...)
	if t.hasInner() {
		dst = append(dst, t.edgeRows[:t.scores.Labels]...)
	}
	if t.hasStart() {
		dst = append(dst, t.startRow()...)
	}
	if t.hasEnd() {
		dst = append(dst, t.endRow()...)
	}
	return dst
}

func (t *Task) addEmissions(d *learn.Direction, token int, perLabel []float64) {
	attributes, values := t.example.Token(token)
	d.AddOuter(attributes, values, perLabel)
}

// addEdge adds c to the feature by which y enters token i: the start at 0, and
// the end past the last token.
func (t *Task) addEdge(d *learn.Direction, c float64, y learn.Output, i int) {
	switch {
	case i == 0:
		if t.hasStart() {
			d.Add(t.config.StartRow(), y[0], c)
		}
	case i == len(y):
		if t.hasEnd() {
			d.Add(t.config.EndRow(), y[i-1], c)
		}
	case t.hasInner():
		d.Add(t.config.TransitionRow(y[i-1]), y[i], c)
	}
}
