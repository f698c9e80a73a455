//go:build !purego

// The loops over whole vectors.

#include "textflag.h"
#include "go_asm.h"
#include "avx_amd64.h"

#define OSXSAVE_AND_AVX $0x18000000
#define SSE_AND_AVX_STATE $6
#define AVX2_BIT $5

TEXT ·hasAVX2(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	XORL AX, AX
	CPUID
	CMPL AX, $7
	JB   done
	MOVL $1, AX
	CPUID
	ANDL OSXSAVE_AND_AVX, CX
	CMPL CX, OSXSAVE_AND_AVX
	JNE  done
	XORL CX, CX
	XGETBV
	ANDL SSE_AND_AVX_STATE, AX
	CMPL AX, SSE_AND_AVX_STATE
	JNE  done
	MOVL $7, AX
	XORL CX, CX
	CPUID
	BTL  AVX2_BIT, BX
	SETCS ret+0(FP)
done:
	RET

// There are at least four rows. The first and the last four may overlap.
TEXT ·avxHighest(SB), NOSPLIT, $0-28
	MOVQ    rows_base+0(FP), SI
	MOVQ    rows_len+8(FP), CX
	VMOVDQU (SI), X0
four:
	VPMAXUD -16(SI)(CX*4), X0, X0
	SUBQ    $4, CX
	CMPQ    CX, $4
	JG      four
	VPSHUFD $0x4e, X0, X1
	VPMAXUD X1, X0, X0
	VPSHUFD $0xb1, X0, X1
	VPMAXUD X1, X0, X0
	VMOVD   X0, AX
	MOVL    AX, ret+24(FP)
	RET

// In the loops below, AX counts numbers up to CX.
#define NEXT_BLOCK(loop) ADDQ $8, AX; CMPQ AX, CX; JL loop

#define ADD_SCALED(at, r) VMULPD at(DX)(AX*8), Y14, r; VADDPD at(SI)(AX*8), r, r; VMOVUPD r, at(DI)(AX*8)

TEXT ·avxAddScaled(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ y_base+48(FP), DX
	VBROADCASTSD c+72(FP), Y14
	XORL AX, AX
block:
	NARROW(ADD_SCALED)
	NEXT_BLOCK(block)
	DONE

#define SCALE(at, r) VMULPD at(SI)(AX*8), Y14, r; VMOVUPD r, at(DI)(AX*8)

TEXT ·avxScale(SB), NOSPLIT, $0-56
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	VBROADCASTSD c+48(FP), Y14
	XORL AX, AX
block:
	NARROW(SCALE)
	NEXT_BLOCK(block)
	DONE

#define MULTIPLY(at, r) VMULPD at(SI)(AX*8), Y14, r; VMULPD at(DX)(AX*8), r, r; VMOVUPD r, at(DI)(AX*8)

TEXT ·avxMultiply(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ y_base+48(FP), DX
	VBROADCASTSD c+72(FP), Y14
	XORL AX, AX
block:
	NARROW(MULTIPLY)
	NEXT_BLOCK(block)
	DONE

#define ADD_PRODUCT(at, sum) VMOVUPD at(SI)(AX*8), Y2; VMULPD at(DX)(AX*8), Y2, Y2; VADDPD Y2, sum, sum

TEXT ·avxDot(SB), NOSPLIT, $0-56
	MOVQ   x_base+0(FP), SI
	MOVQ   x_len+8(FP), CX
	MOVQ   y_base+24(FP), DX
	VXORPD Y0, Y0, Y0
	VXORPD Y1, Y1, Y1
	XORL   AX, AX
block:
	NARROW(ADD_PRODUCT)
	NEXT_BLOCK(block)
	VEXTRACTF128 $1, Y0, X2
	VEXTRACTF128 $1, Y1, X3
	VADDPD  X2, X0, X0
	VADDPD  X3, X1, X1
	VADDPD  X1, X0, X0
	VHADDPD X0, X0, X0
	VMOVSD  X0, ret+48(FP)
	DONE

// REDUCE is reduce in exp.go, with the shift in Y8 and the constants in Y9 to Y14.
#define REDUCE(at, r, power, k) \
	VMOVUPD at(SI)(AX*8), r; \
	VSUBPD  Y8, r, r; \
	VMAXPD  r, Y9, r; \
	VMINPD  r, Y10, r; \
	VMULPD  Y11, r, k; \
	VADDPD  Y12, k, k; \
	VPSLLQ  $52, k, power; \
	VSUBPD  Y12, k, k; \
	VMULPD  Y13, k, Y6; \
	VSUBPD  Y6, r, r; \
	VMULPD  Y14, k, k; \
	VSUBPD  k, r, r

// TERM takes the series in Y4 and Y5 one term further.
#define TERM(i) \
	VBROADCASTSD (expConstants_taylor+8*i)(BX), Y6; \
	VMULPD Y0, Y4, Y4; \
	VMULPD Y1, Y5, Y5; \
	VADDPD Y6, Y4, Y4; \
	VADDPD Y6, Y5, Y5

TEXT ·avxExpShifted(SB), NOSPLIT, $0-64
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ c+56(FP), BX
	VBROADCASTSD shift+48(FP), Y8
	VBROADCASTSD expConstants_least(BX), Y9
	VBROADCASTSD expConstants_most(BX), Y10
	VBROADCASTSD expConstants_log2E(BX), Y11
	VBROADCASTSD expConstants_rounding(BX), Y12
	VBROADCASTSD expConstants_ln2High(BX), Y13
	VBROADCASTSD expConstants_ln2Low(BX), Y14
	XORL AX, AX
block:
	REDUCE(0, Y0, Y2, Y4)
	REDUCE(32, Y1, Y3, Y5)
	VBROADCASTSD expConstants_taylor(BX), Y4
	VMOVAPD Y4, Y5
	TERM(1); TERM(2); TERM(3); TERM(4); TERM(5); TERM(6)
	TERM(7); TERM(8); TERM(9); TERM(10); TERM(11); TERM(12)
	VMULPD  Y2, Y4, Y4
	VMULPD  Y3, Y5, Y5
	VMOVUPD Y4, (DI)(AX*8)
	VMOVUPD Y5, 32(DI)(AX*8)
	NEXT_BLOCK(block)
	DONE
