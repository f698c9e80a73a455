package corpus

// This file guesses a file's format from its first lines.

import (
	"slices"
	"strings"
)

// Detection looks at no more than the start of a file.
const (
	sampleLines = 600
	sampleBytes = 256 << 10
)

// sample returns the first lines of the text, whole unless the first is huge.
func (r *reader) sample() string {
	text := r.text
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

// detect names the format, trying the most distinctive first.
func (r *reader) detect() string {
	sample := r.sample()
	data := dataLines(sample)
	switch {
	case looksLikeJSON(sample):
		return formatJSON
	case looksLikeCoNLLU(sample, data):
		return formatCoNLLU
	case looksLikeSVMlight(sample, data):
		return formatSVMlight
	}
	d := r.sniff(anySeparator)
	switch {
	case d.heading != nil && d.separator == ' ':
		return formatColumns
	case d.heading != nil || (d.separator != ' ' && d.separator != '\t'):
		return formatCSV
	case d.separator == '\t' && r.looksLikeCRFsuite(data):
		return formatCRFsuite
	case r.tagSeparator(data) != 0:
		return formatSlash
	case d.separator == ' ' && r.opt.Unlabelled && r.looksLikeSentences(sample, data):
		return formatText
	}
	return formatColumns
}

// looksLikeJSON tells JSON from columns whose first token is a bracket.
func looksLikeJSON(sample string) bool {
	sample = sample[skipJSONFiller(sample, 0):]
	rest := strings.TrimLeft(sample, "[{ \t\n")
	if rest == sample || (sample[0] != '[' && sample[0] != '{') {
		return false
	}
	if end := strings.TrimSpace(rest); end == "" || end == "]" || end == "}" {
		return true
	}
	if rest[0] != '"' && rest[0] != '\'' {
		return false
	}
	_, after, closed := strings.Cut(strings.ReplaceAll(rest[1:], `\"`, ""), rest[:1])
	after = strings.TrimSpace(after)
	return !closed || after == "" || strings.ContainsAny(after[:1], ":,]")
}

func looksLikeCoNLLU(sample string, data []string) bool {
	return strings.HasPrefix(strings.TrimSpace(sample), globalColumns) || share(data, func(line string) bool {
		f := splitCoNLLU(nil, line)
		return len(f) == len(conlluFields) && isWordID(f[0]) && (f[6] == "_" || isDigits(f[6])) && !isDigits(f[7])
	}) > 0.5
}

func looksLikeSVMlight(sample string, data []string) bool {
	if share(data, func(line string) bool { return strings.Contains(line, "qid:") }) > 0.5 {
		return true
	}
	// With tabs and blank lines it is CRFsuite's format, with numbers for names.
	if strings.Contains(sample, "\t") && hasBreaks(sample) {
		return false
	}
	return share(data, func(line string) bool {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.Fields(line)
		return len(fields) > 1 && share(fields[1:], func(field string) bool {
			index, value, _ := strings.Cut(field, ":")
			_, finite := parseValue(value)
			return isDigits(index) && finite
		}) == 1
	}) > 0.5
}

// looksLikeCRFsuite tells a label and its attributes from tab-separated
// columns, where a row of another length is a mistake to be reported.
func (r *reader) looksLikeCRFsuite(data []string) bool {
	if r.opt.TokenColumn != "" || r.opt.LabelColumn != "" {
		return false
	}
	var firsts, lasts, rest []string
	widths := map[int]int{}
	for _, line := range data {
		if cells := strings.Split(strings.TrimRight(line, "\t "), "\t"); len(cells) > 1 {
			firsts, lasts = append(firsts, cells[0]), append(lasts, cells[len(cells)-1])
			cells = slices.DeleteFunc(cells[1:], func(cell string) bool { return cell == "" })
			rest = append(rest, cells...)
			widths[len(cells)]++
		}
	}
	odd := len(firsts) - widths[mode(widths)]
	ragged := odd >= 2 && 5*odd >= len(firsts)
	firstIsLabel := 2*distinct(firsts) <= len(firsts) || share(firsts, isSpanLabel) == 1
	switch {
	case share(lasts, isSpanLabel) > 0.5 || share(lasts, r.isKnown) > 0.5 && share(firsts, r.isKnown) < 1:
		return false
	case share(firsts, r.isKnown) == 1 && share(lasts, r.isKnown) == 0:
		return (r.opt.InputColumns == 0 && share(firsts, isSpanLabel) < 1) || share(rest, looksLikeAttribute) > 0.5 || ragged
	case share(rest, looksLikeAttribute) >= 0.5:
		// Labels such as Case=Nom look like attributes, but are fewer than their words.
		return firstIsLabel && distinct(firsts) <= distinct(rest) || distinct(firsts) < distinct(rest) ||
			share(rest, looksLikeWord) > 0
	}
	return ragged && (firstIsLabel || share(rest, hasValue) > 0) || firstIsLabel && share(lasts, hasValue) > 0.2
}

func looksLikeAttribute(cell string) bool { return strings.Index(cell, "=") > 0 || hasValue(cell) }

func looksLikeWord(cell string) bool { _, ok := wordOf(cell); return ok }

func hasValue(cell string) bool {
	colon := strings.LastIndexByte(cell, ':')
	_, finite := parseValue(cell[colon+1:])
	return colon > 0 && finite
}

// looksLikeSentences tells plain sentences from space-separated columns.
func (r *reader) looksLikeSentences(sample string, data []string) bool {
	if r.opt.TokenColumn != "" || r.opt.LabelColumn != "" {
		return false
	}
	widths := map[int]int{}
	var lastWords []string
	for _, line := range data {
		fields := strings.Fields(line)
		widths[len(fields)]++
		// A full stop ends a sentence, but is also a part-of-speech tag.
		if last := fields[len(fields)-1]; len(fields) > 1 && strings.ContainsFunc(last, isAlphanumeric) {
			lastWords = append(lastWords, last)
		}
	}
	width := mode(widths)
	regular := 5*widths[width] >= 4*len(data)
	switch {
	case width == 1 && 3*widths[1] >= 2*len(data):
		return len(widths) > 1 && !hasBreaks(sample) || len(data) == 1
	case share(lastWords, r.isKnown) > 0.5 && (regular || len(lastWords) > 1), share(lastWords, isSpanLabel) > 0.5:
		return false
	case !regular || r.opt.InputColumns == 1:
		return true
	case r.opt.InputColumns > 1:
		return width != r.opt.InputColumns && width != r.opt.InputColumns+1
	}
	return !hasBreaks(sample) && 2*distinct(lastWords) > len(data) || len(lastWords) == 0
}

func (r *reader) isKnown(label string) bool { return r.known[strings.TrimSpace(label)] }

// hasBreaks reports whether a blank line lies between two other lines.
func hasBreaks(sample string) bool {
	for _, line := range lines(strings.TrimSpace(sample)) {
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
