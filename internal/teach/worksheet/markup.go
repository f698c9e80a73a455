package worksheet

// This file has the few HTML helpers that a sheet needs.

import (
	"fmt"
	"html"
	"strings"

	"structlab/internal/teach/homework"
)

// markup is HTML. The template packages would add more than a megabyte to the
// wasm, so a type keeps it apart from text, which is escaped on the way in.
type markup string

// escape isolates text, so that a right-to-left word does not reorder its neighbours.
func escape(text string) markup { return markup("<bdi>" + html.EscapeString(text) + "</bdi>") }

// htmlf is Sprintf in which a string is escaped, a list of strings is escaped
// and spaced, and a float64 has at most three decimal places. Each takes %v.
func htmlf(format markup, args ...any) markup {
	for i, arg := range args {
		switch value := arg.(type) {
		case string:
			args[i] = escape(value)
		case []string:
			args[i] = join(homework.Each(value, escape), " ")
		case float64:
			args[i] = homework.Decimal(value, 3)
		}
	}
	return markup(fmt.Sprintf(string(format), args...))
}

func join(parts []markup, between markup) markup {
	return markup(strings.Join(homework.Each(parts, func(m markup) string { return string(m) }), string(between)))
}

func figure(x float64) markup { return markup(homework.Decimal(x, 3)) }

// rounded reports whether figure leaves some of x out.
func rounded(x float64) bool { return homework.Decimal(x, 3) != homework.Decimal(x, 9) }

// grid is a table whose first row and first column are headings.
func grid(caption markup, rows ...[]markup) markup {
	out := "<table>"
	if caption != "" {
		out += "<caption>" + string(caption) + "</caption>"
	}
	for r, row := range rows {
		out += "<tr>"
		for c, content := range row {
			switch {
			case r == 0:
				out += `<th scope="col">` + string(content) + "</th>"
			case c == 0:
				out += `<th scope="row">` + string(content) + "</th>"
			default:
				out += "<td>" + string(content) + "</td>"
			}
		}
		out += "</tr>\n"
	}
	return markup(out + "</table>\n")
}

func headed(heading markup, cells []markup) []markup { return append([]markup{heading}, cells...) }

func sideBySide(tables ...markup) markup { return `<div class="row">` + join(tables, "") + "</div>\n" }
