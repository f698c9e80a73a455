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

// The ways of writing a span label: B-PER, B_PER, PER-B, PER_B and a bare B.
const (
	hyphenPrefix = iota + 1
	underscorePrefix
	hyphenSuffix
	underscoreSuffix
	bare
)

// bareType is the type of the spans that bare letters mark.
const bareType = "span"

var (
	places   = [256]uint8{'B': begin, 'I': inside, 'M': inside, 'E': end, 'L': end, 'S': single, 'U': single}
	prefixes = [256]uint8{'-': hyphenPrefix, '_': underscorePrefix}
	suffixes = [256]uint8{'-': hyphenSuffix, '_': underscoreSuffix}
)

// split returns a span label's letter, its type and its way of writing, or zeros.
func split(label string) (letter byte, kind string, way uint8) {
	switch last := len(label) - 1; {
	case last == 0 && places[label[0]] != outside:
		return label[0], bareType, bare
	case last < 2:
	case places[label[0]] != outside && prefixes[label[1]] != 0:
		return label[0], label[2:], prefixes[label[1]]
	case places[label[last]] != outside && suffixes[label[last-1]] != 0:
		return label[last], label[:last-1], suffixes[label[last-1]]
	}
	return 0, "", 0
}

// parse splits a label such as B-PER. Anything that is not a span label is outside.
func parse(label string) (place uint8, kind string) {
	letter, kind, _ := split(label)
	return places[letter], kind
}

// AreSpans reports whether labels mark spans (IOB1, IOB2, BIOES, BILOU or BMES).
// Each must be O or a span label, and these must all be written in one way: as
// B-PER, B_PER, PER-B, PER_B or a bare B.
func AreSpans(labels []string) bool {
	var seen [256]bool
	var way uint8
	for _, label := range labels {
		letter, _, own := split(label)
		switch {
		case label == "O":
			seen['O'] = true
		case own == 0 || way != 0 && own != way:
			return false
		default:
			seen[letter], way = true, own
		}
	}
	// Some sets of ordinary labels have this form: L-turn and U-turn, N-S and V-S, or S and M.
	switch way {
	case hyphenPrefix:
		return seen['O'] || seen['B'] || seen['I'] || seen['E'] || seen['S']
	case bare:
		return seen['B'] && (seen['I'] || seen['E'] || seen['O'])
	}
	return seen['B'] && (seen['I'] || seen['E'] || seen['O']) || seen['I'] && seen['O']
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
