package decode

// This file shows Viterbi and forward–backward one cell at a time, with the sum
// that gives each cell.

import (
	"slices"

	"structlab/core/chain"
	"structlab/internal/numeric/lattice"
)

// Pass is a stage of a dynamic program: forward, and then close, which adds the end weights.
// Viterbi goes on to trace, and forward–backward to backward and then marginal.
type Pass string

const (
	forwardPass  Pass = "forward"
	closePass    Pass = "close"
	tracePass    Pass = "trace"
	backwardPass Pass = "backward"
	marginalPass Pass = "marginal"
)

// Passes lists them all.
var Passes = []Pass{forwardPass, closePass, tracePass, backwardPass, marginalPass}

// Augmenting is how the loss can be added to a dynamic program, or why it cannot.
type Augmenting string

const (
	byToken       Augmenting = "tokens"
	atEnd         Augmenting = "zero-one" // in Viterbi only
	notSpanF1     Augmenting = "span-f1"
	notUnlabelled Augmenting = "unlabelled"
)

// Cursor is a place in a dynamic program.
type Cursor struct {
	Pass  Pass `json:"pass"`
	Token int  `json:"token"`
	Label int  `json:"label"`
}

// Term is one way to reach a cell: Carried + Link + Emission + Cost = Total.
type Term struct {
	// Label is the neighbour that Carried comes from, or −1 for the start or the end.
	Label    int   `json:"label"`
	Carried  Score `json:"carried"`
	Link     Score `json:"link"`
	Emission Score `json:"emission"`
	Cost     Score `json:"cost"`
	Total    Score `json:"total"`
	// Share is the term's part of a sum of exponentials.
	Share float64 `json:"share"`
	// Pruned says that a beam dropped the neighbour, so that the term does not count.
	Pruned bool `json:"pruned,omitempty"`
}

// Working is how a cell gets its value: the largest of its terms in Viterbi,
// and the logarithm of the sum of their exponentials in forward–backward.
type Working struct {
	Terms []Term `json:"terms"`
	Value Score  `json:"value"`
	// Chosen indexes the term that Viterbi keeps.
	Chosen int  `json:"chosen"`
	Tied   bool `json:"tied"`
}

// Finalist is a path whose zero-one loss is added once the table is full.
type Finalist struct {
	Path
	Cost  float64 `json:"cost"`
	Total Score   `json:"total"`
}

// Walk is the tables of a dynamic program, and the working of one cell.
type Walk struct {
	Cursor     Cursor     `json:"cursor"`
	Augmenting Augmenting `json:"augmenting"`
	Factor     float64    `json:"factor"`
	// Costs is nil unless the tables include Factor × the loss.
	Costs [][]float64 `json:"costs,omitempty"`
	// Forward is Viterbi's best score so far, or ln α.
	Forward [][]Score `json:"forward"`
	Working Working   `json:"working"`
	// Total is the best path's score with its costs, or ln Z.
	Total Score `json:"total"`

	// Pointers has −1 at the first token, and for a cell that nothing reaches.
	Pointers [][]int `json:"pointers,omitempty"`
	// Traced is the path that the pointers lead along, if there is one.
	Traced *Path `json:"traced,omitempty"`
	// Finalists are ŷ^a under the zero-one loss, and then the path that it beats.
	Finalists []Finalist `json:"finalists,omitempty"`

	Backward  [][]Score   `json:"backward,omitempty"`
	Marginals [][]float64 `json:"marginals,omitempty"`
}

// program is a lattice whose emissions include any costs.
type program struct {
	*subject
	walk    *Walk
	lattice *lattice.Lattice
}

func (s *subject) newProgram(r Request) program {
	p := program{subject: s, lattice: s.scores.Clone()}
	p.walk = &Walk{Augmenting: s.augmenting(), Factor: s.factor, Cursor: Cursor{
		Pass: r.Cursor.Pass, Token: clamp(r.Cursor.Token, 0, s.scores.Tokens-1), Label: clamp(r.Cursor.Label, 0, s.scores.Labels-1),
	}}
	if r.Augmented && p.walk.Augmenting == byToken {
		p.walk.Costs, p.lattice = table(s, s.tokenCost), s.withCosts(s.tokenCost)
	}
	return p
}

func (s *subject) augmenting() Augmenting {
	switch {
	case len(s.gold) == 0:
		return notUnlabelled
	case s.config.Loss == chain.SpanF1:
		return notSpanF1
	case s.config.Loss == chain.ZeroOne:
		return atEnd
	}
	return byToken
}

func (s *subject) tokenCost(token, label int) float64 {
	factor := s.factor
	if s.config.Loss == chain.MeanHamming {
		factor /= float64(len(s.gold))
	}
	return float64(factor * s.config.Cost(s.gold[token], label))
}

// term adds up a way into a label at a token. Past the last token nothing is emitted.
func (p program) term(neighbour int, carried, link float64, token, label int) Term {
	t := Term{Label: neighbour, Carried: Score(carried), Link: Score(link)}
	if token < p.scores.Tokens {
		t.Emission = Score(p.emission(token, label))
		if p.walk.Costs != nil {
			t.Cost = Score(p.tokenCost(token, label))
		}
	}
	t.Total = t.Carried + t.Link + t.Emission + t.Cost
	return t
}

// arriving lists the ways into a cell from the column before. The token after
// the last stands for the end.
func (p program) arriving(token, label int, forward func(token, label int) float64) []Term {
	if token == 0 {
		return []Term{p.term(-1, 0, p.link(-1, label), token, label)}
	}
	terms := make([]Term, p.scores.Labels)
	for from := range terms {
		link := p.link(from, -1)
		if token < p.scores.Tokens {
			link = p.link(from, label)
		}
		terms[from] = p.term(from, forward(token-1, from), link, token, label)
	}
	return terms
}

// leaving lists the ways on from a cell.
func (p program) leaving(token, label int, backward func(token, label int) float64) []Term {
	if token == p.scores.Tokens-1 {
		return []Term{p.term(-1, 0, p.link(label, -1), token+1, label)}
	}
	terms := make([]Term, p.scores.Labels)
	for to := range terms {
		terms[to] = p.term(to, backward(token+1, to), p.link(label, to), token+1, to)
	}
	return terms
}

func totals(terms []Term) []float64 {
	sums := make([]float64, len(terms))
	for i, term := range terms {
		if sums[i] = float64(term.Total); term.Pruned {
			sums[i] = impossible
		}
	}
	return sums
}

func (p program) viterbi(r Request) *Walk {
	s, beam := p.subject, newSearch(p.lattice, r.Beam)
	w, path, end := p.walk, beam.path, s.scores.Tokens
	work := func(token, label int) Working {
		working := Working{Terms: p.arriving(token, label, beam.cell)}
		for i := 0; token > 0 && i < len(working.Terms); i++ {
			working.Terms[i].Pruned = beam.dropped(token-1, i)
		}
		sums := totals(working.Terms)
		working.Value = Score(slices.Max(sums))
		working.Chosen, working.Tied = lattice.Earliest(sums)
		// Along the best path a tie is judged on the whole score, as the decoder judges it.
		if path != nil && token > 0 && (token == end || path[token] == label) && working.Chosen != path[token-1] {
			working.Chosen, working.Tied = path[token-1], true
		}
		return working
	}
	if w.Forward, w.Total = scoreTable(s, beam.cell), work(end, 0).Value; path != nil {
		w.Traced = new(s.path(path))
	}
	w.Pointers = table(s, func(token, label int) int {
		if working := work(token, label); float64(working.Value) > impossible {
			return working.Terms[working.Chosen].Label
		}
		return -1
	})
	switch c := &w.Cursor; {
	case c.Pass == closePass || c.Pass == tracePass && path == nil:
		c.Pass, w.Working = closePass, work(end, 0)
	case c.Pass == tracePass:
		c.Label = path[c.Token]
		w.Working = work(c.Token, c.Label)
	default:
		c.Pass, w.Working = forwardPass, work(c.Token, c.Label)
	}
	if r.Augmented && w.Augmenting == atEnd && s.best != nil {
		w.Finalists = s.finalists()
	}
	return w
}

// finalists are gold and the best other path, which is one of the two best.
func (s *subject) finalists() []Finalist {
	paths := [][]int{s.scores.Viterbi(lattice.Bonus{Gold: s.gold, Factor: s.factor}, nil)}
	for _, y := range append([][]int{s.gold}, s.scores.BestPaths(2)...) {
		if len(paths) == 1 && slices.Equal(y, s.gold) != slices.Equal(paths[0], s.gold) {
			paths = append(paths, y)
		}
	}
	finalists := make([]Finalist, len(paths))
	for i, y := range paths {
		cost := s.factor * s.config.TaskLoss(s.gold, y)
		finalists[i] = Finalist{Path: s.path(y), Cost: cost, Total: Score(s.scores.Score(y) + cost)}
	}
	return finalists
}

func (p program) forwardBackward() *Walk {
	s, w, sums := p.subject, p.walk, p.lattice.LogSums()
	w.Forward, w.Backward, w.Marginals, w.Total = scoreTable(s, sums.Forward), scoreTable(s, sums.Backward), table(s, marginal(sums)), Score(sums.LogZ)
	switch c := &w.Cursor; c.Pass {
	case closePass:
		w.Working = summed(p.arriving(s.scores.Tokens, 0, sums.Forward))
	case backwardPass:
		w.Working = summed(p.leaving(c.Token, c.Label, sums.Backward))
	case marginalPass:
		// Here Carried is ln α and Link is ln β, so that each share is a label's probability.
		terms := make([]Term, s.scores.Labels)
		for label := range terms {
			terms[label] = p.term(label, sums.Forward(c.Token, label), sums.Backward(c.Token, label), s.scores.Tokens, label)
		}
		w.Working = summed(terms)
	default:
		c.Pass, w.Working = forwardPass, summed(p.arriving(c.Token, c.Label, sums.Forward))
	}
	return w
}

func summed(terms []Term) Working {
	value := lattice.LogSum(totals(terms))
	for i := range terms {
		terms[i].Share = chance(float64(terms[i].Total) - value)
	}
	return Working{Terms: terms, Value: Score(value)}
}
