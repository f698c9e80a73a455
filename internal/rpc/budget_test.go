package rpc

import (
	"fmt"
	"testing"
	"time"
)

func TestAModelOverTheBudgetIsRefusedWithItsSize(t *testing.T) {
	s := NewServer()
	files := map[string][]byte{"data": []byte("a/X b/Y c/X\n")}
	completeCall(t, s, "create", `{"options":{"task":"tiny"}}`)
	saved := s.Begin("save", fmt.Appendf(nil, `{"run":%d}`, s.lastID), nil)
	_, files["run"] = s.Advance(saved, time.Hour)
	for _, c := range []struct {
		method, options string
		matrices        int
	}{{"create", `{}`, 2}, {"create", `{"average":false}`, 1}, {"resume", `{}`, 2}} {
		open := func(most int) reply {
			params := fmt.Appendf(nil, `{"options":%s,"mostBytes":%d}`, c.options, most)
			return advanceOnce(t, s, s.Begin(c.method, params, files), time.Hour)
		}
		runs := len(s.runs)
		refusal := open(1).Error
		if refusal == nil || refusal.Code != "too-large" || len(s.runs) != runs {
			t.Fatalf("%v answered %+v", c, refusal)
		}
		if r := open(refusal.Bytes); r.Error != nil {
			t.Fatalf("%v, given the bytes that it asked for, answered %+v", c, r.Error)
		}
		// Two labels are padded to eight, of eight bytes each.
		if want := s.runs[s.lastID].Rows * 64 * c.matrices; refusal.Bytes != want {
			t.Errorf("%v asked for %d bytes, want %d", c, refusal.Bytes, want)
		}
	}
}
