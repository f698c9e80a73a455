package answers

// This file puts an answer into words, for a sentence or a dot's caption.

import (
	"fmt"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

// An answer's words stop after this many tokens.
const mostSpelledTokens = 60

// Spell puts an answer to a training example into a few words: "N V N", or "onset 4, offset 9".
func Spell(p *lab.Problem, example int, y learn.Output) string {
	if phraser, ok := p.Train.Examples.(structure.Phraser); ok {
		return phraser.Phrase(example, y)
	}
	var words []string
	for i, part := range p.Kind.Parts {
		words = append(words, fmt.Sprintf("%s %d", part, y[i]))
	}
	if words != nil {
		return strings.Join(words, ", ")
	}
	if words = p.Train.Spell(example, y); len(words) > mostSpelledTokens {
		words = append(words[:mostSpelledTokens], "…")
	}
	return strings.Join(words, " ")
}
