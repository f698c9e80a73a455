package cli_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
)

type labelled struct{ Tokens, Labels []string }

// A reportedCase is as testdata/reported/README.md describes it.
type reportedCase struct {
	File, Says string
	Args       []string
	Reads      []labelled
	Labels     [][]string
	Count      int
	Scores     map[string]float64
	Template   bool
}

func (c reportedCase) command() string {
	file := "testdata/reported/" + c.File
	switch {
	case c.Scores != nil:
		return "score --json " + file
	case c.Template:
		return "train --task tiny --template " + file
	}
	return "convert " + file + " " + strings.Join(c.Args, " ")
}

func (c reportedCase) holds(t *testing.T, stdout string) bool {
	t.Helper()
	if c.Scores != nil || c.Template {
		for name, want := range c.Scores {
			if decode[map[string]any](t, stdout)[name] != want {
				return false
			}
		}
		return true
	}
	var reads []labelled
	var labels [][]string
	for line := range strings.Lines(stdout) {
		reads = append(reads, decode[labelled](t, line))
		labels = append(labels, reads[len(reads)-1].Labels)
	}
	return reflect.DeepEqual(reads, c.Reads) || reflect.DeepEqual(labels, c.Labels) || len(reads) == c.Count
}

func TestFilesThatPeopleBring(t *testing.T) {
	for _, c := range decode[[]reportedCase](t, read(t, "testdata/reported/expected.json")) {
		r := run(t, c.command(), "")
		// The file's own name must not pass for the message.
		said := c.Says != "" && regexp.MustCompile("(?i)"+c.Says).MatchString(strings.ReplaceAll(r.stderr, c.File, ""))
		if !said && (r.code != 0 || !c.holds(t, r.stdout)) {
			t.Errorf("%s: got %+v", c.command(), r)
		}
	}
}

func TestTrainShowsTheFirstSentenceAsItWasUnderstood(t *testing.T) {
	contains(t, run(t, "train - --holdout 0.5", "id,word,pos,tag\n1,Ann,N,B-PER\n2,ran,V,O\n1,Go,V,O\n").stderr,
		"the first sentence, read as csv:\n  token (column word)  Ann    ran\n  input                N      V\n  label (column tag)   B-PER  O\n")
	contains(t, run(t, "train -", "0,0:1.5,1:2\n1,0:3,1:4\n").stderr, "attributes of the first token: 0:1.5 1:2\n")
}

func TestAModelKeepsItsEncodingForFilesThatAreNotUTF8(t *testing.T) {
	inFolder(t)
	write(t, "old.txt", "\xaf\xf3\xb3w N\n\x9cpi V\n")
	write(t, "new.txt", "Żółw N\nśpi V\n")
	write(t, "old.json", "{\"emission\": {\"w=\x9cpi\": {\"V\": 1}}}")
	if r := run(t, "train old.txt --test new.txt --init old.json --encoding cp1250 --model m", ""); r.code != 0 || strings.Contains(r.stderr, "warning") {
		t.Errorf("got %+v", r)
	}
	if r := run(t, "train new.txt --test old.txt --encoding cp1250", ""); !strings.Contains(r.stdout, "100.00%") || strings.Contains(r.stderr, "warning") {
		t.Errorf("with only the test data in the encoding, got %+v", r)
	}
	for _, file := range []string{"old.txt", "new.txt"} {
		equal(t, run(t, "predict --model m "+file, ""), result{stdout: "Żółw\tN\tN\nśpi\tV\tV\n"})
	}
}

func TestSkipBadReachesTestDataAndScores(t *testing.T) {
	inFolder(t)
	write(t, "test.tsv", "the\tDET\ndog\n\nthe\tDET\nbarks\tVERB\n")
	contains(t, run(t, "train data.tsv --test test.tsv", "").stderr, "test.tsv: the test data: line 2", "--skip-bad")
	contains(t, run(t, "train data.tsv --test test.tsv --skip-bad", "").stderr, "warning: the test data: left out 1 sentence with 1 broken line")
	contains(t, pipe(t, "a X X\nb X\n\nc X Y\nd Y Y\n", "score - --skip-bad --json"), `"tokens":2`, `"accuracy":0.5`)
}

func TestScoreSkipsAHeader(t *testing.T) {
	for _, header := range []string{"gold pred", "y_true y_pred", "Reference System", "TRUE_POS MY_POS"} {
		equal(t, decode[map[string]any](t, pipe(t, header+"\nN N\nV N\n", "score - --json"))["accuracy"], any(0.5))
	}
	contains(t, pipe(t, "token y_pred y_true\na B-X B-X\nb O B-X\n", "score - --json"), `"precision":1,"recall":0.5`)
	contains(t, run(t, "score -", "sana oikea arvaus\na N N\nb V N\n").stderr, "remove the line if it is a header")
	contains(t, run(t, "score -", "a B–X B-X\nb O O\n").stderr, "a kind of dash")
}

func TestSlipsInOtherFilesAreNamed(t *testing.T) {
	inFolder(t)
	for _, c := range [][3]string{
		{"costs", "{\"NOUN\": {\"VERB\": 2},\n\"NOUN\": {\"DET\": 3}}", `line 2: the key "NOUN" is repeated`},
		{"costs", `{"NOUN": {"NOUN": 2}}`, `2 for "NOUN" predicted as "NOUN", which is not used`},
		{"init", `{"start": {"DET": 1, "DET": 2}}`, `the key "DET" is repeated`},
		{"init", `{"emission": {"a": {"DET": 1}, "dog": {"NOUN": 1}, "w=the": {"DET": 1}}}`, `lacks 2 of the 3 attributes that the initial weights name, such as "dog" (the data has "w=dog")`},
		{"init", "{\"emission\": {\"w=caf\xe9\": {\"DET\": 1}}}", `which gives "café"; if that is wrong, set --encoding`},
		{"template", "", "the template is empty"},
		{"template", " \r\n", "the template is empty"},
		{"template", "# caf\xe9\nU0:%x[0,0]", `the template: the file is not UTF-8`},
	} {
		write(t, "file", c[1])
		r := run(t, "train data.tsv --"+c[0]+" file", "")
		equal(t, r.code, 0)
		contains(t, r.stderr, c[2])
	}
}
