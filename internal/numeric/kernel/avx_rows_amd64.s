//go:build !purego

// The loops over a matrix's rows. Most take its columns in strips, with these registers:
//
//	DI  the vector, at the strip      SI  the matrix, at the strip    DX  a row, at the strip
//	R8  the bytes of a row            R9  those still to do           Y14 the row's factor
//	AX  the number of rows done       CX  the number of rows          R10, R11  the rows' indices and factors

#include "textflag.h"
#include "avx_amd64.h"

// STRIPS runs strip(width, loop, test) on every strip of columns. Its loop and test are labels to use.
#define STRIPS(strip) \
	SHLQ $3, R8; \
	MOVQ R8, R9; \
wide: \
	CMPQ R9, $WIDE_BYTES; \
	JL   narrow; \
	strip(WIDE, wideLoop, wideTest); \
	NEXT_STRIP($WIDE_BYTES, wide); \
narrow: \
	TESTQ R9, R9; \
	JZ   done; \
	strip(NARROW, narrowLoop, narrowTest); \
	NEXT_STRIP($BLOCK_BYTES, narrow); \
done: \
	DONE

#define NEXT_STRIP(bytes, again) ADDQ bytes, DI; ADDQ bytes, SI; ADDQ bytes, BX; SUBQ bytes, R9; JMP again

// FIND_ROW points DX at the row whose index is next.
#define FIND_ROW MOVLQSX (R10)(AX*4), DX; IMULQ R8, DX; ADDQ SI, DX

#define ZERO(at, r) VXORPD r, r, r
#define LOAD(at, r) VMOVUPD at(DI), r
#define STORE(at, r) VMOVUPD r, at(DI)
#define ADD_ROW_TIMES(at, r) VMULPD at(DX), Y14, Y6; VADDPD Y6, r, r

DATA one<>(SB)/8, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $8

// FACTORS has R12 step through the values in R11, or stay on a 1 if they are nil. R13 is its stride.
#define FACTORS \
	LEAQ    one<>(SB), R12; \
	MOVL    $8, R13; \
	TESTQ   R11, R11; \
	CMOVQEQ R11, R13; \
	CMOVQEQ R12, R11

#define EACH_ROW(loop, test) \
	XORL AX, AX; \
	MOVQ R11, R12; \
	JMP  test; \
loop: \
	FIND_ROW; \
	VBROADCASTSD (R12), Y14

#define NEXT_ROW(loop, test) \
	ADDQ R13, R12; \
	INCQ AX; \
test: \
	CMPQ AX, CX; \
	JL   loop

#define STORE_SCALED(at, r) VMULPD Y13, r, r; STORE(at, r)
#define SUM_ROWS(width, loop, test) \
	width(ZERO); \
	EACH_ROW(loop, test); \
	width(ADD_ROW_TIMES); \
	NEXT_ROW(loop, test); \
	width(STORE_SCALED)

TEXT ·avxSumRows(SB), NOSPLIT, $0-104
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R8
	MOVQ matrix_base+24(FP), SI
	MOVQ rows_base+48(FP), R10
	MOVQ rows_len+56(FP), CX
	MOVQ values_base+72(FP), R11
	VBROADCASTSD scale+96(FP), Y13
	FACTORS
	STRIPS(SUM_ROWS)

#define ADD_TO_ROW(at, r) VMULPD r, Y14, Y6; VADDPD at(DX), Y6, Y6; VMOVUPD Y6, at(DX)
#define ADD_TO_ROWS(width, loop, test) \
	width(LOAD); \
	EACH_ROW(loop, test); \
	width(ADD_TO_ROW); \
	NEXT_ROW(loop, test)

TEXT ·avxAddToRows(SB), NOSPLIT, $0-96
	MOVQ matrix_base+0(FP), SI
	MOVQ rows_base+24(FP), R10
	MOVQ rows_len+32(FP), CX
	MOVQ values_base+48(FP), R11
	MOVQ x_base+72(FP), DI
	MOVQ x_len+80(FP), R8
	FACTORS
	STRIPS(ADD_TO_ROWS)

// These two take the rows in order, and there is at least one.
#define FIRST_ROW XORL AX, AX; MOVQ SI, DX; MOVQ R11, R12
#define FOLLOWING_ROW(loop) ADDQ R8, DX; ADDQ R13, R12; INCQ AX; CMPQ AX, CX; JL loop

#define COMBINE(width, loop, test) \
	width(ZERO); \
	FIRST_ROW; \
loop: \
	VBROADCASTSD (R12), Y14; \
	width(ADD_ROW_TIMES); \
	FOLLOWING_ROW(loop); \
	width(STORE)

TEXT ·avxCombine(SB), NOSPLIT, $0-88
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R8
	MOVQ x_base+24(FP), R11
	MOVQ step+48(FP), R13
	MOVQ matrix_base+56(FP), SI
	MOVQ count+80(FP), CX
	SHLQ $3, R13
	STRIPS(COMBINE)

// The order of VMAXPD's operands keeps the best so far on a tie or a NaN, as larger does.
#define CANDIDATE(at, r) VADDPD at(DX), Y14, r
#define KEEP_LARGER(at, r) CANDIDATE(at, Y6); VMAXPD r, Y6, r
#define STORE_WITH_NODE(at, r) VADDPD at(BX), r, r; STORE(at, r)
#define MAX_PLUS(width, loop, test) \
	FIRST_ROW; \
	VBROADCASTSD (R12), Y14; \
	width(CANDIDATE); \
	JMP test; \
loop: \
	VBROADCASTSD (R12), Y14; \
	width(KEEP_LARGER); \
test: \
	FOLLOWING_ROW(loop); \
	width(STORE_WITH_NODE)

TEXT ·avxMaxPlus(SB), NOSPLIT, $0-96
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R8
	MOVQ from_base+24(FP), R11
	MOVQ from_len+32(FP), CX
	MOVQ matrix_base+48(FP), SI
	MOVQ node_base+72(FP), BX
	MOVL $8, R13
	STRIPS(MAX_PLUS)

// This takes whole rows. BX counts bytes along one, R11 is its base, and DI its source.
#define ADD_SOURCE(at, r) VMULPD at(DI)(BX*1), Y14, r; VADDPD at(R11)(BX*1), r, r; VMOVUPD r, at(DX)(BX*1)

TEXT ·avxAddRows(SB), NOSPLIT, $0-120
	MOVQ matrix_base+0(FP), SI
	MOVQ stride+24(FP), R8
	MOVQ rows_base+32(FP), R10
	MOVQ rows_len+40(FP), CX
	MOVQ base_base+56(FP), R9
	MOVQ src_base+80(FP), DI
	MOVQ step+104(FP), R13
	VBROADCASTSD c+112(FP), Y14
	SHLQ $3, R8
	MOVQ R9, R11
	XORL AX, AX
	JMP  test
row:
	FIND_ROW
	TESTQ   R9, R9
	CMOVQEQ DX, R11
	XORL    BX, BX
block:
	NARROW(ADD_SOURCE)
	ADDQ $BLOCK_BYTES, BX
	CMPQ BX, R8
	JL   block
	ADDQ R8, R11
	LEAQ (DI)(R13*8), DI
	INCQ AX
test:
	CMPQ AX, CX
	JL   row
	DONE

TEXT ·fetch(SB), NOSPLIT, $0-56
	MOVQ matrix_base+0(FP), SI
	MOVQ stride+24(FP), R8
	MOVQ rows_base+32(FP), R10
	MOVQ rows_len+40(FP), CX
	SHLQ $3, R8
	XORL AX, AX
	JMP  test
row:
	FIND_ROW
	XORL BX, BX
block:
	PREFETCHT0 (DX)(BX*1)
	ADDQ $BLOCK_BYTES, BX
	CMPQ BX, R8
	JL   block
	INCQ AX
test:
	CMPQ AX, CX
	JL   row
	RET
