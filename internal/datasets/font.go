package datasets

// This file has the bitmap font that the task letters is drawn in.

import (
	"fmt"
	"slices"
	"strings"

	"structlab/core/corpus"
)

// The size of a letter's bitmap, in pixels.
const (
	GridWidth  = 5
	GridHeight = 7
)

var alphabet = []string{"A", "D", "E", "H", "I", "N", "O", "R", "S", "T"}

// font draws the alphabet side by side, one blank column apart.
var font = [GridHeight]string{
	".###. ####. ##### #...# .###. #...# .###. ####. .#### #####",
	"#...# #...# #.... #...# ..#.. ##..# #...# #...# #.... ..#..",
	"#...# #...# #.... #...# ..#.. ##..# #...# #...# #.... ..#..",
	"##### #...# ####. ##### ..#.. #.#.# #...# ####. .###. ..#..",
	"#...# #...# #.... #...# ..#.. #..## #...# #.#.. ....# ..#..",
	"#...# #...# #.... #...# ..#.. #..## #...# #..#. ....# ..#..",
	"#...# ####. ##### #...# .###. #...# .###. #...# ####. ..#..",
}

// pixelNames lists the pixels' attributes row by row, from the top left.
var pixelNames = func() []string {
	pixels := make([]string, GridWidth*GridHeight)
	for i := range pixels {
		pixels[i] = fmt.Sprintf("pixel=%d,%d", i/GridWidth, i%GridWidth)
	}
	return pixels
}()

// PixelName returns the attribute of a lit pixel, "pixel=ROW,COLUMN", counted
// from 0 at the top left.
func PixelName(row, column int) string { return pixelNames[row*GridWidth+column] }

// BitmapAttributes returns a bias and one attribute for each lit pixel of a
// bitmap, which runs row by row from the top left.
func BitmapAttributes(bitmap []bool) ([]corpus.Attribute, error) {
	if len(bitmap) != len(pixelNames) {
		return nil, fmt.Errorf("a letter has %d pixels (%d rows of %d), but this one has %d",
			len(pixelNames), GridHeight, GridWidth, len(bitmap))
	}
	return litPixels(bitmap), nil
}

// Bitmap is the inverse of BitmapAttributes. It skips attributes that are not pixels.
func Bitmap(attributes []corpus.Attribute) []bool {
	bitmap := make([]bool, len(pixelNames))
	for _, attribute := range attributes {
		if i := slices.Index(pixelNames, attribute.Name); i >= 0 {
			bitmap[i] = true
		}
	}
	return bitmap
}

// Glyph returns the clean bitmap of a letter in either case, if the font has it.
func Glyph(letter string) ([]bool, bool) {
	index := slices.Index(alphabet, strings.ToUpper(letter))
	if index < 0 {
		return nil, false
	}
	bitmap := make([]bool, len(pixelNames))
	for i := range bitmap {
		bitmap[i] = font[i/GridWidth][index*(GridWidth+1)+i%GridWidth] == '#'
	}
	return bitmap, true
}

func litPixels(bitmap []bool) []corpus.Attribute {
	attributes := []corpus.Attribute{{Name: "bias", Value: 1}}
	for i, lit := range bitmap {
		if lit {
			attributes = append(attributes, corpus.Attribute{Name: pixelNames[i], Value: 1})
		}
	}
	return attributes
}
