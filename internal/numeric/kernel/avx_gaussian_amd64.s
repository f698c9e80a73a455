//go:build !purego

// This follows portableFillNormal operation for operation, on four pairs of draws at a time.

#include "textflag.h"
#include "go_asm.h"
#include "avx_amd64.h"

// NEXT is Gaussian.next, with the state in X8 to X11.
#define NEXT(result) \
	VPADDD X11, X8, result; \
	VPSLLD $9, X9, X7; \
	VPXOR  X8, X10, X10; \
	VPXOR  X9, X11, X11; \
	VPXOR  X11, X8, X8; \
	VPXOR  X10, X9, X9; \
	VPXOR  X7, X10, X10; \
	VPSLLD $11, X11, X7; \
	VPSRLD $21, X11, X11; \
	VPOR   X7, X11, X11

// DRAW stores radius X0 × x, with the sign of X1's top bit, as inFixedUnits × unit + mean.
#define DRAW(x, at) \
	VMULPS    X0, x, x; \
	VPSRLD    $31, X1, X7; \
	VPSLLD    $31, X7, X7; \
	VPXOR     X7, x, x; \
	VADDPS    normalConstants_fixedShift(BX), x, x; \
	VPSUBD    normalConstants_fixedShift(BX), x, x; \
	VCVTDQ2PD x, Y7; \
	VMULPD    Y13, Y7, Y7; \
	VADDPD    Y12, Y7, Y7; \
	VMOVUPD   Y7, at(DI)

TEXT ·avxFillNormal(SB), NOSPLIT, $0-56
	MOVQ source+0(FP), SI
	MOVQ dst_base+8(FP), DI
	MOVQ dst_len+16(FP), CX
	MOVQ c+48(FP), BX
	VBROADCASTSD mean+32(FP), Y12
	VBROADCASTSD unit+40(FP), Y13
	VMOVUPS normalConstants_one(BX), X14
	VMOVDQU 0(SI), X8
	VMOVDQU 16(SI), X9
	VMOVDQU 32(SI), X10
	VMOVDQU 48(SI), X11
block:
	NEXT(X0)
	NEXT(X1)

	// minusLog, with the exponent in X2, s in X0 and q in X3, and then the radius in X0.
	VPSRLD    $1, X0, X0
	VPOR      normalConstants_lowBit(BX), X0, X0
	VCVTDQ2PS X0, X0
	VPSUBD    normalConstants_halfRootTwo(BX), X0, X2
	VPSRAD    $23, X2, X2
	VPSLLD    $23, X2, X3
	VPSUBD    X3, X0, X0
	VADDPS    X14, X0, X3
	VSUBPS    X14, X0, X0
	VDIVPS    X3, X0, X0
	VMULPS    X0, X0, X3
	VMULPS    normalConstants_log(BX), X3, X4
	VADDPS    (normalConstants_log+16)(BX), X4, X4
	VMULPS    X3, X4, X4
	VADDPS    (normalConstants_log+32)(BX), X4, X4
	VMULPS    X3, X4, X4
	VADDPS    (normalConstants_log+48)(BX), X4, X4
	VMULPS    X0, X4, X4
	VMOVDQU   normalConstants_randomBits(BX), X0
	VPSUBD    X2, X0, X0
	VCVTDQ2PS X0, X0
	VMULPS    normalConstants_ln2(BX), X0, X0
	VSUBPS    X4, X0, X0
	VSQRTPS   X0, X0

	// The angle in X2 and q in X3, and then the sine in X4 and the cosine in X5.
	VPSLLD    $2, X1, X2
	VCVTDQ2PS X2, X2
	VMULPS    normalConstants_angleUnit(BX), X2, X2
	VMULPS    X2, X2, X3
	VMULPS    normalConstants_sin(BX), X3, X4
	VADDPS    (normalConstants_sin+16)(BX), X4, X4
	VMULPS    X3, X4, X4
	VSUBPS    (normalConstants_sin+32)(BX), X4, X4
	VMULPS    X3, X4, X4
	VADDPS    X14, X4, X4
	VMULPS    X2, X4, X4
	VMULPS    X4, X4, X5
	VSUBPS    X5, X14, X5
	VSQRTPS   X5, X5

	VSUBPS X4, X5, X2
	DRAW(X2, 0)
	VPSLLD $1, X1, X1
	VADDPS X4, X5, X2
	DRAW(X2, 32)

	ADDQ $BLOCK_BYTES, DI
	SUBQ $8, CX
	JG   block
	VMOVDQU X8, 0(SI)
	VMOVDQU X9, 16(SI)
	VMOVDQU X10, 32(SI)
	VMOVDQU X11, 48(SI)
	DONE
