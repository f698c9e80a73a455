package corpus_test

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"structlab/core/corpus"
)

// fuzzFormat checks that a reader gives either sound sequences or an *Error.
func fuzzFormat(f *testing.F, format string) {
	for _, c := range allCases() {
		if c.format == format || format == "auto" {
			f.Add([]byte(c.data), c.opt.Unlabelled, uint8(c.opt.InputColumns), c.opt.TokenColumn, c.opt.LabelColumn)
		}
	}
	for _, c := range brokenFiles {
		f.Add([]byte(c.data), false, uint8(0), "", "")
	}
	f.Add([]byte(letters), false, uint8(0), "", "")
	f.Fuzz(func(t *testing.T, data []byte, unlabelled bool, inputs uint8, token, label string) {
		// The high bits of inputs stand for the other options.
		opt := corpus.Options{Format: format, TokenColumn: token, LabelColumn: label, SkipBad: inputs&16 != 0, Compared: inputs&32 != 0}
		opt.Encoding = []string{"", "", "gbk", "utf-8"}[inputs>>6]
		if unlabelled {
			opt.Unlabelled, opt.InputColumns, opt.KnownLabels = true, int(inputs%4), []string{"O", "N"}[:inputs%3]
		}
		c, err := corpus.Read(data, opt)
		if err != nil {
			if e := (*corpus.Error)(nil); !errors.As(err, &e) || e.Line < 0 || e.Message == "" {
				t.Fatalf("unsound error %#v", err)
			}
			return
		}
		for _, row := range c.Sample {
			if len(row) != len(c.Columns) {
				t.Fatalf("the row %q does not fit the columns %q", row, c.Columns)
			}
		}
		for _, seq := range c.Sequences {
			checkSequence(t, seq, !unlabelled || c.Sequences[0].Labels != nil)
		}
		if _, err := must(corpus.NewEncoder("default", "")).Learn(c.Sequences); err != nil || len(c.Sequences) == 0 {
			t.Fatalf("%d sequences, %v", len(c.Sequences), err)
		}
	})
}

func checkSequence(t *testing.T, seq corpus.Sequence, labelled bool) {
	t.Helper()
	if len(seq.Tokens) == 0 || labelled != (len(seq.Labels) == len(seq.Tokens)) {
		t.Fatalf("unsound sequence %+v", seq)
	}
	for _, text := range slices.Concat(seq.Tokens, seq.Labels) {
		if text == "" || !utf8.ValidString(text) {
			t.Fatalf("unsound text %q in %+v", text, seq)
		}
	}
	for _, a := range slices.Concat(seq.Attributes...) {
		if a.Name == "" || math.IsNaN(a.Value) || math.IsInf(a.Value, 0) {
			t.Fatalf("unsound attribute %+v", a)
		}
	}
}

func FuzzAuto(f *testing.F)     { fuzzFormat(f, "auto") }
func FuzzColumns(f *testing.F)  { fuzzFormat(f, "columns") }
func FuzzCSV(f *testing.F)      { fuzzFormat(f, "csv") }
func FuzzCoNLLU(f *testing.F)   { fuzzFormat(f, "conllu") }
func FuzzSlash(f *testing.F)    { fuzzFormat(f, "slash") }
func FuzzJSON(f *testing.F)     { fuzzFormat(f, "jsonl") }
func FuzzCRFsuite(f *testing.F) { fuzzFormat(f, "crfsuite") }
func FuzzSVMlight(f *testing.F) { fuzzFormat(f, "svmlight") }

func FuzzText(f *testing.F) {
	for _, seed := range []string{"“Dr. Zoë,” she said...\r\n", "\xff\xfea\x00", "caf\xe9", string(zipped("a"))} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := corpus.Text(data)
		if err != nil {
			return
		}
		if !utf8.ValidString(text) || bytes.ContainsAny([]byte(text), "\r\x00\ufeff") {
			t.Fatalf("unsound text %q", text)
		}
		tokens := corpus.Tokenize(text)
		if slices.Contains(tokens, "") || strings.Join(tokens, "") != strings.Join(strings.Fields(text), "") {
			t.Fatalf("%q became %q", text, tokens)
		}
	})
}

func FuzzTemplate(f *testing.F) {
	f.Add("# c\nU0:%x[-2,0]/%x[1,1]\nU0:%x[0,0]\nU\nB\n")
	f.Fuzz(func(t *testing.T, template string) {
		e, err := corpus.NewEncoder("word", template)
		if err != nil {
			return
		}
		if inputs, err := e.Learn([]corpus.Sequence{sentence}); err == nil {
			checkInput(t, e, sentence, inputs[0], true)
		}
	})
}
