package step

// This file relates the nodes and links of a chain's trellis to weights and answers.

import (
	"slices"

	"structlab/core/learn"
	"structlab/internal/panels/answers"
	"structlab/internal/structure"
)

// edge stands for the label before the first token of a window, or after its last.
const edge = -1

// Part is a node of the trellis or, with From, the link that enters it. At
// counts from the window's first token. A start link is from −1, and an end link
// leads to the label −1, one past the last token. In a [structure.Piecewise], it is
// the piece where the output for the token At is Label.
type Part struct {
	At    int  `json:"at"`
	Label int  `json:"label"`
	From  *int `json:"from,omitempty"`
}

// Equal reports whether two parts are the same node or link.
func (p Part) Equal(other Part) bool {
	sameFrom := p.From == other.From || p.From != nil && other.From != nil && *p.From == *other.From
	return p.At == other.At && p.Label == other.Label && sameFrom
}

// LitPart is a part with its score before the step and after it.
type LitPart struct {
	Part
	Before float64 `json:"before"`
	After  float64 `json:"after"`
}

// parts lists the nodes and links of a window that have the label, or that leave it for the end.
func (w trellisWindow) parts(label, labels int) (parts []Part) {
	for at := range w.to - w.from {
		parts = append(parts, Part{At: at, Label: label})
		for from := range labels {
			if at > 0 {
				parts = append(parts, Part{At: at, Label: label, From: &from})
			}
		}
	}
	return append(parts, Part{Label: label, From: new(edge)}, Part{At: w.to - w.from, Label: edge, From: &label})
}

// cuts reports whether a part is an outer link of a window that cuts the sequence.
// It stands for all that is cut off, so it has no weight and no score of its own.
func (w trellisWindow) cuts(p Part) bool {
	return p.From != nil && (*p.From == edge && w.from > 0 || p.Label == edge && w.to < w.Tokens())
}

// weightsOf returns the rows and the column of a part's weights.
func (s *step) weightsOf(p Part, w trellisWindow) (rows []int32, column int) {
	chain := s.problem.Structure.(structure.Chain)
	config, token := chain.Config(), w.from+p.At
	var row int
	switch {
	case w.cuts(p):
		return nil, 0
	case p.From == nil:
		rows, _ = chain.Token(s.Example, token)
		return rows, p.Label
	case p.Label == edge:
		row, column = config.EndRow(), *p.From
	case *p.From == edge:
		row, column = config.StartRow(), p.Label
	default:
		row, column = config.TransitionRow(*p.From), p.Label
	}
	if !config.Uses(row) {
		return nil, 0
	}
	return []int32{int32(row)}, column
}

func (w trellisWindow) score(p Part) float64 {
	switch {
	case w.cuts(p):
		return 0
	case p.From == nil:
		return w.Emission(w.from+p.At, p.Label)
	case p.Label == edge:
		return w.End(*p.From)
	case *p.From == edge:
		return w.Start(p.Label)
	}
	return w.Transition(*p.From, p.Label)
}

func (s *step) light(parts []Part, w trellisWindow) []LitPart {
	lit := make([]LitPart, len(parts))
	for i, p := range parts {
		lit[i] = LitPart{Part: p, Before: w.score(p)}
	}
	s.Afterwards(func(learn.Weights) {
		for i, p := range parts {
			lit[i].After = w.score(p)
		}
	})
	return lit
}

// partsUsing returns the parts whose score includes a weight.
func (s *step) partsUsing(row, column int, v Viewport) []LitPart {
	w, ok := s.window(v)
	if !ok {
		return nil
	}
	return s.light(slices.DeleteFunc(w.parts(column, len(s.problem.Labels)), func(p Part) bool {
		rows, _ := s.weightsOf(p, w)
		return !slices.Contains(rows, int32(row))
	}), w)
}

// partsAlong returns the nodes and links of an answer's path.
func (s *step) partsAlong(y learn.Output, v Viewport) []LitPart {
	w, ok := s.window(v)
	if !ok {
		return nil
	}
	var parts []Part
	previous := edge
	for at, label := range y[w.from:w.to] {
		parts = append(parts, Part{At: at, Label: label, From: new(previous)}, Part{At: at, Label: label})
		previous = label
	}
	parts = append(parts, Part{At: w.to - w.from, Label: edge, From: &previous})
	return s.light(slices.DeleteFunc(parts, w.cuts), w)
}

func (s *step) relatePart(r *Relatives, list *answers.List, p Part, v Viewport) {
	w, ok := s.window(v)
	if !ok || !w.has(p, len(s.problem.Labels)) {
		return
	}
	rows, column := s.weightsOf(p, w)
	for _, row := range rows[:min(len(rows), mostRelatives)] {
		r.Weights = append(r.Weights, s.problem.Name(int(row), column))
	}
	r.Parts = s.light([]Part{p}, w)
	token := w.from + p.At
	s.relateUsers(r, list, func(y learn.Output) bool {
		return (p.Label == edge || y[token] == p.Label) && (p.From == nil || *p.From == edge || y[token-1] == *p.From)
	})
}

// has reports whether a part is in the window, which may have moved since the part was pointed at.
func (w trellisWindow) has(p Part, labels int) bool {
	label := p.Label
	if label == edge && p.From != nil {
		label = *p.From
	}
	return label >= 0 && label < labels && slices.ContainsFunc(w.parts(label, labels), p.Equal)
}
