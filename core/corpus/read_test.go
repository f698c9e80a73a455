package corpus_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"structlab/core/corpus"
)

// show writes sequences as token[/extra]/label, with " | " between sentences.
func show(c *corpus.Corpus) string {
	var sentences []string
	for _, seq := range c.Sequences {
		var words []string
		for i, word := range seq.Tokens {
			for _, column := range seq.Extra {
				word += "+" + column[i]
			}
			if seq.Labels != nil {
				word += "/" + seq.Labels[i]
			}
			words = append(words, word)
		}
		sentences = append(sentences, strings.Join(words, " "))
	}
	return strings.Join(sentences, " | ")
}

type readCase struct {
	name, data   string
	opt          corpus.Options
	format, want string
	warning      string // part of a warning; there must be none if it is empty
}

func runReadCases(t *testing.T, cases []readCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			got := mustRead(t, []byte(c.data), c.opt)
			if got.Format != c.format || show(got) != c.want {
				t.Errorf("got  %s: %s\nwant %s: %s", got.Format, show(got), c.format, c.want)
			}
			warnings := strings.Join(got.Warnings, "\n")
			if !strings.Contains(warnings, c.warning) || (c.warning == "" && warnings != "") {
				t.Errorf("got the warnings %q, want %q", warnings, c.warning)
			}
		})
	}
}

const (
	plain   = "Ann/B-PER ran/O | Go/O"
	withPOS = "Ann+N/B-PER ran+V/O | Go+V/O"
)

var auto corpus.Options

var columnCases = []readCase{
	{"spaces", "Ann B-PER\nran O\n\nGo O\n", auto, "columns", plain, ""},
	{"lined up with spaces", "  Ann   B-PER \n  ran   O\n \t\n\n  Go    O", auto, "columns", plain, ""},
	{"lined up with tabs", "Ann\tB-PER\nran\t\tO\n\t\nGo\t\t\tO\t\n", auto, "columns", plain, ""},
	{"tabs and spaces", "Ann\tB-PER\nran O\n\nGo\tO\n", auto, "columns", plain, ""},
	{"fenced", "```text\nAnn B-PER\nran O\n\nGo O\n```\n", auto, "columns", plain, ""},
	{
		"CoNLL-2003", "-DOCSTART- -X- -X- O\n\nAnn N B-NP B-PER\nran V B-VP O\n-DOCSTART- -X- -X- O\nGo V B-VP O\n", auto,
		"columns", "Ann+N+B-NP/B-PER ran+V+B-VP/O | Go+V+B-VP/O", "",
	},
	{
		"odd tokens", "#\tO\n#tag\tO\n\"\tO\nNA\tO\n\"hi\"\tO\n1/2\tO\n007\tO\nNew York\tB-LOC\n=1+1\tO\n;\tO\n\u00a0\tO\n", auto,
		"columns", "#/O #tag/O \"/O NA/O \"hi\"/O 1/2/O 007/O New York/B-LOC =1+1/O ;/O \u00a0/O", "",
	},
	{"hash as token and tag", "# #\n5 CD\n\n# #\n", auto, "columns", "#/# 5/CD | #/#", ""},
	{"brackets first", "[ O\n\" O\nhi O\n", auto, "columns", "[/O \"/O hi/O", ""},
	{"slashes in tags", "1/2 NP/N\nof (NP\\NP)/NP\nit NP\n", auto, "columns", "1/2/NP/N of/(NP\\NP)/NP it/NP", ""},
	{
		"morphology", "dog\tNumber=Sing\ndogs\tNumber=Plur\ncat\tNumber=Sing\n", auto, "columns",
		"dog/Number=Sing dogs/Number=Plur cat/Number=Sing", "",
	},
	{"commas in tags", "dog N,sg\ndogs N,pl\ncat N,sg\n", auto, "columns", "dog/N,sg dogs/N,pl cat/N,sg", ""},
	{"dice", "1\tF\n2\tF\n3\tL\n\n6\tL\n", auto, "columns", "1/F 2/F 3/L | 6/L", ""},
	{"comments", "# sent_id = 1\nAnn\tB-PER\nran\tO\n\n# text = Go\nGo\tO\n", auto, "columns", plain, "line 1: skipped as a comment (2"},
	{"comments as wide as rows", "# id a1\nAnn N B-PER\nran V O\n\n# id a2\nGo V O\n", auto, "columns", withPOS, "comment"},
	{"numbered tokens", "1\tAnn\tB-PER\n2\tran\tO\n\n1\tGo\tO\n", auto, "columns", plain, ""},
	{"numbered sentences", "7\tAnn\tB-PER\n7\tran\tO\n8\tGo\tO\n", auto, "columns", plain, "column 1 is read as the sentence"},
	{"label first", "B-PER\tAnn\nO\tran\n\nO\tGo\n", auto, "columns", plain, "labels were found in column 1"},
	{"chosen columns", "N Ann B-PER\nV ran O\n\nV Go O\n", corpus.Options{TokenColumn: "2", LabelColumn: "3"}, "columns", withPOS, ""},
	{"column after the label", "Ann B-PER N\nran O V\n\nGo O V\n", corpus.Options{LabelColumn: "2"}, "columns", withPOS, "after the label"},
	{"header", "word tag\nAnn B-PER\nran O\n\nGo O\n", auto, "columns", plain, ""},
	{"first row like a header", "word POS\nran V\n\nits POS\n", auto, "columns", "word/POS ran/V | its/POS", ""},
	{"later row like a header", "a\tDT\nword\tPOS\n\nthe\tDT\n", auto, "columns", "a/DT word/POS | the/DT", ""},
	{"unfamiliar header", "vocable kind\na D\nb N\nc V\nd N\n", auto, "columns", "vocable/kind a/D b/N c/V d/N", "line 1: the label \"kind\""},
	{"plain entity labels", "Ann PER\nran O\n", auto, "columns", "Ann/PER ran/O", ""},
	{"labels differ by case", "a noun\nb Noun\nc Noun\n", auto, "columns", "a/noun b/Noun c/Noun", `line 1: the labels "noun" and "Noun"`},
	{"stray label", "a B-X\nb O\nc O\nd O\ne 0\n", auto, "columns", "a/B-X b/O c/O d/O e/0", `line 5: the label "0"`},
	{"double spacing", "a X\n\nb Y\n\nc X\n\nd Y\n\ne X\n", auto, "columns", "a/X | b/Y | c/X | d/Y | e/X", "one token"},
}

var tableCases = []readCase{
	{"sentence column", "sentence_id,token,label\n1,Ann,B-PER\n\n1,ran,O\n2,Go,O\n", auto, "csv", plain, ""},
	{"first row only", "Sentence #,Word,POS,Tag\nSentence: 1,Ann,N,B-PER\n,ran,V,O\nSentence: 2,Go,V,O\n", auto, "csv", withPOS, ""},
	{"blank rows", "Token;Label\nAnn;B-PER\nran;O\n;\nGo;O\n", auto, "csv", plain, ""},
	{"column order", "TAG,Sent,WORD\nB-PER,a,Ann\nO,a,ran\nO,b,Go\n", auto, "csv", plain, ""},
	{"title and sep", "sep=;\nWeek 3;\n;\nword;tag\nAnn;B-PER\nran;O\n\nGo;O\n", auto, "csv", plain, "line 4 is the header"},
	{"pandas index", ",sentence,word,tag\n0,0,Ann,B-PER\n1,0,ran,O\n2,1,Go,O\n", auto, "csv", plain, ""},
	{"id of sentences", "id,word,tag\n1,Ann,B-PER\n1,ran,O\n2,Go,O\n", auto, "csv", plain, ""},
	{"id of tokens", "id,word,tag\n1,Ann,B-PER\n2,ran,O\n1,Go,O\n", auto, "csv", plain, ""},
	{"documents", "doc_id,sent_id,word,tag\na,1,Ann,B-PER\na,1,ran,O\nb,1,Go,O\n", auto, "csv", plain, ""},
	{"unfamiliar sentence column", "turn,word,tag\nt1,Ann,B-PER\nt1,ran,O\nt2,Go,O\n", auto, "csv", plain, "column turn"},
	{"joined files", "word,tag\nAnn,B-PER\nran,O\n\ufeffword,tag\nGo,O\n", auto, "csv", plain, ""},
	{"spaces after commas", "word, tag\nAnn, B-PER\nran, O\n\nGo, O\n", auto, "csv", plain, ""},
	{"no header", "Ann,B-PER\nran,O\n\nGo,O\n", auto, "csv", plain, ""},
	{"Markdown", "| word | tag |\n|---|---|\n| Ann | B-PER |\n| ran | O |\n| | |\n| Go | O |\n", auto, "csv", plain, ""},
	{"chosen names", "sana,luokka\nAnn,B-PER\nran,O\n\nGo,O\n", corpus.Options{TokenColumn: "Sana", LabelColumn: "luokka"}, "csv", plain, ""},
	{"quoted cells", "word,tag\n\",\",O\n\"\"\"\",O\n5\",O\n", auto, "csv", ",/O \"/O 5\"/O", ""},
	{"pasted with quoting", "word\ttag\n\"\"\"\"\tO\nhi\tO\n", auto, "csv", "\"/O hi/O", ""},
	{"pasted without quoting", "word\ttag\n\"\tO\nhi\tO\n\"\tO\n", auto, "csv", "\"/O hi/O \"/O", ""},
	{"all quoted", "\"word\"\t\"tag\"\n\"Ann\"\t\"B-PER\"\n\"ran\"\t\"O\"\n\n\"Go\"\t\"O\"\n", auto, "csv", plain, ""},
	{"a sentence a row", "sentence,tags\nAnn ran,B-PER O\nGo on,O O\nGo,O\n", auto, "csv", "Ann/B-PER ran/O | Go/O on/O | Go/O", ""},
	{"predictions", "token,gold,pos,predicted\na,X,N,Y\n", auto, "csv", "a+N+X/Y", "column predicted is read as the label"},
	{"padded label", "word,tag\na,X\nb,X \n", auto, "csv", "a/X b/X", "line 3: a label has spaces"},
	{"sorted rows", "sent,word,tag\n1,a,X\n2,b,X\n1,c,X\n", auto, "csv", "a/X | b/X | c/X", "line 4: sentence \"1\" occurred earlier"},
}

const treebank = "# text = Ann ran\n1-2\tAnnran\t_\t_\t_\t_\t_\t_\t_\t_\n1\tAnn\tAnn\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n" +
	"2\tran\trun\tVERB\tVBD\t_\t0\troot\t_\t_\n2.1\tgap\t_\tX\t_\t_\t_\t_\t_\t_\n\n1\t#\t#\tSYM\tNN\t_\t0\troot\t_\t_\n"

var lineCases = []readCase{
	{"CoNLL-U", treebank, auto, "conllu", "Ann/PROPN ran/VERB | #/SYM", ""},
	{"XPOS", treebank, corpus.Options{LabelColumn: "XPOS"}, "conllu", "Ann/NNP ran/VBD | #/NN", ""},
	{"CoNLL-U with spaces", strings.ReplaceAll(treebank, "\t", "  "), auto, "conllu", "Ann/PROPN ran/VERB | #/SYM", ""},
	{"CoNLL-U Plus", "# global.columns = ID FORM NE\n1\tAnn\tB-PER\n2\tran\tO\n\n1\tGo\tO\n", auto, "conllu", plain, ""},
	{"slash", "Ann/B-PER ran/O\n\nGo/O\n", auto, "slash", plain, ""},
	{"slashes in tokens", "# made by hand\n#/SYM 1/2/NUM //SYM ,/,\n", auto, "slash", "#/SYM 1/2/NUM //SYM ,/,", ""},
	{"a pair a line", "Ann/B-PER\nran/O\n\nGo/O\n", auto, "slash", plain, ""},
	{"underscores", "Ann_B-PER ran_O\nGo_O\n", auto, "slash", plain, ""},
	{"CRFsuite", "B-PER\tw[0]=Ann\tlen:3\nO\tw[0]=ran\n\nO\tw[0]=Go\n", auto, "crfsuite", plain, ""},
	{"CRFsuite, bare names", "a\tb\tp1\nb\tb\tp1\tp2\na\tb\n\nb\tb\tp7\n", auto, "crfsuite", "1/a 2/b 3/a | 1/b", ""},
	{"CRFsuite, known labels", "B\tq\nA\tp\n", corpus.Options{KnownLabels: []string{"A", "B"}}, "crfsuite", "1/B 2/A", ""},
	{"SVM-hmm", "# tags\n2 qid:1 1:1 9:0.5 # Ann\n1 qid:1 2:1 # ran\n1 qid:2 3:1\n", auto, "svmlight", "Ann/2 ran/1 | 1/1", ""},
	{"SVMlight", "+1 1:0.5 2:1e-3\n-1 2:1\n", auto, "svmlight", "1/+1 | 1/-1", ""},
}

var jsonCases = []readCase{
	{"lines", `{"id":1,"tokens":["Ann","r\u0061n"],"tags":["B-PER","O"]}` + "\n\n" + `{"tags":["O"],"tokens":["Go"]}`, auto, "jsonl", plain, ""},
	{"array", `[{"words":["Ann","ran"],"labels":["B-PER","O"]},{"words":["Go"],"labels":["O"]}]`, auto, "jsonl", plain, ""},
	{
		"wrapped", "// export\n" + `{"meta":{"a":1},"data":[{"tokens":["Ann","ran"],"ner":["B-PER","O"]},{"tokens":["Go"],"ner":["O"]}]}`,
		auto, "jsonl", plain, "",
	},
	{"dataset viewer", `{"features":[{"name":"x"}],"rows":[{"row_idx":0,"row":{"tokens":["a"],"tags":["X"]}}]}`, auto, "jsonl", "a/X", ""},
	{"integer tags", `{"tokens":["Ann",7.0],"pos_tags":[22,3],"ner_tags":[1,0]}`, auto, "jsonl", "Ann+22/1 7.0+3/0", "labels are numbers"},
	{"chosen key", `{"tokens":["a"],"ner_tags":["O"],"pos":["N"]}`, corpus.Options{LabelColumn: "pos"}, "jsonl", "a+O/N", ""},
	{"sentence class", `{"tokens":["a","b"],"label":"spam","tags":["X","Y"]}`, auto, "jsonl", "a/X b/Y", ""},
	{"strings", `{"text":"Ann ran","tags":"B-PER O"}` + "\n" + `{"text":"Go","tags":"O"}`, auto, "jsonl", plain, ""},
	{"pairs", `[[["Ann","B-PER"],["ran","O"]],[["Go","O"]]]`, auto, "jsonl", plain, ""},
	{"columnar", `{"tokens":[["Ann","ran"],["Go"]],"labels":[["B-PER","O"],["O"]]}`, auto, "jsonl", plain, ""},
	{"token objects", `[[{"word":"Ann","tag":"B-PER"},{"word":"ran","tag":"O"}],[{"word":"Go","tag":"O"}]]`, auto, "jsonl", plain, ""},
	{
		"token objects in records", `{"tokens":[{"text":"Ann","tag":"B-PER"},{"text":"ran","tag":"O"}]}{"tokens":[{"text":"Go","tag":"O"}]}`,
		auto, "jsonl", plain, "",
	},
	{"rows", `[{"sent":1,"word":"Ann","tag":"B-PER"},{"sent":1,"word":"ran","tag":"O"},{"sent":2,"word":"Go","tag":"O"}]`, auto, "jsonl", plain, ""},
	{"escaped accents", `{"tokens":["e\u0301","\"]"],"tags":["X","Y"]}`, auto, "jsonl", "é/X \"]/Y", ""},
}

func predicting(inputs int, labels ...string) corpus.Options {
	return corpus.Options{Unlabelled: true, InputColumns: inputs, KnownLabels: labels}
}

var unlabelledCases = []readCase{
	{"one column", "Ann\nran\nNew York\n\nGo\n", predicting(1, "O"), "columns", "Ann ran New York | Go", ""},
	{"sentences", "Ann ran, fast.\nGo, now!\n", predicting(1, "O"), "text", "Ann ran , fast . | Go , now !", ""},
	{"sentences of one length", "they fish\nwe swim\n", predicting(1, "N", "V"), "text", "they fish | we swim", ""},
	{"sentences ending in a tag", "they fish .\nwe swim .\n", predicting(1, "N", "."), "text", "they fish . | we swim .", ""},
	{"sentences with header words", "the word tag\nword class\nis it so\n", predicting(1, "N"), "text", "the word tag | word class | is it so", ""},
	{"one sentence, no hints", "they can fish", predicting(0), "text", "they can fish", ""},
	{"quoted sentence", "[\"so\" they said\n", predicting(1, "N"), "text", "[ \" so \" they said", ""},
	{"labelled", "they N\nfish V\n", predicting(1, "N", "V"), "columns", "they/N fish/V", ""},
	{"labelled dice", "1 F\n2 F\n3 L\n", predicting(1, "F", "L"), "columns", "1/F 2/F 3/L", ""},
	{"inputs only", "Ann N\nran V\n\nGo V\n", predicting(2, "O", "B-PER"), "columns", "Ann+N ran+V | Go+V", ""},
	{"inputs and labels", "Ann N B-PER\nran V O\n\nGo V O\n", predicting(2, "O"), "columns", withPOS, ""},
	{"inputs by known labels", "Ann\tN\nran\tV\n", predicting(0, "O"), "columns", "Ann+N ran+V", ""},
	{"header with an input", "word,pos\nAnn,N\nran,V\n", predicting(2, "O"), "csv", "Ann+N ran+V", ""},
	{"header, no labels", "sentence,word\n1,Ann\n1,ran\n2,Go\n", predicting(1, "O"), "csv", "Ann ran | Go", ""},
	{"empty labels", "word,tag\nAnn,\nran,\n", predicting(1, "O"), "csv", "Ann ran", ""},
	{"some labels", "word,tag\nAnn,O\nran,\n", predicting(1, "O"), "csv", "Ann ran", "line 3: a token has no label"},
	{"rows of text", "id,text\n1,Ann ran.\n2,Go on\n", predicting(1, "O"), "csv", "Ann ran . | Go on", ""},
	{"JSON tokens", `{"tokens":["Ann","ran"]}`, predicting(1, "O"), "jsonl", "Ann ran", ""},
	{"JSON inputs", `{"tokens":["Ann"],"pos":["N"]}`, predicting(2, "O"), "jsonl", "Ann+N", ""},
	{"JSON text", `{"text":"Ann ran."}`, predicting(1, "O"), "jsonl", "Ann ran .", ""},
	{"JSON lists", `[["Ann","ran"],["Go"]]`, predicting(1, "O"), "jsonl", "Ann ran | Go", ""},
	{"CoNLL-U", "1\tAnn\t_\t_\t_\t_\t_\t_\t_\t_\n", predicting(1, "O"), "conllu", "Ann", ""},
	{"CRFsuite", "\tw=Ann\tb\n\tw=ran\tb\n", predicting(0, "O"), "crfsuite", "Ann ran", ""},
}

func TestColumns(t *testing.T)     { runReadCases(t, columnCases) }
func TestTables(t *testing.T)      { runReadCases(t, tableCases) }
func TestLineFormats(t *testing.T) { runReadCases(t, lineCases) }
func TestJSON(t *testing.T)        { runReadCases(t, jsonCases) }
func TestUnlabelled(t *testing.T)  { runReadCases(t, unlabelledCases) }

func TestColumnsAreNamedForAPicker(t *testing.T) {
	c := mustRead(t, []byte("id,Word,,Tag\n1,a,x,N\n"), auto)
	if got := strings.Join(c.Columns, " ") + ": " + c.TokenColumn + " " + c.LabelColumn; got != "id Word 3 Tag: Word Tag" {
		t.Error(got)
	}
}

// What was understood can be given back as options, as a saved run does.
func TestUnderstoodOptionsReadTheSame(t *testing.T) {
	for _, c := range allCases() {
		first := mustRead(t, []byte(c.data), c.opt)
		opt := c.opt
		opt.Format, opt.TokenColumn, opt.LabelColumn = first.Format, first.TokenColumn, first.LabelColumn
		if again, err := corpus.Read([]byte(c.data), opt); err != nil || show(again) != show(first) {
			t.Errorf("%s: got %v, %v", c.name, again, err)
		}
	}
}

func allCases() []readCase {
	return slices.Concat(columnCases, tableCases, lineCases, jsonCases, unlabelledCases, courseCases, listCases, offsetCases)
}

func wantError(t *testing.T, err error, line int, part string) {
	t.Helper()
	var e *corpus.Error
	if !errors.As(err, &e) || e.Line != line || !strings.Contains(e.Message, part) {
		t.Errorf("got %v, want an error at line %d with %q", err, line, part)
	}
}
