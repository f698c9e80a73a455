package cli

// This file writes files so that a failure never leaves half of one, and never
// replaces an input.

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"structlab/internal/lab/savefile"
)

// checkOutput finds out, before any long work, whether path can and may be written.
func (a *app) checkOutput(flag, path string) error {
	if path == "" || path == "-" {
		return usagef("--%s needs the name of a file to write", flag)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if os.IsPathSeparator(path[len(path)-1]) {
			return inFile(path, errors.New("this names a folder: name a file"))
		}
	case err != nil:
		return cannotWrite(path, err)
	case info.IsDir():
		return inFile(path, errors.New("this is a folder: name a file in it"))
	case slices.ContainsFunc(a.inputs, func(input os.FileInfo) bool { return os.SameFile(input, info) }):
		return usagef("--%s would overwrite the input %s: choose another name", flag, path)
	case !info.Mode().IsRegular():
		return nil
	case info.Mode().Perm()&0o222 == 0:
		return inFile(path, errors.New("this file is read-only: choose another name"))
	}
	probe, err := createBeside(followLinks(path))
	if err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, cmp.Or(probe.Close(), os.Remove(probe.Name())))
}

// checkReplaceable refuses to save a run over a file of another kind, which may be the only copy of a corpus.
func checkReplaceable(model string) error {
	if info, _ := os.Stat(model); info == nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	file, err := os.Open(model)
	if err != nil {
		return inFile(model, fmt.Errorf("this file cannot be read, to check that it is a saved run: %w", withoutPath(err)))
	}
	defer func() { _ = file.Close() }()
	beginning := make([]byte, 64)
	if n, _ := io.ReadFull(file, beginning); savefile.Is(beginning[:n]) {
		return nil
	}
	return usagef("--model would overwrite %s, which is not a saved run: did you mean --test %[1]s? "+
		"To save the run, choose another name or delete that file", model)
}

func cannotWrite(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s cannot be written, because its folder does not exist", path)
	}
	return fmt.Errorf("%s cannot be written: %w", path, withoutPath(err))
}

func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func samePath(a, b string) bool {
	a, errA := filepath.Abs(followLinks(a))
	b, errB := filepath.Abs(followLinks(b))
	return errA == nil && errB == nil && a == b
}

// createBeside does not use os.CreateTemp, whose files ignore the user's umask.
func createBeside(path string) (*os.File, error) {
	return os.OpenFile(filepath.Join(filepath.Dir(path), ".structlab-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// writeAtomically leaves at path either what was there or all of content.
func writeAtomically(path string, content []byte) error {
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		// A device or a pipe must not be replaced.
		return cannotWrite(path, os.WriteFile(path, content, 0o666))
	}
	target := followLinks(path)
	file, err := createBeside(target)
	if err != nil {
		return cannotWrite(path, err)
	}
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	_, err = file.Write(content)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), target)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return cannotWrite(path, err)
}

// freeName returns path, with a number after it if a file has that name.
func freeName(path string) string {
	name := path
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = path + strconv.Itoa(n)
	}
}
