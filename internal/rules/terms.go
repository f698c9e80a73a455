package rules

// This file has the pieces that sentences and formulas are made of. A piece
// carries its role, so the page can colour it and link it to the figures without
// reading it, and numbers stay numbers until the page rounds them.

import (
	"math"
	"slices"
	"strings"
)

// Term is a piece of a line: some words, a symbol or a number.
type Term struct {
	Text string `json:"text,omitempty"`
	// Quoted says that Text comes from the data, such as a label.
	Quoted bool     `json:"quoted,omitempty"`
	TeX    string   `json:"tex,omitempty"`
	Number *float64 `json:"number,omitempty"`
	// A number without a Format is rounded like the others of its line.
	Format Format `json:"format,omitempty"`
	// Role is the answer that the term belongs to, if any.
	Role Role `json:"role,omitempty"`
	// Meaning explains a symbol in one line.
	Meaning string `json:"meaning,omitempty"`
}

// Line is a sentence, a formula or a calculation.
type Line []Term

// Format is a way to print a number.
type Format string

// The formats.
const (
	// Count is a whole number.
	Count Format = "count"
	// Exact is a parameter or a factor, where 0.99997 must not round to 1.
	Exact Format = "exact"
	// Chance is a probability, as a percentage.
	Chance Format = "chance"
)

// say fills each % of a sentence with the next of its parts.
func say(sentence string, parts ...Line) (line Line) {
	for i, words := range strings.Split(sentence, "%") {
		if i > 0 {
			line = append(line, parts[i-1]...)
		}
		if words != "" {
			line = append(line, Term{Text: words})
		}
	}
	return line
}

// calculation is like say, but each sign or bracket between spaces is a term of its own.
func calculation(signs string, parts ...Line) (line Line) {
	for _, sign := range strings.Fields(signs) {
		if sign == "%" {
			line, parts = append(line, parts[0]...), parts[1:]
		} else {
			line = append(line, Term{Text: sign})
		}
	}
	return line
}

func number(value float64) Line { return Line{{Number: &value}} }
func exact(value float64) Line  { return Line{{Number: &value, Format: Exact}} }
func chance(value float64) Line { return Line{{Number: &value, Format: Chance}} }
func count(value int) Line      { return Line{{Number: new(float64(value)), Format: Count}} }

// tally is a number that is printed bare if it is whole, as a sum of counts is.
func tally(value float64) Line {
	if value == math.Trunc(value) && math.Abs(value) < 1e6 {
		return count(int(value))
	}
	return number(value)
}

func symbol(tex, meaning string) Line { return Line{{TeX: tex, Meaning: meaning}} }

// of returns a copy of the line that belongs to an answer.
func (l Line) of(role Role) Line {
	l = slices.Clone(l)
	for i := range l {
		l[i].Role = role
	}
	return l
}
