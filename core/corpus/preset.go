package corpus

// This file turns the option features, such as "word,shape", into a list of
// features.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var switchNames = []string{"bias", "word", "lower", "affixes", "shape", "neighbours", "columns"}

// A preset is the set of switches that are on.
type preset map[string]bool

func parsePreset(list string) (preset, error) {
	asked := strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' })
	if len(asked) == 0 {
		asked = switchNames
	}
	on := preset{}
	for _, name := range asked {
		switch {
		case name == "default":
			for _, each := range switchNames {
				on[each] = true
			}
		case name == "neighbors":
			on["neighbours"] = true
		case slices.Contains(switchNames, name):
			on[name] = true
		default:
			return nil, fmt.Errorf("there is no feature %q; use default, or a comma list of %s",
				name, strings.Join(switchNames, ", "))
		}
	}
	return on, nil
}

// features lists what the switches give data with that many extra columns.
func (on preset) features(extra int) []feature {
	list := make([]feature, 0, 11+5*extra)
	add := func(name string, f ...feature) {
		if on[name] {
			list = append(list, f...)
		}
	}
	add("bias", feature{prefix: "bias"})
	add("word", ofWord("w=", 0, asTyped))
	add("lower", ofWord("lower=", 0, lowered))
	add("affixes", ofWord("prefix2=", 0, prefix2), ofWord("prefix3=", 0, prefix3),
		ofWord("suffix1=", 0, suffix1), ofWord("suffix2=", 0, suffix2), ofWord("suffix3=", 0, suffix3))
	add("shape", ofWord("shape=", 0, shaped))
	add("neighbours", ofWord("w[-1]=", -1, lowered), ofWord("w[+1]=", 1, lowered))
	for c := 1; c <= extra; c++ {
		add("columns", ofColumn(c, "=", 0))
		if on["neighbours"] {
			add("columns", ofColumn(c, "[-1]=", -1), ofColumn(c, "[+1]=", 1),
				ofColumn(c, "[-1,0]=", -1, 0), ofColumn(c, "[0,+1]=", 0, 1))
		}
	}
	return list
}

func ofWord(prefix string, offset int, f form) feature {
	return feature{prefix: prefix, cells: []cell{{form: f, offset: offset}}}
}

func ofColumn(column int, suffix string, offsets ...int) feature {
	f := feature{prefix: "col" + strconv.Itoa(column) + suffix}
	for _, offset := range offsets {
		f.cells = append(f.cells, cell{column: column, offset: offset, after: "|"})
	}
	f.cells[len(f.cells)-1].after = ""
	return f
}
