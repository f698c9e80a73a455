package main

import "slices"

const (
	opI64Const  = 0x42
	opI64Eqz    = 0x50
	opI64Add    = 0x7c
	opI32Wrap   = 0xa7
	opI64Extend = 0xad
	opVector    = 0xfd

	vectorLoad = "\xfd\x00"
	vectorMax  = "\xfd\xf5\x01"
	pseudoMax  = "\xfd\xf7\x01"
	maxOffset  = 256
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
	case endsWith(opI64Const, opI64Add, opI32Wrap, opVector) && len(code[n-4].bytes) <= 3 && code[n-4].arg < maxOffset:
		// A small constant added to a pointer becomes the load's own offset.
		constant, load := code[n-4].bytes, code[n-1].bytes
		if negative := constant[len(constant)-1]&0x40 != 0; !negative && string(load[:2]) == vectorLoad && len(load) == 4 && load[3] == 0 {
			offset := instruction{op: opVector, bytes: appendNumber(slices.Clone(load[:3]), code[n-4].arg)}
			return append(code[:n-4], code[n-2], offset)
		}
	}
	return code
}
