package corpus

// This file walks JSON text without decoding it into maps, so that an error can
// name its line.

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"
	"unicode"

	"structlab/internal/limits"
	"structlab/internal/textfile"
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
func (v jsonValue) scalar() string { return textfile.Normal(v.verbatim()) }

// verbatim is scalar with every character left where it was.
func (v jsonValue) verbatim() string {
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
	return s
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
		rest := strings.TrimLeftFunc(text[i:], func(r rune) bool { return r == ',' || r == '\ufeff' || unicode.IsSpace(r) })
		if !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "#") {
			return len(text) - len(rest)
		}
		_, rest, _ = strings.Cut(rest, "\n")
		i = len(text) - len(rest)
	}
}

// values splits the text into its outermost values, and checks them. In JSON
// Lines, a line that is not valid is only a broken line.
func (j *jsonReader) values() ([]jsonValue, error) {
	var values []jsonValue
	var buffer []byte
	for i := 0; ; {
		if i = skipJSONFiller(j.text, i); i == len(j.text) {
			return values, nil
		}
		within := j.text
		if j.broken.first != nil {
			// Otherwise each record that is left open would be followed to the end of the file.
			line, _, _ := strings.Cut(j.text[i:], "\n")
			within = j.text[:i+len(line)]
		}
		end := valueEnd(within, i)
		v := jsonValue{text: j.text[i:end], offset: i}
		if buffer = append(buffer[:0], v.text...); json.Valid(buffer) {
			values, i = append(values, v), end
			if err := limits.Tokens(len(values)); err != nil {
				return nil, at(0, err)
			}
			continue
		}
		line, rest, _ := strings.Cut(j.text[i:], "\n")
		if (len(values) == 0 || strings.Contains(values[0].text, "\n")) && (line[0] != '{' || !strings.HasPrefix(rest, "{")) {
			return nil, j.syntaxError(v)
		}
		// A record that is left open is at fault, not the line after it.
		if err := j.leaveOut(j.syntaxError(jsonValue{text: line, offset: i})); err != nil {
			return nil, err
		}
		i += len(line)
	}
}

func (j *jsonReader) syntaxError(v jsonValue) error {
	err := json.Unmarshal([]byte(v.text), new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		v.offset += max(0, min(int(syntax.Offset), len(strings.TrimSpace(v.text)))-1)
	}
	return errorAt(j.lineOf(v), "this is not valid JSON (%v); check its commas, brackets and double quotation marks, "+
		"and that the file is complete", err)
}
