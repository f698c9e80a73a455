package lesson

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func lessonWith(run string) []byte {
	return []byte(`{"version": 1, "title": "Żółw", "runs": {"r": {"rule": "svm", ` + run + `}},
		"stops": [{"title": "One", "show": {"run": "r", "step": 1}, "ask": "?", "answer": "'Ż V'", "reveal": "."}]}`)
}

func TestALessonIsDecodedOnce(t *testing.T) {
	plain := lessonWith(`"encoding": "gbk", "data": ["żółw/Ż śpi/V"]`)
	wide := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain))(t)
	for _, file := range [][]byte{plain, wide} {
		got := must(must(Read(file, nil, nil))(t).Outline())(t)
		if got.Title != "Żółw" || got.Questions[0].Tokens[1] != "śpi" || got.Warnings != nil {
			t.Errorf("got %+v", got)
		}
	}
}

func TestOnlyDataThatIsRefusedOrReadAnewIsDoubtful(t *testing.T) {
	for run, doubtful := range map[string]bool{
		`"task": "tiny"`:                              false,
		`"data": ["a/N b/V"], "eta": -1`:              false,
		`"data": ["a N", "b", "c V"], "eta": 2`:       true,
		`"data": ["a/N", "###/###", "b/V"], "eta": 2`: true,
	} {
		got := must(Read(lessonWith(run), nil, nil))(t).DoubtfulData()
		if (got != nil) != doubtful || doubtful && (!strings.HasPrefix(got.Data, "a") || *got.Options.Eta != 2) {
			t.Errorf("%s: got %+v", run, got)
		}
	}
}
