package datasets

import (
	"fmt"
	"strings"

	"structlab/core/corpus"
)

var letters = Task{
	ID:         "letters",
	Structure:  "chain",
	Title:      "Noisy letters",
	Teaches:    "Transitions know some spelling, and fix letters that the pixels get wrong.",
	Credit:     creditGenerated,
	Labels:     alphabet,
	Sample:     "s h o r e",
	Generated:  true,
	Defaults:   Settings{Size: 200, Noise: 0.18, Seed: 1},
	SizeRange:  sizes,
	NoiseRange: Range{Max: 0.5, Step: 0.01},
	NoiseMeans: "the share of pixels that are flipped",
	Build:      generated(smudgedWord),
	observe:    cleanLetter,
}

// The training and test data both spell these words, each time with fresh smudges.
var letterWords = strings.Fields(`
	THE AND HAND SAND STAND THIS THAT THEN THERE THOSE THIN THREE
	SHE SHORE SHINE SHED STORE STONE HORSE NORTH OTHER INTO HINT REST`)

func smudgedWord(d dice, noise float64, _ bool) corpus.Sequence {
	var word corpus.Sequence
	for _, letter := range strings.Split(d.pick(letterWords), "") {
		bitmap, _ := Glyph(letter)
		for i := range bitmap {
			bitmap[i] = bitmap[i] != d.chance(noise)
		}
		push(&word, strings.ToLower(letter), letter)
		word.Attributes = append(word.Attributes, litPixels(bitmap))
	}
	return word
}

func cleanLetter(token string) ([]corpus.Attribute, error) {
	bitmap, ok := Glyph(token)
	if !ok {
		return nil, fmt.Errorf("%q is not a letter of this font: type letters from %s, with spaces between them",
			token, strings.Join(alphabet, " "))
	}
	return litPixels(bitmap), nil
}
