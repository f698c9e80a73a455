package main

import "slices"

// label names an open block by where a branch to it leads.
type label struct {
	kind labelKind
	node int
}

type labelKind int

const (
	otherBlock labelKind = iota
	beforeNode           // a block that the node follows
	loopAtNode           // a loop that the node begins
	unwindBlock
	trapBlock
)

// emitter writes a function along its dominator tree, as in Ramsey's "Beyond
// Relooper": a node's children follow it, each after a block of its own.
type emitter struct {
	function
	*flow
	out  []byte
	open []label
}

func (f function) emit(g *flow) []byte {
	e := &emitter{function: f, flow: g, out: slices.Clone(f.prologue)}
	if f.unwinds {
		e.begin(opBlock, label{kind: unwindBlock})
	}
	g.loopHead[g.root] = len(g.indirect) > 0
	e.tree(g.root)
	return append(e.out, f.ending()...)
}

func (e *emitter) begin(op byte, l label) {
	e.out, e.open = append(e.out, op, noResult), append(e.open, l)
}

func (e *emitter) end() { e.out, e.open = append(e.out, opEnd), e.open[:len(e.open)-1] }

func (e *emitter) depth(l label) int {
	for i, open := range slices.Backward(e.open) {
		if open == l {
			return len(e.open) - 1 - i
		}
	}
	panic("wasmflow: a branch has no label")
}

func (e *emitter) branch(op byte, l label) { e.out = appendNumber(append(e.out, op), e.depth(l)) }

func (e *emitter) tree(node int) {
	if e.loopHead[node] {
		e.begin(opLoop, label{loopAtNode, node})
	}
	for _, child := range slices.Backward(e.children[node]) {
		e.begin(opBlock, label{beforeNode, child})
	}
	if node == e.root {
		e.dispatch()
	} else {
		e.segment(node)
	}
	for _, child := range e.children[node] {
		e.end()
		e.tree(child)
	}
	if e.loopHead[node] {
		e.end()
	}
}

// dispatch goes to the segment that $pc names. A pc that nothing should resume at traps.
func (e *emitter) dispatch() {
	entries := e.flow.successors[e.root]
	if len(entries) == 1 {
		return // segment 0 is the only child
	}
	e.out = append(e.out, opLocalGet, 0, opI32Eqz)
	e.branch(opBrIf, label{beforeNode, 0})
	e.begin(opBlock, label{kind: trapBlock})
	table := e.table
	for !slices.Contains(entries, table[len(table)-1]) {
		table = table[:len(table)-1]
	}
	e.out = appendNumber(append(e.out, opLocalGet, 0, opBrTable), len(table))
	for pc, segment := range table {
		target := label{kind: trapBlock}
		// A segment is only ever entered at its first pc.
		if (pc == 0 || table[pc-1] != segment) && slices.Contains(entries, segment) {
			target = label{beforeNode, segment}
		}
		e.out = appendNumber(e.out, e.depth(target))
	}
	e.out = appendNumber(e.out, e.depth(label{kind: trapBlock}))
	e.end()
	e.out = append(e.out, opUnreachable)
}

func (e *emitter) segment(node int) {
	code := e.segments[node]
	if e.fallsThrough(node) {
		code = append(slices.Clip(code), instruction{op: opJump, arg: node + 1})
	} else if !e.endsWith(node, opJump, opReturn, opUnreachable) {
		code = append(slices.Clip(code), instruction{op: opUnreachable, bytes: []byte{opUnreachable}})
	}
	for ; len(code) > 0; code = code[1:] {
		switch in := code[0]; {
		case in.op == opIf && len(code) > 2 && code[1].op == opJump && code[2].op == opEnd && !e.indirect[edge{node, code[1].arg}]:
			e.branch(opBrIf, e.target(node, code[1].arg))
			code = code[2:]
		case in.op == opJump:
			e.jump(node, in.arg, len(code) == 1)
		case in.op == opUnwind:
			e.branch(opBrIf, label{kind: unwindBlock})
		case in.op == opEnd:
			e.end()
		default:
			if e.out = append(e.out, in.bytes...); in.op == opBlock || in.op == opLoop || in.op == opIf {
				e.open = append(e.open, label{kind: otherBlock})
			}
		}
	}
}

func (e *emitter) target(from, to int) label {
	if e.rank[to] <= e.rank[from] {
		return label{loopAtNode, to}
	}
	return label{beforeNode, to}
}

func (e *emitter) jump(from, to int, last bool) {
	switch {
	case e.indirect[edge{from, to}]:
		e.out = append(appendSigned(append(e.out, opI32Const), slices.Index(e.table, to)), opLocalSet, 0)
		e.branch(opBr, label{loopAtNode, e.root})
	case last && e.open[len(e.open)-1] == label{beforeNode, to}: // it comes next
	default:
		e.branch(opBr, e.target(from, to))
	}
}

// appendSigned writes a number that is not negative as a signed LEB128.
func appendSigned(out []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}
