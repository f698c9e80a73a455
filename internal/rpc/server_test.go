package rpc

import (
	"encoding/json"
	"testing"
	"time"
)

func init() {
	handle("test-panic", func(*call, none) (none, error) { panic("on purpose") })
}

func advanceOnce(t *testing.T, s *Server, id int, budget time.Duration) (r reply) {
	t.Helper()
	encoded, _ := s.Advance(id, budget)
	if err := json.Unmarshal(encoded, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func completeCall(t *testing.T, s *Server, method, params string) reply {
	t.Helper()
	return advanceOnce(t, s, s.Begin(method, []byte(params), nil), time.Hour)
}

func TestALongCallPausesAndCanBeCancelled(t *testing.T) {
	s := NewServer()
	created, _ := json.Marshal(completeCall(t, s, "create", `{"options":{"epochs":100000}}`).Result)
	training := s.Begin("train", created, nil)
	for done := range 3 {
		if r := advanceOnce(t, s, training, 0); r.Progress == nil || r.Progress.Done <= done {
			t.Fatalf("slice %d answered %+v", done, r)
		}
		if r := completeCall(t, s, "catalogue", "{}"); r.Result == nil {
			t.Fatalf("a call in between answered %+v", r.Error)
		}
	}
	s.Cancel(training)
	if r := advanceOnce(t, s, training, time.Hour); r.Error == nil || r.Error.Code != "cancelled" || r.Recipe.Step < 3 || len(s.calls) > 0 {
		t.Errorf("the cancelled call answered %+v", r)
	}
}

func TestFailuresHaveCodesAndLeaveTheServerUsable(t *testing.T) {
	s := NewServer()
	for _, c := range [][3]string{
		{"test-panic", "{}", "internal"},
		{"step", `{"run":99}`, "input"},
		{"create", `{"options":{"task":"tiny","costs":{"N":{"V":null}}}}`, "input"},
		{"create", `{"options":{"task":"tiny","init":{"start":{"N":null}}}}`, "input"},
		{"create", `{"options":{"task":"tiny","init":{"emission":{"w=fish":{"N":null}}}}}`, "input"},
		{"create", `{"options":{"task":"tiny","labels":["N","V",null]}}`, "input"},
		{"create", `{"options":{"task":"stress"}}`, "needs-asset"},
		{"create", `{"options":{"warmStart":1,"warmRule":{"eta":1e308,"lambda":0}}}`, "diverged"},
	} {
		if r := completeCall(t, s, c[0], c[1]); r.Error == nil || r.Error.Code != c[2] {
			t.Errorf("%s %s answered %+v, want the code %s", c[0], c[1], r.Error, c[2])
		}
	}
	if r := completeCall(t, s, "create", `{"options":{"task":"tiny","eta":null,"init":{"end":null,"start":{"N":1}}}}`); r.Error != nil {
		t.Errorf("the server now fails with %+v", r.Error)
	}
}
