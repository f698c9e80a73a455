package homework

// This file compares a number that a student wrote with the right one, and allows
// for rounding that a person or another program would do.

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const (
	// relativeError admits another order of additions, and single precision.
	relativeError = 1e-5
)

// Rounding by hand keeps from LeastPlaces to MostPlaces decimals.
const (
	LeastPlaces = 2
	MostPlaces  = 6
)

// A Written number remembers how many decimal places it was given with.
type Written struct {
	Value  float64
	Places int
}

// ErrNumber refuses text that is not a finite number.
var ErrNumber = errors.New("a value is not a finite number: write numbers as 0.5, without quotation marks")

// ParseWritten reads a number in the form that JSON has.
func ParseWritten(text string) (Written, error) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return Written{}, ErrNumber
	}
	digits, power, _ := strings.Cut(strings.ToLower(text), "e")
	_, decimals, _ := strings.Cut(digits, ".")
	exponent, _ := strconv.Atoi(power) // 0 when there is none
	return Written{value, len(decimals) - exponent}, nil
}

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (w *Written) UnmarshalJSON(text []byte) (err error) {
	*w, err = ParseWritten(string(text))
	return err
}

// Agrees reports whether w stands for expected, among numbers of about the size
// scale. If it may have been rounded, it may be off by one in its last place, as
// long as expected needs more places and two digits of scale are left.
func (w Written) Agrees(expected, scale float64, rounded bool) bool {
	gap, slack := math.Abs(w.Value-expected), relativeError*max(scale, math.Abs(expected))+1e-9
	if gap <= slack || !rounded {
		return gap <= slack
	}
	unit := math.Pow10(-max(w.Places, LeastPlaces))
	for unit > scale/10+slack {
		unit /= 10
	}
	exact := math.Abs(math.Remainder(expected, unit)) <= 1e-9
	return !exact && gap <= unit
}
