package homework

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const (
	// relativeError admits another order of additions, and single precision.
	relativeError = 1e-5
	// Rounding by hand keeps from leastPlaces to mostPlaces decimals.
	leastPlaces, mostPlaces = 2, 6
)

// A written number remembers how many decimal places it was given with.
type written struct {
	value  float64
	places int
}

var errNumber = errors.New("a value is not a finite number: write numbers as 0.5, without quotation marks")

func parseWritten(text string) (written, error) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return written{}, errNumber
	}
	digits, power, _ := strings.Cut(strings.ToLower(text), "e")
	_, decimals, _ := strings.Cut(digits, ".")
	exponent, _ := strconv.Atoi(power) // 0 when there is none
	return written{value, len(decimals) - exponent}, nil
}

func (w *written) UnmarshalJSON(text []byte) (err error) {
	*w, err = parseWritten(string(text))
	return err
}

// agrees reports whether w stands for expected, among numbers of about the size
// scale. If it may have been rounded, it may be off by one in its last place, as
// long as expected needs more places and two digits of scale are left.
func (w written) agrees(expected, scale float64, rounded bool) bool {
	gap, slack := math.Abs(w.value-expected), relativeError*max(scale, math.Abs(expected))+1e-9
	if gap <= slack || !rounded {
		return gap <= slack
	}
	unit := math.Pow10(-max(w.places, leastPlaces))
	for unit > scale/10+slack {
		unit /= 10
	}
	exact := math.Abs(math.Remainder(expected, unit)) <= 1e-9
	return !exact && gap <= unit
}
