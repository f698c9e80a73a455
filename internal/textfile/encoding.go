package textfile

// This file chooses a file's character encoding, and has a library decode it.

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const mark = "\ufeff"

// A charset is an encoding that needs no option.
type charset struct {
	name, mark string
	encoding.Encoding
}

var (
	utf8Set     = charset{"UTF-8", mark, utf.UTF8}
	utf16Little = charset{"UTF-16", "\xff\xfe", utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)}
	utf16Big    = charset{"UTF-16", "\xfe\xff", utf.UTF16(utf.BigEndian, utf.IgnoreBOM)}
	western     = charset{"Windows-1252", "", charmap.Windows1252}
	// marked has UTF-32 first, since its mark begins like UTF-16's.
	marked = []charset{
		{"UTF-32", "\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"UTF-32", "\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		utf16Little, utf16Big, utf8Set,
	}
)

func decode(data []byte, label string) (File, error) {
	if _, _, known := decodeNamed(nil, label); label != "" && !known {
		return File{}, fmt.Errorf("there is no encoding %q; give the option encoding a name such as utf-8, windows-1250, "+
			"iso-8859-9, gbk or shift_jis", label)
	}
	for _, set := range marked {
		if bytes.HasPrefix(data, []byte(set.mark)) {
			return set.decode(data), nil
		}
	}
	if label != "" {
		return decodeAsAsked(data, label), nil
	}
	set := unmarked(data)
	file := set.decode(data)
	if set != utf8Set {
		file.Warning = fmt.Sprintf("the file is not UTF-8, so it was read as %s, which gives %s; if that is wrong, "+
			"set the option encoding", set.name, someWords(file.Text))
	}
	return file, nil
}

// unmarked takes a file for UTF-8, or for one of the two encodings that Windows
// programs write without a mark.
func unmarked(data []byte) charset {
	// Half of each ASCII character is zero in UTF-16.
	var zeros [2]int
	start := data[:min(len(data), 4096)]
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	for i, set := range []charset{utf16Big, utf16Little} {
		if zeros[i] > len(start)/8 && zeros[i] > 4*zeros[1-i] && len(data)%2 == 0 {
			return set
		}
	}
	if utf8.Valid(data) {
		return utf8Set
	}
	for line := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if isWideUTF8(line) {
			return utf8Set // with damage, which Windows-1252 would hide
		}
	}
	return western
}

// isWideUTF8 reports whether data is UTF-8 and more than ASCII.
func isWideUTF8(data []byte) bool { return utf8.Valid(data) && utf8.RuneCount(data) < len(data) }

func (set charset) decode(data []byte) File {
	if set == utf8Set && utf8.Valid(data) {
		return File{Text: string(data), Encoding: set.name}
	}
	// These decoders never fail: they write Unreadable, which a file may also have of its own.
	decoded, _ := set.NewDecoder().Bytes(data)
	file := File{Text: string(decoded), Encoding: set.name}
	own, err := set.NewEncoder().Bytes([]byte(Unreadable))
	if err != nil || strings.Count(file.Text, Unreadable) > bytes.Count(data, own) {
		file.findDamage()
	}
	return file
}

func decodeAsAsked(data []byte, label string) File {
	if _, name, _ := decodeNamed(nil, label); name == "utf-8" {
		return utf8Set.decode(data)
	}
	var file File
	file.Text, file.Encoding, _ = decodeNamed(data, label)
	if file.findDamage(); isWideUTF8(data) {
		file.Warning = fmt.Sprintf("the file is also good UTF-8, but was read as %s, which gives %s; if that is wrong, "+
			"clear the option encoding", file.Encoding, someWords(file.Text))
	}
	return file
}

func (f *File) findDamage() {
	i := strings.Index(f.Text, Unreadable)
	if i < 0 {
		return
	}
	f.Damage = &LineError{Line: LineOf(f.Text, i)}
	switch f.Encoding {
	case utf8Set.name:
		f.Damage.Message = "this line is not UTF-8; if the whole file has another encoding, set the option encoding, " +
			"and if it mixes encodings, retype the line's accented letters or emoji"
	case "UTF-16", "UTF-32":
		f.Damage.Message = "the " + f.Encoding + " text is damaged or cut short; save the file again as UTF-8"
	case western.name:
		f.Damage.Message = "the text is neither UTF-8 nor Windows-1252; set the option encoding, or save the file as UTF-8"
	default:
		f.Damage.Message = "this line is not " + f.Encoding + "; change the option encoding"
	}
}

// someWords quotes words that show whether a decoding is right: each has a letter
// beyond ASCII that those before it lack, since encodings agree on some letters.
func someWords(text string) string {
	const most, longest, searched = 4, 24, 1 << 20
	var first string
	var words []string
	shown := map[rune]bool{}
	isNew := func(r rune) bool { return r >= utf8.RuneSelf && !shown[r] }
	if i := strings.IndexFunc(text, isNew); i > 0 {
		text = text[strings.LastIndexByte(text[:i], '\n')+1:]
	}
	for word := range strings.FieldsFuncSeq(text[:min(len(text), searched)], func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) }) {
		if word = fmt.Sprintf("%.*s", longest, word); first == "" {
			first = word
		}
		if strings.ContainsFunc(word, isNew) {
			for _, r := range word {
				shown[r] = true
			}
			if words = append(words, strconv.Quote(word)); len(words) == most {
				break
			}
		}
	}
	if words == nil {
		return strconv.Quote(first)
	}
	return strings.Join(words, ", ")
}
