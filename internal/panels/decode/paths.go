package decode

// This file explains whole paths: the best few, what other decoders choose, and
// why one label beats another.

import (
	"cmp"
	"math"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
)

const (
	mostPaths    = 50
	mostFeatures = 200
)

// Path is a labelling of the whole sequence.
type Path struct {
	Labels []int `json:"labels"`
	// Links has the weight that enters each token, and then the end weight.
	Links       []Score `json:"links"`
	Score       Score   `json:"score"`
	Probability float64 `json:"probability"`
	// Loss is nil without gold.
	Loss *float64 `json:"loss,omitempty"`
	// ExpectedRight is how many of its labels the model expects to be right.
	ExpectedRight float64 `json:"expectedRight"`
}

func (s *subject) path(y []int) Path {
	p := Path{Labels: y, Score: Score(s.scores.Score(y)), Links: []Score{Score(s.link(-1, y[0]))}}
	p.Probability = chance(float64(p.Score) - s.sums.LogZ)
	node := marginal(s.sums)
	for t, label := range y {
		p.ExpectedRight += node(t, label)
		if t > 0 {
			p.Links = append(p.Links, Score(s.link(y[t-1], label)))
		}
	}
	p.Links = append(p.Links, Score(s.link(y[len(y)-1], -1)))
	if len(s.gold) > 0 {
		p.Loss = new(s.config.TaskLoss(s.gold, y))
	}
	return p
}

// Feature is an entry of φ, or of a difference of two: Count × Weight = Product.
type Feature struct {
	lab.WeightName
	Count   float64 `json:"count"`
	Weight  Score   `json:"weight"`
	Product Score   `json:"product"`
}

// Features lists the entries with the largest products. Rest is the sum of the
// products of the Others, so that everything adds up.
type Features struct {
	Rows   []Feature `json:"rows"`
	Others int       `json:"others"`
	Rest   Score     `json:"rest"`
}

// features lists φ(y), less φ(rival) if there is one.
func (s *subject) features(y, rival []int) Features {
	all := []Feature{}
	for _, f := range s.phi(y, rival) {
		if f.Product = Score(f.Count) * f.Weight; f.Count != 0 {
			all = append(all, f)
		}
	}
	size := func(f Feature) float64 { return math.Abs(float64(f.Product)) }
	slices.SortStableFunc(all, func(a, b Feature) int { return cmp.Compare(size(b), size(a)) })
	f := Features{Rows: all[:min(len(all), mostFeatures)]}
	for _, other := range all[len(f.Rows):] {
		f.Others, f.Rest = f.Others+1, f.Rest+other.Product
	}
	return f
}

// Ranking is the best paths in order, and one path in full.
type Ranking struct {
	Paths []Path `json:"paths"`
	// Covered is the probability of the listed paths together.
	Covered  float64  `json:"covered"`
	Picked   Path     `json:"picked"`
	Features Features `json:"features"`
}

func (s *subject) ranking(count int, picked []int) *Ranking {
	unknown := func(label int) bool { return label < 0 || label >= s.scores.Labels }
	if len(picked) != s.scores.Tokens || slices.ContainsFunc(picked, unknown) {
		picked = s.best
	}
	r := &Ranking{Picked: s.path(picked), Features: s.features(picked, nil)}
	for _, y := range s.scores.BestPaths(clamp(count, 1, mostPaths)) {
		path := s.path(y)
		r.Paths, r.Covered = append(r.Paths, path), min(1, r.Covered+path.Probability)
	}
	return r
}

// Decoders is what the other two decoders make of the sequence.
type Decoders struct {
	Greedy    Path        `json:"greedy"`
	Posterior Path        `json:"posterior"`
	Marginals [][]float64 `json:"marginals"`
}

func (s *subject) decoders() *Decoders {
	return &Decoders{s.path(s.scores.Greedy()), s.path(s.sums.Posterior()), table(s, marginal(s.sums))}
}

// Question asks why a token has its predicted label and not Label. With the
// predicted label itself, or none that exists, it asks about the runner-up.
type Question struct{ Token, Label int }

// Reason sets the prediction against the best path with another label at Token.
type Reason struct {
	Token int `json:"token"`
	// Rival is nil when no other label is possible there.
	Rival *Path `json:"rival,omitempty"`
	// RunnerUp says that no label at Token comes closer than the rival's.
	RunnerUp bool    `json:"runnerUp"`
	Margin   float64 `json:"margin"`
	Tied     bool    `json:"tied"`
	// Features is φ(prediction) − φ(rival), whose products add up to Margin.
	Features Features `json:"features"`
}

func (s *subject) reason(why *Question) *Reason {
	if why == nil {
		why = &Question{Token: s.closestCall(), Label: -1}
		if count := s.to - s.from; why.Token < s.from || why.Token >= s.to {
			s.show(why.Token-count/2, count)
		}
	}
	token := clamp(why.Token, 0, s.scores.Tokens-1)
	r := &Reason{Token: token, RunnerUp: true, Features: Features{Rows: []Feature{}}}
	rival := s.scores.BestWhere(token, func(label int) bool { return label != s.best[token] })
	if rival == nil {
		return r
	}
	if asked := s.scores.BestWhere(token, func(label int) bool { return label == why.Label }); asked != nil && why.Label != s.best[token] {
		rival, r.RunnerUp = asked, asked[token] == rival[token]
	}
	best := s.scores.Score(s.best)
	r.Rival, r.Features = new(s.path(rival)), s.features(s.best, rival)
	r.Margin = best - float64(r.Rival.Score)
	r.Tied = r.Margin <= lattice.Tolerance(best)
	return r
}

// closestCall is the first token at which the second best path leaves the best.
func (s *subject) closestCall() int {
	paths := s.scores.BestPaths(2)
	for token, label := range paths[len(paths)-1] {
		if label != s.best[token] {
			return token
		}
	}
	return 0
}
