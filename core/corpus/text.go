package corpus

// This file gives the text of a file, and its lines.

import (
	"iter"
	"strings"

	"structlab/internal/textfile"
)

// Text returns the text of a file: unzipped if it is gzipped, decoded from
// UTF-8, UTF-16, UTF-32 or Windows-1252, without byte-order marks, with every
// line ended by \n, and in Unicode's composed form (NFC).
func Text(data []byte) (string, error) {
	text, _, err := textfile.Read(data, "")
	return text, at(0, err)
}

// lines yields each line of text with its number.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			line := rest
			if end := strings.IndexByte(rest, '\n'); end >= 0 {
				line, rest = rest[:end], rest[end+1:]
			} else {
				rest = ""
			}
			if !yield(number, line) {
				return
			}
		}
	}
}
