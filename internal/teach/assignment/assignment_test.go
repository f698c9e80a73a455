package assignment

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/teachtest"
)

func TestALargeClassGetsDifferentSheets(t *testing.T) {
	// One step without transitions has so few weights that some students draw the same sheet at first.
	const options = `"task": "tiny", "rule": "crf", "transitions": "none"`
	var ids []string
	for i := range 150 {
		ids = append(ids, fmt.Sprint(i))
	}
	a, err := assign(t, options, 1, "secret", ids...)
	teachtest.Must(t, err)
	seen := map[string]bool{}
	for _, s := range a.Students {
		seen[fmt.Sprint(s.Exercise.Examples, s.Exercise.Weights)] = true
	}
	if len(seen) != len(ids) {
		t.Errorf("%d students have %d different sheets", len(ids), len(seen))
	}
	late, err := assign(t, options, 1, "secret", append(ids, "late")...)
	teachtest.Must(t, err)
	teachtest.Must(t, late.CheckKeeps(a))
	slices.Reverse(ids)
	reversed, err := assign(t, options, 1, "secret", ids...)
	teachtest.Must(t, err)
	if err := reversed.CheckKeeps(a); err == nil || !strings.Contains(err.Error(), "keep the roster's order") {
		t.Errorf("sheets changed hands, and the error is %v", err)
	}
}

func TestNoShortCutGivesTheKey(t *testing.T) {
	for rule := range teachtest.RuleSettings {
		for _, s := range easyClass(t, rule) {
			d, differs := newDesk(s), false
			for _, key := range d.key() {
				if !key.moves() || !d.work(start{key.step, s.Exercise.Weights}, premises{}, slips.Flaw{}).moves() {
					t.Errorf("%s, %s: step %d does not move, from the key's weights or from the first", rule, s.ID, key.step)
				}
				differs = differs || !slices.Equal(key.labellings[0], key.labellings[1])
			}
			if !differs {
				t.Errorf("%s, %s: the task loss changes no labelling", rule, s.ID)
			}
		}
	}
}

func TestTheGraderReadsAllThatASheetPasses(t *testing.T) {
	plain, texts := regexp.MustCompile(plainNumber), []string{""}
	for i := 0; utf8.RuneCountInString(texts[i]) < 5; i++ {
		for _, r := range "01-−+., /%e" {
			texts = append(texts, texts[i]+string(r))
		}
	}
	for _, text := range append(texts, "1,000/3", "1,000e5", "–1 / 30", strings.Repeat("9", 36)+"E+99") {
		if _, err := homework.ReadTyped(text); err != nil && plain.MatchString(text) {
			t.Errorf("a sheet passes %v", err)
		}
	}
	for text, want := range map[string]bool{"−0,5": true, "1/2": true, ".25": true, "2e-3": true, "2+11-6=7": false, "1 1": false} {
		if plain.MatchString(text) != want {
			t.Errorf("%q should pass: %v", text, want)
		}
	}
}

func TestAssignmentsThatCannotBeSet(t *testing.T) {
	for options, want := range map[string]string{
		`"task": "tiny", "init": {}`:                  "leave out init",
		`"task": "tiny", "rule": "probit"`:            "probit is random",
		`"task": "tiny", "rule": "crf", "eta": 0.001`: "move too little",
		`"task": "tiny", "rule": "crf", "eta": 1e9`:   "too large to work with",
	} {
		if _, err := assign(t, options, 3, "secret", "a"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", options, err, want)
		}
	}
}

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile("testdata/format-1/" + name)
	teachtest.Must(t, err)
	return content
}

// Every release must mark these files alike, and deal these sheets again so that a late student can be added.
func TestFormat1(t *testing.T) {
	a, err := Read(fixture(t, "assignment.json"))
	teachtest.Must(t, err)
	inbox := a.NewInbox()
	for _, name := range []string{"key.json", "typed.json"} {
		teachtest.Must(t, inbox.Add(name, fixture(t, name)))
	}
	if got, want := fmt.Sprint(a.Gradebook(inbox.Mark())[1:]), "[[s001 100 marked  key.json  A] [s002 92.7 marked no-ends typed.json  B]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	again, err := assign(t, `"task": "tiny", "rule": "pa"`, 2, "format 1", "s001,A", "s002,B")
	teachtest.Must(t, err)
	if !bytes.Equal(again.JSON(), fixture(t, "assignment.json")) || !bytes.Equal(again.Students[0].PerfectAnswers(), fixture(t, "key.json")) {
		t.Error("the same roster, options and secret now give other files")
	}
}

func TestADamagedAssignmentIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"assignment 1", "assignment 2", "newer StructLab"},
		{`"c": 0.5`, `"c": 1`, `the entry for "s001" is not as it was written`},
		{`"steps": 2`, `"steps": 2000000000`, "not as it was written"},
		{`"rule": "pa"`, `"rule": "other"`, "not as it was written"},
		{`"weights": [`, `"weights": [[1],`, "not as it was written"},
		{`"tokens": [`, `"tokens": ["a",`, "not as it was written"},
		{`"examples"`, `"other"`, "not as it was written"},
		{`"cells": [`, `"cells": ["a",`, "not as it was written"},
		{`"file": "s001"`, `"file": "../s001"`, "not as it was written"},
		{`"students": [`, `"students": [null,`, "damaged"},
		{`"students": [`, `"students": `, "not valid JSON"},
	} {
		_, err := Read(bytes.Replace(fixture(t, "assignment.json"), []byte(c[0]), []byte(c[1]), 1))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}
