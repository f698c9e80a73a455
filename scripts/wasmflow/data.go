package main

// maxGap is the longest run of zeros that is cheaper to keep than to skip.
const maxGap = 256

// mergeData joins data segments that lie close together. Go cuts them at every
// short run of zeros, and the tens of thousands of offsets do not compress.
func mergeData(section []byte) []byte {
	type segment struct {
		offset int
		bytes  []byte
	}
	var merged []segment
	in := cursor{data: section}
	for range in.number() {
		if in.byte() != 0 || in.byte() != opI32Const {
			return section
		}
		offset, _, bytes := in.number(), in.byte(), in.sized()
		if n := len(merged) - 1; n >= 0 {
			if gap := offset - merged[n].offset - len(merged[n].bytes); gap >= 0 && gap <= maxGap {
				merged[n].bytes = append(append(merged[n].bytes, make([]byte, gap)...), bytes...)
				continue
			}
		}
		merged = append(merged, segment{offset, append([]byte{}, bytes...)})
	}
	out := appendNumber(nil, len(merged))
	for _, s := range merged {
		out = appendSized(append(appendSigned(append(out, 0, opI32Const), s.offset), opEnd), s.bytes)
	}
	return out
}
