//go:build !wasm

package learn_test

import (
	"os/exec"
	"testing"
)

func TestTheManualsExampleRunsInAModuleOfItsOwn(t *testing.T) {
	run := exec.Command("go", "run", ".")
	run.Dir = "../../docs/extend"
	const want = "main.costlyPerceptron: 3 mistakes, then 0\nlearn.SVM: 3 mistakes, then 0\n"
	if got, err := run.CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("it printed %q (%v), want %q", got, err, want)
	}
}
