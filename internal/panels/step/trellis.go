package step

// This file describes a chain's trellis: a node for each label at each token, and
// the paths that the step compares.

import (
	"slices"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

const (
	// mostSamples is how many of the commonest samples have a say in where the window starts.
	mostSamples = 4
	// A link less probable than faintestEdge is not drawn.
	faintestEdge = 0.01
)

// Path is a labelling within a window on the trellis.
type Path struct {
	Role   rules.Role `json:"role"`
	Labels []int      `json:"labels"`
	// Links has the weight that enters each token, then the one that leaves the
	// last. Where the window cuts the path, the outer ones hold all the score
	// cut off, so the links and the emissions always add up to the path's score.
	Links []float64 `json:"links"`
}

// Edge is the probability that token At has the label To, and the one before it
// From. For probit it is the share of the samples.
type Edge struct {
	At          int     `json:"at"`
	From        int     `json:"from"`
	To          int     `json:"to"`
	Probability float64 `json:"probability"`
}

// Trellis is a window on a chain's trellis. Positions count from From, except in Mistakes.
type Trellis struct {
	From   int      `json:"from"`
	Length int      `json:"length"`
	Tokens []string `json:"tokens"`
	// Mistakes lists the tokens at which a compared labelling leaves gold.
	Mistakes  []int       `json:"mistakes"`
	Emission  [][]float64 `json:"emission"`
	Marginals [][]float64 `json:"marginals,omitempty"`
	Edges     []Edge      `json:"edges,omitempty"`
	Paths     []Path      `json:"paths"`
	// Added is what the rule's search adds to each node for its task loss, if the loss is a sum over nodes.
	Added [][]float64 `json:"added,omitempty"`
}

// trellisWindow is the tokens that are in view, with their scores under whichever weights the task is bound to.
type trellisWindow struct {
	lattice.Scores
	from, to int
}

// window fails for a structure that has no trellis.
func (s *step) window(v Viewport) (w trellisWindow, ok bool) {
	if w.Scores, ok = s.Task.(lattice.Scores); !ok {
		return w, false
	}
	first := 0
	if v.TokenFrom != nil {
		first = *v.TokenFrom
	} else if mistakes := s.mistakes(); len(mistakes) > 0 && mistakes[0] >= v.TokenCount-1 {
		first = mistakes[0] - v.TokenCount/3
	}
	w.from, w.to = window(first, v.TokenCount, w.Tokens())
	return w, true
}

func (w trellisWindow) path(role rules.Role, y learn.Output) Path {
	return Path{Role: role, Labels: slices.Clone(y[w.from:w.to]), Links: links(w, y, w.from, w.to)}
}

func (s *step) trellis(v Viewport) *Trellis {
	w, ok := s.window(v)
	if !ok {
		return nil
	}
	labels := len(s.problem.Labels)
	t := &Trellis{
		From: w.from, Length: w.Tokens(), Tokens: s.problem.Train.Tokens(s.Example)[w.from:w.to], Mistakes: s.mistakes(),
		Emission: table(w.from, w.to, labels, w.Emission), Added: s.added(w),
	}
	for _, role := range lab.SingleRoles {
		if y := s.Output(role); y != nil {
			t.Paths = append(t.Paths, w.path(role, y))
		}
	}
	if s.Reports == rules.Marginals {
		sums := lattice.From(w.Scores, labels).LogSums()
		t.Marginals = table(w.from, w.to, labels, sums.Node)
		t.Edges = edges(sums, w.from, t.Marginals)
	}
	return t
}

func (s *step) added(w trellisWindow) [][]float64 {
	config, factor := s.problem.Structure.(structure.Chain).Config(), s.Factor
	if config.Loss == chain.MeanHamming {
		factor /= float64(w.Tokens())
	} else if config.Loss != chain.Hamming {
		factor = 0
	}
	if factor == 0 {
		return nil
	}
	return table(w.from, w.to, len(config.Labels), func(token, label int) float64 { return factor*config.Cost(s.Gold[token], label) + 0 })
}

func (s *step) mistakes() []int {
	compared := []learn.Output{s.Predicted, s.Adjusted}
	for _, sample := range s.Samples[:min(len(s.Samples), mostSamples)] {
		compared = append(compared, sample.Output)
	}
	mistakes := []int{}
	for i, label := range s.Gold {
		if slices.ContainsFunc(compared, func(y learn.Output) bool { return y != nil && y[i] != label }) {
			mistakes = append(mistakes, i)
		}
	}
	return mistakes
}

func table(from, to, labels int, cell func(token, label int) float64) [][]float64 {
	rows := make([][]float64, to-from)
	for i := range rows {
		rows[i] = make([]float64, labels)
		for label := range labels {
			rows[i][label] = cell(from+i, label)
		}
	}
	return rows
}

func links(scores lattice.Scores, y learn.Output, from, to int) []float64 {
	links := make([]float64, to-from+1)
	place := func(token int) int { return min(max(token, from), to) - from }
	links[0] = scores.Start(y[0])
	for i, label := range y {
		if i > 0 {
			links[place(i)] += scores.Transition(y[i-1], label)
		}
		if i < from || i >= to {
			links[place(i)] += scores.Emission(i, label)
		}
	}
	links[to-from] += scores.End(y[len(y)-1])
	return links
}

func edges(sums lattice.LogSums, first int, marginals [][]float64) []Edge {
	var found []Edge
	for at := 1; at < len(marginals); at++ {
		for from, before := range marginals[at-1] {
			if before < faintestEdge {
				continue
			}
			for to := range marginals[at] {
				if p := sums.Edge(first+at, from, to); p >= faintestEdge {
					found = append(found, Edge{At: at, From: from, To: to, Probability: p})
				}
			}
		}
	}
	return found
}

func sampledEdges(samples []lab.Sample, from, to int) []Edge {
	var found []Edge
	total := 0
	places := map[Edge]int{}
	for _, sample := range samples {
		total += sample.Count
		for i := from + 1; i < to; i++ {
			link := Edge{At: i - from, From: sample.Output[i-1], To: sample.Output[i]}
			if _, known := places[link]; !known {
				places[link] = len(found)
				found = append(found, link)
			}
			found[places[link]].Probability += float64(sample.Count)
		}
	}
	for i := range found {
		found[i].Probability /= float64(total)
	}
	return slices.DeleteFunc(found, func(e Edge) bool { return e.Probability < faintestEdge })
}
