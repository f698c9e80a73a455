package score

// This file finds the spans that labels such as B-PER and I-PER mark, and scores
// them.

// Span is a run of tokens of one type, from Start up to but not including End.
type Span struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Type  string `json:"type"`
}

// The places that a label can have in a span.
const (
	outside = iota
	begin
	inside
	end
	single
)

// parse splits a label such as B-PER. Anything that is not of that form is outside.
func parse(label string) (place int, kind string) {
	if len(label) < 3 || label[1] != '-' {
		return outside, ""
	}
	switch label[0] {
	case 'B':
		return begin, label[2:]
	case 'I', 'M':
		return inside, label[2:]
	case 'E', 'L':
		return end, label[2:]
	case 'S', 'U':
		return single, label[2:]
	}
	return outside, ""
}

// AreSpans reports whether labels mark spans: each is O or a prefix, a hyphen
// and a type (IOB1, IOB2, BIOES, BILOU or BMES), and at least one begins or
// continues a span or stands beside O.
func AreSpans(labels []string) bool {
	typed, telling := false, false
	for _, label := range labels {
		if place, _ := parse(label); place != outside {
			typed = true
		} else if label != "O" {
			return false
		}
		// L-turn and U-turn alone are ordinary labels.
		telling = telling || (label[0] != 'L' && label[0] != 'U' && label[0] != 'M')
	}
	return typed && telling
}

// next returns the first span that starts at or after token i. As in
// conlleval, an I- or E- that continues nothing opens a span.
func next(labels []string, i int) (span Span, found bool) {
	for ; i < len(labels); i++ {
		place, kind := parse(labels[i])
		if place == outside {
			continue
		}
		stop := i + 1
		for ; stop < len(labels) && (place == begin || place == inside); stop++ {
			following, followingKind := parse(labels[stop])
			if followingKind != kind || (following != inside && following != end) {
				break
			}
			place = following
		}
		return Span{Start: i, End: stop, Type: kind}, true
	}
	return Span{}, false
}

// Spans returns the spans that one sequence's labels mark, in order.
func Spans(labels []string) []Span {
	var spans []Span
	for span, found := next(labels, 0); found; span, found = next(labels, span.End) {
		spans = append(spans, span)
	}
	return spans
}

// match calls visit once for every span of either labelling.
func match(gold, predicted []string, visit func(kind string, inGold, inPredicted bool)) {
	g, moreGold := next(gold, 0)
	p, morePredicted := next(predicted, 0)
	for moreGold || morePredicted {
		switch {
		case moreGold && morePredicted && g == p:
			visit(g.Type, true, true)
			g, moreGold = next(gold, g.End)
			p, morePredicted = next(predicted, p.End)
		case moreGold && (!morePredicted || g.Start <= p.Start):
			visit(g.Type, true, false)
			g, moreGold = next(gold, g.End)
		default:
			visit(p.Type, false, true)
			p, morePredicted = next(predicted, p.End)
		}
	}
}

// SpanLoss returns 1 − F1 for one sequence, and 0 when neither labelling has a
// span. It does not allocate.
func SpanLoss(gold, predicted []string) float64 {
	var s SpanScore
	match(gold, predicted, func(_ string, inGold, inPredicted bool) { s.count(inGold, inPredicted) })
	if s.Gold+s.Predicted == 0 {
		return 0
	}
	s.divide()
	return 1 - s.F1
}
