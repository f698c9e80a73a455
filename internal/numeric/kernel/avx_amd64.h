// The macros of the assembly files. As everywhere in Go's assembly, the last operand is the result.
// No loop uses a fused multiply-add, which rounds differently from the portable ones.

// A block of eight numbers is two registers. A loop that sums down a matrix is held up by each
// sum's last term, so it takes three blocks at once while it can: WIDE, and otherwise NARROW.
// Each calls op(offset, register) for every register.
#define BLOCK_BYTES 64
#define WIDE_BYTES 192
#define NARROW(op) op(0, Y0); op(32, Y1)
#define WIDE(op) NARROW(op); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5)

// DONE spares the SSE instructions of Go's own code a slow change of state.
#define DONE VZEROUPPER; RET
