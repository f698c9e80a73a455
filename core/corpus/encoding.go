package corpus

// This file finds a file's character encoding, and converts it to UTF-8.

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decode turns data into UTF-8, and names the encoding that it had.
func decode(data []byte) (text, encoding string, err error) {
	switch order := utf16Order(data); {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")):
		text, err = decodeWide(data, binary.LittleEndian, 4)
		return text, "UTF-32", err
	case bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		text, err = decodeWide(data, binary.BigEndian, 4)
		return text, "UTF-32", err
	case order != nil:
		text, err = decodeWide(data, order, 2)
		return text, "UTF-16", err
	case utf8.Valid(data):
		return string(data), "UTF-8", nil
	case bytes.IndexByte(bytes.TrimRight(data, "\x00"), 0) >= 0:
		return "", "", notText(string(data))
	}
	text, err = decodeWindows(unifyLineEnds(string(data)))
	return text, "Windows-1252", err
}

// utf16Order tells UTF-16 by its mark, or else by the zero half of its ASCII
// characters. It returns nil for anything else.
func utf16Order(data []byte) binary.ByteOrder {
	var zeros [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian
	case zeros[1] > len(sample)/8 && zeros[1] > 4*zeros[0] && len(data)%2 == 0:
		return binary.LittleEndian
	case zeros[0] > len(sample)/8 && zeros[0] > 4*zeros[1] && len(data)%2 == 0:
		return binary.BigEndian
	}
	return nil
}

// decodeWide decodes UTF-16 or UTF-32. Unlike the library's decoders it refuses
// a broken character, which they would silently replace.
func decodeWide(data []byte, order binary.ByteOrder, size int) (string, error) {
	var out strings.Builder
	out.Grow(len(data) / size)
	for len(data) > 0 {
		r, used := rune(-1), size
		switch {
		case len(data) < size:
		case size == 4:
			r = rune(order.Uint32(data))
		default:
			r = rune(order.Uint16(data))
			if utf16.IsSurrogate(r) && len(data) >= 4 {
				if pair := utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
					r, used = pair, 4
				}
			}
		}
		if !utf8.ValidRune(r) {
			return "", errorAt(lineOf(out.String(), out.Len()),
				"the UTF-%d text is damaged or cut short; save the file again as UTF-8", 8*size)
		}
		out.WriteRune(r)
		data = data[used:]
	}
	return out.String(), nil
}

// decodeWindows decodes Windows-1252, unless the text shows that it is damaged
// UTF-8 or in another script.
func decodeWindows(raw string) (string, error) {
	var out strings.Builder
	out.Grow(len(raw) + len(raw)/8)
	firstInvalid, someUTF8 := 0, strings.HasPrefix(raw, "\ufeff")
	for number, line := range lines(raw) {
		switch {
		case utf8.ValidString(line):
			someUTF8 = someUTF8 || !isASCII(line)
			out.WriteString(line)
		case !writeWestern(&out, line):
			return "", errorAt(number, "the text is not UTF-8, UTF-16 or Windows-1252; save the file as UTF-8")
		case firstInvalid == 0:
			firstInvalid = number
		}
		out.WriteByte('\n')
	}
	if someUTF8 {
		return "", errorAt(firstInvalid, "this line is not UTF-8, though others are, so the file mixes encodings "+
			"or is damaged; retype the line's accented letters and save the file as UTF-8")
	}
	return out.String(), nil
}

// writeWestern decodes one line. No Western word has four accented letters in a row.
func writeWestern(out *strings.Builder, line string) bool {
	accented := 0
	for i := range len(line) {
		r := charmap.Windows1252.DecodeByte(line[i])
		if accented++; line[i] < 0xc0 {
			accented = 0
		}
		if r == utf8.RuneError || accented == 4 {
			return false
		}
		out.WriteRune(r)
	}
	return true
}
