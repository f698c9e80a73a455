package rpc

import (
	"encoding/json"
	"testing"
	"time"
)

func TestAnAnswerHasEmptyListsInPlaceOfNull(t *testing.T) {
	type row struct{ Values []int }
	type answer struct {
		row
		Rows     []row
		ByName   map[string][]int
		Counts   map[string]int
		Pointed  *row
		Absent   *row
		Optional []int `json:",omitzero"`
	}
	handle("test-empty", func(*call, none) (answer, error) {
		return answer{Rows: []row{{}}, ByName: map[string][]int{"a": nil}, Pointed: &row{}}, nil
	})
	t.Cleanup(func() { delete(methods, "test-empty") })
	s := NewServer()
	encoded, _ := s.Advance(s.Begin("test-empty", []byte("{}"), nil), time.Hour)
	var got struct{ Result json.RawMessage }
	want := `{"Values":[],"Rows":[{"Values":[]}],"ByName":{"a":[]},"Counts":{},"Pointed":{"Values":[]},"Absent":null}`
	if err := json.Unmarshal(encoded, &got); err != nil || string(got.Result) != want {
		t.Errorf("the answer is %s, want %s", encoded, want)
	}
}
