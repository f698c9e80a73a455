package corpus

// This file has the start of a file, from which its format and dialect are told.

import (
	"slices"
	"strings"
)

// Detection looks at no more than the start of a file.
const (
	sampleLines = 600
	sampleBytes = 256 << 10
)

// hints are what the caller has said about a file.
type hints struct {
	opt   Options
	known map[string]bool
}

func newHints(opt Options) hints {
	h := hints{opt: opt, known: map[string]bool{}}
	h.opt.TokenColumn, h.opt.LabelColumn = strings.TrimSpace(opt.TokenColumn), strings.TrimSpace(opt.LabelColumn)
	if h.opt.Format = strings.ToLower(strings.TrimSpace(opt.Format)); h.opt.Format == "auto" {
		h.opt.Format = ""
	}
	for _, label := range opt.KnownLabels {
		h.known[label] = true
	}
	return h
}

func (h *hints) isKnown(label string) bool { return h.known[strings.TrimSpace(label)] }

func (h *hints) choseColumns() bool { return h.opt.TokenColumn != "" || h.opt.LabelColumn != "" }

// A sample is all that detection sees.
type sample struct {
	hints
	text string
	// lines are those of text that hold data.
	lines []string
	// format is empty until it is known.
	format string
	// table is how text splits into cells, whatever the separator.
	table dialect
}

func newSample(text string, h hints) *sample {
	s := &sample{hints: h, text: firstLines(text), format: h.opt.Format}
	s.lines, s.table = dataLines(s.text), s.sniff(anySeparator)
	return s
}

// mostLines reports whether more than half of the lines pass.
func (s *sample) mostLines(pass func(line string) bool) bool { return share(s.lines, pass) > 0.5 }

// hasLine reports whether any line, even a comment, starts with prefix.
func (s *sample) hasLine(prefix string) bool { return strings.Contains("\n"+s.text, "\n"+prefix) }

// firstLines returns the start of text, in whole lines unless the first is huge.
func firstLines(text string) string {
	if len(text) > sampleBytes {
		text = text[:sampleBytes]
		if end := strings.LastIndexByte(text, '\n'); end > 0 && strings.TrimSpace(text[:end]) != "" {
			text = text[:end]
		}
	}
	end, filled := 0, 0
	for _, line := range lines(text) {
		if end += len(line) + 1; line != "" {
			filled++
		}
		if filled == sampleLines {
			break
		}
	}
	return text[:min(end, len(text))]
}

// dataLines returns the sample's lines, without blank ones and likely comments.
func dataLines(sample string) []string {
	var data, comments []string
	for _, line := range lines(sample) {
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "" || strings.HasPrefix(trimmed, docStart):
		case strings.HasPrefix(trimmed, "# ") || strings.HasPrefix(trimmed, "##") ||
			(trimmed[0] == '#' && strings.Contains(trimmed, " = ")):
			comments = append(comments, line)
		default:
			data = append(data, line)
		}
	}
	if data == nil {
		return comments
	}
	return data
}

// share returns the fraction of items that pass, and 0 of none.
func share[T any](items []T, pass func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if pass(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(1, len(items)))
}

// hasBreaks reports whether a blank line lies between two other lines.
func (s *sample) hasBreaks() bool {
	for _, line := range lines(strings.TrimSpace(s.text)) {
		if strings.TrimSpace(line) == "" {
			return true
		}
	}
	return false
}

// mode returns the key with the highest count, and the largest such key.
func mode(counts map[int]int) int {
	best := 0
	for key, count := range counts {
		if count > counts[best] || (count == counts[best] && key > best) {
			best = key
		}
	}
	return best
}

func distinct(values []string) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
