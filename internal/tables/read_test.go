package tables

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNumbersAsTheyAreTypedAndPrinted(t *testing.T) {
	for want, texts := range map[float64][]string{
		0.25:         {"0.25", " .25 ", "0,25", "1/4", "1 / 4", "¼", "25%", "25 %", "2.5e-1", "2,5E−01", "２.５e-1", "+0.25"},
		3.2e-5:       {"3.2e-5", "3.2 × 10^-5", "3.2×10⁻⁵", "3.2 x 10−5", "3,2·10^{-5}", "3.2*10^(-5)"},
		1e-3:         {"10^-3", "10⁻³"},
		1000:         {"10³", "1e3"},
		-2.5:         {"−2.5", "–2,5", "-5/2"},
		math.Inf(-1): {"-inf", "−∞", "-Infinity"},
	} {
		for _, text := range texts {
			if got, err := ParseNumber(text); got != want || err != nil {
				t.Errorf("%q reads as %v (%v), want %v", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"", "abc", "0.1.2", "1,234.5", "0.1 0.2", "1/0", "inf", "NaN", "0x10", "1_0", "2½", "2³", "1e-400", "1e400", "2x103", "O.5"} {
		if got, err := ParseNumber(text); err == nil {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for text, why := range map[string]string{
		`[1]`:                                    "JSON object",
		`{}`:                                     "no labels",
		"{\n\"start\": {\"N\": 1,}}":             "line 2: this is not valid JSON",
		`{"start": {"N": 1}`:                     "ends before",
		`{"start": {"N": 1}} {}`:                 "more after",
		`{"emissions": {}}`:                      `no field named "emissions"`,
		`{"scale": "log"}`:                       "score or probability",
		`{"start": {"N": null}}`:                 `start needs a number for "N"`,
		`{"start": [0.5, 0.5]}`:                  "start needs names",
		`{"labels": ["N", "N"]}`:                 "twice",
		`{"labels": ["N"], "end": {"V": 1}}`:     `end has "V", which is not a label`,
		`{"emission": {"fish": {"N": "a lot"}}}`: `fish as N is "a lot", which is not a number`,
		`{"scale": "probability", "transition": {"N": {"V": -1}}}`:                                  `N → V is "-1", which is below 0`,
		`{"scale": "probability", "start": {"N": "1,234"}}`:                                         "could be 1234 or 1.234",
		`{"emission": {"a": {` + strings.Repeat(`"N":1,`, 1_300_000):                                "limit of 1,000,000 cells",
		`{"start": {"N": 1e200}}`:                                                                   "limit",
		`{"transition": {"<s>": {"N": 1}}}`:                                                         `belong in the table "start"`,
		`{"transition": {"N": {"N": 1}}, "emission": {"N": {"fish": 1}}}`:                           "write the word first",
		`{"emission": {"a": {"N": 1}, "w=a": {"N": 2}}}`:                                            "the same word",
		`{"emission": {"a": {"N": 1}}, "positions": [{"N": 1}]}`:                                    "one or the other",
		`{"labels": [` + strings.Repeat(`"a",`, 600) + "!":                                          "limit of 512",
		`{"positions": [` + strings.Repeat(`{},`, 20_001) + "!":                                     "limit of 20,000",
		`{"start": {"N": 1}, "title": "` + strings.Repeat("a", 33<<20):                              "limit of 32 MB",
		`{"start": {` + many(500, `"L%d": 1`) + `}, "emission": {` + many(2001, `"w%d": {}`) + "}}": "limit of 1,000,000 cells",
	} {
		_, err := Read([]byte(text), "")
		refused(t, err, why)
	}
}

func TestProbabilitiesWithoutTheirScaleAreWarnedOf(t *testing.T) {
	for text, want := range map[string]int{`{"start": {"N": 0.5}}`: 1, `{"start": {"N": 0.5}, "scale": "score"}`: 0, `{"start": {"N": 0.5, "V": -0.5}}`: 0} {
		if got := read(t, text).Warnings; len(got) != want {
			t.Errorf("%s gives the warnings %v", text, got)
		}
	}
}

func many(count int, form string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(form, i)
	}
	return strings.Join(items, ",")
}

func TestTablesAreToldFromData(t *testing.T) {
	for text, want := range map[string]bool{
		`{"labels": ["N"], "sentence": "a", "emission" : {"a": {"N": 1}}}`: true,
		"\ufeff{\r\n\"positions\": [\r\n  {\"N\": 1},]":                    true,
		`{"tokens": ["a"], "labels": ["N"]}`:                               false,
		`{"start": 0, "end": 1, "positions": [0], "words": ["a"]}`:         false,
		`{"start": {"line": 1}, "tokens": ["a"], "labels": ["N"]}`:         false,
		"{\tPUNCT\n": false,
	} {
		if Is([]byte(text)) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

func TestASheetWritesTheTablesThatItCameFrom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tables := drawModel(t).tables(t)
		checked, err := tables.Sheet().Check("")
		if check(t, err); checked.File != string(tables.JSON()) {
			t.Fatalf("the sheet writes %s%v, want %s", checked.File, checked.Problems, tables.JSON())
		}
	})
	sheet := preset(t, "loaded-die").Sheet()
	checked, err := sheet.Check(Score)
	if check(t, err); sheet.Emission[0][0] != "1/6" || !reflect.DeepEqual(read(t, checked.File).Sheet(), sheet) || checked.Shown.Emission[0][0] != "-1.792" {
		t.Errorf("the fraction is %q, and is shown as %q", sheet.Emission[0][0], checked.Shown.Emission[0][0])
	}
	near(t, "a die's sum", checked.Sums.Emission[0], 1)
}

func TestASheetNamesItsBadCellsAndPassesOverSpareLines(t *testing.T) {
	sheet := Sheet{
		Notes: Notes{Sentence: "b c"}, Scale: Probability, Labels: []string{"N", "", "V"}, Words: []string{"", "b"},
		Start: []string{"", "", ""}, Transition: [][]string{{"0,5", "", "half"}}, Emission: [][]string{{}, {"", "", "1"}},
	}
	checked, err := sheet.Check(Score)
	want := []Problem{{Place{TransitionGrid, 0, 2}, `N → V is "half", which ` + errNumber.Error()}}
	if check(t, err); !reflect.DeepEqual(checked.Problems, want) || checked.File != "" || checked.Shown.Transition[0][2] != "half" {
		t.Fatalf("the check gives %+v", checked)
	}
	sheet.Transition[0][2] = "1/2"
	checked, _ = sheet.Check("")
	tables := read(t, checked.File)
	if fmt.Sprint(tables.Labels, tables.Transition[0], tables.Emission, tables.Has(StartGrid), checked.Missing) != "[N V] [0.5 0.5] [[NaN 1]] false [c]" {
		t.Errorf("the file is %s", checked.File)
	}
}
