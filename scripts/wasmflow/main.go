// Command wasmflow gives a WebAssembly file that Go built real branches and loops.
//
// Go compiles every jump as "store the target, go to the top of the function,
// and dispatch through a table", so that a goroutine can resume after any call.
// An engine then sees one loop in which every variable is live, and keeps them
// in memory. This tool turns each jump into a direct branch, and keeps the table
// only for resuming and for loops that can be resumed in the middle. It also
// shortens a few sequences (see tidy) and joins the data segments. It leaves
// alone a function that it does not recognise, and fails if there are many.
//
// With -strip it also drops what only a stack trace shows (see strip).
//
// Usage: wasmflow [-strip] IN.wasm OUT.wasm
package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
)

const (
	headerBytes = 8
	codeSection = 10
	dataSection = 11
)

// leastShare is how much of a module's code, by size, must be rewritten. Go 1.27
// gives 96% for the engine and 95% for the smallest test binary. A toolchain that
// changes its layout of functions, or adds a common instruction, would give far
// less, and an engine that passes every test but runs slowly.
const leastShare = 0.9

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "wasmflow:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	stripped := len(args) > 0 && args[0] == "-strip"
	if stripped {
		args = args[1:]
	}
	if len(args) != 2 {
		return errors.New("usage: wasmflow [-strip] IN.wasm OUT.wasm")
	}
	module, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	if len(module) < headerBytes || string(module[:4]) != "\x00asm" {
		return fmt.Errorf("%s is not WebAssembly", args[0])
	}
	rewritten, share, err := rewriteModule(module, stripped)
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	if share < leastShare {
		return fmt.Errorf("only %.1f%% of the code in %s could be rewritten, and %.0f%% is required: "+
			"this Go toolchain may lay functions out in a new way", 100*share, args[0], 100*leastShare)
	}
	return os.WriteFile(args[1], rewritten, 0o644)
}

// rewriteModule also returns the share of the code, by size, that it rewrote.
func rewriteModule(module []byte, stripped bool) (out []byte, share float64, err error) {
	out = append([]byte{}, module[:headerBytes]...)
	for in := (cursor{data: module, at: headerBytes}); !in.done(); {
		id, section := in.byte(), in.sized()
		switch id {
		case codeSection:
			section, share = rewriteCode(section)
		case dataSection:
			if section, err = rewriteData(section, stripped); err != nil {
				return nil, 0, err
			}
		}
		out = appendSized(append(out, id), section)
	}
	return out, share, nil
}

func rewriteData(section []byte, stripped bool) (out []byte, err error) {
	memory, ok := readData(section)
	if !ok {
		return nil, errors.New("a data segment is not at a constant address")
	}
	if stripped {
		err = strip(memory)
	}
	return writeData(memory), err
}

func rewriteCode(section []byte) (out []byte, share float64) {
	in := cursor{data: section}
	count := in.number()
	out = appendNumber(nil, count)
	var total, recognised int
	for range count {
		body := in.sized()
		total += len(body)
		if f, ok := parseFunction(body); ok {
			recognised += len(body)
			body = f.emit(analyse(f))
		}
		out = appendSized(out, body)
	}
	return out, float64(recognised) / float64(max(1, total))
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, content []byte) []byte {
	return append(appendNumber(out, len(content)), content...)
}
