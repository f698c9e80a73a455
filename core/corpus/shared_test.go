package corpus_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"structlab/core/corpus"
	"structlab/core/score"
)

// shared reads a public corpus. These may not be redistributed, so the tests that
// need one run only where STRUCTLAB_SHARED names a folder that holds them.
func shared(tb testing.TB, name string) []byte {
	tb.Helper()
	root := os.Getenv("STRUCTLAB_SHARED")
	if root == "" {
		tb.Skip("STRUCTLAB_SHARED is not set, so the public data is not at hand")
	}
	return readFile(tb, filepath.Join(root, "data", name))
}

func readFile(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func mustRead(tb testing.TB, data []byte, opt corpus.Options) *corpus.Corpus {
	tb.Helper()
	c, err := corpus.Read(data, opt)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func TestAwkwardFiles(t *testing.T) {
	var expected map[string]json.RawMessage
	if err := json.Unmarshal(readFile(t, "testdata/inputs/expected.json"), &expected); err != nil || len(expected) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for name, raw := range expected {
		t.Run(name, func(t *testing.T) {
			data := readFile(t, "testdata/inputs/"+name)
			var broken struct{ ErrorAtLine int }
			if json.Unmarshal(raw, &broken) == nil {
				_, err := corpus.Read(data, corpus.Options{})
				if e := (*corpus.Error)(nil); !errors.As(err, &e) || e.Line != broken.ErrorAtLine {
					t.Fatalf("got %v, want an error at line %d", err, broken.ErrorAtLine)
				}
				return
			}
			var want []corpus.Sequence
			if err := json.Unmarshal(raw, &want); err != nil {
				t.Fatal(err)
			}
			got := mustRead(t, data, corpus.Options{}).Sequences
			for i := range got {
				got[i].Extra = nil
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestPublishedCounts(t *testing.T) {
	for _, want := range []struct {
		name, format      string
		sequences, tokens int
	}{
		{"conll2000/train.txt", "columns", 8936, 211727},
		{"conll2000/test.txt", "columns", 2012, 47377},
		{"ocr/fold1.crfsuite", "crfsuite", 704, 5375},
		{"ocr/rest.crfsuite.gz", "crfsuite", 6173, 46777},
		{"wnut17/wnut17train.conll", "columns", 3394, 62730},
		{"wnut17/emerging.test.annotated", "columns", 1287, 23394},
		{"ud-en-pud/en_pud-ud-test.conllu", "conllu", 1000, 21180},
	} {
		for _, opt := range []corpus.Options{{}, {Unlabelled: true}} {
			c := mustRead(t, shared(t, want.name), opt)
			tokens := 0
			for _, seq := range c.Sequences {
				tokens += len(seq.Labels)
			}
			if c.Format != want.format || len(c.Sequences) != want.sequences || tokens != want.tokens || c.Warnings != nil {
				t.Errorf("got %s, %d sequences, %d tokens, %q; want %v", c.Format, len(c.Sequences), tokens, c.Warnings, want)
			}
		}
	}
}

func TestPublishedConllevalFigures(t *testing.T) {
	var gold, predicted [][]string
	for _, seq := range mustRead(t, shared(t, "conlleval/output.txt"), corpus.Options{}).Sequences {
		gold, predicted = append(gold, seq.Extra[len(seq.Extra)-1]), append(predicted, seq.Labels)
	}
	r := score.Compare(gold, predicted)
	percent := func(x float64) float64 { return math.Round(x*1e4) / 100 }
	got := []float64{float64(r.Tokens), percent(r.Accuracy), percent(r.Spans.Precision), percent(r.Spans.Recall), percent(r.Spans.F1)}
	if want := []float64{961, 84.08, 68.83, 80.83, 74.35}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The rules' test vectors name their attributes p, q, r and s, so only the
// labels tell some of them from columns.
func TestVectorDataIsDetectedByItsLabels(t *testing.T) {
	var cases []struct {
		Data string
		Init struct{ Labels []string }
	}
	if err := json.Unmarshal(readFile(t, "../../testdata/rules.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, c := range cases {
		got := mustRead(t, []byte(c.Data), corpus.Options{KnownLabels: c.Init.Labels})
		if want := mustRead(t, []byte(c.Data), corpus.Options{Format: "crfsuite"}); !reflect.DeepEqual(got, want) {
			t.Errorf("%q was read as %s", c.Data, got.Format)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"conll2000/train.txt", "ocr/rest.crfsuite.gz", "ud-en-pud/en_pud-ud-test.conllu"} {
		b.Run(filepath.Dir(name), func(b *testing.B) {
			data := shared(b, name)
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, data, corpus.Options{})
			}
		})
	}
}

func BenchmarkLearn(b *testing.B) {
	seqs := mustRead(b, shared(b, "conll2000/train.txt"), corpus.Options{}).Sequences
	for name, template := range map[string]string{"template": string(shared(b, "chunking.template")), "default": ""} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				e, err := corpus.NewEncoder("default", template)
				if err == nil {
					_, err = e.Learn(seqs)
				}
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(e.Len()), "attributes")
			}
		})
	}
}
