package corpus

// This file has what the formats that list each token's attributes share.

import (
	"math"
	"strconv"
	"strings"

	"structlab/internal/limits"
)

// parseValue reads a finite decimal number.
func parseValue(text string) (float64, bool) {
	if !hasDigit(text) {
		return 0, false // without the cost of an error
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && !math.IsInf(value, 0) && !math.IsNaN(value) && !strings.ContainsAny(text, "xX_")
}

// wordOf returns the word that an attribute such as w[0]=dog names.
func wordOf(name string) (string, bool) {
	for _, prefix := range []string{"w[0]=", "w=", "word=", "token=", "word.lower=", "word.lower()="} {
		if word, ok := strings.CutPrefix(name, prefix); ok && word != "" {
			return word, true
		}
	}
	return "", false
}

// pushListed adds a token that has only attributes. It is shown as word, or as
// the word that one of its attributes names, or else as its position.
func (p *pending) pushListed(line int, word, label string, attributes []Attribute) error {
	for i := 0; word == "" && i < len(attributes); i++ {
		if name := attributes[i].Name; name[0] == 'w' || name[0] == 't' {
			word, _ = wordOf(name)
		}
	}
	if word == "" {
		word = strconv.Itoa(len(p.Tokens) + 1)
	}
	p.Attributes = append(p.Attributes, attributes[:len(attributes):len(attributes)])
	return p.push(line, word, label)
}

// attributeSlab allocates room for all the attributes at once, by counting the marks that separate them.
func (r *reader) attributeSlab(mark string) ([]Attribute, error) {
	n := strings.Count(r.text, mark)
	if err := limits.Cells(n); err != nil {
		return nil, at(0, err)
	}
	return make([]Attribute, 0, n), nil
}
