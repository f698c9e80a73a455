package corpus

// This file walks JSON text without decoding it into maps, so that an error can
// name its line.

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"structlab/internal/limits"
)

// A jsonValue is a piece of a file that encoding/json has found valid. Walking
// the text itself keeps the order of keys and the line of every value, and
// copies nothing.
type jsonValue struct {
	text   string
	offset int    // in the file
	key    string // if it is a member of an object
}

func (v jsonValue) isArray() bool  { return v.text[0] == '[' }
func (v jsonValue) isObject() bool { return v.text[0] == '{' }
func (v jsonValue) isString() bool { return v.text[0] == '"' }
func (v jsonValue) isScalar() bool { return !v.isArray() && !v.isObject() }

// scalar returns a string's content, a number as it is written, and "" for null.
func (v jsonValue) scalar() string {
	switch {
	case v.text == "null":
		return ""
	case !v.isString():
		return v.text
	case !strings.Contains(v.text, `\`):
		return v.text[1 : len(v.text)-1]
	}
	var s string
	if json.Unmarshal([]byte(v.text), &s) != nil {
		return ""
	}
	return norm.NFC.String(strings.ReplaceAll(s, "\ufeff", ""))
}

// children yields the elements of an array, or the members of an object.
func (v jsonValue) children() iter.Seq[jsonValue] {
	return func(yield func(jsonValue) bool) {
		if v.isScalar() {
			return
		}
		for i := skipBetween(v.text, 1); i < len(v.text)-1; {
			key := ""
			if v.isObject() {
				end := valueEnd(v.text, i)
				key, i = jsonValue{text: v.text[i:end]}.scalar(), skipBetween(v.text, end)
			}
			end := valueEnd(v.text, i)
			if !yield(jsonValue{text: v.text[i:end], offset: v.offset + i, key: key}) {
				return
			}
			i = skipBetween(v.text, end)
		}
	}
}

// firstChildren returns up to n children.
func (v jsonValue) firstChildren(n int) []jsonValue {
	var children []jsonValue
	for child := range v.children() {
		if children = append(children, child); len(children) == n {
			break
		}
	}
	return children
}

// holds reports whether v is an array whose first element passes.
func (v jsonValue) holds(pass func(jsonValue) bool) bool {
	if !v.isArray() {
		return false
	}
	first := v.firstChildren(1)
	return len(first) == 1 && pass(first[0])
}

func skipBetween(text string, i int) int {
	for i < len(text) && (text[i] <= ' ' || text[i] == ',' || text[i] == ':') {
		i++
	}
	return i
}

// valueEnd returns where the value that starts at i ends, or the end of text.
func valueEnd(text string, i int) int {
	if c := text[i]; c != '"' && c != '[' && c != '{' {
		if n := strings.IndexAny(text[i+1:], ",]} \t\n"); n >= 0 {
			return i + 1 + n
		}
		return len(text)
	}
	depth, inString := 0, false
	for ; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		}
		if depth == 0 && !inString {
			return i + 1
		}
	}
	return len(text)
}

// skipJSONFiller passes the white space, commas and comment lines that may
// stand between records.
func skipJSONFiller(text string, i int) int {
	for {
		rest := strings.TrimLeftFunc(text[i:], func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		if !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "#") {
			return len(text) - len(rest)
		}
		_, rest, _ = strings.Cut(rest, "\n")
		i = len(text) - len(rest)
	}
}

// jsonValues splits text into its outermost values, and checks them.
func jsonValues(text string) ([]jsonValue, error) {
	var values []jsonValue
	var buffer []byte
	for i := 0; ; {
		if i = skipJSONFiller(text, i); i == len(text) {
			return values, nil
		}
		end := valueEnd(text, i)
		if buffer = append(buffer[:0], text[i:end]...); !json.Valid(buffer) {
			return nil, syntaxError(text, i, buffer, values)
		}
		values, i = append(values, jsonValue{text: text[i:end], offset: i}), end
		if err := limits.Tokens(len(values)); err != nil {
			return nil, at(0, err)
		}
	}
}

func syntaxError(text string, offset int, value []byte, before []jsonValue) error {
	// In JSON Lines a record that is left open is at fault, not the line after it.
	line, rest, _ := strings.Cut(text[offset:], "\n")
	if (len(before) > 0 && !strings.Contains(before[0].text, "\n")) || (line[0] == '{' && strings.HasPrefix(rest, "{")) {
		value = []byte(line)
	}
	err := json.Unmarshal(value, new(json.RawMessage))
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		offset += max(0, min(int(syntax.Offset), len(bytes.TrimSpace(value)))-1)
	}
	return errorAt(lineOf(text, offset), "this is not valid JSON (%v); check its commas, brackets and double quotation marks, "+
		"and that the file is complete", err)
}
