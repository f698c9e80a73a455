package step

// This file describes a chain's trellis: a node for each label at each token, and
// the paths that the step compares.

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/rules"
)

const (
	// mostSamples is the number of distinct sampled paths that are listed.
	mostSamples = 4
	// A link less probable than faintestEdge is not drawn.
	faintestEdge = 0.01
)

// Path is a labelling within a window on the trellis.
type Path struct {
	Output
	Labels []int `json:"labels"`
	// Links has the weight that enters each token, then the one that leaves the
	// last. Where the window cuts the path, the outer ones hold all the score
	// cut off, so the links and the emissions always add up to Score.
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
	// OtherPaths counts the distinct sampled paths that Paths leaves out.
	OtherPaths int `json:"otherPaths"`
}

func (s *step) trellis(v Viewport) *Trellis {
	scores, ok := s.Task.(lattice.Scores)
	if !ok {
		return nil
	}
	t := &Trellis{Length: scores.Tokens(), Mistakes: s.mistakes()}
	first := 0
	if v.TokenFrom != nil {
		first = *v.TokenFrom
	} else if len(t.Mistakes) > 0 && t.Mistakes[0] >= v.TokenCount-1 {
		first = t.Mistakes[0] - v.TokenCount/3
	}
	from, to := window(first, v.TokenCount, t.Length)
	t.From, t.Tokens = from, s.problem.Train.Tokens(s.Example)[from:to]
	t.Emission = table(from, to, len(s.problem.Labels), scores.Emission)

	add := func(role rules.Role, y learn.Output, count int) {
		path := Path{Output: s.output(role, y), Labels: slices.Clone(y[from:to]), Links: links(scores, y, from, to)}
		path.Count = count
		t.Paths = append(t.Paths, path)
	}
	for _, role := range []rules.Role{rules.Gold, rules.Adjusted, rules.Predicted} {
		if y := s.Output(role); y != nil {
			add(role, y, 0)
		}
	}
	drawn := s.Samples[:min(len(s.Samples), mostSamples)]
	for _, sample := range drawn {
		add(rules.Sample, sample.Output, sample.Count)
	}
	t.OtherPaths = len(s.Samples) - len(drawn)

	if s.Reports == rules.Marginals {
		sums := lattice.From(scores, len(s.problem.Labels)).LogSums()
		t.Marginals = table(from, to, len(s.problem.Labels), sums.Node)
		t.Edges = edges(sums, from, t.Marginals)
	} else if len(s.Samples) > 0 {
		t.Edges = sampledEdges(s.Samples, from, to)
	}
	return t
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
