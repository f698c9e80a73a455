package userjson_test

import (
	"strings"
	"testing"

	"structlab/internal/userjson"
)

func TestRepeated(t *testing.T) {
	for text, want := range map[string]string{
		`{"N": {"V": 1}, "V": {"N": 2, "V": 0}}`:                "",
		`{"labels": ["N", "N"], "a": "a", "b": [{"a": 1}]}`:     "",
		"{\"N\": {\"V\": 1},\n\"N\": {\"D\": 2, \"D\": 1e999}}": `line 2: the key "N" is repeated, and its later value replaces the earlier one (2 in all)`,
	} {
		if got := strings.Join(userjson.Repeated([]byte(text)), ""); !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
