package corpus_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"structlab/core/corpus"
)

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	out, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestOrdinaryVariationChangesNoFormat(t *testing.T) {
	variations := map[string]func(string) string{
		"CRLF":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":           func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"CRCRLF":       func(s string) string { return strings.ReplaceAll(s, "\n", "\r\r\n") },
		"marks":        func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\n\ufeff") },
		"blank ends":   func(s string) string { return "\n \n" + s + "\n\t\n\n" },
		"no last end":  func(s string) string { return strings.TrimSuffix(s, "\n") },
		"decomposed":   norm.NFD.String,
		"gzip":         func(s string) string { return string(zipped(s)) },
		"UTF-16":       func(s string) string { return encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), s) },
		"bare UTF-16":  func(s string) string { return encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), s) },
		"UTF-32":       func(s string) string { return encoded(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), s) },
		"Windows-1252": func(s string) string { return encoded(t, charmap.Windows1252, strings.ReplaceAll(s, "\ufeff", "")) },
	}
	for _, c := range allCases() {
		data, want := strings.ReplaceAll(c.data, "Ann", "Zoë€"), strings.ReplaceAll(c.want, "Ann", "Zoë€")
		for name, vary := range variations {
			if _, err := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(data, "\ufeff", "")); err != nil && name == "Windows-1252" {
				continue
			}
			if got, err := corpus.Read([]byte(vary(data)), c.opt); err != nil || show(got) != want {
				t.Errorf("%s with %s: got %v, %v", c.name, name, got, err)
			}
		}
	}
}

func TestTextDecodesSurrogatePairs(t *testing.T) {
	got, err := corpus.Text([]byte(encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "魚🐟\r\n")))
	if got != "魚🐟\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTokenize(t *testing.T) {
	for sentence, want := range map[string]string{
		"  They can fish. ":                 "They can fish .",
		`"Wait," she said (twice)...`:       `" Wait , " she said ( twice ) ...`,
		"Dr. J. Lee left the U.S. So am I.": "Dr. J. Lee left the U.S. So am I .",
		"#tag @ann 1/2 3.5 1,000 don't :-)": "#tag @ann 1/2 3.5 1,000 don't :-)",
		"Ann 's 'dog'":                      "Ann 's ' dog '",
		"¿Que\u0301?\u00a0Sí!":              "¿ Qué ? Sí !",
		"":                                  "",
	} {
		if got := strings.Join(corpus.Tokenize(sentence), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
