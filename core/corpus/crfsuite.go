package corpus

// This file reads CRFsuite's format.

import (
	"cmp"
	"slices"
	"strings"
)

// weightLine begins a line that tells CRFsuite how much a sequence counts.
const weightLine = "@weight:"

// looksLikeCRFsuite tells a label and its attributes from tab-separated
// columns, where a row of another length is a mistake to be reported.
func looksLikeCRFsuite(s *sample) bool {
	if s.hasLine(weightLine) {
		return true
	}
	if s.table.separator != '\t' || s.choseColumns() {
		return false
	}
	var firsts, lasts, rest []string
	widths := map[int]int{}
	for _, line := range s.lines {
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
	case share(lasts, isSpanLabel) > 0.5 || share(lasts, s.isKnown) > 0.5 && share(firsts, s.isKnown) < 1:
		return false
	case share(firsts, s.isKnown) == 1 && share(lasts, s.isKnown) == 0:
		return (s.opt.InputColumns == 0 && share(firsts, isSpanLabel) < 1) || share(rest, looksLikeAttribute) > 0.5 || ragged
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

// readCRFsuite reads lines of a label and its attributes, separated by tabs.
func (r *reader) readCRFsuite() error {
	separator := "\t"
	if !strings.Contains(r.text, "\t") {
		separator = " " // typed by hand, or copied from a web page
	}
	slab, err := r.attributeSlab(separator)
	if err != nil {
		return err
	}
	var p pending
	var weights tally
	for number, line := range lines(r.text) {
		switch {
		case isBlank(line):
			err = r.flush(&p)
		case strings.HasPrefix(line, weightLine):
			weights.note(number, "")
		default:
			label, attributes, fault := parseItem(number, line, separator, slab[len(slab):])
			if slab = attributes; strings.Contains(label, `\`) {
				plain := unescaper.Replace(label)
				label, r.Revised = plain, r.Revised || plain != label
			}
			err = cmp.Or(p.pushListed(number, "", label, attributes), r.spoil(&p, fault))
		}
		if err != nil {
			return err
		}
	}
	if weights.count > 0 {
		r.Revised = true
		r.warn("line %d: @weight lines are not applied (%d in all), so every sequence counts once", weights.line, weights.count)
	}
	return r.flush(&p)
}

// parseItem appends one line's attributes.
func parseItem(number int, line, separator string, attributes []Attribute) (string, []Attribute, error) {
	label, rest, separated := strings.Cut(line, separator)
	if !separated && strings.Contains(strings.TrimSpace(label), " ") {
		return "", attributes, errorAt(number, "%s has no tab; separate the label and each attribute with tabs", quote(line))
	}
	for field := range strings.SplitSeq(rest, separator) {
		if field = strings.Trim(field, " "); field == "" {
			continue
		}
		a, ok := parseAttribute(field)
		if !ok {
			return "", attributes, errorAt(number, `the attribute %s is not a name, or a name, a colon and a finite number `+
				`such as 0.5; write a colon that is part of the name as \:`, quote(field))
		}
		attributes = append(attributes, a)
	}
	return label, attributes, nil
}

// parseAttribute reads name or name:value, where \: and \\ stand for : and \.
func parseAttribute(field string) (a Attribute, ok bool) {
	a, ok = Attribute{Name: field, Value: 1}, true
	escaped := false
	for i := 0; i < len(field); i++ {
		if field[i] == '\\' {
			escaped = true
			i++
		} else if field[i] == ':' {
			// As in CRFsuite, an empty value is 1.
			if a.Name = field[:i]; i+1 < len(field) {
				a.Value, ok = parseValue(strings.TrimSpace(field[i+1:]))
			}
			break
		}
	}
	if escaped {
		a.Name = unescaper.Replace(a.Name)
	}
	return a, ok && a.Name != ""
}

var unescaper = strings.NewReplacer(`\\`, `\`, `\:`, `:`)
