package corpus

// This file reads CRF++ feature templates.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	maxOffset = 100  // how far a template may look to either side
	maxMacros = 1000 // how many U lines, and how many macros, a template may have
)

// parseTemplate reads a CRF++ template.
func parseTemplate(template string) ([]feature, error) {
	text, err := Text([]byte(template))
	if err != nil {
		return nil, fmt.Errorf("the template cannot be read: %w", err)
	}
	var features []feature
	macros := 0
	for number, line := range lines(text) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case isWapiti(line):
			return nil, errorAt(number, "%s is one of Wapiti's patterns, which are not read; write a CRF++ template, whose lines "+
				"start with a capital U or B, and whose only macro is %%x[row,column]", quote(line))
		case line[0] == 'B' && strings.Contains(line, "%"):
			return nil, errorAt(number, "the template's B line has a macro, but transitions here depend on "+
				"the labels alone; write a bare B, or change the B to U")
		case line[0] == 'B' && !strings.ContainsAny(withoutComment(line), " \t"):
		case line[0] == 'U':
			f, err := parseUnigram(number, withoutComment(line))
			if err != nil {
				return nil, err
			}
			if macros += max(1, len(f.cells)); macros > maxMacros {
				return nil, errorAt(number, "the template has more than the limit of %d macros; remove some", maxMacros)
			}
			features = append(features, f)
		default:
			return nil, errorAt(number, "%s is not a template line; start it with U, as in U00:%%x[0,0], "+
				"or with # for a comment", quote(line))
		}
	}
	if len(features) == 0 {
		return nil, errors.New("the template has no U line, so tokens would have no attributes; add one such as U00:%x[0,0]")
	}
	return features, nil
}

// isWapiti knows the lines and the macros that Wapiti has and CRF++ lacks.
func isWapiti(line string) bool {
	if line == "b" || line == "*" || strings.ContainsAny(line[:1], "ub*") && strings.ContainsAny(line, ":%") {
		return true
	}
	return slices.ContainsFunc([]string{"%X[", "%t[", "%T[", "%m[", "%M["}, func(macro string) bool {
		return strings.Contains(withoutComment(line), macro)
	})
}

// withoutComment drops a trailing comment, which would otherwise join the name.
func withoutComment(line string) string {
	line, _, _ = strings.Cut(line, " #")
	line, _, _ = strings.Cut(line, "\t#")
	return strings.TrimSpace(line)
}

func parseUnigram(number int, line string) (feature, error) {
	parts := strings.Split(line, "%")
	f := feature{prefix: parts[0], line: number}
	for _, part := range parts[1:] {
		c, ok := parseMacro(part)
		if !ok {
			return f, errorAt(number, "%s in the template is not a macro; write %%x[row,column], "+
				"with a row from -%d to %d and a column from 0", quote("%"+part), maxOffset, maxOffset)
		}
		f.cells = append(f.cells, c)
	}
	if strings.Contains(f.prefix, "x[") {
		return f, errorAt(number, "the template's macro has no %%; write %%x[row,column]")
	}
	return f, nil
}

// parseMacro reads x[row,column] and the text after it.
func parseMacro(part string) (cell, bool) {
	rest, opened := strings.CutPrefix(part, "x[")
	inside, after, closed := strings.Cut(rest, "]")
	rowText, columnText, _ := strings.Cut(inside, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	column, columnErr := strconv.Atoi(strings.TrimSpace(columnText))
	ok := opened && closed && rowErr == nil && columnErr == nil && column >= 0 && -maxOffset <= row && row <= maxOffset
	return cell{column: column, offset: row, after: after}, ok
}

// checkColumns refuses a template that looks past the data's extra columns.
func checkColumns(template []feature, extra int) error {
	for _, f := range template {
		for _, c := range f.cells {
			if c.column <= extra {
				continue
			}
			have := "only the token, which is column 0"
			if extra > 0 {
				have = fmt.Sprintf("only the input columns 0 to %d", extra)
			}
			return errorAt(f.line, "the template uses column %d, but the data has %s (the label does not count); "+
				"change the template, or give data with that column", c.column, have)
		}
	}
	return nil
}
