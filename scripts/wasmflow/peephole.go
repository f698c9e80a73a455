package main

import (
	"bytes"
	"slices"
)

const (
	opFirstLoad  = 0x28
	opFirstStore = 0x36
	opLastStore  = 0x3e
	opI64Const   = 0x42
	opF64Const   = 0x44
	opI64Eqz     = 0x50
	opI64Add     = 0x7c
	opI32Wrap    = 0xa7
	opI64Extend  = 0xad
	opVector     = 0xfd

	vectorLoad  = "\xfd\x00"
	vectorStore = "\xfd\x0b"
	vectorMax   = "\xfd\xf5\x01"
	pseudoMax   = "\xfd\xf7\x01"
	maxOffset   = 256
)

// tidy shortens the end of code, to which an instruction has just been added.
func tidy(code []instruction) []instruction {
	n := len(code)
	endsWith := func(ops ...byte) bool {
		return n >= len(ops) && slices.EqualFunc(code[n-len(ops):], ops, func(in instruction, op byte) bool { return in.op == op })
	}
	switch {
	case string(code[n-1].bytes) == vectorMax:
		// Go cannot name f64x2.pmax, which takes an x86 one instruction to f64x2.max's
		// eight. They differ only on NaN and on the sign of zero, which no kernel relies on.
		code[n-1].bytes = []byte(pseudoMax)
	case endsWith(opI64Extend, opI32Wrap):
		return code[:n-2]
	case endsWith(opI64Extend, opI64Eqz):
		return append(code[:n-2], instruction{op: opI32Eqz, bytes: []byte{opI32Eqz}})
	case endsWith(opI32Eqz, opI32Eqz, opIf):
		return append(code[:n-3], code[n-1])
	case isLoad(code[n-1]):
		return foldOffset(code, 0)
	case isStore(code[n-1]) && n > 1 && slices.Contains([]byte{opLocalGet, opI64Const, opF64Const}, code[n-2].op):
		return foldOffset(code, 1)
	}
	return code
}

func isLoad(in instruction) bool {
	return in.op >= opFirstLoad && in.op < opFirstStore || bytes.HasPrefix(in.bytes, []byte(vectorLoad))
}

func isStore(in instruction) bool {
	return in.op >= opFirstStore && in.op <= opLastStore || bytes.HasPrefix(in.bytes, []byte(vectorStore))
}

// foldOffset makes a small constant that is added to a pointer the offset of the load or store that ends the code.
// Between them is a store's value. Nothing lies in the first page of memory, so the pointer alone is never negative.
func foldOffset(code []instruction, between int) []instruction {
	at := len(code) - 4 - between
	if at < 0 || code[at].op != opI64Const || code[at+1].op != opI64Add || code[at+2].op != opI32Wrap {
		return code
	}
	constant, access := code[at], code[len(code)-1]
	negative := constant.bytes[len(constant.bytes)-1]&0x40 != 0
	head, offset := access.bytes[:len(access.bytes)-1], access.bytes[len(access.bytes)-1]
	if negative || len(constant.bytes) > 3 || constant.arg >= maxOffset || offset != 0 || head[len(head)-1] >= 0x80 {
		return code
	}
	access.bytes = appendNumber(slices.Clone(head), constant.arg)
	rest := append(slices.Clone(code[at+3:len(code)-1]), access)
	return append(tidy(append(code[:at], code[at+2])), rest...)
}
