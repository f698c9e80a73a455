package corpus_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"structlab/core/corpus"
	"structlab/internal/limits"
)

var brokenFiles = []struct {
	name, data string
	opt        corpus.Options
	line       int
	part       string
}{
	{"empty", " \n\t\n", auto, 0, "empty"},
	{"only a header", "word,tag\n", auto, 0, "no tokens"},
	{"unknown format", "a X", corpus.Options{Format: "xml"}, 0, "no format \"xml\""},
	{"unknown column", "a X", corpus.Options{LabelColumn: "3"}, 0, "choose one of 1, 2"},
	{"one column twice", "a X", corpus.Options{TokenColumn: "1", LabelColumn: "1"}, 0, "both"},
	{"label missing", "a X\nb Y\n\nc\nd X\n", auto, 4, "add the missing label"},
	{"first label missing", "a\nb Y\nc X\n", auto, 1, "1 column"},
	{"label of a hashtag missing", "a\tX\n\n#b\nc\tX\n", auto, 3, "1 column"},
	{"label of # missing", "a N X\n\n# N\nc N X\n", auto, 3, "2 columns"},
	{"label missing after two words", "a\tX\nNew York\nc\tX\n", auto, 2, "1 column"},
	{"label missing among three", "a\tN\tX\nb\tN\nc\tV\tY\nd\tN\ne\tN\tX\n", auto, 2, "2 columns"},
	{"no labels", "a\nb\n", auto, 1, "no label"},
	{"plain sentences", "the dog ran\na cat sat down\nso it goes\n", auto, 2, "columns"},
	{"one plain sentence", "the dog ran\n", auto, 1, "without labels"},
	{"space in a token", "a X\nNew York Y\nb X\n", auto, 2, "tabs"},
	{"token missing", "a\tX\n\tY\nb\tX\n", auto, 2, "token is empty"},
	{"title", "My data\n\nAnn B-PER\nran O\n", auto, 1, "title"},
	{"unfamiliar header", "sana,luokka\na,X\nb,Y\n", auto, 1, "header"},
	{"two label columns", "word,tag,Tag\na,X,Y\n", auto, 1, "two columns are headed"},
	{"empty cell", "word,tag\na,X\nb,\n", auto, 3, "no label"},
	{"bare comma", "id,word,tag\n1,a,X\n1,,,X\n", auto, 3, "quotation marks"},
	{"bare quotation mark", "word,tag\na,X\n\",X\nb,X\n\",X\n", auto, 3, "not closed"},
	{"tag missing", "a/X b/Y\nc/X d\n", auto, 2, `"d"`},
	{"short CoNLL-U line", treebank + "2\tx\n", auto, 8, "2 fields"},
	{"no UPOS", treebank + "2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n", auto, 8, "no UPOS"},
	{"no features", treebank, corpus.Options{LabelColumn: "feats"}, 7, "no word has"},
	{"not a number", "A\tw=a\nB\tw=http://x\n", auto, 2, `\:`},
	{"not finite", "A\tw=a\nB\tw=b\tp:NaN\n", auto, 2, "finite"},
	{"too large", "A\tw=a\tp:1e999\n", auto, 1, "finite"},
	{"bad pair", "1 qid:1 1:1\n2 qid:1 2:inf\n", auto, 2, "finite"},
	{"qid missing", "1 qid:1 1:1\n1 qid:1 1:1\n2 2:1\n", auto, 3, "qid"},
	{"lengths differ", "{\"tokens\":[\"a\"],\"tags\":[\"X\"]}\n{\"tokens\":[\"a\",\"b\"],\"tags\":[\"X\"]}", auto, 2, "2 tokens but 1 label"},
	{"record left open", "{\"tokens\":[\"a\"],\"tags\":[\"X\"]\n{\"tokens\":[\"a\"],\"tags\":[\"X\"]}\n", auto, 1, "not valid JSON"},
	{"comma missing", "[\n{\"tokens\":[\"a\"],\n\"tags\":[\"X\" \"Y\"]}\n]", auto, 3, "not valid JSON"},
	{"Python", "[{'tokens': ['a']}]", auto, 1, "double quotation marks"},
	{"null label", "[\n{\"tokens\":[\"a\"],\"tags\":[null]}]", auto, 2, "no label"},
	{"no labels in JSON", `{"tokens":["a"]}`, auto, 1, "no labels"},
	{"key twice", `{"tokens":["a"],"tags":["X"],"tags":["Y"]}`, auto, 1, "twice"},
	{"two splits", `{"train":[{"tokens":["a"],"tags":["X"]}],"test":[{"tokens":["a"],"tags":["X"]}]}`, auto, 1, "one list"},
	{"MALLET", "Ann CAPITAL noun\nran verb\nfar SHORT LOWER adv\n", auto, 1, "MALLET"},
	{"pairs in a cell", "id,sentence\n0,\"[('Ann', 'B-PER')]\"\n", auto, 0, "two columns of lists"},
	{"workbook", "PK\x03\x04....xl/workbook.xml", auto, 0, "save the sheet as CSV"},
	{"old workbook", "\xd0\xcf\x11\xe0\xa1", auto, 0, "paste"},
	{"PDF", "%PDF-1.7", auto, 0, "PDF"},
	{"binary", "a X\n\x01\x00\x02 and some more bytes", auto, 2, "not text"},
	{"cut gzip", string(zipped("a X\nb Y\n")[:20]), auto, 0, "cut short"},
	{"cut UTF-16", "\xff\xfea\x00\n\x00b", auto, 2, "cut short"},
	{"mixed encodings", "é X\n\xe9 X\n", auto, 2, "mixes encodings"},
}

func TestBrokenFiles(t *testing.T) {
	for _, c := range brokenFiles {
		t.Run(c.name, func(t *testing.T) {
			_, err := corpus.Read([]byte(c.data), c.opt)
			wantError(t, err, c.line, c.part)
			if err != nil && c.line > 0 && !strings.HasPrefix(err.Error(), fmt.Sprintf("line %d: ", c.line)) {
				t.Errorf("%q does not start with its line", err)
			}
		})
	}
}

func zipped(text string) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.Bytes()
}

func TestGzipBombIsRefusedBeforeItIsKept(t *testing.T) {
	bomb := bytes.Repeat(zipped(strings.Repeat("a X\n", 1<<18)), 2000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := corpus.Read(bomb, auto)
	runtime.ReadMemStats(&after)
	wantError(t, err, 0, "100 MB")
	if used := after.TotalAlloc - before.TotalAlloc; used > 10<<20 {
		t.Errorf("allocated %d bytes", used)
	}
}

func TestSequenceLengthLimit(t *testing.T) {
	for format, write := range map[string]func(n int) string{
		"columns":  func(n int) string { return strings.Repeat("a X\n", n) },
		"slash":    func(n int) string { return strings.Repeat("a/X ", n) },
		"crfsuite": func(n int) string { return strings.Repeat("X\tw=a\n", n) },
		"svmlight": func(n int) string { return strings.Repeat("1 qid:1 1:1\n", n) },
		"jsonl": func(n int) string {
			list := `["a"` + strings.Repeat(`,"a"`, n-1) + "]"
			return `{"tokens":` + list + `,"tags":` + list + "}"
		},
	} {
		c := mustRead(t, []byte(write(limits.MaxSequenceLength)), auto)
		if c.Format != format || len(c.Sequences[0].Tokens) != limits.MaxSequenceLength {
			t.Errorf("%s: read %d tokens as %s", format, len(c.Sequences[0].Tokens), c.Format)
		}
		_, err := corpus.Read([]byte(write(limits.MaxSequenceLength+1)), auto)
		wantError(t, err, 1, "20,000 tokens")
	}
}

func TestLargeFilesAreJudgedByTheirStartFirst(t *testing.T) {
	_, err := corpus.Read([]byte(strings.Repeat("a X\n", 1<<20)+"broken\n"), auto)
	wantError(t, err, 1, "20,000 tokens")
	// The start of a JSON array is not valid by itself.
	record := `{"tokens": ["` + strings.Repeat("a", 1000) + `"], "tags": ["X"]}`
	if c := mustRead(t, []byte("[\n"+strings.Repeat(record+",\n", 5000)+record+"]"), auto); len(c.Sequences) != 5001 {
		t.Errorf("read %d sequences", len(c.Sequences))
	}
}

func TestLabelLimit(t *testing.T) {
	var data []byte
	for i := range limits.MaxLabels {
		data = fmt.Appendf(data, "a L%d\n", i)
	}
	mustRead(t, data, auto)
	_, err := corpus.Read(append(data, "a MORE\n"...), auto)
	wantError(t, err, limits.MaxLabels+1, "512 different labels")
}
