package main

import (
	"bytes"
	"slices"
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

func TestUnknownCodeIsLeftAlone(t *testing.T) {
	const throw = 0x08
	section := appendSized([]byte{1}, countdown(throw, 0))
	if got := rewriteCode(section); !bytes.Equal(got, section) {
		t.Errorf("the code became % x", got)
	}
}

func TestCloseDataSegmentsAreJoinedWithZeros(t *testing.T) {
	section := []byte{2, 0, opI32Const, 8, opEnd, 1, 'a', 0, opI32Const, 11, opEnd, 1, 'b'}
	if got, want := mergeData(section), []byte{1, 0, opI32Const, 8, opEnd, 4, 'a', 0, 0, 'b'}; !bytes.Equal(got, want) {
		t.Errorf("the section is % x, want % x", got, want)
	}
}
