package tables

import (
	"math"
	"strconv"
)

// Logarithm is a score as the page gets it, whatever the scale that it is shown on. What is impossible has −∞.
type Logarithm float64

// MarshalJSON writes −∞ as a number too large to hold, which JavaScript reads as -Infinity.
func (s Logarithm) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(s), -1) {
		return []byte("-1e999"), nil
	}
	return strconv.AppendFloat(nil, float64(s), 'g', -1, 64), nil
}
