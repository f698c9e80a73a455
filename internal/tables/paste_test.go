package tables

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func blankSheet() Sheet {
	return Sheet{
		Scale: Probability, Labels: []string{"", ""}, Words: []string{"", ""}, Start: []string{"", ""},
		Transition: [][]string{{"", ""}, {"", ""}}, Emission: [][]string{{"", ""}, {"", ""}},
	}
}

func paste(t failer, sheet Sheet, grid Grid, text string) Sheet {
	t.Helper()
	pasted, err := Paste{Sheet: sheet, Place: Place{Grid: grid}, Text: text}.Apply()
	check(t, err)
	return pasted.Sheet
}

// cells lists a sheet's numbers by name.
func cells(t failer, sheet Sheet) string {
	t.Helper()
	checked, err := sheet.Check("")
	if check(t, err); len(checked.Problems) > 0 {
		t.Fatalf("%v in %+v", checked.Problems, sheet)
	}
	var all []string
	for name, value := range read(t, checked.File).All {
		all = append(all, fmt.Sprintf("%s>%s %v", map[bool]string{true: string(name.Kind), false: name.Feature}[name.Feature == ""], name.Label, value))
	}
	return strings.Join(all, ", ")
}

func TestTransitionsPasteInAnyForm(t *testing.T) {
	const want = "H>H 0.6, H>C 0.4, C>H 0.25, C>C 0.75, start>H 0.8, start>C 0.2"
	for _, text := range []string{
		"\tH\tC\r\n<s>\t0.8\t0.2\r\nH\t0.6\t0.4\r\nC\t0.25\t0.75\r\n",
		"H C\n< s > 0.8 0.2\nH 0.6 0.4\nC 0.25 0.75",
		"Table of transitions\n  H   C\n<s> 0,8 0,2\nH 3/5 4e-1\nC 2.5 × 10−1 75%\nFigure 8.12 The transition probabilities of the model.",
		"from \\ to H C\nSTART .8 .2\nH .6 .4\nC .25 .75",
		"\t<s>\tH\tC\nH\t0.8\t0.6\t0.25\nC\t0.2\t0.4\t0.75",
		"\tH\tC\tstart\nH\t0.6\t0.25\t0.8\nC\t0.4\t0.75\t0.2",
		"| | H | C |\n|---|---|---|\n| <s> | 0.8 | 0.2 |\n| H | 0.6 | 0.4 |\n| C | 0.25 | 0.75 |",
		" & H & C \\\\ \\hline\n<s> & 0.8 & 0.2 \\\\\nH & 0.6 & 0.4 \\\\\nC & 0.25 & 0.75 \\\\",
		"H\nC\n<s>\n0.8\n0.2\nH\n0.6\n0.4\nC\n0.25\n0.75",
		"H C <s> 0.8 0.2 H 0.6 0.4 C 0.25 0.75",
		",H,C\n<s>,0.8,0.2\nH,0.6,0.4\nC,0.25,0.75",
		";H;C\n<s>;0,8;0,2\nH;0,6;0,4\nC;0,25;0,75",
	} {
		for _, grid := range []Grid{TransitionGrid, StartGrid, EmissionGrid} {
			if got := cells(t, paste(t, blankSheet(), grid, text)); got != want {
				t.Errorf("at %s, %q gives %s", grid, text, got)
			}
		}
	}
}

func TestEmissionsPasteEitherWayRoundThoughTheWordsAreNumbers(t *testing.T) {
	const want = "1>H 0.2, 1>C 0.5, 2>H 0.4, 2>C 0.4, 3>H 0.4, 3>C 0.1"
	named := blankSheet()
	named.Labels = []string{"H", "C"}
	for _, text := range []string{
		"\t1\t2\t3\nH\t0.2\t0.4\t0.4\nC\t0.5\t0.4\t0.1",
		"1 2 3\nH 0.2 0.4 0.4\nC 0.5 0.4 0.1",
		"H C\n1 0.2 0.5\n2 0.4 0.4\n3 0.4 0.1",
		"eaten\tH\tC\n1\t0.2\t0.5\n2\t0.4\t0.4\n3\t0.4\t0.1",
	} {
		for _, sheet := range []Sheet{blankSheet(), named} {
			if got := cells(t, paste(t, sheet, EmissionGrid, text)); got != want {
				t.Errorf("%q gives %s", text, got)
			}
		}
	}
}

func TestOtherShapesOfPaste(t *testing.T) {
	sheet := blankSheet()
	sheet.Labels, sheet.Words = []string{"N", "V"}, []string{"a", "b", "stop"}
	for _, c := range []struct {
		grid       Grid
		text, want string
	}{
		{StartGrid, "0,6 0,4", "start>N 0.6, start>V 0.4"},
		{StartGrid, "0.6, 0.4", "start>N 0.6, start>V 0.4"},
		{EndGrid, "0.6\n0.4", "end>N 0.6, end>V 0.4"},
		{StartGrid, "V 0.6\nN 0.4", "start>N 0.4, start>V 0.6"},
		{StartGrid, "V\tN\n0.6\t0.4", "start>N 0.4, start>V 0.6"},
		{StartGrid, "1 0\n.1 .9\n.2 .8", "N>N 0.1, N>V 0.9, V>N 0.2, V>V 0.8, start>N 1, start>V 0"},
		{TransitionGrid, "1 0\n.5 .5", "N>N 1, N>V 0, V>N 0.5, V>V 0.5"},
		{TransitionGrid, "V .1 .9\nN .2 .8", "N>N 0.2, N>V 0.8, V>N 0.1, V>V 0.9"},
		{TransitionGrid, "N V </s>\n<s> 1 0 0\nN .1 .6 .3\nV .5 - .5", "N>N 0.1, N>V 0.6, V>N 0.5, start>N 1, start>V 0, end>N 0.3, end>V 0.5"},
		{
			TransitionGrid, "\tN\tV\tSTART\nN\t.8\t.1\t1\nV\t.1\t.7\t0\nSTOP\t.1\t.2\t0",
			"N>N 0.8, N>V 0.1, V>N 0.1, V>V 0.7, start>N 1, start>V 0, end>N 0.1, end>V 0.2",
		},
		{EmissionGrid, "1 2 3\n4 5 6", "a>N 1, a>V 4, b>N 2, b>V 5, stop>N 3, stop>V 6"},
		{EmissionGrid, "stop\t\t1\nend\t.5\t", "stop>V 1, end>N 0.5"},
		{EmissionGrid, "start stop\nV 1 0\nN 0 1", "stop>N 1, stop>V 0, start>N 0, start>V 1"},
		{EmissionGrid, "N V\n, .1 0\n. .2 0", ",>N 0.1, ,>V 0, .>N 0.2, .>V 0"},
		{EmissionGrid, "fish 0.1 0.2", "fish>N 0.1, fish>V 0.2"},
		{EmissionGrid, "N V\n1 0\n0 1", "a>N 1, a>V 0, b>N 0, b>V 1"},
	} {
		if got := cells(t, paste(t, sheet, c.grid, c.text)); got != c.want {
			t.Errorf("%q gives %s", c.text, got)
		}
	}
	_, err := Paste{Sheet: sheet, Place: Place{Grid: EmissionGrid}, Text: "a b c\nN 1 2 3\nV 1 2"}.Apply()
	refused(t, err, `"V 1 2" has 3 cells`)
	_, err = Paste{Sheet: sheet, Place: Place{Grid: TransitionGrid}, Text: "\tp(…|N)\tp(…|V)\np(N|…)\t1\t0\np(V|…)\t0\t1"}.Apply()
	refused(t, err, "is a formula")
	checked, _ := paste(t, sheet, TransitionGrid, "N V\nN 0.5 O.5\nV 1 0").Check("")
	if len(checked.Problems) != 1 || !strings.HasPrefix(checked.Problems[0].Message, `N → V is "O.5"`) {
		t.Errorf("a bad cell gives %v", checked.Problems)
	}
}

func TestANetworksScoresPasteAsPositions(t *testing.T) {
	sheet := Sheet{Scale: Score, Labels: []string{"O", "B"}, Positions: true, Emission: [][]string{{"9", "9"}, {}, {}, {}}}
	for _, text := range []string{
		"tensor([[ 1.5000, -2.0000],\n        [ 0.0000,  1.0000],\n        [-1.0000,  3.0000]], grad_fn=<AddmmBackward0>)",
		"[[1.5, -2], [0, 1], [-1, 3]]",
		"[[ 1.5 -2. ]\n [ 0.   1. ]\n [-1.   3. ]]",
		"B O\nto -2 1.5\nto 1 0\ngo 3 -1",
		"token O B gold\nto 1.5 -2 O\nto 0 1 B\ngo -1 3 B",
	} {
		if got := cells(t, paste(t, sheet, EmissionGrid, text)); got != "1>O 1.5, 1>B -2, 2>O 0, 2>B 1, 3>O -1, 3>B 3" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestPositionsKeepTheirGoldColumnAndAreNeverTurned(t *testing.T) {
	sheet := Sheet{Scale: Score, Labels: []string{"A", "B"}, Positions: true}
	if got := paste(t, sheet, EmissionGrid, "token O I gold\nto 1 2 O\ngo 3 4 I"); fmt.Sprint(got.Labels, got.Gold, got.Sentence) != "[O I]O Ito go" {
		t.Errorf("the sheet is %+v", got)
	}
	if got := paste(t, sheet, EmissionGrid, "[[1, 2, 3], [4, 5, 6]]"); fmt.Sprint(got.Emission) != "[[1 2 3] [4 5 6]]" {
		t.Errorf("the scores are %v", got.Emission)
	}
}

func TestAnotherModelReplacesTheOldAndTheOtherScaleIsConverted(t *testing.T) {
	old := preset(t, "ice-cream").Sheet()
	if got := cells(t, paste(t, old, TransitionGrid, "N V\nN 0 1\nV 1 0")); got != "N>N 0, N>V 1, V>N 1, V>V 0" {
		t.Errorf("the new tables are %s", got)
	}
	pasted, err := Paste{Sheet: old, Place: Place{Grid: StartGrid}, Text: "-inf 0", Shown: Score}.Apply()
	if check(t, err); fmt.Sprint(pasted.Sheet.Start, old.Start) != "[0 1] [0.5 0.5]" {
		t.Errorf("the start is %v, and was %v", pasted.Sheet.Start, old.Start)
	}
}

func TestANegativeProbabilityIsNotTakenForAScore(t *testing.T) {
	scores := Sheet{Scale: Score, Labels: []string{"N"}}
	_, err := Paste{Sheet: scores, Place: Place{Grid: StartGrid}, Text: "-1", Shown: Probability}.Apply()
	if err == nil || !strings.Contains(err.Error(), `"-1" is no probability`) {
		t.Errorf("the paste gave %v", err)
	}
}

func TestNoPasteBreaksASheet(t *testing.T) {
	pieces := []string{"\t", "\t", "\n", "\n", " ", " ", "C", "H", "N", "1", "2", "0.5", "<s>", "</s>", ",", "|", "[[", "]", "-", "x", `"`}
	rapid.Check(t, func(t *rapid.T) {
		sheet := rapid.SampledFrom([]Sheet{blankSheet(), preset(t, "ice-cream").Sheet(), {Scale: Score, Positions: true}}).Draw(t, "sheet")
		for range 40 {
			p := Paste{Sheet: sheet, Text: strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 16).Draw(t, "text"), ""), Swap: rapid.Bool().Draw(t, "swap")}
			p.Place = Place{rapid.SampledFrom(append(numberGrids, LabelList, WordList)).Draw(t, "grid"), rapid.IntRange(0, 2).Draw(t, "row"), rapid.IntRange(0, 2).Draw(t, "column")}
			if pasted, err := p.Apply(); err == nil {
				checked, err := pasted.Sheet.Check(Score)
				if check(t, err); checked.File != "" {
					read(t, checked.File)
				}
			}
		}
	})
}
