package savefile

import (
	"reflect"
	"testing"

	"structlab/core/corpus"
	"structlab/core/segment"
	"structlab/internal/datasets"
	"structlab/internal/structure"
	signals "structlab/internal/structure/segment"
)

var sample = File{
	Manifest: []byte("{}"), Attributes: []string{"w=Zoë", ""}, Model: []byte{1, 2}, Codec: signals.Kind.Codec,
	Data: datasets.Data{
		Train: []corpus.Sequence{{Tokens: []string{"Zoë", "Zoë"}, Labels: []string{"B", "Zoë"}, Extra: [][]string{{"", "x"}}}},
		Test: []corpus.Sequence{{
			Tokens: []string{"1"}, Labels: []string{"B"}, Attributes: [][]corpus.Attribute{{{Name: "p", Value: -0.1}}},
		}},
		TrainRecords:  []any{segment.Example{Frames: [][]float64{{0.5}, {2}}, Gold: segment.Span{Onset: 1, Offset: 2}}},
		TrainCaptions: []string{"a name", "a signal"},
	},
}

func findCodec([]byte) (structure.Codec, error) { return signals.Kind.Codec, nil }

func TestEveryPartSurvives(t *testing.T) {
	if got, err := Decode(sample.Encode(), findCodec); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("decoded %+v (%v), want %+v", got, err, sample)
	}
}

func FuzzContents(f *testing.F) {
	f.Add(writeContents(sample))
	f.Fuzz(func(t *testing.T, contents []byte) {
		file, err := readContents(contents, findCodec)
		if err != nil {
			return
		}
		if again, err := readContents(writeContents(file), findCodec); err != nil || !reflect.DeepEqual(again, file) {
			t.Errorf("%+v was read back as %+v", file, again)
		}
	})
}
