package tables

// This file reads plain sentences, one on each line.

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"structlab/internal/limits"
	"structlab/internal/textfile"
)

// Sequence is a line of tokens.
type Sequence struct {
	// Line counts from 1, blank lines included.
	Line   int
	Tokens []string
}

// Blame makes an error name the sequence's line.
func (s Sequence) Blame(err error) error { return fmt.Errorf("line %d: %w", s.Line, err) }

// Lines returns the lines of a text that have tokens.
func (t *Tables) Lines(text string) (sequences []Sequence, err error) {
	number, total := 0, 0
	for line := range strings.Lines(text) {
		number++
		s := Sequence{number, Split(line)}
		total += len(s.Tokens)
		if err := cmp.Or(limits.Decoding(len(s.Tokens), len(t.Labels)), limits.Tokens(total)); err != nil {
			return nil, s.Blame(err)
		}
		if len(s.Tokens) > 0 {
			sequences = append(sequences, s)
		}
	}
	if len(sequences) == 0 {
		return nil, errors.New("there are no tokens: write a sentence on each line, with spaces between its tokens")
	}
	return sequences, nil
}

// ReadLines is Lines for a file.
func (t *Tables) ReadLines(file []byte, encoding string) (sequences []Sequence, warnings []string, err error) {
	text, warning, err := textfile.Read(file, encoding)
	if err != nil {
		return nil, nil, err
	}
	if sequences, err = t.Lines(text); err != nil {
		return nil, nil, err
	}
	var tokens []string
	for _, s := range sequences {
		tokens = append(tokens, s.Tokens...)
	}
	if warnings = t.WarnOf(tokens); warning != "" {
		warnings = append(warnings, warning)
	}
	return sequences, warnings, nil
}
