package kernel

import "math"

const (
	ln2High = 6.93147180369123816490e-01 // few enough bits that k × ln2High is exact
	ln2Low  = 1.90821492927058770002e-10

	// Adding roundingShift leaves the nearest integer in a float's low bits.
	roundingShift = 3 << 51

	expMin, expMax = -708.0, 709.0
)

// Exp returns e to the power x, with the same bits on every platform, which
// math.Exp does not give. It returns 0 below −708 and +Inf above 709.
func Exp(x float64) float64 {
	switch {
	case x < expMin:
		return 0
	case x > expMax:
		return math.Inf(1)
	}
	shifted := float64(x*math.Log2E) + roundingShift
	k := shifted - roundingShift
	r := (x - float64(k*ln2High)) - float64(k*ln2Low)
	// The Taylor series, as even and odd halves that can run side by side.
	q := float64(r * r)
	even := float64(q*(1.0/479001600)) + 1.0/3628800
	odd := float64(q*(1.0/6227020800)) + 1.0/39916800
	even, odd = float64(q*even)+1.0/40320, float64(q*odd)+1.0/362880
	even, odd = float64(q*even)+1.0/720, float64(q*odd)+1.0/5040
	even, odd = float64(q*even)+1.0/24, float64(q*odd)+1.0/120
	even, odd = float64(q*even)+1.0/2, float64(q*odd)+1.0/6
	series := 1 + (r + float64(q*(even+float64(r*odd))))
	return series * math.Float64frombits((math.Float64bits(shifted)+1023)<<52)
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
