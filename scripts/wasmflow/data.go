package main

import "bytes"

// maxGap is the longest run of zeros that is cheaper to keep than to skip.
const maxGap = 256

// readData returns the memory that a data section fills.
func readData(section []byte) (memory []byte, ok bool) {
	in := cursor{data: section}
	for range in.number() {
		if in.byte() != 0 || in.byte() != opI32Const {
			return nil, false
		}
		offset, _, content := in.number(), in.byte(), in.sized()
		memory = append(memory, make([]byte, max(0, offset+len(content)-len(memory)))...)
		copy(memory[offset:], content)
	}
	return memory, true
}

// writeData cuts memory into few segments. Go cuts it at every short run of
// zeros, and the tens of thousands of offsets do not compress.
func writeData(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, maxGap+1)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		segments = appendSigned(append(segments, 0, opI32Const), len(memory)-len(rest))
		segments = appendSized(append(segments, opEnd), content)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}
