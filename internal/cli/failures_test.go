package cli_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"structlab/internal/cli"
	"structlab/internal/limits"
)

func TestBadInputGetsOneMessage(t *testing.T) {
	inFolder(t)
	output(t, "train data.tsv --model m")
	good := read(t, "m")
	write(t, "cut", good[:len(good)/2])
	write(t, "ragged", "a X\nb Y\nc\nd X\n")
	write(t, "bad.json", "{\n\"start\": {,}}")
	write(t, "label.json", `{"start": {"ZZ": 1}}`)
	write(t, "null.json", `{"DET": {"NOUN": null}}`)
	write(t, "template", "U00:%x[0,\n")
	write(t, "huge", "")
	if err := os.Truncate("huge", limits.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"trian":                                       "did you mean train",
		"train --etta 1":                              "unknown flag: --etta",
		"train --eta NaN":                             "a finite number",
		"train --epochs 1.5":                          "a whole number",
		"train --shuffle false":                       "--shuffle=false",
		"train --rule perceptron --eta 1":             "not a parameter of perceptron",
		"train --rule svm --noise-std 1":              "--noise-std is not a parameter",
		"train data.tsv --task pos":                   "not both",
		"train missing --model m":                     "missing: no such file",
		"train ragged --model m":                      "ragged: line 3",
		"train huge":                                  "huge: the data is larger than the limit",
		"train m":                                     "a saved run, not data",
		"train - --test -":                            "only one file can be -",
		"train data.tsv --test ragged":                "ragged: the test data: line 3",
		"train data.tsv --template template":          "template: ",
		"train data.tsv --init bad.json":              "bad.json: line 2",
		"train data.tsv --init label.json":            "label.json: the initial weights",
		"train data.tsv --costs data.tsv":             "data.tsv: this should be a JSON object",
		"train data.tsv --model ./data.tsv":           "would overwrite the input",
		"train data.tsv --model nowhere/m":            "its folder does not exist",
		"train data.tsv --model .":                    "this is a folder",
		"train data.tsv --model=":                     "needs the name of a file",
		"train data.tsv --model x --curves x":         "the same file",
		"train --resume m --seed 2":                   "--seed cannot change",
		"train --resume m --model m --weights-only":   "would overwrite the input",
		"train --resume m --epochs 1 --curves m":      "would overwrite the input",
		"train --resume m --epochs 99999999999999999": "epochs must be",
		"train data.tsv --costs null.json":            "null.json: line 1: a value is null",
		"train --rule probit --noise-all 0":           "after an equals sign",
		"predict data.tsv":                            "add --model",
		"predict data.tsv --model cut":                "cut: the saved run is damaged",
		"eval --model m":                              "no held-out data",
		"weights --model m --csv --json":              "either",
		"convert":                                     "a file is missing",
	} {
		r := run(t, line, "")
		if (r.code != 1 && r.code != 2) || r.stdout != "" || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: got %+v, want one line with %q", line, r, want)
		}
	}
	equal(t, read(t, "m"), good)
	equal(t, read(t, "data.tsv"), animals)
	leftovers, _ := filepath.Glob(".structlab*")
	equal(t, len(leftovers), 0)
}

func TestResumeCountsWholeEpochsFromTheMiddleOfOne(t *testing.T) {
	inFolder(t)
	output(t, "train data.tsv --steps 7 --model whole")
	output(t, "train data.tsv --steps 1 --model m")
	trained := decode[struct{ Epochs []any }](t, output(t, "train --resume m --epochs 2 --model m --json"))
	equal(t, len(trained.Epochs), 2)
	equal(t, output(t, "weights --model m"), output(t, "weights --model whole"))

	output(t, "train data.tsv --epochs 3 --model whole")
	output(t, "train --resume m --steps 2 --model m")
	equal(t, output(t, "weights --model m"), output(t, "weights --model whole"))
	equal(t, run(t, "train data.tsv --steps 1 --epochs 1", "").code, 2)
}

func TestInitTakesASavedRunLargerThanAnyData(t *testing.T) {
	inFolder(t)
	write(t, "m", "StructLab run 99\n")
	equal(t, os.Truncate("m", 101<<20), nil)
	contains(t, run(t, "train data.tsv --init m", "").stderr, "newer StructLab")
}

func TestResumeGoesOnExactly(t *testing.T) {
	inFolder(t)
	const options = " --task pos --rule probit --lambda 0.001 --schedule sqrt --samples 3"
	output(t, "train --epochs 3 --model whole"+options)
	output(t, "train --epochs 1 --model m"+options)
	output(t, "train --resume m --epochs 2 --model m")
	equal(t, output(t, "weights --model m"), output(t, "weights --model whole"))
}

const earlierModel = "StructLab run 1\nan earlier model"

func TestModelReplacesOnlyASavedRunOrAnEmptyFile(t *testing.T) {
	inFolder(t)
	write(t, "test.tsv", animals)
	write(t, "m", "")
	equal(t, os.Symlink("test.tsv", "link"), nil)
	for _, line := range []string{"data.tsv --model m", "data.tsv --model m", "data.tsv --model " + os.DevNull} {
		output(t, "train "+line)
	}
	for _, line := range []string{"data.tsv --model test.tsv", "data.tsv --weights-only --model link", "--resume m --model test.tsv"} {
		r := run(t, "train "+line, "")
		equal(t, r.code, 2)
		equal(t, strings.Count(r.stderr, "\n"), 1) // nothing was trained
		contains(t, r.stderr, "not a saved run", "did you mean --test "+line[strings.LastIndex(line, " ")+1:])
	}
	equal(t, read(t, "test.tsv"), animals)
}

// interrupter presses Ctrl-C when the first epoch is reported.
type interrupter struct {
	bytes.Buffer
	press func()
}

func (i *interrupter) Write(p []byte) (int, error) {
	if bytes.HasPrefix(p, []byte("epoch")) {
		i.press()
	}
	return i.Buffer.Write(p)
}

func TestInterruptKeepsTheModelAndTheRun(t *testing.T) {
	inFolder(t)
	write(t, "m", earlierModel)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const line = "train --task pos --rule crf --epochs 30 --model "
	stderr := &interrupter{press: cancel}
	equal(t, cli.Run(ctx, strings.Fields(line+"m"), nil, io.Discard, stderr), 130)
	contains(t, stderr.String(), "interrupted", "--resume m.partial")
	equal(t, read(t, "m"), earlierModel)
	output(t, "train --resume m.partial --model m")
	output(t, line+"whole")
	equal(t, output(t, "weights --model m"), output(t, "weights --model whole"))
}

func TestDivergenceKeepsTheModelAndTheRun(t *testing.T) {
	inFolder(t)
	write(t, "m", earlierModel)
	write(t, "large", "A\tx:1e200\nB\ty:1e200\n\nB\tx:1e200\n")
	r := run(t, "train large --format crfsuite --rule svm --eta 1e200 --model m", "")
	equal(t, r.code, 1)
	contains(t, r.stderr, "lower eta", "m.partial")
	equal(t, read(t, "m"), earlierModel)
	contains(t, output(t, "weights --model m.partial"), `"labels":["A","B"]`)
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestAClosedPipeIsQuietAndAFullDiskIsNot(t *testing.T) {
	for err, want := range map[error]int{syscall.EPIPE: 0, syscall.ENOSPC: 1} {
		var stderr bytes.Buffer
		equal(t, cli.Run(t.Context(), strings.Fields("trace --task pos --rule svm"), nil, failingWriter{err}, &stderr), want)
		equal(t, strings.Count(stderr.String(), "\n"), want)
	}
}
