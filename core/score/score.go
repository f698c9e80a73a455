// Package score compares predicted labels with gold ones: token accuracy, a
// confusion matrix, and span precision, recall and F1 as conlleval counts them.
package score

import (
	"maps"
	"slices"
)

// Report holds every score of one comparison. Scores are fractions, and 0
// where there is nothing to divide by.
type Report struct {
	Tokens   int     `json:"tokens"`
	Accuracy float64 `json:"accuracy"`
	// Spans is nil unless the labels mark spans.
	Spans     *SpanReport `json:"spans,omitempty"`
	Confusion Confusion   `json:"confusion"`
}

// SpanScore counts spans. A predicted span is correct when a gold span has the
// same start, end and type.
type SpanScore struct {
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
	Gold      int     `json:"gold"`
	Predicted int     `json:"predicted"`
	Correct   int     `json:"correct"`
}

// SpanReport scores all spans together, and each type apart.
type SpanReport struct {
	SpanScore
	// ByType is ordered by type.
	ByType []TypeScore `json:"byType"`
}

// TypeScore scores the spans of one type.
type TypeScore struct {
	Type string `json:"type"`
	SpanScore
}

// Confusion counts tokens: Counts[g][p] had the gold label Labels[g] and were
// given Labels[p]. Labels are ordered by code point.
type Confusion struct {
	Labels []string `json:"labels"`
	Counts [][]int  `json:"counts"`
}

// Compare scores predicted against gold, sequence by sequence. A gold token
// with no prediction counts as wrong, and is left out of the confusion matrix.
func Compare(gold, predicted [][]string) Report {
	report := Report{Confusion: confuse(gold, predicted)}
	for _, labels := range gold {
		report.Tokens += len(labels)
	}
	correct := 0
	for i, row := range report.Confusion.Counts {
		correct += row[i]
	}
	report.Accuracy = fraction(correct, report.Tokens)
	if AreSpans(report.Confusion.Labels) {
		report.Spans = compareSpans(gold, predicted)
	}
	return report
}

func confuse(gold, predicted [][]string) Confusion {
	index := map[string]int{}
	for _, labels := range slices.Concat(gold, predicted) {
		for _, label := range labels {
			index[label] = 0
		}
	}
	c := Confusion{Labels: slices.AppendSeq([]string{}, maps.Keys(index)), Counts: make([][]int, len(index))}
	slices.Sort(c.Labels)
	for i, label := range c.Labels {
		index[label] = i
		c.Counts[i] = make([]int, len(index))
	}
	for s := range min(len(gold), len(predicted)) {
		for i := range min(len(gold[s]), len(predicted[s])) {
			c.Counts[index[gold[s][i]]][index[predicted[s][i]]]++
		}
	}
	return c
}

func compareSpans(gold, predicted [][]string) *SpanReport {
	report := &SpanReport{ByType: []TypeScore{}}
	types := map[string]*SpanScore{}
	count := func(kind string, inGold, inPredicted bool) {
		if types[kind] == nil {
			types[kind] = &SpanScore{}
		}
		types[kind].count(inGold, inPredicted)
		report.count(inGold, inPredicted)
	}
	for s, labels := range gold {
		var guessed []string
		if s < len(predicted) {
			guessed = predicted[s]
		}
		match(labels, guessed, count)
	}
	report.divide()
	for _, kind := range slices.Sorted(maps.Keys(types)) {
		types[kind].divide()
		report.ByType = append(report.ByType, TypeScore{Type: kind, SpanScore: *types[kind]})
	}
	return report
}

func (s *SpanScore) count(inGold, inPredicted bool) {
	if inGold {
		s.Gold++
	}
	if inPredicted {
		s.Predicted++
	}
	if inGold && inPredicted {
		s.Correct++
	}
}

func (s *SpanScore) divide() {
	s.Precision = fraction(s.Correct, s.Predicted)
	s.Recall = fraction(s.Correct, s.Gold)
	s.F1 = fraction(2*s.Correct, s.Gold+s.Predicted)
}

func fraction(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
