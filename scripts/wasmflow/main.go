// Command wasmflow gives a WebAssembly file that Go built real branches and loops.
//
// Go compiles every jump as "store the target, go to the top of the function,
// and dispatch through a table", so that a goroutine can resume after any call.
// An engine then sees one loop in which every variable is live, and keeps them
// in memory. This tool turns each jump into a direct branch, and keeps the table
// only for resuming and for loops that can be resumed in the middle. It also
// shortens a few sequences (see tidy) and joins the data segments. It leaves
// alone a function that it does not recognise.
//
// Usage: wasmflow IN.wasm OUT.wasm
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

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "wasmflow:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: wasmflow IN.wasm OUT.wasm")
	}
	module, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	if len(module) < headerBytes || string(module[:4]) != "\x00asm" {
		return fmt.Errorf("%s is not WebAssembly", args[0])
	}
	return os.WriteFile(args[1], rewriteModule(module), 0o644)
}

func rewriteModule(module []byte) []byte {
	out := append([]byte{}, module[:headerBytes]...)
	for in := (cursor{data: module, at: headerBytes}); !in.done(); {
		id, section := in.byte(), in.sized()
		switch id {
		case codeSection:
			section = rewriteCode(section)
		case dataSection:
			section = mergeData(section)
		}
		out = appendSized(append(out, id), section)
	}
	return out
}

func rewriteCode(section []byte) []byte {
	in := cursor{data: section}
	count := in.number()
	out := appendNumber(nil, count)
	for range count {
		body := in.sized()
		if f, ok := parseFunction(body); ok {
			body = f.emit(analyse(f))
		}
		out = appendSized(out, body)
	}
	return out
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, content []byte) []byte {
	return append(appendNumber(out, len(content)), content...)
}
