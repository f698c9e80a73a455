package corpus

// This file reads the handwritten words of StructED's OCR tutorial. A line is a
// letter: its id, the letter, the next id, the word's id, its place in the word,
// a fold, and then 16 × 8 pixels.

import (
	"slices"
	"strconv"
	"strings"
)

const (
	letterField, wordField, firstPixel = 1, 3, 6
	pixelCount                         = 128
)

func isLetterRow(fields []string) bool {
	return len(fields) == firstPixel+pixelCount && isDigits(fields[0]) && !isDigits(fields[letterField]) && isDigits(fields[wordField]) &&
		!slices.ContainsFunc(fields[firstPixel:], func(pixel string) bool { return pixel != "0" && pixel != "1" })
}

func letterFields(line string) []string { return strings.FieldsFunc(line, isCommaOrSpace) }

func looksLikeLetters(s *sample) bool {
	return !s.choseColumns() && s.mostLines(func(line string) bool { return isLetterRow(letterFields(line)) })
}

// readLetters gives each letter a bias, b, and an attribute such as p17 for each lit pixel.
func (r *reader) readLetters() error {
	r.Revised = true
	var pixels [pixelCount]Attribute
	for i := range pixels {
		pixels[i] = Attribute{Name: "p" + strconv.Itoa(i), Value: 1}
	}
	// The ones in the text are a close count of the attributes.
	slab, err := r.attributeSlab("1")
	if err != nil {
		return err
	}
	var p pending
	word := ""
	for number, line := range lines(r.text) {
		fields := letterFields(line)
		if len(fields) > wordField && fields[wordField] != word {
			word, err = fields[wordField], r.flush(&p)
		}
		switch {
		case err != nil:
		case isLetterRow(fields):
			slab = append(slab[len(slab):], Attribute{Name: "b", Value: 1})
			for i, pixel := range fields[firstPixel:] {
				if pixel == "1" {
					slab = append(slab, pixels[i])
				}
			}
			err = p.pushListed(number, "", fields[letterField], slab)
		case len(fields) > 0:
			err = r.spoil(&p, errorAt(number, "a letter's line has %d fields and then %d pixels of 0 or 1, as the others do; "+
				"correct this one, which has %s", firstPixel, pixelCount, plural(len(fields), "field")))
		}
		if err != nil {
			return err
		}
	}
	return r.flush(&p)
}
