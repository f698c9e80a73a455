package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"structlab/internal/cli"
)

const animals = "the\tDET\ndog\tNOUN\nbarks\tVERB\n\nNew York\tNOUN\nsleeps\tVERB\n\n=1+1\tNOUN\nbarks\tVERB\n"

type result struct {
	code           int
	stdout, stderr string
}

// inFolder moves a test into an empty folder that holds data.tsv.
func inFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "data.tsv", animals)
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func run(t *testing.T, line, stdin string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	code := cli.Run(t.Context(), strings.Fields(line), strings.NewReader(stdin), &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// pipe runs a command that must succeed, and returns what it prints.
func pipe(t *testing.T, stdin, line string) string {
	t.Helper()
	r := run(t, line, stdin)
	if r.code != 0 {
		t.Fatalf("%s: exit %d: %s", line, r.code, r.stderr)
	}
	return r.stdout
}

func output(t *testing.T, line string) string {
	t.Helper()
	return pipe(t, "", line)
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
