package cli_test

import (
	"math"
	"strings"
	"testing"
	"unicode/utf16"
)

const weather = `{"scale": "probability", "labels": ["H", "C"], "start": {"H": 0.8, "C": 0.2},
	"transition": {"H": {"H": 0.6, "C": 0.4}, "C": {"H": 0.5, "C": 0.5}},
	"emission": {"1": {"H": 0.2, "C": 0.5}, "2": {"H": 0.4, "C": 0.4}, "3": {"H": 0.4, "C": 0.1}}}`

type decoded struct {
	Labels      []string
	Score, LogZ float64
	Marginals   []map[string]float64
}

func TestDecodePrintsALineForEachSentenceInAnyEncoding(t *testing.T) {
	inFolder(t)
	write(t, "weather.json", weather)
	clean := pipe(t, "3 1 3\n2\n", "decode weather.json - --json")
	first, _, _ := strings.Cut(clean, "\n")
	d := decode[decoded](t, first)
	equal(t, strings.Join(d.Labels, ""), "HCH")
	equal(t, math.Abs(math.Exp(d.Score)-0.8*0.4*0.4*0.5*0.5*0.4) < 1e-15 && math.Abs(math.Exp(d.LogZ)-0.028562) < 1e-15, true)
	equal(t, strings.Count(clean, "\n"), 2)

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(strings.ReplaceAll(weather, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), 0)
	}
	write(t, "wide.json", string(wide))
	equal(t, pipe(t, "\ufeff 3\t1\u00a0 3 \r\n\r\n2", "decode wide.json - --json --beam 2"), clean)
	contains(t, pipe(t, "3 1 3", "decode weather.json -"), "e^score = 0.0128", "1\tC\t")
}

func TestExportedWeightsDecodeAsTheirModelPredicts(t *testing.T) {
	inFolder(t)
	for _, rule := range []string{"hmm", "crf"} {
		output(t, "train data.tsv --features word --rule "+rule+" --model "+rule)
		write(t, "weights.json", output(t, "weights --model "+rule))
		want := decode[[]struct{ Predicted []string }](t, pipe(t, "the cat barks\n", "predict - --json --model "+rule))[0].Predicted
		got := decode[decoded](t, pipe(t, "the cat barks\n", "decode weights.json - --json"))
		equal(t, strings.Join(got.Labels, " "), strings.Join(want, " "))
	}
}

func TestEMGoesOnFromTheTablesThatItPrints(t *testing.T) {
	inFolder(t)
	write(t, "weather.json", weather)
	write(t, "days.txt", "3 1 3 3 2\n1 1 2\n")
	type result struct{ LogLikelihood []float64 }
	whole := decode[result](t, output(t, "em weather.json days.txt --iterations 3 --json")).LogLikelihood
	write(t, "half.json", output(t, "em weather.json days.txt --iterations 2"))
	rest := decode[result](t, output(t, "em half.json days.txt --iterations 1 --json")).LogLikelihood
	equal(t, len(whole), 4)
	equal(t, whole[3] > whole[0] && math.Abs(rest[1]-whole[3]) < 1e-12, true)
}

func TestTablesAreRefusedWithTheFileAtFault(t *testing.T) {
	inFolder(t)
	write(t, "weather.json", weather)
	write(t, "scores.json", `{"start": {"N": 1}}`)
	write(t, "days.txt", "\n3 4\n")
	write(t, "weather.csv", output(t, "weights --model weather.json --csv"))
	for line, why := range map[string]string{
		"decode weather.json days.txt":             `days.txt: line 2: no path is possible: they all die at token 2, "4"`,
		"decode weather.json days.txt --beam 0":    "--beam must be",
		"decode days.txt weather.json":             "days.txt: tables are a JSON object",
		"em scores.json days.txt":                  "scores.json: EM starts from probabilities",
		"em weather.json days.txt --iterations -1": "iterations must be",
		"train weather.csv":                        "export them as JSON",
		"train weather.json":                       "the commands decode and em",
		"train --task ice-cream":                   "the commands decode and em",
		"predict days.txt --model weather.json":    "the commands decode and em",
	} {
		r := run(t, line, "")
		equal(t, r.code != 0 && r.stdout == "", true)
		contains(t, r.stderr, why)
	}
}
