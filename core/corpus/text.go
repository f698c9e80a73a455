package corpus

// This file turns the bytes of a file into clean text, and refuses a file that is
// not text.

import (
	"bytes"
	"iter"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/internal/limits"
)

// Text returns the text of a file: unzipped if it is gzipped, decoded from
// UTF-8, UTF-16, UTF-32 or Windows-1252, without byte-order marks, with every
// line ended by \n, and in Unicode's composed form (NFC).
func Text(data []byte) (string, error) {
	text, _, err := decodeFile(data)
	return text, err
}

func decodeFile(data []byte) (text, encoding string, err error) {
	if err = limits.FileSize(len(data)); err != nil {
		return "", "", at(0, err)
	}
	// A server may gzip a file that was gzipped already.
	for layer := 0; layer < 2 && bytes.HasPrefix(data, []byte("\x1f\x8b")); layer++ {
		if data, err = unzip(data); err != nil {
			return "", "", err
		}
	}
	if err = refuseOtherFiles(data); err != nil {
		return "", "", err
	}
	if text, encoding, err = decode(data); err != nil {
		return "", "", err
	}
	// DOS ends a file with Ctrl-Z, and some programs pad it with zeros.
	text = strings.TrimRight(unifyLineEnds(text), "\x1a\x00")
	if strings.IndexByte(text, 0) >= 0 {
		return "", "", notText(text)
	}
	if !isASCII(text) {
		text = norm.NFC.String(strings.ReplaceAll(text, "\ufeff", ""))
	}
	return text, encoding, nil
}

func notText(text string) error {
	return errorAt(lineOf(text, strings.IndexByte(text, 0)),
		"this is not text (it has a zero byte); save the data as UTF-8 text or CSV")
}

const (
	workbookAdvice = "copy the cells and paste them, or save the sheet as CSV"
	archiveAdvice  = "unpack it and open the data file inside (only gzip is read directly)"
	documentAdvice = "copy the text and paste it, or save it as plain text"
)

// otherFiles are told by their first bytes, and by a name inside them.
var otherFiles = []struct{ magic, holds, kind, advice string }{
	{"PK\x03\x04", "xl/workbook", "an Excel workbook", workbookAdvice},
	{"PK\x03\x04", "opendocument.spreadsheet", "a spreadsheet workbook", workbookAdvice},
	{"PK\x03\x04", "word/document", "a Word document", documentAdvice},
	{"PK\x03\x04", "", "a zip archive or a workbook", "unpack an archive; for a workbook, " + workbookAdvice},
	{"\xd0\xcf\x11\xe0", "", "an Excel workbook or another Office file", workbookAdvice},
	{"%PDF-", "", "a PDF document", documentAdvice},
	{"{\\rtf", "", "a rich text (RTF) document", documentAdvice},
	{"BZh", "1AY&SY", "a bzip2 archive", archiveAdvice},
	{"\xfd7zXZ", "", "an xz archive", archiveAdvice},
	{"7z\xbc\xaf", "", "a 7-Zip archive", archiveAdvice},
	{"Rar!\x1a", "", "a RAR archive", archiveAdvice},
	{"\x28\xb5\x2f\xfd", "", "a Zstandard archive", archiveAdvice},
	{"PAR1\x15", "", "a Parquet file", "export it as JSON Lines or CSV"},
	{"\x89PNG", "", "a picture", "open the data as text"},
	{"\xff\xd8\xff", "", "a picture", "open the data as text"},
	{"<!DOCTYPE ", "", "a web page", "download the raw file instead"},
	{"<!doctype ", "", "a web page", "download the raw file instead"},
	{"<?xml ", "", "XML", "convert it to columns, CSV or JSON Lines"},
	{"version https://git-lfs", "", "a Git LFS pointer", "fetch the real file with git lfs pull"},
}

func refuseOtherFiles(data []byte) error {
	start := bytes.TrimLeft(data, "\r\n")
	for _, f := range otherFiles {
		if bytes.HasPrefix(start, []byte(f.magic)) && bytes.Contains(data, []byte(f.holds)) {
			return errorAt(0, "this is %s, which cannot be read; %s", f.kind, f.advice)
		}
	}
	if len(data) > 263 && string(data[256:262]) == "\x00ustar" {
		return errorAt(0, "this is a tar archive, which cannot be read; %s", archiveAdvice)
	}
	return nil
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

// lineOf returns the line on which the byte at offset lies.
func lineOf(text string, offset int) int {
	return 1 + strings.Count(unifyLineEnds(text[:min(offset, len(text))]), "\n")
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
