package main

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTypesFollowEncodingJSON(t *testing.T) {
	text, _, err := generate("./testdata/engine")
	if err != nil {
		t.Fatal(err)
	}
	flat := strings.Join(strings.Fields(text), " ")
	for _, want := range []string{
		`EngineMethods { version: { params: None; answer: number; }; }`,
		`RunMethods { ask: { params: { tokenFrom: number; }; answer: engine.Answer; }; ` +
			`paint: { params: { colour: engine.Colour; }; answer: engine.RunInfo; }; }`,
		`interface Answer { shared: string; /** Name hides the embedded field. */ name: string; ` +
			`nullable: number | null; optional?: number; always: engine.RunInfo; points: [number, number][]; ` +
			`byColour: Partial<Record<engine.Colour, boolean>>; children: (engine.Answer | null)[]; raw: engine.RunInfo; }`,
		`/** Colour is an enumeration. */ export type Colour = "blue" | "red";`,
	} {
		if !strings.Contains(flat, want) {
			t.Errorf("the output lacks %s:\n%s", want, text)
		}
	}
}

func TestAMethodThatIsOnlyMentionedIsUncalled(t *testing.T) {
	web := fstest.MapFS{
		"a/view.ts":    {Data: []byte(`run.call("ask"); new Feed(this, "paint"); const tab = "step";`)},
		"test/test.ts": {Data: []byte(`run.call("step")`)},
	}
	got, err := uncalled([]method{{name: "ask"}, {name: "paint"}, {name: "step"}}, web)
	if err != nil || !slices.Equal(got, []string{"step"}) {
		t.Errorf("uncalled = %v, %v; want step", got, err)
	}
}
