package cli

// This file reads the files that a command names, and makes each error say which
// file it is about.

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/lab/savefile"
	"structlab/internal/limits"
	"structlab/internal/textfile"
	"structlab/internal/userjson"
)

// maxModelBytes is enough for a saved run with the largest model and the largest data.
const maxModelBytes int64 = 16*limits.MaxWeights + limits.MaxNameBytes + 4*limits.MaxFileBytes

// inFile makes an error name its file.
func inFile(path string, err error) error {
	if err == nil || errors.Is(err, errInterrupted) {
		return err
	}
	return fmt.Errorf("%s: %w", fileName(path), withoutPath(err))
}

func fileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

func withoutPath(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	return err
}

// read returns a file's bytes, never nil. The path - is standard input.
func (a *app) read(path string) ([]byte, error) {
	return a.readUpTo(path, limits.MaxFileBytes, limits.FileSize(limits.MaxFileBytes+1))
}

func (a *app) readUpTo(path string, limit int64, tooLarge error) ([]byte, error) {
	source := a.stdin
	switch {
	case path == "":
		return nil, usagef("a file's name is empty")
	case path == "-" && a.stdinUsed:
		return nil, usagef("only one file can be - (standard input)")
	case path == "-":
		a.stdinUsed = true
	default:
		file, err := os.Open(path)
		if err != nil {
			return nil, inFile(path, err)
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	size := a.noteInput(source)
	if size > limit {
		return nil, inFile(path, tooLarge)
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(source, limit+1)); err != nil {
		return nil, inFile(path, err)
	}
	if int64(content.Len()) > limit {
		return nil, inFile(path, tooLarge)
	}
	return content.Bytes(), nil
}

// noteInput remembers a regular file, and returns its size. A pipe's is 0.
func (a *app) noteInput(source io.Reader) int64 {
	file, ok := source.(*os.File)
	if !ok {
		return 0
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	a.inputs = append(a.inputs, info)
	return info.Size()
}

// readData reads a file of sequences.
func (a *app) readData(path string) ([]byte, error) {
	content, err := a.read(path)
	if savefile.Is(content) {
		return nil, inFile(path, errors.New("this is a saved run, not data: give it to --model, or to train --resume"))
	}
	return content, err
}

// decodeJSON reads a JSON object in any encoding. The example shows what is wanted.
func (a *app) decodeJSON(path string, content []byte, encoding string, into any, example string) error {
	text, warning, err := textfile.Read(content, textfile.Beside(content, encoding))
	if err == nil {
		err = parseJSON(text, into, example)
	}
	if err == nil {
		a.warnOfFile(path, append(userjson.Repeated([]byte(text)), warning)...)
	}
	return inFile(path, err)
}

// warnOfFile passes over an empty warning.
func (a *app) warnOfFile(path string, warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			a.warn([]string{fileName(path) + ": " + warning})
		}
	}
}

func parseJSON(text string, into any, example string) error {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return fmt.Errorf("this should be a JSON object, such as %s, with nothing before it", example)
	}
	err := userjson.Decode([]byte(text), into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(text, syntax.Offset), err)
	}
	if err != nil {
		return fmt.Errorf("%w; the form is %s", err, example)
	}
	if null := userjson.FindNull([]byte(text), 1); null != nil {
		return fmt.Errorf("line %d: %w", lineAt(text, null.Offset), null)
	}
	return nil
}

func lineAt(text string, offset int64) int {
	return 1 + strings.Count(text[:min(int(offset), len(text))], "\n")
}

func (a *app) readCosts(path, encoding string) (costs map[string]map[string]float64, err error) {
	content, err := a.read(path)
	if err != nil {
		return nil, err
	}
	err = a.decodeJSON(path, content, encoding, &costs, `{"GOLD": {"PREDICTED": 5}}`)
	return costs, err
}

// readInit reads weights as JSON, or takes them from a saved run.
func (a *app) readInit(path, encoding string) (*lab.Weights, error) {
	content, err := a.readUpTo(path, maxModelBytes, errors.New("this is larger than any saved run: give weights, or a file that structlab train wrote"))
	if err != nil {
		return nil, err
	}
	var weights lab.Weights
	if !savefile.Is(content) && len(content) > limits.MaxFileBytes {
		return nil, inFile(path, fmt.Errorf("weights as JSON may take %d MB: give the saved run instead", limits.MaxFileBytes>>20))
	}
	if !savefile.Is(content) {
		return &weights, a.decodeJSON(path, content, encoding, &weights, `{"emission": {"w=fish": {"N": 1}}, "start": {"N": 0.5}}`)
	}
	run, err := lab.Open(content, nil)
	if err == nil {
		err = json.Unmarshal(run.EncodeWeights(run.Final()), &weights)
	}
	return &weights, inFile(path, err)
}

// openModel opens a saved run, or a file of weights only.
func (a *app) openModel(ctx context.Context, path string) (*lab.Run, error) {
	if path == "" {
		return nil, usagef("a model is needed: add --model FILE, with a file that structlab train wrote")
	}
	content, err := a.readUpTo(path, maxModelBytes, errors.New("this is larger than any saved run: give a file that structlab train wrote"))
	if err != nil {
		return nil, err
	}
	run, err := lab.Open(content, a.progress.job(ctx))
	return run, inFile(path, err)
}
