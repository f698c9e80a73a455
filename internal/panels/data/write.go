package data

// This file writes sequences as text that reads back the same.

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"structlab/core/corpus"
)

// write uses the plainest format that is detected and read back unchanged.
// Columns are not always: a first column of 1, 2, 3 is taken for a counter.
func write(sequences []corpus.Sequence) ([]byte, error) {
	if len(sequences) == 0 {
		return nil, nil
	}
	formats := []func([]byte, corpus.Sequence) []byte{appendColumns, appendRecord}
	if sequences[0].Attributes != nil {
		formats = append(formats[:0], appendAttributes)
	}
	for _, appendSequence := range formats {
		var text []byte
		for _, sequence := range sequences {
			text = appendSequence(text, sequence)
		}
		if read, err := corpus.Read(text, corpus.Options{}); err == nil && slices.EqualFunc(read.Sequences, sequences, same) {
			return text, nil
		}
	}
	return nil, errors.New("this data cannot be rewritten without changing it: edit the original file, and open it again")
}

func same(a, b corpus.Sequence) bool {
	return slices.Equal(a.Tokens, b.Tokens) && slices.Equal(a.Labels, b.Labels) &&
		slices.EqualFunc(a.Extra, b.Extra, slices.Equal) && len(a.Attributes) == len(b.Attributes)
}

func appendColumns(text []byte, s corpus.Sequence) []byte {
	for i, token := range s.Tokens {
		text = append(append(text, token...), '\t')
		for _, column := range s.Extra {
			text = append(append(text, column[i]...), '\t')
		}
		text = append(append(text, s.Labels[i]...), '\n')
	}
	return append(text, '\n')
}

func appendRecord(text []byte, s corpus.Sequence) []byte {
	member := func(opening, key string, cells []string) {
		list, _ := json.Marshal(cells) // text always encodes
		text = append(append(text, opening+`"`+key+`":`...), list...)
	}
	member("{", "tokens", s.Tokens)
	for c, column := range s.Extra {
		member(",", "column"+strconv.Itoa(c+1), column)
	}
	member(",", "labels", s.Labels)
	return append(text, "}\n"...)
}

var escaper = strings.NewReplacer(`\`, `\\`, ":", `\:`)

// appendAttributes writes CRFsuite's format. That has no column for the token,
// so a first attribute names it, and has the value 0 so as not to count.
func appendAttributes(text []byte, s corpus.Sequence) []byte {
	for i, attributes := range s.Attributes {
		text = append(text, escaper.Replace(s.Labels[i])...)
		if word := (corpus.Attribute{Name: "w=" + s.Tokens[i]}); len(attributes) == 0 || attributes[0] != word {
			text = appendAttribute(text, word)
		}
		for _, attribute := range attributes {
			text = appendAttribute(text, attribute)
		}
		text = append(text, '\n')
	}
	return append(text, '\n')
}

func appendAttribute(text []byte, a corpus.Attribute) []byte {
	text = append(append(text, '\t'), escaper.Replace(a.Name)...)
	if a.Value == 1 {
		return text
	}
	return strconv.AppendFloat(append(text, ':'), a.Value, 'g', -1, 64)
}
