package lesson

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

const secondFixture = "testdata/version-2.json"

// The expected scores were worked out from the fixture's weights: the first step takes 1 from N → N.
func TestVersion2StillPlays(t *testing.T) {
	l := readFile(t, secondFixture)
	questions := must(l.Outline())(t).Questions
	scenes := slices.Concat([]Scene{questions[0].Scene}, must(l.Check(1, ""))(t).Scenes, []Scene{questions[1].Scene, questions[2].Scene})
	for i, want := range []struct {
		beat         int
		parts, marks string
	}{
		{3, "weights figure", `"feature":"N","label":"V"},{"kind":"emission","feature":"w=can","label":"N"}]`},
		{2, "sentence answers figure", `"parts":[{"at":1,"label":0,"from":0,"before":0,"after":-1},{"at":0,"label":1,`},
		{4, "sentence answers figure", `"parts":[],"dots":null`},
		{4, "figure", `"parts":[{"at":0,"label":0,"before":0,"after":0}]`},
		{3, "weights figure", `"cells":[{"grid":"start","row":0,`},
		{1, "answers figure", `"parts":[{"at":4,"label":3,"before":0,"after":0},{"at":1,"label":0,`},
	} {
		got := scenes[i]
		marks := string(must(json.Marshal(got.Marks))(t))
		if got.Beat != want.beat || strings.Join(got.Parts, " ") != want.parts || !strings.Contains(marks, want.marks) {
			t.Errorf("screen %d has beat %d, the parts %v and the marks %s", i, got.Beat, got.Parts, marks)
		}
	}
	if first := scenes[0].Marks; len(first.Parts) != 5 || first.Parts[4].Before != 3 || len(first.Dots) != 1 {
		t.Errorf("a path has three nodes, two links and a dot, but this has %+v", first)
	}
}

func TestAScreenThatCannotBeShownNamesTheCause(t *testing.T) {
	good := string(must(os.ReadFile(secondFixture))(t))
	for _, c := range []struct{ old, new, want string }{
		{`"beat": 4`, `"beat": 5`, `in screen 2 of "then", beat must be from 1 to 4`},
		{`"sentence", "answers"`, `"plot"`, `a part cannot be "plot"`},
		{`"parts": ["figure"], `, ``, "the tab decode leaves no room for the sentence"},
		{`"parts": ["weights"],`, `"parts": ["answers"],`, "also covers the plot"},
		{`"parts": ["weights"],`, `"parts": ["figure"],`, "a marked weight needs"},
		{`"beat": 4`, `"losses": ["hinge", "zero"]`, `a loss cannot be "zero": choose from task, hinge, log`},
		{`"can as N"`, `"cod as N"`, `in "show", in "mark", the run has no weight 'cod as N'`},
		{`"2 V"`, `"4 V"`, "a number from 1 to 3"},
		{`"2 V"`, `"can"`, "as in '2 V'"},
		{`"2 V"`, `"2 X"`, `a label cannot be "X"`},
		{`"1 N N"`, `"3 N N"`, "a number from 1 to 2"},
		{`"V V V"`, `"V V"`, "has 2 labels"},
		{`"start -> H"`, `"start -> WARM"`, "the tables have no cell"},
		{`"nodes": ["1 H"]`, `"links": ["1 H H"]`, "draws no links"},
		{`"nodes": ["5 3", "2 0"]`, `"links": ["1 2 3"]`, "it has no links"},
		{`"5 3"`, `"5 9"`, "a number from 1 to 5"},
		{`"nodes": ["1 N"]`, `"cells": []`, `no option or field named "cells"`},
	} {
		_, err := must(Read([]byte(strings.Replace(good, c.old, c.new, 1)), nil, nil))(t).Outline()
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s the error is %v, which should say %s", c.new, err, c.want)
		}
	}
}
