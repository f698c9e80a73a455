package corpus

// This file reads the handwritten words of StructED's OCR tutorial. A line is a
// letter: its id, the letter, the next id, the word's id, its place in the word,
// a fold, and then the pixels.

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	letterField, nextField, wordField, firstPixel = 1, 2, 3, 6
	fewestPixels                                  = 16
)

func isLetterRow(fields []string) bool {
	return len(fields) >= firstPixel+fewestPixels && isDigits(fields[0]) && utf8.RuneCountInString(fields[letterField]) == 1 &&
		!isDigits(fields[letterField]) && isDigits(fields[wordField]) && fields[nextField] != "0" &&
		!slices.ContainsFunc(fields[firstPixel:], func(pixel string) bool { return pixel != "0" && pixel != "1" })
}

func letterFields(line string) []string { return strings.FieldsFunc(line, isCommaOrSpace) }

func looksLikeLetters(s *sample) bool {
	return !s.choseColumns() && s.table.heading == nil && s.mostLines(func(line string) bool { return isLetterRow(letterFields(line)) })
}

// readLetters gives each letter a bias, b, and an attribute such as p17 for each lit pixel.
func (r *reader) readLetters() error {
	r.Revised = true
	widths := map[int]int{}
	for _, line := range r.sample.lines {
		if fields := letterFields(line); isLetterRow(fields) {
			widths[len(fields)]++
		}
	}
	pixels := make([]Attribute, mode(widths)-firstPixel)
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
		case isLetterRow(fields) && len(fields) == firstPixel+len(pixels):
			slab = append(slab[len(slab):], Attribute{Name: "b", Value: 1})
			for i, pixel := range fields[firstPixel:] {
				if pixel == "1" {
					slab = append(slab, pixels[i])
				}
			}
			err = p.pushListed(number, "", fields[letterField], slab)
		case len(fields) > 0:
			err = r.spoil(&p, errorAt(number, "a letter's line has %d fields and then %d pixels of 0 or 1, as the others do; "+
				"correct this one, which has %s", firstPixel, len(pixels), plural(len(fields), "field")))
		}
		if err != nil {
			return err
		}
	}
	return r.flush(&p)
}
