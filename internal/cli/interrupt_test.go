//go:build unix

package cli_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"structlab/internal/cli"
)

// TestMain lets a test start this program as the command, since a signal needs a process of its own.
func TestMain(m *testing.M) {
	if line := os.Getenv("STRUCTLAB_TEST_COMMAND"); line != "" {
		os.Exit(cli.Run(context.Background(), strings.Fields(line), os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

// pressCtrlC trains, presses Ctrl-C after each line that begins with a cue, and returns the exit code and the files left.
func pressCtrlC(t *testing.T, options string, cues ...string) (code int, files string) {
	t.Helper()
	program, _ := os.Executable()
	cmd := exec.CommandContext(t.Context(), program)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "STRUCTLAB_TEST_COMMAND=train --model m "+options)
	stderr, _ := cmd.StderrPipe()
	equal(t, cmd.Start(), nil)
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if len(cues) > 0 && strings.HasPrefix(lines.Text(), cues[0]) {
			equal(t, cmd.Process.Signal(os.Interrupt), nil)
			cues = cues[1:]
		}
	}
	_ = cmd.Wait()
	equal(t, len(cues), 0)
	left, _ := filepath.Glob(filepath.Join(cmd.Dir, "*"))
	return cmd.ProcessState.ExitCode(), strings.TrimPrefix(strings.Join(left, " "), cmd.Dir+"/")
}

func TestOneCtrlCKeepsTheRun(t *testing.T) {
	code, files := pressCtrlC(t, "--task pos --epochs 100000", "task pos")
	equal(t, code, 130)
	equal(t, files, "m.partial")
}

func TestASecondCtrlCQuitsInsideALongStep(t *testing.T) {
	// The run would be saved as soon as its first step ended.
	code, files := pressCtrlC(t, "--task tiny --rule probit --samples 1000000 --warm-start 0", "task tiny", "stopping")
	equal(t, code, 130)
	equal(t, files, "")
}
