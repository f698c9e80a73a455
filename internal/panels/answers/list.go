package answers

// This file chooses which answers get a dot. The choice depends on the step
// alone, so a dot's number means the same answer in every call.

import (
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

const (
	// Up to mostDots answers are all shown.
	mostDots = 5000
	// Beyond that, these many of the best and of a sample are, if the example is
	// short enough for them to fit in tokenBudget.
	mostBest, mostSampled, tokenBudget = 20, 300, 100_000
	// Finding the hull may take this much arithmetic, in at most mostDecodes decodings.
	hullWork, mostDecodes = 40_000_000, 200
	sampleStream          = 0x646f7473
)

// List is the answers that are shown for a step. It is valid as long as the step's moment is.
type List struct {
	Outputs []learn.Output

	moment       *lab.Moment
	count        structure.Count
	all, hasHull bool
	best         int
}

// NewList lists every answer of a step's example, or chooses among them if there are too many.
func NewList(p *lab.Problem, m *lab.Moment) *List {
	space := p.Train.Answers(m.Example)
	l := &List{moment: m, count: space.Count()}
	if l.count.AtMost(mostDots) {
		l.Outputs, l.all, l.hasHull = slices.AppendSeq(make([]learn.Output, 0, l.count.Exact), space.All()), true, true
		return l
	}
	l.Join(m)
	l.addHull(p)
	affordable := max(3, tokenBudget/p.Train.Size(m.Example))
	for _, y := range space.Best(min(mostBest, affordable)) {
		l.add(y)
		l.best++
	}
	dice := random.New(sampleStream, uint64(m.T))
	for range min(mostSampled, affordable) {
		y := space.Random(dice)
		if p.Kind.Labelled {
			mend(y, m.Gold, dice)
		}
		l.add(y)
	}
	return l
}

// Join turns the list to the same step as another rule would take it. The dots
// keep their numbers, and that rule's own answers get dots if they have none.
func (l *List) Join(m *lab.Moment) {
	if l.moment = m; l.all {
		return
	}
	for _, role := range lab.SingleRoles {
		l.add(m.Output(role))
	}
	for _, sample := range m.Samples {
		l.add(sample.Output)
	}
}

// mend puts a random share of a labelling right. Nearly all random labellings
// are nearly all wrong, and would crowd into one corner of the plot.
func mend(y, gold learn.Output, dice *random.Source) {
	share := dice.Float64()
	for token := range y {
		if dice.Float64() < share {
			y[token] = gold[token]
		}
	}
}

// addHull needs a task loss that decoding can add to the score, and time for its two ends and the edge between.
func (l *List) addHull(p *lab.Problem) {
	m := l.moment
	budget := min(mostDecodes, hullWork/p.Train.Work(m.Example))
	if checker, ok := m.Task.(learn.AugmentChecker); budget < 3 || ok && checker.CheckAugmented() != nil {
		return
	}
	// At this slope the loss outweighs any difference in score, so decoding finds the two ends.
	steep := 1e4 * (1 + math.Abs(m.Task.Score(m.Predicted)) + math.Abs(m.Task.Score(m.Gold))) / p.LossUnit()
	l.hasHull = decodeHull(m.Task, steep, budget, l.add)
}

func (l *List) add(y learn.Output) {
	if y != nil && l.Find(y) < 0 {
		l.Outputs = append(l.Outputs, slices.Clone(y))
	}
}

// Find returns the dot of an answer, or −1 if it has none.
func (l *List) Find(y learn.Output) int {
	return slices.IndexFunc(l.Outputs, func(other learn.Output) bool { return slices.Equal(y, other) })
}
