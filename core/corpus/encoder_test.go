package corpus_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"structlab/core/chain"
	"structlab/core/corpus"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func listed(attributes []corpus.Attribute) string {
	var parts []string
	for _, a := range attributes {
		if parts = append(parts, a.Name); a.Value != 1 {
			parts[len(parts)-1] += fmt.Sprint("*", a.Value)
		}
	}
	return strings.Join(parts, " ")
}

var sentence = corpus.Sequence{Tokens: []string{"A", "McÉ-2"}, Extra: [][]string{{"D", "N"}}}

func TestAttributeNames(t *testing.T) {
	for _, c := range []struct {
		features, template string
		token              int
		want               string
	}{
		{"word", "", 1, "w=McÉ-2"},
		{"Bias, lower,shape", "", 1, "bias lower=mcé-2 shape=XxX-d"},
		{"affixes", "", 1, "prefix2=mc prefix3=mcé suffix1=2 suffix2=-2 suffix3=é-2"},
		{"columns", "", 1, "col1=N"},
		{"default", "", 0, "bias w=A lower=a suffix1=a shape=X w[-1]=_B-1 w[+1]=mcé-2 " +
			"col1=D col1[-1]=_B-1 col1[+1]=N col1[-1,0]=_B-1|D col1[0,+1]=D|N"},
		{"word", "\ufeff# note\r\nU0:%x[-2,0]/%x[ 1, 1]!  # why\r\nU1:%x[+3,0]\r\nU\r\n\r\nB\r\n", 0, "U0:_B-2/N! U1:_B+2 U"},
		{"", "U:%x[0,0]\nU:%x[0,0]", 0, "U:A*2"},
	} {
		e := must(corpus.NewEncoder(c.features, c.template))
		if got := listed(must(e.Attributes(sentence, c.token))); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestBadFeatures(t *testing.T) {
	for _, c := range []struct{ features, template, want string }{
		{"word,colour", "", `no feature "colour"`},
		{"", "U:%x[0,0]\nB1:%x[0,0]", "line 2: the template's B line"},
		{"", "\nU:%x[0]", "line 2: \"%x[0]\""},
		{"", "U:%x[0,-1]", "line 1"},
		{"", "U:%x[101,0]", "line 1"},
		{"", "U:x[0,0]", "line 1"},
		{"", "u:%x[0,0]", "line 1"},
		{"", "# only\nB", "no U line"},
	} {
		if _, err := corpus.NewEncoder(c.features, c.template); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestMissingColumnLeavesTheEncoderAsItWas(t *testing.T) {
	e := must(corpus.NewEncoder("", "U0:%x[0,0]\nU1:%x[0,1]"))
	e.Add("kept")
	bare := corpus.Sequence{Tokens: []string{"a"}}
	_, err := e.Learn([]corpus.Sequence{sentence, bare})
	wantError(t, err, 2, "uses column 1")
	_, err = e.Encode(bare)
	wantError(t, err, 2, "uses column 1")
	if _, known := e.ID("U0:A"); known || e.Len() != 1 || e.Name(0) != "kept" {
		t.Errorf("the encoder has %d attributes", e.Len())
	}
}

func TestListedAttributesAreUsedAsTheyAre(t *testing.T) {
	c := mustRead(t, []byte("A\tp\tq:0\tp:1.5\tr:1\tr:-1\ta\\:b\\\\:-2\t\\n\nB\n"), corpus.Options{Format: "crfsuite"})
	e := must(corpus.NewEncoder("default", ""))
	if got := listed(must(e.Attributes(c.Sequences[0], 0))); got != `p*2.5 a:b\*-2 \n` {
		t.Error(got)
	}
	x := must(e.Learn(c.Sequences))[0]
	if _, known := e.ID("q"); known || !slices.Equal(x.Starts, []int32{0, 3, 3}) || !slices.Equal(x.Values, []float64{2.5, -2, 1}) {
		t.Errorf("got %+v", x)
	}
}

func TestTooMuchWorkIsRefusedBeforeItStarts(t *testing.T) {
	e := must(corpus.NewEncoder("", strings.Repeat("U:%x[0,0]\n", 1000)))
	_, err := e.Learn(slices.Repeat([]corpus.Sequence{sentence}, 60_000))
	if err == nil || !strings.Contains(err.Error(), "120,000 tokens × 1,000 features") {
		t.Errorf("got %v", err)
	}
}

// checkInput holds x against the attributes that e names and knows.
func checkInput(t failer, e *corpus.Encoder, seq corpus.Sequence, x chain.Input, allKnown bool) {
	t.Helper()
	if x.Len() != len(seq.Tokens) {
		t.Fatalf("got %d tokens, want %d", x.Len(), len(seq.Tokens))
	}
	for i := range seq.Tokens {
		got, want := map[string]float64{}, map[string]float64{}
		for _, a := range must(e.Attributes(seq, i)) {
			if _, known := e.ID(a.Name); known || allKnown {
				want[a.Name] = a.Value
			}
		}
		ids, values := x.Token(i)
		for k, id := range ids {
			if got[e.Name(int(id))] = 1; values != nil {
				got[e.Name(int(id))] = values[k]
			}
		}
		if len(got) != len(ids) || !maps.Equal(got, want) {
			t.Fatalf("token %d: got %v (%d ids), want %v", i, got, len(ids), want)
		}
	}
}

// These words and templates reach one name by several routes.
var (
	words     = rapid.SampledFrom([]string{"a", "A", "b", "a/b", "b/a", "/", "_B-1", "_B+1", "Éclair", "éclair"})
	templates = rapid.SampledFrom([]string{
		"", "U0:%x[-1,0]/%x[0,0]\nU1:%x[2,1]\nU2", "U:%x[0,0]\nU:%x[1,0]\nU:%x[-1,1]/%x[0,1]",
		"U%x[0,0]\nUa%x[0,1]", "U:" + strings.Repeat("%x[-1,0]%x[1,1]%x[0,0]", 12),
	})
	sequences = rapid.SliceOf(rapid.Custom(func(t *rapid.T) corpus.Sequence {
		n := rapid.IntRange(0, 6).Draw(t, "length")
		column := rapid.SliceOfN(words, n, n)
		return corpus.Sequence{Tokens: column.Draw(t, "tokens"), Extra: rapid.SliceOfN(column, 1, 2).Draw(t, "extra")}
	}))
)

func TestNumbersAgreeWithNames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		template, train, test := templates.Draw(t, "template"), sequences.Draw(t, "train"), sequences.Draw(t, "test")
		e, twin, loaded := must(corpus.NewEncoder("", template)), must(corpus.NewEncoder("", template)), must(corpus.NewEncoder("", template))
		inputs := must(e.Learn(train))
		if !reflect.DeepEqual(inputs, must(twin.Learn(train))) {
			t.Fatalf("the numbering is not repeatable")
		}
		for i, seq := range train {
			checkInput(t, e, seq, inputs[i], true)
		}
		for id := range e.Len() {
			if loaded.Add(e.Name(id)) != id {
				t.Fatalf("%q has two numbers", e.Name(id))
			}
		}
		for i, x := range must(loaded.EncodeAll(test)) {
			checkInput(t, e, test[i], x, false)
			checkInput(t, e, test[i], must(loaded.Encode(test[i])), false)
		}
		if loaded.Len() != e.Len() {
			t.Fatalf("encoding added attributes")
		}
	})
}
