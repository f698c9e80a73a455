package main

import "slices"

// Go lays a function out as
//
//	block $unwind            only if it has calls
//	  loop $dispatch         only if it has jumps
//	    block … block        one for each segment
//	      local.get $pc  br_table
//	    end  segment 0  end  segment 1 …
//	  end  unreachable
//	end  i32.const 1
//
// in which a jump is "i32.const pc, local.set $pc, br $dispatch", and each call
// ends its segment with "br_if $unwind".

// Two opcodes of our own stand for the branches that leave a segment.
const (
	opJump   = 0xf0 // arg is the target segment
	opUnwind = 0xf1
)

type function struct {
	prologue []byte // the locals, and what comes before the blocks
	unwinds  bool
	table    []int // the segment of each pc
	segments [][]instruction
}

func parseFunction(body []byte) (f function, ok bool) {
	c := cursor{data: body}
	c.skipNumbers(2 * c.number())
	var code []instruction
	for start := c.at; !c.done(); {
		in, known := c.instruction()
		if !known {
			return f, false
		}
		if len(code) > 0 || in.op == opBlock || in.op == opLoop {
			code, f.prologue = append(code, in), body[:start]
		} else if start = c.at; in.op == opIf {
			return f, false
		}
	}
	if f.unwinds = len(code) > 0 && code[0].op == opBlock; f.unwinds {
		code = code[1:]
	}
	if len(code) == 0 || code[0].op != opLoop {
		return f, false
	}
	code = code[1:]
	count := 0
	for code[count].op == opBlock {
		count++
	}
	if code = code[count:]; count == 0 || len(code) < 3 || code[0].op != opLocalGet || code[0].arg != 0 || code[1].op != opBrTable || code[2].op != opEnd {
		return f, false
	}
	f.table = readTable(code[1])
	return f, f.split(code[3:], count)
}

func readTable(in instruction) []int {
	c := cursor{data: in.bytes, at: 1}
	table := make([]int, c.number()+1)
	for pc := range table {
		table[pc] = c.number()
	}
	return table
}

// split cuts code into segments, and checks that only the usual ending is left.
func (f *function) split(code []instruction, count int) (ok bool) {
	var segment []instruction
	for depth := 0; len(f.segments) < count; code = code[1:] {
		in := code[0]
		dispatch := depth + count - 1 - len(f.segments)
		switch last := len(segment) - 1; {
		case in.op == opNop:
			continue
		case in.op == opEnd && depth == 0:
			f.segments, segment = append(f.segments, segment), nil
			continue
		case in.op == opEnd:
			depth--
		case in.op == opBlock || in.op == opLoop || in.op == opIf:
			depth++
		case in.op == opBr && in.arg == dispatch && last > 0 && setsPC(segment[last-1], segment[last]):
			pc := min(segment[last-1].arg, len(f.table)-1)
			in = instruction{op: opJump, arg: f.table[pc]}
			segment = segment[:last-1]
		case in.op == opBrIf && in.arg == dispatch+1 && f.unwinds:
			in.op = opUnwind
		case in.op == opBrTable, (in.op == opBr || in.op == opBrIf) && in.arg >= depth:
			return false
		}
		segment = tidy(append(segment, in))
	}
	return string(concat(code)) == string(f.ending())
}

func setsPC(value, set instruction) bool {
	return value.op == opI32Const && set.op == opLocalSet && set.arg == 0
}

func (f *function) ending() []byte {
	if f.unwinds {
		return []byte{opUnreachable, opEnd, opI32Const, 1, opEnd}
	}
	return []byte{opUnreachable, opEnd}
}

func concat(code []instruction) (bytes []byte) {
	for _, in := range code {
		bytes = append(bytes, in.bytes...)
	}
	return bytes
}

// endsWith reports whether a segment's last instruction is one of the ops.
func (f *function) endsWith(segment int, ops ...byte) bool {
	code := f.segments[segment]
	return len(code) > 0 && slices.Contains(ops, code[len(code)-1].op)
}

func (f *function) fallsThrough(segment int) bool {
	return segment+1 < len(f.segments) && !f.endsWith(segment, opJump, opReturn, opUnreachable)
}

func (f *function) successors(segment int) (targets []int) {
	for _, in := range f.segments[segment] {
		if in.op == opJump {
			targets = append(targets, in.arg)
		}
	}
	if f.fallsThrough(segment) {
		targets = append(targets, segment+1)
	}
	return targets
}

// resumable reports whether the runtime may enter at a segment: the first, one
// that follows a call, or one with a call, as recovery enters at deferreturn's.
func (f *function) resumable(segment int) bool {
	return segment == 0 || f.endsWith(segment-1, opUnwind) || f.endsWith(segment, opUnwind)
}
