package kernel

// This file has e^x and ln x. The math package's can differ in the last bit
// between platforms, and then a link would replay to other weights.

import "math"

const (
	ln2High = 6.93147180369123816490e-01 // few enough bits that k × ln2High is exact
	ln2Low  = 1.90821492927058770002e-10

	// Adding roundingShift leaves in a float's low bits the nearest integer plus
	// 1023, which is the exponent field of 2 to that integer.
	roundingShift = 3<<51 + 1023

	// At these ends that field is 0 and 2047, which make 0 and +Inf.
	expMin, expMax = -709.0, 710.0
)

// taylor holds the coefficients of e^r, highest first: enough for |r| ≤ ½ ln 2.
var taylor = [...]float64{
	1.0 / 479001600, 1.0 / 39916800, 1.0 / 3628800, 1.0 / 362880, 1.0 / 40320,
	1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1, 1,
}

// Exp returns e to the power x, with the same bits on every platform, which
// math.Exp does not give. It gives 0 below −708.8 and +Inf above 709.5.
func Exp(x float64) float64 {
	r, power := reduce(x)
	series := taylor[0]
	for _, c := range taylor[1:] {
		series = float64(series*r) + c
	}
	return float64(series * power)
}

// reduce writes e^x as e^r times a power of two.
func reduce(x float64) (r, power float64) {
	x = -larger(-larger(x, expMin), -expMax)
	shifted := float64(x*math.Log2E) + roundingShift
	k := shifted - roundingShift
	return (x - float64(k*ln2High)) - float64(k*ln2Low), math.Float64frombits(math.Float64bits(shifted) << 52)
}

// Log returns the natural logarithm of x, with the same bits on every platform.
func Log(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x) // −Inf, +Inf or NaN
	}
	m, e := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, e = 2*m, e-1
	}
	// ln m = 2 atanh s.
	s := (m - 1) / (m + 1)
	q := float64(s * s)
	var series float64
	for _, c := range [...]float64{2.0 / 21, 2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3} {
		series = float64(q * (series + c))
	}
	k := float64(e)
	return float64(k*ln2High) + (float64(2*s) + (float64(s*series) + float64(k*ln2Low)))
}
