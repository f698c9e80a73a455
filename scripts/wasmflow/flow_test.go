package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Beyond these cases, the whole of ./build.sh test-wasm runs rewritten binaries.

func jump(pc, depth byte) []byte { return []byte{opI32Const, pc, opLocalSet, 0, opBr, depth} }

// countdown is Go's layout of a loop: jump to the test, the body, the test, return.
func countdown(body ...byte) []byte {
	return slices.Concat(
		[]byte{0, opBlock, noResult, opLoop, noResult}, bytes.Repeat([]byte{opBlock, noResult}, 3),
		[]byte{opLocalGet, 0, opBrTable, 2, 0, 1, 2, opEnd},
		jump(2, 2), []byte{opEnd},
		body, []byte{opEnd},
		[]byte{opLocalGet, 1, opIf, noResult}, jump(1, 1), []byte{opEnd, opI32Const, 0, opReturn, opEnd},
		[]byte{opUnreachable, opEnd, opI32Const, 1, opEnd},
	)
}

func rewritten(t *testing.T, body []byte) (ops []byte) {
	t.Helper()
	f, ok := parseFunction(body)
	if !ok {
		t.Fatal("the function was not recognised")
	}
	for c := (cursor{data: f.emit(analyse(f)), at: 1}); !c.done(); {
		in, _ := c.instruction()
		ops = append(ops, in.op)
	}
	return ops
}

func TestALoopWithoutCallsNeedsNoTable(t *testing.T) {
	ops := rewritten(t, countdown(opNop))
	if bytes.Count(ops, []byte{opLoop}) != 1 || slices.Contains(ops, opBrTable) || slices.Contains(ops, opLocalSet) {
		t.Errorf("the code is % x", ops)
	}
}

func TestALoopWithACallCanStillBeResumed(t *testing.T) {
	const call = 0x10
	if ops := rewritten(t, countdown(call, 7, opBrIf, 2)); !slices.Contains(ops, opBrTable) || !slices.Contains(ops, call) {
		t.Errorf("the code is % x", ops)
	}
}

// throw is an instruction that Go does not emit, and that the tool does not know.
const throw = 0x08

func TestUnknownCodeIsLeftAlone(t *testing.T) {
	section := appendSized([]byte{1}, countdown(throw, 0))
	if got, share := rewriteCode(section); !bytes.Equal(got, section) || share != 0 {
		t.Errorf("the code became % x, with %v rewritten", got, share)
	}
}

func TestTooMuchUnknownCodeFailsTheBuild(t *testing.T) {
	for _, c := range []struct {
		known, unknown int
		want           string
	}{{19, 1, ""}, {17, 3, "only 85.0%"}, {0, 1, "only 0.0%"}, {0, 0, "only 0.0%"}} {
		code := slices.Concat(
			appendNumber(nil, c.known+c.unknown),
			bytes.Repeat(appendSized(nil, countdown(opNop, opNop)), c.known),
			bytes.Repeat(appendSized(nil, countdown(throw, 0)), c.unknown),
		)
		in, out := filepath.Join(t.TempDir(), "in.wasm"), filepath.Join(t.TempDir(), "out.wasm")
		if err := os.WriteFile(in, appendSized(append([]byte("\x00asm\x01\x00\x00\x00"), codeSection), code), 0o644); err != nil {
			t.Fatal(err)
		}
		err := run([]string{in, out})
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: the error is %v", c, err)
		}
		if _, missing := os.Stat(out); (missing == nil) != (err == nil) {
			t.Errorf("%+v: there should be an output file only on success", c)
		}
	}
}

func TestCloseDataSegmentsAreJoinedWithZeros(t *testing.T) {
	section := []byte{2, 0, opI32Const, 8, opEnd, 1, 'a', 0, opI32Const, 11, opEnd, 1, 'b'}
	want := []byte{1, 0, opI32Const, 8, opEnd, 4, 'a', 0, 0, 'b'}
	if got, err := rewriteData(section, false); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the section is % x, want % x; the error is %v", got, want, err)
	}
}

func TestLongRunsOfZerosAreLeftOut(t *testing.T) {
	memory := slices.Concat([]byte{0, 'a'}, make([]byte, 2*maxGap), []byte{'b'})
	section := writeData(memory)
	if got, _ := readData(section); len(section) > maxGap || !bytes.Equal(got, memory) {
		t.Errorf("the section is % x", section)
	}
}

func TestAnUnknownTableOfFunctionsFailsTheBuild(t *testing.T) {
	for _, memory := range []string{"", "no table", " " + tableMagic, " " + tableMagic + strings.Repeat("\x00", 100)} {
		if strip([]byte(memory)) == nil {
			t.Errorf("%q was stripped", memory)
		}
	}
}

func TestASmallConstantAddedToAPointerBecomesAnOffset(t *testing.T) {
	const load, store = 0x29, 0x37
	pointer, value := []byte{opLocalGet, 1}, []byte{opLocalGet, 2}
	plus := func(constant ...byte) []byte {
		return slices.Concat(pointer, []byte{opI64Const}, constant, []byte{opI64Add, opI32Wrap})
	}
	plain := slices.Concat(pointer, []byte{opI32Wrap})
	for name, c := range map[string]struct{ code, want []byte }{
		"a load":               {append(plus(8), load, 3, 0), slices.Concat(plain, []byte{load, 3, 8})},
		"a vector load":        {append(plus(8), opVector, 0, 4, 0), slices.Concat(plain, []byte{opVector, 0, 4, 8})},
		"a store":              {slices.Concat(plus(8), value, []byte{store, 3, 0}), slices.Concat(plain, value, []byte{store, 3, 8})},
		"a negative constant":  {code: append(plus(0x78), load, 3, 0)},
		"a large constant":     {code: append(plus(0x80, 2), load, 3, 0)},
		"an offset of its own": {code: append(plus(8), load, 3, 16)},
		"a sum that is stored": {code: slices.Concat(value, plus(8), []byte{store, 3, 0})},
	} {
		var code []instruction
		for in := (cursor{data: c.code}); !in.done(); {
			next, _ := in.instruction()
			code = tidy(append(code, next))
		}
		if c.want == nil {
			c.want = c.code
		}
		if got := concat(code); !bytes.Equal(got, c.want) {
			t.Errorf("%s became % x, want % x", name, got, c.want)
		}
	}
}
