package corpus_test

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"structlab/core/corpus"
)

func TestDoubts(t *testing.T) {
	label := func(column string) corpus.Options { return corpus.Options{LabelColumn: column} }
	for _, c := range []struct {
		data, warning string
		// settled is an option that ends the doubt, if there is one.
		settled corpus.Options
	}{
		{"a N 2\nb V 0\nc N 2\nd N 3\n", "point at other tokens", label("3")},
		{"a N 1\nb V 1\nc N 3\nd N 1\ne N 2\n", "point at other tokens", label("2")},
		{"a N 0\nb V 12\nc N 17\n", "offsets or positions", label("3")},
		{"a N 0-1\nb V 2-3\n", "offsets or positions", label("2")},
		{"a\tN\t(0, 1)\nb\tV\t(2, 3)\n", "offsets or positions", label("2")},
		{"a/N|B-PER b/V|O\n", "two labels joined", label("2")},
		{"word,tag\na,\"['X', 'Y']\"\nb,['X']\n", "look like lists", label("tag")},
		{"X a 1:0.5\nY b 2:0.5\n", "index:value", label("1")},
		{strings.Repeat("a N _\n", 20), `every token has the label "_"`, label("2")},
		{"a X 0.38\nb Y 0.5\nc X 0.71\n", "scores or probabilities", label("2")},
		{"NNP Bob\nVBD ran\nNNP Ann\nVBD sat\n", "look like words", corpus.Options{TokenColumn: "2", LabelColumn: "1"}},
		{"Bob NNP bob\nran VBD run\nto TO to\nOslo NNP oslo\n", "look like words", label("2")},
		{"a B-PER N\nb O V\n", "it is column 2 that holds spans", label("2")},
		{"a B-LOC O\nb I-LOC B-LOCderiv\n", "they may be nested", label("2")},
		{"a B-ORG O\nb I-ORG O\n", `column 2 also holds spans such as "B-ORG": they may be nested`, label("2")},
		{`{"tokens":["a"],"tags":["B-X"],"inner":["B-X"]}`, "column inner also holds", label("tags")},
		{"x a N\n2 b V\n3 c N\n4 d V\n5 e N\n", "the tokens in column 1 count up", corpus.Options{TokenColumn: "2"}},
		{"a|N X\nb|V Y\nc|N X\n", `most tokens still have "|"`, corpus.Options{Format: "columns"}},
		{strings.Repeat("a X\n\nb Y\n\n", 5) + "a X\nb Y\n", "10 of the 11 sequences have one token", corpus.Options{Format: "columns"}},
		{"a X\n\n" + strings.Repeat("a X\nb Y\n", 150), "300 of the 301 tokens form one sequence", corpus.Options{Format: "columns"}},
		{"Zo\xeb X\n", `gives "Zoë"`, corpus.Options{Encoding: "windows-1252"}},
		{"a N-PL\nb N−PL\n", "a kind of dash", auto},
		{"a B–PER\nb O\n", `so spans get no F1; write it as "B-PER"`, auto},
		{"a B-PER\nb 0\nc 0\n", `line 2: the label "0" is neither O nor written like B-PER, so spans get no F1`, auto},
		{"a b-per\nb o\nc o\n", "neither O nor written like B-TYPE", auto},
		{"a B_PER\nb B_PER\nc I-PER\nd O\n", `"I-PER" is neither O nor written like B_PER`, auto},
		{"a PER\nb O\nc O\nd LOC\ne O\n", "do not say where a span begins", auto},
		{"a (PERSON*\nb *)\nc *\nd *\n", "with brackets", auto},
	} {
		got := mustRead(t, []byte(c.data), auto)
		if !got.Unsure || !strings.Contains(strings.Join(got.Warnings, "\n"), c.warning) {
			t.Errorf("%.40q: got %q, want a doubt with %q", c.data, got.Warnings, c.warning)
		}
		if again := mustRead(t, []byte(c.data), c.settled); again.Unsure != reflect.DeepEqual(c.settled, auto) {
			t.Errorf("%.40q with %+v: got %q", c.data, c.settled, again.Warnings)
		}
	}
}

func TestOrdinaryFilesRaiseNoDoubt(t *testing.T) {
	for _, data := range []string{
		"a 0\nb 0\nc 1\nd 2\ne 0\n", "a 1\nb 1\nc 2\nd 3\n", "a B-NP B-PER\nb B-VP O\n", "a B\nb I\nc O\n", "a PER-B\nb O\n",
		"it O\nis V\nso R\nx N\ny N\n", "and/or CC\nthe DT\ndog NN\n", "a NN-TL\nb BEZ\nc IN-HL\n", "a -LRB-\nb :\nc ,\n",
	} {
		if got := mustRead(t, []byte(data), auto); got.Warnings != nil {
			t.Errorf("%q: got %q", data, got.Warnings)
		}
	}
}

func TestCharactersThatWereLostEarlierAreNamed(t *testing.T) {
	runReadCases(t, []readCase{{"", "a X\n\ufffd\ufffd Y\n", auto, "columns", "a/X \ufffd\ufffd/Y", "line 2: the text has \ufffd in place of"}})
}

func refusal(t *testing.T, data string, opt corpus.Options) *corpus.Error {
	t.Helper()
	_, err := corpus.Read([]byte(data), opt)
	e, ok := errors.AsType[*corpus.Error](err)
	if !ok {
		t.Fatalf("%.60q: got %v", data, err)
	}
	return e
}

func TestBrokenLinesAreCountedAndCanBeSkipped(t *testing.T) {
	const good = `{"tokens":["Ann","ran"],"tags":["B-PER","O"]}` + "\n"
	const conllu = "\t_\tX\t_\t_\t0\troot\t_\t_\n"
	for _, c := range []struct {
		name, data, want    string
		first, broken, left int
	}{
		{"columns", "a O\nb\nc d O\n\nAnn B-PER\nran O\n\nGo O\n", plain, 2, 2, 1},
		{"an empty token before a short row", "\tO\nb\n\nAnn\tB-PER\nran\tO\n\nGo\tO\n", plain, 1, 2, 1},
		{"numbered tokens", "a O\n2 b O\n\n1 Ann B-PER\n2 ran O\n\n1 a O\nb O\n3 c O\n\n1 Go O\n", plain, 1, 2, 2},
		{"CSV", "sent,word,tag\n1,Ann,B-PER\n1,ran,O\n2,,,O\n2,b,O\n3,Go,O\n4,x,\n", plain, 4, 2, 2},
		{"pairs", "a/O b\nAnn/B-PER ran/O\nGo/O\n", plain, 1, 1, 1},
		{"three parts", "Ann|N|B-PER ran|V|O\n" + strings.Repeat("a|N|O ", 9) + "b|O\nGo|V|O\n", withPOS, 2, 1, 1},
		{"CoNLL-U", "1\ta" + conllu + "\n1\tb\n2\tc" + conllu + "\n1\td" + conllu, "a/X | d/X", 3, 1, 1},
		{"CRFsuite", "B-PER\tw=Ann\nO\tw=ran\n\nO\tw=a:b\nO\tw=c\n\nO\tw=Go\n", plain, 4, 1, 1},
		{"SVM-hmm", "1 qid:1 1:1 # a\n2 qid:2 x # b\n2 qid:2 1:1\n3 qid:3 1:1 # c\n", "a/1 | c/3", 2, 1, 1},
		{"JSON Lines", `{"tokens":["a"` + "\n" + good + `{"tokens":["a"],"tags":[]}` + "\n{\n" + `{"tokens":["Go"],"tags":["O"]}`, plain, 1, 3, 3},
		{"a JSON array", "[" + good + `,{"tokens":["a"]},` + "\n" + `{"tokens":["Go"],"tags":["O"]}]`, plain, 2, 1, 1},
		{"offsets", `{"text":"a","label":[[0,9,"X"]]}` + "\n" + `{"text":"Go","label":[]}`, "Go/O", 1, 1, 1},
		{"offsets without a text", `{"label":[[0,1,"X"]]}` + "\n" + `{"text":"Go","label":[[0,2,"X"]]}`, "Go/B-X", 1, 1, 1},
		{"words among lists", "tokens,tags\nGo,['O']\n['Go'],['O']\n", "Go/O", 2, 1, 1},
		{"lists", "tokens,tags\n['a' ... 'b'],['O' ... 'O']\n['Go'],['O']\n", "Go/O", 2, 1, 1},
		{"a row of lists with a cell too many", "tokens,tags\n['a'],['O'],x\n['Go'],['O']\n['Go'],['O']\n", "Go/O | Go/O", 2, 1, 1},
		{"damaged characters", "é O\n\n\xed\xa0\xbd O\nb O\n", "é/O", 3, 1, 1},
		{"letters", letters + "9\tx\t-1\t2\n", "1/o 2/k", 4, 1, 1},
	} {
		e := refusal(t, c.data, auto)
		if e.Line != c.first || e.Skippable != c.broken || !strings.Contains(e.Message, "the option skipBad") {
			t.Errorf("%s: got %v, and %d to skip", c.name, e, e.Skippable)
		}
		got := mustRead(t, []byte(c.data), corpus.Options{SkipBad: true})
		counts := fmt.Sprintf("left out %d sentences? with %d broken line", c.left, c.broken)
		if show(got) != c.want || !regexp.MustCompile(counts).MatchString(strings.Join(got.Warnings, "\n")) {
			t.Errorf("%s: got %s, %q", c.name, show(got), got.Warnings)
		}
	}
}

func TestSkippingIsNotOfferedWhereItWouldNotHelp(t *testing.T) {
	for _, data := range []string{
		"a X\nb\n", "a X\n\n" + strings.Repeat("a X\nb\nc X\n\n", 3), "a X\n\n\x8d\x81 X\n", "a X\n\n" + strings.Repeat("a X\n", 20_001),
		`{"word":"a","tag":"X"}` + "\n{\n" + `{"word":"b","tag":"X"}`,
	} {
		if e := refusal(t, data, auto); e.Skippable != 0 || strings.Contains(e.Message, "skipBad") {
			t.Errorf("%.40q: got %v", data, e)
		}
	}
	wantError(t, refusal(t, "a X\nb\n", corpus.Options{SkipBad: true}), 2, "1 column")
}

func TestTheFirstRowsAreShownEvenWithARefusal(t *testing.T) {
	want := [][]string{{"a", "X"}, {"b", "Y"}}
	for _, data := range []string{"a X\nb Y\n", "word,tag\na,X\nb,Y\n", `{"tokens":["a","b"],"tags":["X","Y"]}`} {
		partial := refusal(t, data, corpus.Options{LabelColumn: "7"}).Partial
		if got := mustRead(t, []byte(data), auto); !reflect.DeepEqual(got.Sample, want) || !reflect.DeepEqual(partial.Sample, want) {
			t.Errorf("%q: got %q and %q", data, got.Sample, partial.Sample)
		}
	}
}

func TestOtherToolsFilesCanStillBeReadByTheirColumns(t *testing.T) {
	got := mustRead(t, []byte("1-1\t0-3\tAnn\tB-PER\n"), corpus.Options{TokenColumn: "3", LabelColumn: "4"})
	if show(got) != "Ann+1-1+0-3/B-PER" {
		t.Error(show(got))
	}
}
