package quiz

// This file asks which answer has the highest score. A chain is cut down to a few
// tokens and labels, and a signal to a few segments to choose from.

import (
	"cmp"
	"errors"
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

// A question shows at most quizTokens tokens, and fills up to quizLabels labels.
const quizTokens, quizLabels = 4, 3

// PathQuestion asks for ŷ^a, for a = Factor. It has either a trellis or choices, with rounded figures.
type PathQuestion struct {
	Factor  float64  `json:"factor"`
	Trellis *Trellis `json:"trellis,omitempty"`
	Choices *Choices `json:"choices,omitempty"`
}

// Trellis is the part of a chain that a student labels. Outside it the labels are the right ones.
type Trellis struct {
	// From is the position of the first token among Length.
	From   int      `json:"from"`
	Length int      `json:"length"`
	Tokens []string `json:"tokens"`
	Gold   []string `json:"gold"`
	// Labels are those on offer, in tie order.
	Labels []string `json:"labels"`
	// Emission and Loss have a row for each label. Loss is nil unless it counts token by token.
	Emission homework.Table `json:"emission"`
	Loss     homework.Table `json:"loss,omitempty"`
	// WholeLoss says that the loss is 1 unless every label is gold, and WrongOutside that one outside is not.
	WholeLoss    bool           `json:"wholeLoss"`
	WrongOutside bool           `json:"wrongOutside"`
	Transition   homework.Table `json:"transition,omitempty"`
	// Entering and Leaving are the start and end weights, or the transitions from Before and to After.
	Entering []float64 `json:"entering,omitempty"`
	Leaving  []float64 `json:"leaving,omitempty"`
	Before   string    `json:"before,omitempty"`
	After    string    `json:"after,omitempty"`

	labels []int
}

// Choices are a few segments, with a row of Features for each of Names.
type Choices struct {
	Segments []learn.Output `json:"segments"`
	Losses   []float64      `json:"losses"`
	Names    []string       `json:"names"`
	Weights  []float64      `json:"weights"`
	Features homework.Table `json:"features"`
}

// askPaths asks for ŷ⁰, and then for the adjusted answer if the rule has one.
func askPaths(p *lab.Problem, m *lab.Moment) []PathQuestion {
	if m.Factor == 0 {
		return []PathQuestion{askPath(p, m, 0)}
	}
	return []PathQuestion{askPath(p, m, 0), askPath(p, m, m.Factor)}
}

// askPath takes a chain or signals, as lookAhead has made sure.
func askPath(p *lab.Problem, m *lab.Moment, a float64) PathQuestion {
	if s, ok := homework.ScoresOf(p, m.Task, 0); ok {
		return PathQuestion{Factor: a, Trellis: newTrellis(p, m, s, a)}
	}
	return PathQuestion{Factor: a, Choices: newChoices(p, m)}
}

// window starts just before the first token at which y is not gold.
func window(y, gold learn.Output) (from, to int) {
	for token := range y {
		if y[token] != gold[token] {
			from = max(0, min(token-1, len(y)-quizTokens))
			break
		}
	}
	return from, min(len(y), from+quizTokens)
}

// offered lists the labels of the given paths, and fills up with those that have the highest emissions.
func offered(s homework.Scores, from, to int, paths ...learn.Output) []int {
	var labels []int
	for _, y := range paths {
		labels = append(labels, y[from:to]...)
	}
	labels = slices.Compact(slices.Sorted(slices.Values(labels)))
	peaks := homework.Each(homework.Tabulate(len(s.Config.Labels), to-from, func(l, i int) float64 { return s.Emission(from+i, l) }), slices.Max)
	order := make([]int, len(peaks))
	for l := range order {
		order[l] = l
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(peaks[b], peaks[a]) })
	for _, l := range order {
		if len(labels) < quizLabels && !slices.Contains(labels, l) {
			labels = append(labels, l)
		}
	}
	slices.Sort(labels)
	return labels
}

func newTrellis(p *lab.Problem, m *lab.Moment, s homework.Scores, a float64) *Trellis {
	y := s.Decode(a, nil)
	from, to := window(y, m.Gold)
	labels, config := offered(s, from, to, y, m.Gold, m.Predicted), s.Config
	t := &Trellis{
		From: from, Length: len(y), Tokens: p.Train.Tokens(m.Example)[from:to], Gold: p.Train.Names(m.Example, m.Gold)[from:to],
		Labels: homework.Each(labels, func(l int) string { return p.Labels[l] }), labels: labels,
		Emission:  homework.Tabulate(len(labels), to-from, func(l, i int) float64 { return s.Emission(from+i, labels[l]) }),
		WholeLoss: a != 0 && config.Loss == chain.ZeroOne,
	}
	if t.WholeLoss {
		t.WrongOutside = !slices.Equal(y[:from], m.Gold[:from]) || !slices.Equal(y[to:], m.Gold[to:])
	} else if a != 0 {
		t.Loss = homework.Tabulate(len(labels), to-from, func(l, i int) float64 { return s.TokenLoss(from+i, labels[l]) })
	}
	inner := config.Transitions != chain.NoTransitions
	if inner && to-from > 1 {
		t.Transition = homework.Tabulate(len(labels), len(labels), func(l, next int) float64 { return s.Transition(labels[l], labels[next]) })
	}
	if (inner && from > 0) || config.Uses(config.StartRow()) {
		t.Entering = homework.Each(labels, func(l int) float64 { return s.Entering(y, from, l) })
	}
	if (inner && to < len(y)) || config.Uses(config.EndRow()) {
		t.Leaving = homework.Each(labels, func(l int) float64 { return s.Leaving(y, to-1, l) })
	}
	if from > 0 {
		t.Before = p.Labels[y[from-1]]
	}
	if to < len(y) {
		t.After = p.Labels[y[to]]
	}
	t.round()
	return t
}

func newChoices(p *lab.Problem, m *lab.Moment) *Choices {
	frames := p.Train.Size(m.Example)
	segments := []learn.Output{m.Gold, m.Predicted, m.Task.Decode(cmp.Or(m.Factor, 1), nil), {0, frames}}
	slices.SortFunc(segments, slices.Compare)
	c := &Choices{Segments: slices.CompactFunc(segments, slices.Equal)}
	c.Losses = homework.Each(c.Segments, m.Task.Loss)
	counts := homework.Each(c.Segments, func(y learn.Output) func(int, int) float64 { return homework.Entries(homework.Features(m.Task, y)) })
	c.Features = homework.Tabulate(p.Rows, len(counts), func(row, i int) float64 { return counts[i](row, 0) })
	for row := range p.Rows {
		c.Names, c.Weights = append(c.Names, p.Name(row, 0).Feature), append(c.Weights, m.Weights.At(row, 0))
	}
	c.round()
	return c
}

// output returns what picks stand for, given the right answer, or nil if they are out of range.
func (q PathQuestion) output(picks []int, right learn.Output) learn.Output {
	outside := func(count int) bool {
		return slices.ContainsFunc(picks, func(pick int) bool { return pick < 0 || pick >= count })
	}
	if c := q.Choices; c != nil {
		if len(picks) != 1 || outside(len(c.Segments)) {
			return nil
		}
		return c.Segments[picks[0]]
	}
	t, y := q.Trellis, slices.Clone(right)
	if len(picks) != len(t.Tokens) || outside(len(t.labels)) {
		return nil
	}
	for i, pick := range picks {
		y[t.From+i] = t.labels[pick]
	}
	return y
}

// picks is the inverse of output. It has −1 for what is not on offer.
func (q PathQuestion) picks(y learn.Output) []int {
	if c := q.Choices; c != nil {
		return []int{slices.IndexFunc(c.Segments, func(other learn.Output) bool { return slices.Equal(other, y) })}
	}
	t := q.Trellis
	return homework.Each(y[t.From:][:len(t.Tokens)], func(label int) int { return slices.Index(t.labels, label) })
}

var goldPath = slips.Slip{ID: "gold-path", Text: "That is the gold answer, which the model does not know: it takes whatever has the highest total."}

func markPath(p *lab.Problem, m *lab.Moment, a float64, picks []int) (Feedback, error) {
	q, right := askPath(p, m, a), m.Task.Decode(a, nil)
	chosen := q.output(picks, right)
	if chosen == nil {
		return Feedback{}, errors.New("pick an answer in every column first")
	}
	f := Feedback{Picks: q.picks(right), Best: homework.Objective(m.Task, a, right), Chosen: homework.Objective(m.Task, a, chosen)}
	tied := homework.TiesWithBest(m.Task, a, chosen)
	first, _ := q.leaders()
	switch f.Correct = slices.Equal(chosen, right); {
	case f.Correct:
	case slices.Equal(picks, first) || (!tied && !exceeds(q.total(first), q.total(picks))):
		f.Correct, f.Note = true, "Yours is the best on these rounded figures. With every digit, the model takes the answer that is now marked."
	case tied && q.Trellis != nil:
		f.Causes = []slips.Slip{slips.TieOrder}
	case tied:
		f.Causes = []slips.Slip{{ID: slips.TieOrder.ID, Text: "These segments tie, and the tie rule takes another."}}
	default:
		f.Causes = misdecodings(p, m, q, picks)
	}
	return f, nil
}

// misdecodings names the wrong ways to decode that give the picks.
func misdecodings(p *lab.Problem, m *lab.Moment, q PathQuestion, picks []int) []slips.Slip {
	var fits []slips.Fit
	gives := func(y learn.Output) bool { return slices.Equal(q.picks(y), picks) }
	if q.Factor != 0 && gives(m.Predicted) {
		return []slips.Slip{slips.Plain.Slip}
	}
	if gives(m.Gold) {
		return []slips.Slip{goldPath}
	}
	for _, sl := range slips.All {
		if sl.Misdecodes() && sl.Slip != slips.TieOrder && gives(sl.Search(p, m.Task, q.Factor)) {
			fits = append(fits, slips.Fit{Slip: sl.Slip})
		}
	}
	return slips.Best(fits)
}
