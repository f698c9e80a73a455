package assignment

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"structlab/internal/teach/teachtest"
)

func TestRostersAsSpreadsheetsSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("group\tID\r\nA\t007\r\n\té@example.org\r\n")
	teachtest.Must(t, err)
	for name, roster := range map[string]string{
		"plain":             "id\n007\né@example.org",
		"UTF-16 and tabs":   utf16,
		"a mark":            "\ufeffID;group\r\n007;A, B\r\né@example.org;C\r\n",
		"spaces":            "group, Id \nA, 007\u00a0\nB, \"é@example.org\"\n",
		"quoted cells":      "name,id\n\"one, \"\"two\"\"\nthree\",007\nx,é@example.org\n",
		"stray quotes":      "name,id\none \"two\" three,007\nx,é@example.org\n",
		"blank rows":        "\n,\nid,x\n\n007,\n,\né@example.org,,\n,\n",
		"a title":           "sep=;\nGroup A, spring;\n\nx;id\n1;007\n2;é@example.org\n",
		"joined lists":      "id\n007\nid\né@example.org\n",
		"kept zeros":        "id\n=\"007\"\né@example.org\n",
		"a combining mark":  "id\n007\ne\u0301@example.org\n",
		"Windows' encoding": "id\n007\n\xe9@example.org\n",
	} {
		r, warnings, err := ReadRoster([]byte(roster), "", IDHeading)
		if err != nil || !slices.Equal(r.IDs, []string{"007", "é@example.org"}) || (warnings != nil) != (name == "Windows' encoding") {
			t.Errorf("%s: got %q, %v, %v", name, r.IDs, warnings, err)
		}
	}
}

func TestAPlatformsRoster(t *testing.T) {
	const roster = "Student,ID,Login,\n    Points Possible,,,\n\"a, b\",=\"050\",s1,\nc,51,,\nd,52,s2,\n"
	r, warnings, err := ReadRoster([]byte(roster), "", "login")
	teachtest.Must(t, err)
	if got, want := fmt.Sprintf("%q", r), `{["s1" "s2"] ["Student" "ID" "Login"] [["a, b" "050" "s1"] ["d" "52" "s2"]]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	want := []string{`line 2 has no id, so it gets no sheet: "Points Possible,,,"`, `line 4 has no id, so it gets no sheet: "c,51,,"`}
	if !slices.Equal(warnings, want) {
		t.Errorf("got %q", warnings)
	}
}

func TestRostersThatAreRefused(t *testing.T) {
	for roster, want := range map[string]string{
		"":                              "this file is empty",
		"Spring\nstudent;group\n1;A\n":  `The headings on line 2 are "student", "group": name the one with the students' ids, as in --id-column`,
		"id\n\n":                        "no students",
		"id,ID\n1,2\n":                  "two columns",
		"id\na\nb\na\n":                 `line 4: the id "a" is on line 2 too`,
		"group,id\nA,\nB,\n":            "no students",
		"name,id\none, two,1\n":         "line 2: this row has more cells",
		"id,name\n1,\"one\n2,two\n":     "line 2: a quotation mark is not closed",
		"id\n\"a\nb\"\n":                "line break",
		"id;x\n1,23457E+11;\n":          "a spreadsheet has shortened",
		"PK\x03\x04 xl/workbook.xml id": "save the sheet as CSV",
	} {
		if _, _, err := ReadRoster([]byte(roster), "", IDHeading); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", roster, err, want)
		}
	}
}

func TestFileNamesAreSafeAndDiffer(t *testing.T) {
	kept := []string{"007", "a.b@example.org", "学生 1", "Ab", "a_b", "console"}
	changed := []string{"aB", "AB", "../x", "a/b", `a\b`, "CON", "nul.txt", "..", ".hidden", "c:x", "a\u202eb", strings.Repeat("é", 200)}
	names, taken := fileNames(slices.Concat(kept, changed)), map[string]bool{}
	if !slices.Equal(names[:len(kept)], kept) {
		t.Errorf("got %q", names)
	}
	for i, name := range names {
		if taken[strings.ToLower(name)] || strings.ContainsAny(name, "/\\:\u202e") || name[0] == '.' || len(name) > 140 ||
			device.MatchString(name) || plainName(name) != name || (i >= len(kept)) != strings.Contains(name, "~") {
			t.Errorf("%q is not a safe name of its own", name)
		}
		taken[strings.ToLower(name)] = true
	}
}
