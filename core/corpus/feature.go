package corpus

// This file defines a feature: a rule that names an attribute of a token from the
// words around it. The presets and CRF++ templates are both lists of these.

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A feature gives a token at most one attribute, whose name is prefix followed
// by each cell's value and the text after it.
type feature struct {
	prefix string
	cells  []cell
	line   int // in the template, or 0
}

// A cell looks at one column of a nearby token.
type cell struct {
	column int
	form   form
	offset int
	after  string
}

// A form is a way of rewriting a value.
type form int

const (
	asTyped form = iota
	lowered
	shaped
	prefix2
	prefix3
	suffix1
	suffix2
	suffix3
)

// apply rewrites value. It fails for a word shorter than the affix.
func (f form) apply(value string) (string, bool) {
	switch f {
	case asTyped:
		return value, true
	case lowered:
		return strings.ToLower(value), true
	case shaped:
		return shape(value), true
	case prefix2, prefix3:
		return firstRunes(value, 2+int(f-prefix2))
	default:
		return lastRunes(value, 1+int(f-suffix1))
	}
}

func firstRunes(word string, n int) (string, bool) {
	end := 0
	for ; n > 0 && end < len(word); n-- {
		_, size := utf8.DecodeRuneInString(word[end:])
		end += size
	}
	return strings.ToLower(word[:end]), n == 0
}

func lastRunes(word string, n int) (string, bool) {
	start := len(word)
	for ; n > 0 && start > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(word[:start])
		start -= size
	}
	return strings.ToLower(word[start:]), n == 0
}

// shape writes a run of capitals as X, of other letters as x and of digits as
// d: McCoy-2 is XxXx-d.
func shape(word string) string {
	out := make([]byte, 0, 16)
	last := rune(-1)
	for _, r := range word {
		switch {
		case unicode.IsUpper(r):
			r = 'X'
		case unicode.IsLetter(r):
			r = 'x'
		case unicode.IsDigit(r):
			r = 'd'
		case unicode.IsMark(r):
			continue
		}
		if r != last {
			out, last = utf8.AppendRune(out, r), r
		}
	}
	return string(out)
}

// appendPadding names position i, outside a sequence of n tokens, as CRF++ does.
func appendPadding(name []byte, i, n int) []byte {
	if i < 0 {
		return strconv.AppendInt(append(name, "_B"...), int64(i), 10)
	}
	return strconv.AppendInt(append(name, "_B+"...), int64(i-n+1), 10)
}

// appendName spells the attribute that f gives token i of seq, if it gives one.
func (f *feature) appendName(name []byte, seq *Sequence, i int) ([]byte, bool) {
	name = append(name, f.prefix...)
	for k := range f.cells {
		c := &f.cells[k]
		column := seq.column(c.column)
		if at := i + c.offset; at < 0 || at >= len(column) {
			name = appendPadding(name, at, len(column))
		} else if value, ok := c.form.apply(column[at]); ok {
			name = append(name, value...)
		} else {
			return name, false
		}
		name = append(name, c.after...)
	}
	return name, true
}

// column returns column c as a template counts them.
func (s *Sequence) column(c int) []string {
	if c == 0 {
		return s.Tokens
	}
	return s.Extra[c-1]
}
