package rpc

import (
	"reflect"
	"strings"

	"structlab/internal/lab"
)

// fillEmpty replaces the nil lists and maps in an answer by empty ones. JSON would
// write them as null, and the page's generated types promise a list or a map.
// A field that is left out when it is empty stays nil.
func fillEmpty(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fillEmpty(v.Elem())
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[lab.Options]() {
			return // they go into links and saved files, so they stay exactly as the user gave them
		}
		for i := range v.NumField() {
			field, value := v.Type().Field(i), v.Field(i)
			tag := field.Tag.Get("json")
			if (field.IsExported() || field.Anonymous) && tag != "-" && (!strings.Contains(tag, ",omit") || !value.IsZero()) {
				fillEmpty(value)
			}
		}
	case reflect.Slice, reflect.Array:
		element := v.Type().Elem().Kind()
		if v.Kind() == reflect.Slice && v.IsNil() && element != reflect.Uint8 {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for i := 0; i < v.Len() && mayHoldNil(element); i++ {
			fillEmpty(v.Index(i))
		}
	case reflect.Map:
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		for entry := v.MapRange(); mayHoldNil(v.Type().Elem().Kind()) && entry.Next(); {
			value := reflect.New(v.Type().Elem()).Elem()
			value.SetIterValue(entry)
			fillEmpty(value)
			if entry.Value().IsZero() || value.Kind() == reflect.Struct {
				v.SetMapIndex(entry.Key(), value)
			}
		}
	}
}

func mayHoldNil(kind reflect.Kind) bool { return kind >= reflect.Array && kind != reflect.String }
