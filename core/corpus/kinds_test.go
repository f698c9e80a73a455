package corpus_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/core/corpus"
)

const (
	row2009 = "\t_\t_\tN\tN\t_\t_\t0\t0\tROOT\tROOT\tY\tx.01"
	row2012 = " (TOP* - - - - * "
)

var courseCases = []readCase{
	{"marks between pairs", "###/###\nAnn/B-PER\nran/O\n###/###\nGo/O\n", auto, "slash", plain, ""},
	{"marks within a line", "###/### Ann/B-PER ran/O ###/### Go/O ###/###\n", auto, "slash", plain, ""},
	{"marks between rows", "### ###\nAnn B-PER\nran O\n### ###\nGo O\n", auto, "columns", plain, ""},
	{"marks without labels", "###\nAnn\nran\n###\nGo\n###\n", predicting(1, "O"), "columns", "Ann ran | Go", ""},
	{"conlleval's boundary", "Ann N B-PER\nran V O\n-X- O O\nGo V O\n", auto, "columns", withPOS, ""},
	{"three parts", "Ann|N|B-PER ran|V|O\nGo|V|O\n", auto, "slash", withPOS, ""},
	{"three parts with slashes", "Ann/N/B-PER 1/2/CD/O\n//SYM/O\n", auto, "slash", "Ann+N/B-PER 1/2+CD/O | /+SYM/O", ""},
	{"three parts, another separator in tags", "a|D|NP/N b|N|N c|P|PP/NP d|D|NP/N e|J|N/N\n", auto, "slash", "a+D/NP/N b+N/N c+P/PP/NP d+D/NP/N e+J/N/N", ""},
	{"the middle of three parts", "Ann|B-PER|N ran|O|V\nGo|O|V\n", corpus.Options{LabelColumn: "2"}, "slash", withPOS, "after the label"},
	{"two of three parts", "Ann|N ran|V\nGo|V\n", predicting(2, "O"), "slash", "Ann+N ran+V | Go+V", ""},
	{"three parts of punctuation", "Ann/N/B-PER ,/,/O ././O\n", auto, "slash", "Ann+N/B-PER ,+,/O .+./O", ""},
	{"dates", "1/2/NUM 3/4/NUM 5/6/NUM\n", auto, "slash", "1/2/NUM 3/4/NUM 5/6/NUM", ""},
	{
		"Penn", "*x* Notice *x*\n=====\n\n[ Ann/NNP ]\ngave/VBD \n[ us/PRP ]\n\n[ tea/NN ]\n./. \n''/'' \nGo/VB !/.\n\n=====\n[ Title/NN ]\n=====\n[ So/RB ]\n",
		auto, "slash", "Ann/NNP gave/VBD us/PRP tea/NN ./. ''/'' | Go/VB !/. | Title/NN | So/RB", "",
	},
	{"Penn without stops", "[ Ann/B-PER ]\nran/O\n\n[ Go/O ]\n", auto, "slash", plain, ""},
	{"Penn, a sentence a line", "[ Ann/B-PER ] ran/O\n[ Go/O ]\n", auto, "slash", plain, ""},
	{"compounds", "[New/A York/N]ns [/w x]/w\n[Ann/N Lee/N]/nr\n", auto, "slash", "New/A York/N [/w x]/w | Ann/N Lee/N", "line 1: the words of a bracketed"},
	{"brackets in tags", "[a/S[dcl] b/N\n", auto, "slash", "[a/S[dcl] b/N", ""},
	{"CoNLL-2009", "1\tAnn" + row2009 + "\tA0\n2\tran" + row2009 + "\t_\n\n1\tGo" + row2009 + "\n", auto, "columns", "Ann/N ran/N | Go/N", "CoNLL-2009"},
	{
		"CoNLL-2012", "#begin document (a); part 0\na 0 0 Ann N" + row2012 + "* -\na 0 1 # V" + row2012 + "* -\n\na 0 0 Go V" + row2012 + "-\n#end document\n",
		corpus.Options{TokenColumn: "4", LabelColumn: "5"},
		"columns", "Ann/N #/V | Go/V", "",
	},
	{"a width for each sentence", "Ann B-PER a b c d e\nran O a b c d e\n\nGo O a b c d\n", corpus.Options{TokenColumn: "1", LabelColumn: "2"}, "columns", plain, ""},
	{"a gap in numbered tokens", "1 a X\n\n2 b X\n\n1 c X\n", auto, "columns", "a/X | b/X | c/X", "line 3: the blank line above"},
	{"an unfamiliar header above chosen spans", "zdanie;slowo;etykieta\n1;Ann;B-PER\n1;ran;O\n1;on;O\n2;Go;O\n2;on;O\n", corpus.Options{TokenColumn: "2", LabelColumn: "3"}, "csv", "Ann/B-PER ran/O on/O | Go/O on/O", "sentence number"},
	{"ids as pandas writes them", "sent,word,tag\n1,Ann,B-PER\n1.0,ran,O\n2.0,Go,O\n", auto, "csv", plain, ""},
	{"ids with a real fraction", "sent,word,tag\n1.1,Ann,B-PER\n1.1,ran,O\n1.10,Go,O\n", auto, "csv", plain, ""},
	{"commas", "0,0:1.5,1:2\n1,0:3\n", auto, "svmlight", "1/0 | 1/1", ""},
	{"commas, saved by a spreadsheet", "sep=;\n0;\"0:1.5\";1:2\n1;0:3\n", auto, "svmlight", "1/0 | 1/1", ""},
	{"weights of sequences", "@weight:2\nB-PER\tw=Ann\nO\tw=ran\n\n@weight:1\nO\tw=Go\n", auto, "crfsuite", plain, "line 1: @weight lines are not applied (2"},
	{"escaped labels, empty values", "\\:\tw=a:\n:\tw=b\n@\tw=c\nS\\NP\tw=d\n", auto, "crfsuite", "a/: b/: c/@ d/S\\NP", ""},
}

var listCases = []readCase{
	{"pandas", ",tokens,tags\n0,\"['Ann', 'ran']\",\"['B-PER', 'O']\"\n1,['Go'],['O']\n", auto, "csv", plain, ""},
	{"NumPy", "tokens,pos,note,tags\n\"['Ann'\n 'ran']\",['N' 'V'],x,['B-PER' 'O']\n[np.str_('Go')],['V'],y,['O']\n", auto, "csv", withPOS, ""},
	{"JSON in tabs", "tokens\ttags\n[\"Ann\",\"ran\"]\t[\"B-PER\",\"O\"]\n[\"Go\"]\t[\"O\"]\n", auto, "csv", plain, ""},
	{
		"escapes", "tokens;tags\n" + `"[""n't"", '\'""', ',', ']', '\xe9', ""\ud83d\udc1f"", '...']";[1, 2, 2, 2, 1, 1, 1]`, auto, "csv",
		`n't/1 '"/2 ,/2 ]/2 é/1 🐟/1 .../1`, "labels are numbers",
	},
	{"text and a list", "text,labels\nAnn ran,\"['B-PER', 'O']\"\nGo on,\"['O', 'O']\"\n", auto, "csv", "Ann/B-PER ran/O | Go/O on/O", ""},
	{"lists without labels", "id,tokens\n1,\"['Ann', 'ran']\"\n", predicting(1, "O"), "csv", "Ann ran", ""},
	{"no header", "\"['Ann', 'ran']\",\"['B-PER', 'O']\"\n['Go'],['O']\n", auto, "csv", plain, ""},
	{"an unfamiliar header", "id,sent,luokka\n0,\"['Ann', 'ran']\",\"['B-PER', 'O']\"\n1,['Go'],['O']\n", auto, "csv", plain, ""},
	{"a numbered text and lists", "Sentence #,Sentence,POS,Tag\nSentence: 1,Ann ran,['N' 'V'],['B-PER' 'O']\n", auto, "csv", "Ann+N/B-PER ran+V/O", ""},
	{"lists in JSON strings", `{"tokens":"['Ann', 'ran']","tags":"['B-PER', 'O']"}`, auto, "jsonl", "Ann/B-PER ran/O", ""},
	{"tokens in brackets", "word,tag\n[CLS],X\n[SEP],X\n", auto, "csv", "[CLS]/X [SEP]/X", ""},
}

var offsetCases = []readCase{
	{"doccano", `{"text":"Go","label":[]}` + "\n" + `{"text":"Bo Lee, hi.","label":[[0,6,"PER"]]}`, auto, "jsonl", "Go/O | Bo/B-PER Lee/I-PER ,/O hi/O ./O", ""},
	{"doccano's entities", `{"text":"Bo Bo","entities":[{"id":1,"label":"P","start_offset":2,"end_offset":5},{"label":"P","start_offset":0,"end_offset":2}],"relations":[]}`, auto, "jsonl", "Bo/B-P Bo/B-P", ""},
	{
		"Prodigy", `{"text":"Bo's\n","tokens":[{"text":"Bo","start":0,"end":2},{"text":"'s","start":2,"end":4},{"text":"\n","start":4,"end":5}],` +
			`"spans":[{"start":0,"end":2,"label":"PER"}],"answer":"accept"}` + "\n" + `{"text":"Go","answer":"accept"}` + "\n" + `{"text":"No","answer":"reject"}`,
		auto, "jsonl", "Bo/B-PER 's/O | Go/O", "line 3: a text that was rejected",
	},
	{
		"Label Studio", `[{"annotations":[{"result":[{"value":{"start":0,"end":2,"text":"Bo","labels":["PER"]}},{"value":{"choices":["x"]}},{"type":"relation"}]}],` +
			`"predictions":[{"result":[{"value":{"start":3,"end":6,"labels":["X"]}}]}],"data":{"ner":"Bo ran"}},{"annotations":[],"data":{"ner":"Go"}}]`,
		auto, "jsonl", "Bo/B-PER ran/O", "never annotated",
	},
	{"Label Studio's short form", `[{"text":"Bo ran","ner":[{"start":0,"end":2,"labels":["PER"]}],"annotator":1},{"text":"Go"}]`, auto, "jsonl", "Bo/B-PER ran/O | Go/O", ""},
	{"spaCy's examples", `[["Bo ran",{"entities":[[0,2,"PER"]]}]]`, auto, "jsonl", "Bo/B-PER ran/O", ""},
	{"offsets count characters as written", `{"text":"🐟 e\u0301 Bo","label":[[5,7,"PER"]]}`, auto, "jsonl", "🐟/O é/O Bo/B-PER", ""},
	{"offsets that count emoji twice", `{"text":"🐟🐟 Bo is","label":[{"start":5,"end":7,"text":"Bo","labels":["P"]}]}`, auto, "jsonl", "🐟🐟/O Bo/B-P is/O", ""},
	{"offsets that miss their text", `{"text":"Bo is","label":[{"start":3,"end":5,"text":"Bo","labels":["P"]}]}`, auto, "jsonl", "Bo/O is/B-P", `its own text, "Bo"`},
	{"no spaces", `{"text":"去云港，ok","label":[[1,3,"LOC"]]}`, auto, "jsonl", "去/O 云/B-LOC 港/I-LOC ，/O ok/O", ""},
	{"a cut token", `{"text":"Bo's cat","label":[[0,2,"PER"]]}`, auto, "jsonl", "Bo's/B-PER cat/O", `the span "Bo" cuts the token "Bo's"`},
	{"an overlap", `{"text":"Rome Bank","label":[[0,4,"LOC"],[0,9,"ORG"]]}`, auto, "jsonl", "Rome/B-ORG Bank/I-ORG", `the span "Rome" overlaps`},
	{"unfamiliar labels beside offsets", `{"text":"Bo","tokens":["Bo"],"y":["N"],"spans":[[0,2,"X"]]}`, auto, "jsonl", "Bo/N", `the key "y"`},
	{"labels beside offsets", `{"text":"Bo's","tokens":["Bo","'s"],"tags":["N","P"],"spans":[{"start":0,"end":2,"label":"X"}]}`, auto, "jsonl", "Bo/N 's/P", ""},
}

func TestCourseFiles(t *testing.T) { runReadCases(t, courseCases) }
func TestListCells(t *testing.T)   { runReadCases(t, listCases) }
func TestOffsets(t *testing.T)     { runReadCases(t, offsetCases) }

func TestOffsetsHoldInDecomposedText(t *testing.T) {
	runReadCases(t, []readCase{{"", "{\"text\":\"\ufeffe\u0301 e\u0301 Bo\",\"label\":[[7,9,\"PER\"]]}", auto, "jsonl", "é/O é/O Bo/B-PER", ""}})
}

func letterLine(letter, word string, lit int) string {
	pixels := slices.Repeat([]string{"0"}, 128)
	pixels[lit] = "1"
	return "1\t" + letter + "\t2\t" + word + "\t1\t0\t" + strings.Join(pixels, "\t") + "\t\n"
}

var letters = letterLine("o", "1", 0) + letterLine("k", "1", 127) + letterLine("a", "2", 5)

func TestLetters(t *testing.T) {
	got := mustRead(t, []byte(letters), auto)
	if want := mustRead(t, []byte("o\tb\tp0\nk\tb\tp127\n\na\tb\tp5\n"), corpus.Options{Format: "crfsuite"}); !reflect.DeepEqual(got.Sequences, want.Sequences) {
		t.Errorf("got %+v", got)
	}
}

func TestPublishedLettersAreThePublishedAttributes(t *testing.T) {
	all := mustRead(t, shared(t, "ocr/letter.data.gz"), auto).Sequences
	first := mustRead(t, shared(t, "ocr/fold1.crfsuite"), auto).Sequences[0]
	if len(all) != 6877 || !slices.ContainsFunc(all, func(s corpus.Sequence) bool { return reflect.DeepEqual(s, first) }) {
		t.Errorf("%d words, which lack %v", len(all), first.Labels)
	}
}

// Stored text of these kinds needs a notice, and ordinary text must not get one.
func TestKindsThatVersion1Misread(t *testing.T) {
	for data, want := range map[string]bool{
		"###/###\na/X\n": true, "a X\n-X- O\nb X\n": true, "a|N|X b|N|X c|N|X": true, "[a/X b/X]Y": true, letters: true, "0,1:2\n": true,
		"tokens,tags\n['a'],['X']\n": true, "sent,word,tag\n1,a,X\n1.0,b,X\n": true, "\\:\tw=a\n": true,
		"a X\nb Y\n": false, "a/X b/Y": false, "sent,word,tag\n1.0,a,X\n1.0,b,X\n": false, "S\\NP\tw=a\n": false,
	} {
		if mustRead(t, []byte(data), auto).Revised != want {
			t.Errorf("%.40q: want %v", data, want)
		}
	}
}
