// Package choice checks an option whose value must come from a list, so that
// every such mistake is reported in the same words.
package choice

import (
	"fmt"
	"slices"
	"strings"
)

// Index returns the place of a value among the choices, or an error that lists them.
func Index[T ~string](option string, value T, choices []T) (int, error) {
	if i := slices.Index(choices, value); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%s cannot be %q: choose %s", option, value, List(choices, "or"))
}

// List writes "a, b or c", with the given word before the last item.
func List[T ~string](items []T, conjunction string) string {
	var text strings.Builder
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			text.WriteString(" " + conjunction + " ")
		case i > 0:
			text.WriteString(", ")
		}
		text.WriteString(string(item))
	}
	return text.String()
}
