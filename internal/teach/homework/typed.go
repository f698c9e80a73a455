package homework

// This file reads a number that a student types as an answer.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"structlab/internal/tables"
)

// Typed is a number as a student typed it. Its Value is finite or −∞, and that of 12.5% is 0.125.
type Typed struct {
	Written
	Percent bool
	// decimal is 16.384 for 16,384, and nil where there is only one reading.
	decimal *Written
}

// Near returns the reading that is nearer to x. Only a number such as 16,384 has two, and they
// are a thousand times apart, so the right answer shows which one was meant.
func (t Typed) Near(x float64) Written {
	if t.decimal != nil && math.Abs(t.decimal.Value-x) < math.Abs(t.Value-x) {
		return *t.decimal
	}
	return t.Written
}

var (
	errNoNumber = errors.New("is not a number: write it as 3, -0.5, 1/8 or 2e-3")
	errSeveral  = errors.New("reads as more than one number: type just one, and leave out the space")
	errMarks    = errors.New("has more than one decimal point or comma: write it as 1234.5")
	errByZero   = errors.New("divides by 0")
	errMixed    = errors.New("is not clear as a whole number and a fraction: write it as 1 1/2, 3/2 or 1.5")
	errSize     = errors.New("is too large or too small to work with")
)

// ReadTyped reads 0.5, 0,5, −1, 1/8, 1 1/2, 1½, 12.5%, 16,384, 16 384, 2e-3, 2 × 10^-3 and -inf.
// Its error quotes the text, and says what is wrong with it.
func ReadTyped(text string) (Typed, error) {
	plain, percent := strings.CutSuffix(tidy(text), "%")
	t, err := readSigned(strings.TrimSpace(plain))
	if err != nil {
		return Typed{}, fmt.Errorf("%q %w", strings.TrimSpace(text), err)
	}
	if t.Percent = percent; percent {
		t.change(func(w Written) Written { return Written{w.Value / 100, w.Places + 2} })
	}
	return t, nil
}

func (t *Typed) change(to func(Written) Written) {
	if t.Written = to(t.Written); t.decimal != nil {
		t.decimal = new(to(*t.decimal))
	}
}

// tidy leaves plain digits, signs and single spaces, and spells 1½ as 1 1/2. Raised digits stay raised.
func tidy(text string) string {
	var plain strings.Builder
	for _, r := range text {
		switch spelled := norm.NFKC.String(string(r)); {
		case r != '⁄' && strings.Contains(spelled, "⁄"):
			plain.WriteString(" " + spelled)
		case unicode.Is(unicode.No, r):
			plain.WriteRune(r)
		case strings.ContainsRune("−–—‐", r):
			plain.WriteByte('-')
		default:
			plain.WriteString(spelled)
		}
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(plain.String(), "⁄", "/")), " ")
}

func readSigned(text string) (Typed, error) {
	if value, _ := tables.ParseNumber(text); math.IsInf(value, -1) && !strings.Contains(text, "/") {
		return Typed{Written: Written{Value: value}}, nil
	}
	if top, bottom, is := strings.Cut(text, "/"); is {
		value, err := readFraction(strings.TrimSpace(top), strings.TrimSpace(bottom))
		return Typed{Written: Written{value, MostPlaces}}, err
	}
	return readDecimal(text)
}

func cutSign(text string) (sign float64, rest string) {
	if rest, is := strings.CutPrefix(text, "-"); is {
		return -1, strings.TrimSpace(rest)
	}
	return 1, strings.TrimSpace(strings.TrimPrefix(text, "+"))
}

// readFraction takes a whole number before the top as part of a mixed number, whose sign covers both.
func readFraction(top, bottom string) (float64, error) {
	sign, unsigned := cutSign(top)
	divisor, err := readDecimal(bottom)
	if err != nil {
		return 0, err
	}
	if divisor.Value == 0 {
		return 0, errByZero
	}
	if whole, part, is := strings.Cut(unsigned, " "); is && isDigits(whole) && isDigits(part) {
		w, wholeErr := ParseWritten(whole)
		p, partErr := ParseWritten(part)
		// 1 100/200 could as well be 1100/200.
		if wholeErr != nil || partErr != nil || !isDigits(bottom) || p.Value >= divisor.Value || len(part) == 3 {
			return 0, errMixed
		}
		return sign * (w.Value + p.Value/divisor.Value), nil
	}
	dividend, err := readDecimal(top)
	if err == nil && math.IsInf(dividend.Value/divisor.Value, 0) {
		err = errSize
	}
	return dividend.Value / divisor.Value, err
}

func readDecimal(text string) (t Typed, err error) {
	sign, text := cutSign(text)
	// The digits run up to a power of ten, if there is one.
	power := strings.TrimLeft(text, "0123456789., ")
	digits := strings.TrimSpace(strings.TrimSuffix(text, power))
	switch {
	case digits == "":
		return t, errNoNumber
	case power != "":
	case isGrouped(digits, " "):
		digits = strings.ReplaceAll(digits, " ", "")
	case isGrouped(digits, ","):
		if decimal, err := ParseWritten(strings.Replace(digits, ",", ".", 1)); err == nil {
			t.decimal = &decimal
		}
		digits = strings.ReplaceAll(digits, ",", "")
	}
	t.Written, err = readDigits(strings.ReplaceAll(digits, ",", "."), power)
	t.change(func(w Written) Written { return Written{sign*w.Value + 0, w.Places} }) // never −0
	return t, err
}

func readDigits(digits, power string) (Written, error) {
	switch {
	case strings.Contains(digits, " "):
		return Written{}, errSeveral
	case strings.Count(digits, ".") > 1:
		return Written{}, errMarks
	case strings.ContainsAny(power, "%/") || strings.HasPrefix(power, "-"):
		return Written{}, errNoNumber
	}
	value, err := tables.ParseNumber(digits + power)
	if errors.Is(err, tables.ErrRange) {
		return Written{}, errSize
	} else if err != nil {
		return Written{}, errNoNumber
	}
	w, _ := ParseWritten(digits)
	if w.Value != 0 {
		w.Places -= int(math.Round(math.Log10(value / w.Value)))
	}
	return Written{value, w.Places}, nil
}

// isGrouped reports whether a mark parts the digits before the decimals into thousands.
func isGrouped(digits, mark string) bool {
	whole, decimals, _ := strings.Cut(digits, ".")
	if mark != "," {
		whole, _, _ = strings.Cut(whole, ",")
	}
	groups := strings.Split(whole, mark)
	return len(groups) > 1 && strings.Count(digits, mark) == len(groups)-1 && !strings.Contains(decimals, ",") &&
		isDigits(groups[0]) && len(groups[0]) <= 3 && groups[0][0] != '0' &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 || !isDigits(group) })
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
