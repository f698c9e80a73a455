package cli_test

import "testing"

const listed = "N\tw=they\tb\nV\tw=can\tb\n\nN\tw=fish\tb:2\n"

func TestAModelOfAttributesLabelsOtherFormats(t *testing.T) {
	inFolder(t)
	pipe(t, listed, "train - --model m")
	for input, want := range map[string]string{
		"they\ncan\n":                  "they\tN\ncan\tV\n",
		"they can\n":                   "they\tN\ncan\tV\n",
		`{"tokens": ["they", "can"]}`:  "they\tN\ncan\tV\n",
		"w=they\tb\r\nw=can\tb\r\n":    "they\tN\ncan\tV\n",
		"b:1\tw=they\n\nb:1\tw=fish\n": "they\tN\n\nfish\tN\n",
		"\tw=they\tb\n\tw=can\tb\n":    "they\tN\ncan\tV\n",
		"they N\ncan V\n":              "they\tN\tN\ncan\tV\tV\n",
		"?\tw=they\tb\n?\tw=can\tb\n":  "they\t?\tN\ncan\t?\tV\n",
	} {
		equal(t, pipe(t, input, "predict - --model m"), want)
	}
	contains(t, pipe(t, "they N\ncan V\n", "eval - --model m --json"), `"accuracy":1`)
	write(t, "words", "they N\ncan V\n")
	contains(t, pipe(t, listed, "train - --test words --json"), `"accuracy":1`)
	contains(t, run(t, "predict - --model m", "N\tw=they\tb:1e999\nV\tw=can\tb\n").stderr, "line 1")
}

func TestChosenColumnsGiveWayInAFileOfAnotherLayout(t *testing.T) {
	inFolder(t)
	const reversed, table = "N they\nV can\n", "sentence,word,tag\n1,they,N\n1,can,V\n"
	const train = "train - --token-column 2 --label-column 1"
	pipe(t, reversed, train+" --model m")
	for _, input := range []string{reversed, table, "they/N can/V\n"} {
		contains(t, pipe(t, input, "eval - --model m --json"), `"accuracy":1`)
	}
	equal(t, pipe(t, "? they\n? can\n", "predict - --model m"), "they\t?\tN\ncan\t?\tV\n")
	write(t, "table", table)
	contains(t, pipe(t, reversed, train+" --test table --json"), `"accuracy":1`)
}

func TestWeightsAloneDoNotClaimToGuessColumns(t *testing.T) {
	inFolder(t)
	pipe(t, "they PRP N\ncan MD V\n", "train - --model m --weights-only")
	contains(t, run(t, "predict - --model m", "they\ncan\n").stderr, "stay empty")
}
