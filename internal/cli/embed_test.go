package cli_test

import (
	"encoding/base64"
	"html"
	"regexp"
	"strings"
	"testing"
)

// attributeOf returns an attribute of a figure as an HTML parser reads it.
func attributeOf(t *testing.T, figure, name string) string {
	t.Helper()
	found := regexp.MustCompile(` ` + name + `="([^"]*)"`).FindStringSubmatch(figure)
	if found == nil {
		t.Fatalf("there is no attribute %s in %.300s", name, figure)
	}
	return html.UnescapeString(found[1])
}

func TestEmbedWritesItsFlagsAsAttributes(t *testing.T) {
	inFolder(t)
	write(t, "init.json", `{"emission": {"w=dog": {"NOUN": 2}}}`)
	figure := output(t, "embed data.tsv --rule probit --noise-std 0.5 --shuffle=false --init init.json --step 2 --beat 4 "+
		"--views decode,weights --tab decode --mode paths --sentence dog --averaged --controls none --theme dark")
	for name, want := range map[string]string{
		"data": animals, "rule": "probit", "noise-std": "0.5", "shuffle": "false", "step": "2", "beat": "4", "views": "decode,weights",
		"tab": "decode", "mode": "paths", "sentence": "dog", "averaged": "true", "controls": "none", "theme": "dark",
	} {
		if got := attributeOf(t, figure, name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	contains(t, attributeOf(t, figure, "init"), `"w=dog":{"NOUN":2}`)
	contains(t, figure, `<data slot="recording" value="1.`)
	if strings.Contains(figure, "<script") || strings.Contains(figure, " task=") {
		t.Errorf("the figure has a script or a task: %.300s", figure)
	}
}

func TestEmbedTakesTablesAndGivesThemNoRule(t *testing.T) {
	inFolder(t)
	const file = `{"labels": ["N"], "emission": {"fish": {"N": 1}}, "sentence": "fish"}` + "\n"
	write(t, "tables.json", file)
	figure := output(t, "embed tables.json --views tables")
	if attributeOf(t, figure, "data") != file || strings.Contains(figure, " rule=") {
		t.Errorf("the figure lacks the tables, or has a rule: %.300s", figure)
	}
	contains(t, output(t, "embed --task ice-cream --rule crf"), `<struct-lab task="ice-cream">`)
}

func TestEmbedKeepsTheBytesOfAFileThatIsNotUTF8(t *testing.T) {
	inFolder(t)
	const latin = "caf\xe9\tNOUN\nferm\xe9\tADJ\n"
	write(t, "latin.tsv", latin)
	want := "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString([]byte(latin))
	if got := attributeOf(t, run(t, "embed latin.tsv --step 1", "").stdout, "data"); got != want {
		t.Errorf("data is %q, want %q", got, want)
	}
}

func TestEmbedRefusesWhatTheElementWould(t *testing.T) {
	for flags, want := range map[string]string{
		"--views trellis,heatmap": `--views has no "heatmap"`, "--beat 5": `--beat has no "5"`, "--theme blue": `--theme has no "blue"`,
		"--tab weights": `--tab has no "weights"`, "--rule perceptron --eta 1": "eta",
		"--views trellis --tab decode": "--tab decode is not among --views",
	} {
		got := run(t, "embed --task tiny "+flags, "")
		if got.code == 0 || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: exit %d, printed %.80q and %q", flags, got.code, got.stdout, got.stderr)
		}
	}
}
