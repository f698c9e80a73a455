// Package textfile turns the bytes of a user's file into text. Data, lessons,
// templates, costs, weights and traces all come through here.
package textfile

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/internal/limits"
)

// File is a decoded file.
type File struct {
	// Text has every line ended by \n, and none begun by a byte-order mark.
	Text     string
	Encoding string
	// Warning says that Encoding may be the wrong one, or is empty.
	Warning string
	// Damage is nil unless some bytes mean nothing in Encoding. Text has
	// [Unreadable] in their place.
	Damage *LineError
}

// Unreadable stands for bytes that could not be decoded.
const Unreadable = "\ufffd"

// LineError is a fault on one line of a file.
type LineError struct {
	Line    int
	Message string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Read is [Decode] for a file that has to be whole. Its text is [Normal].
func Read(data []byte, encoding string) (text, warning string, err error) {
	file, err := Decode(data, encoding)
	switch {
	case err != nil:
		return "", "", err
	case file.Damage != nil:
		return "", "", file.Damage
	}
	return Normal(file.Text), file.Warning, nil
}

// Decode unzips a file if it is gzipped, and decodes it. The encoding is a
// WHATWG label or empty, and gives way to a byte-order mark.
func Decode(data []byte, encoding string) (file File, err error) {
	if err = limits.FileSize(len(data)); err != nil {
		return File{}, err
	}
	// A server may gzip a file that was gzipped already.
	for layer := 0; layer < 2 && bytes.HasPrefix(data, []byte("\x1f\x8b")); layer++ {
		if data, err = unzip(data); err != nil {
			return File{}, err
		}
	}
	if err = refuseOtherFiles(data); err != nil {
		return File{}, err
	}
	if file, err = decode(data, strings.TrimSpace(encoding)); err != nil {
		return File{}, err
	}
	// DOS ends a file with Ctrl-Z, and some programs pad it with zeros.
	file.Text = strings.TrimRight(unifyLineEnds(file.Text), "\x1a\x00")
	if zero := strings.IndexByte(file.Text, 0); zero >= 0 {
		return File{}, &LineError{LineOf(file.Text, zero), "this is not text (it has a zero byte); save the data as UTF-8 text or CSV"}
	}
	if !isASCII(file.Text) {
		// Files that were joined keep their marks.
		file.Text = strings.ReplaceAll(strings.TrimLeft(file.Text, mark), "\n"+mark, "\n")
	}
	return file, nil
}

// Normal returns text without byte-order marks, in Unicode's composed form (NFC).
func Normal(text string) string {
	if isASCII(text) {
		return text
	}
	return norm.NFC.String(strings.ReplaceAll(text, mark, ""))
}

// Beside returns the encoding in which to read a file that goes with data in the
// given one. A template or a later file is often UTF-8 though the corpus is not.
func Beside(data []byte, encoding string) string {
	if encoding == "" {
		return ""
	}
	// ISO-2022-JP passes for UTF-8, but is full of escapes.
	if file, err := Decode(data, ""); err == nil && file.Warning == "" && file.Damage == nil && !strings.Contains(file.Text, "\x1b") {
		return ""
	}
	return encoding
}

func unifyLineEnds(text string) string {
	ends := []string{"\r\r\n", "\r\n", "\r"}
	if !strings.Contains(text, "\r") {
		if strings.Contains(strings.TrimRight(text, "\n"), "\n") {
			return text
		}
		// Beside ordinary line ends these are more likely part of a token.
		ends = []string{"\u2028", "\u2029", "\u0085"}
	}
	for _, end := range ends {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

func isASCII(text string) bool {
	for ; len(text) >= 8; text = text[8:] {
		if text[0]|text[1]|text[2]|text[3]|text[4]|text[5]|text[6]|text[7] >= 0x80 {
			return false
		}
	}
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= 0x80 })
}

// LineOf returns the line on which the byte at offset lies.
func LineOf(text string, offset int) int {
	return 1 + strings.Count(unifyLineEnds(text[:min(offset, len(text))]), "\n")
}
