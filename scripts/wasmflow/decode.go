package main

const (
	opUnreachable = 0x00
	opNop         = 0x01
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opI32Const    = 0x41
	opI32Eqz      = 0x45
	noResult      = 0x40
)

// instruction is an opcode, its first immediate if that is a number, and all its bytes.
type instruction struct {
	op    byte
	arg   int
	bytes []byte
}

type cursor struct {
	data []byte
	at   int
}

func (c *cursor) done() bool { return c.at == len(c.data) }

func (c *cursor) byte() byte {
	c.at++
	return c.data[c.at-1]
}

// number reads a LEB128 integer. It skips a negative one correctly, but does not give its value.
func (c *cursor) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := c.byte()
		if n |= int(b&0x7f) << shift; b < 0x80 {
			return n
		}
	}
}

func (c *cursor) skipNumbers(count int) {
	for range count {
		c.number()
	}
}

func (c *cursor) sized() []byte {
	size := c.number()
	c.at += size
	return c.data[c.at-size : c.at]
}

// instruction reads one instruction of the kinds that Go emits.
func (c *cursor) instruction() (in instruction, known bool) {
	from := c.at
	in.op, known = c.byte(), true
	switch op := in.op; {
	case op <= opNop, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4:
	case op <= opIf, op == opBr, op == opBrIf, op == 0x10, op >= opLocalGet && op <= 0x24, op >= 0x3f && op <= 0x42:
		in.arg = c.number()
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		c.skipNumbers(2)
	case op == opBrTable:
		c.skipNumbers(c.number() + 1)
	case op == 0x43: // f32.const
		c.at += 4
	case op == 0x44: // f64.const
		c.at += 8
	case op == 0xfc:
		known = c.skipMiscellaneous()
	case op == opVector:
		c.skipVector()
	default:
		known = false
	}
	in.bytes = c.data[from:c.at]
	return in, known
}

func (c *cursor) skipMiscellaneous() (known bool) {
	switch op := c.number(); op {
	case 10: // memory.copy
		c.skipNumbers(2)
	case 11: // memory.fill
		c.skipNumbers(1)
	default:
		return op <= 7 // saturating conversions
	}
	return true
}

func (c *cursor) skipVector() {
	switch op := c.number(); {
	case op <= 11, op == 92, op == 93: // loads and stores
		c.skipNumbers(2)
	case op <= 13: // v128.const and shuffle
		c.at += 16
	case op >= 21 && op <= 34: // a lane
		c.at++
	case op >= 84 && op <= 91: // a lane to or from memory
		c.skipNumbers(2)
		c.at++
	}
}
