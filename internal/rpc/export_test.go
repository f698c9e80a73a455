package rpc

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestExport(t *testing.T) {
	server := NewServer()
	call := func(method, params string, files map[string][]byte) (string, string) {
		reply, file := server.Advance(server.Begin(method, []byte(params), files), time.Hour)
		return string(reply), string(file)
	}
	data := map[string][]byte{"data": []byte("=1+1\tN\ncafé\tV\n")}
	var created struct{ Result runInfo }
	if reply, _ := call("create", `{}`, data); json.Unmarshal([]byte(reply), &created) != nil {
		t.Fatal(reply)
	}
	params := func(what, as string) string {
		return fmt.Sprintf(`{"run": %d, "what": %q, "as": %q}`, created.Result.Run, what, as)
	}
	call("train", params("", ""), nil)
	for what, want := range map[string]string{
		"predictions": "\ufeffsentence,token,gold,predicted\n1,'=1+1,N,N\n", "weights": "\ufeffkind,feature,label,weight\n", "curves": "step,",
	} {
		if _, file := call("export", params(what, "csv"), data); !strings.HasPrefix(file, want) {
			t.Errorf("%s as CSV: %s", what, file)
		}
		if _, file := call("export", params(what, "json"), data); !json.Valid([]byte(file)) {
			t.Errorf("%s as JSON: %s", what, file)
		}
	}
	for p, want := range map[string]string{
		params("predictions", "csv"): "no held-out data", params("weights", "xml"): "csv or json", params("all", "csv"): "weights or curves",
	} {
		if reply, file := call("export", p, nil); file != "" || !strings.Contains(reply, want) {
			t.Errorf("%s: %s", p, reply)
		}
	}
}
