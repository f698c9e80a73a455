// Package userjson reads JSON that a person wrote, such as options or weights, and
// reports what is wrong with it in words that they can act on.
package userjson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// Decode reads JSON that a user wrote, or had a hand in, into a struct. It
// refuses unknown names, and words its errors for that user.
func Decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return Explain(err)
	}
	if decoder.More() {
		return errors.New("this is not valid JSON: there is more after the first value")
	}
	return nil
}

// NullError is a null in a table of weights or costs, which would be read as 0.
type NullError struct {
	// Offset is where it ends, and Key is the name or item before it.
	Offset int64
	Key    string
}

func (e *NullError) Error() string {
	return fmt.Sprintf("a value is null, after %q: give a number, or leave the entry out", e.Key)
}

// FindNull returns the first null that valid JSON has within more than that
// many objects and lists. One further out stands for a part that is left out.
func FindNull(data []byte, allowedDepth int) *NullError {
	if !bytes.Contains(data, []byte("null")) {
		return nil
	}
	decoder, depth, key := json.NewDecoder(bytes.NewReader(data)), 0, ""
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		case nil:
			if depth > allowedDepth {
				return &NullError{Offset: decoder.InputOffset(), Key: key}
			}
		}
		if text, ok := token.(string); ok {
			key = text
		}
	}
	return nil
}

// Explain rewords an error from encoding/json for a user.
func Explain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := cmp.Or(wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], "the value")
		name = strings.ToLower(name[:1]) + name[1:]
		return fmt.Errorf("%s needs %s, but has %s", name, describeType(wrong.Type), describeValue(wrong.Value))
	}
	if name, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return fmt.Errorf("there is no option or field named %s: check its spelling", name)
	}
	return fmt.Errorf("this is not valid JSON: %w", err)
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text"
	case reflect.Float64:
		return "a number"
	case reflect.Int:
		return "a whole number"
	case reflect.Uint64:
		return "a whole number, 0 or more"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}

func describeValue(value string) string {
	if number, ok := strings.CutPrefix(value, "number "); ok {
		return number
	}
	return map[string]string{"string": "text", "number": "a number", "bool": "true or false", "array": "a list", "object": "an object"}[value]
}

// Repeated returns a warning if an object in valid JSON has a key twice, since
// decoding keeps only the later value.
func Repeated(data []byte) []string {
	// An entry of open is nil for a list.
	var open []map[string]bool
	var first string
	decoder, atKey, count := json.NewDecoder(bytes.NewReader(data)), false, 0
	decoder.UseNumber()
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if key, ok := token.(string); ok && atKey {
			keys := open[len(open)-1]
			if keys[key] {
				if count++; count == 1 {
					first = fmt.Sprintf("line %d: the key %q", 1+bytes.Count(data[:decoder.InputOffset()], []byte("\n")), key)
				}
			}
			keys[key], atKey = true, false
			continue
		}
		switch token {
		case json.Delim('{'):
			open = append(open, map[string]bool{})
		case json.Delim('['):
			open = append(open, nil)
		case json.Delim('}'), json.Delim(']'):
			open = open[:len(open)-1]
		}
		atKey = len(open) > 0 && open[len(open)-1] != nil
	}
	if count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s is repeated, and its later value replaces the earlier one (%d in all); write each key once", first, count)}
}
