package decode

// This file rules paths out: by a pinned label, a forbidden link, or a beam.

import (
	"math"
	"slices"

	"structlab/core/score"
	"structlab/internal/numeric/lattice"
	"structlab/internal/tables"
)

// Pin fixes a token's label.
type Pin struct{ Token, Label int }

// Link is a transition between two labels, by their names. An empty name is the start or the end.
type Link struct{ From, To string }

// Constrained sets the decoding beside the one without constraints.
type Constrained struct {
	// Free is the best path without constraints, if there is one.
	Free *Path `json:"free,omitempty"`
	// Kept is the share of the probability that the constraints leave.
	Kept          float64     `json:"kept"`
	Marginals     [][]float64 `json:"marginals"`
	FreeMarginals [][]float64 `json:"freeMarginals"`
	// Links counts the forbidden links.
	Links int `json:"links"`
}

var impossible = math.Inf(-1)

// constrain sets the scores. It passes over a constraint that does not fit the sequence, and returns nil if none does.
func (s *subject) constrain(r Request) *Constrained {
	l, labels, pins := s.free.Clone(), s.config.Labels, 0
	s.scores = l
	for _, pin := range r.Pins {
		if pin.Token >= 0 && pin.Token < l.Tokens && pin.Label >= 0 && pin.Label < l.Labels {
			row := l.Row(l.Emission, pin.Token)[:l.Labels]
			for label := range row {
				row[label] = impossible
			}
			row[pin.Label], pins = s.free.Row(s.free.Emission, pin.Token)[pin.Label], pins+1
		}
	}
	forbidden := map[*float64]bool{}
	forbid := func(from, to int) {
		switch {
		case from >= 0 && to >= 0:
			forbidden[&l.Row(l.Transition, from)[to]] = true
		case to >= 0:
			forbidden[&l.Start[to]] = true
		case from >= 0:
			forbidden[&l.End[from]] = true
		}
	}
	for _, link := range r.Forbidden {
		if from, to := slices.Index(labels, link.From), slices.Index(labels, link.To); (from >= 0 || link.From == "") && (to >= 0 || link.To == "") {
			forbid(from, to)
		}
	}
	if r.ValidSpans && score.AreSpans(labels) {
		invalidLinks(labels, forbid)
	}
	for link := range forbidden {
		*link = impossible
	}
	if pins+len(forbidden) == 0 {
		return nil
	}
	return &Constrained{Links: len(forbidden)}
}

// deadEnd is nil if a path obeys the constraints.
func (s *subject) deadEnd(pins []Pin) *tables.Dead {
	dead := s.findDead(s.scores)
	if dead == nil || dead.Token == s.free.Tokens {
		return dead
	}
	row := s.free.Row(s.free.Emission, dead.Token)[:s.free.Labels]
	for _, pin := range pins {
		if pin.Token == dead.Token && pin.Label >= 0 && pin.Label < len(row) && row[pin.Label] == impossible && slices.Max(row) > impossible {
			return tables.DeadByPin(s.tokens, pin.Token, s.config.Labels[pin.Label])
		}
	}
	return dead
}

// invalidLinks visits the links that no well-formed spans have, with −1 for the start and the end. I-X and E-X must
// continue a span, if there is a B-X to open it. Where there is an E-X to close it, B-X and I-X must be continued.
func invalidLinks(labels []string, visit func(from, to int)) {
	continues := func(a, b string) bool {
		spans := score.Spans([]string{a, b})
		return len(spans) == 1 && spans[0].End-spans[0].Start == 2
	}
	mustFollow, mustGoOn := make([]bool, len(labels)), make([]bool, len(labels))
	follows, leads := make([]bool, len(labels)), make([]bool, len(labels))
	each := func(visit func(a, b int)) {
		for a := range labels {
			for b := range labels {
				if continues(labels[a], labels[b]) {
					visit(a, b)
				}
			}
		}
	}
	each(func(a, b int) { leads[a], follows[b] = true, true })
	each(func(a, b int) { mustFollow[b], mustGoOn[a] = mustFollow[b] || !follows[a], mustGoOn[a] || !leads[b] })
	for a := range labels {
		if mustFollow[a] {
			visit(-1, a)
		}
		if mustGoOn[a] {
			visit(a, -1)
		}
		for b := range labels {
			if (mustGoOn[a] || mustFollow[b]) && !continues(labels[a], labels[b]) {
				visit(a, b)
			}
		}
	}
}

// compare fills in what the constraints changed, over the window.
func (s *subject) compare(c *Constrained) {
	free := *s
	free.scores, free.sums = s.free, s.free.LogSums()
	if s.free.DeadAt() < 0 {
		c.Free = new(free.path(s.free.Viterbi(lattice.Bonus{}, nil)))
	}
	c.Kept, c.Marginals, c.FreeMarginals = chance(s.sums.LogZ-free.sums.LogZ), table(s, marginal(s.sums)), table(s, marginal(free.sums))
}

// Beam is a search that keeps only the best Width cells of each column.
type Beam struct {
	Width int `json:"width"`
	// Kept is false for a cell that the beam drops. One that is impossible anyway counts as kept.
	Kept [][]bool `json:"kept"`
	// Path is nil if the beam keeps no path to the end.
	Path *Path `json:"path,omitempty"`
	// Lost is the token at which the best path fell off, or −1.
	Lost int `json:"lost"`
}

// search is a beam over a lattice. With no width it keeps everything.
type search struct {
	pruned *lattice.Lattice
	// cell is Viterbi's table as the beam fills it in.
	cell    func(token, label int) float64
	dropped func(token, label int) bool
	path    []int
}

func newSearch(l *lattice.Lattice, width int) (b search) {
	if width <= 0 {
		width = l.Labels
	}
	pruned, cells := l.Beam(width)
	b = search{pruned: pruned, cell: func(token, label int) float64 { return l.Row(cells, token)[label] }}
	b.dropped = func(token, label int) bool {
		return pruned.Row(pruned.Emission, token)[label] != l.Row(l.Emission, token)[label]
	}
	if pruned.DeadAt() < 0 {
		b.path = pruned.Viterbi(lattice.Bonus{}, nil)
	}
	return b
}

func (s *subject) beam(l *lattice.Lattice, width int) *Beam {
	found := newSearch(l, width)
	b := &Beam{Width: min(width, l.Labels), Kept: table(s, func(token, label int) bool { return !found.dropped(token, label) }), Lost: -1}
	if found.path != nil {
		b.Path = new(s.path(found.path))
	}
	for token, label := range l.Viterbi(lattice.Bonus{}, nil) {
		if b.Lost < 0 && s.best != nil && found.dropped(token, label) {
			b.Lost = token
		}
	}
	return b
}
