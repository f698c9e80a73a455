package lab

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// DecodeJSON reads JSON that a user wrote, or had a hand in, into a struct. It
// refuses unknown names, and words its errors for that user.
func DecodeJSON(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return ExplainJSON(err)
	}
	if decoder.More() {
		return errors.New("this is not valid JSON: there is more after the first value")
	}
	return nil
}

// ExplainJSON rewords an error from encoding/json for a user.
func ExplainJSON(err error) error {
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
