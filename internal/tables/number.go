package tables

// This file reads a number as people type it and as books print it.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/internal/numeric/kernel"
)

// maxScore leaves room to add up the scores of a path.
const maxScore = 1e100

var (
	errNumber = errors.New("is not a number: write it as 0.25, 1/4 or 2.5e-1")
	// ErrRange refuses a number that is well written, but does not fit in a float64.
	ErrRange = errors.New("is too small or too large to hold: use scores, which are logarithms")
)

func plainSign(r rune) rune {
	switch r {
	case '−', '–', '—', '‐':
		return '-'
	case '×', '*', '·', '⋅':
		return 'x'
	case '⁄':
		return '/'
	}
	return r
}

// ParseNumber reads 0.25, 0,25, 1/4, 25%, 2.5e-1, 2.5 × 10^-1 and -inf. Its error completes "this cell …".
func ParseNumber(text string) (float64, error) {
	// The compatibility form spells out ½ and raised digits, but would join 2 and ½ into 21/2.
	if i := strings.IndexAny(text, "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⁰¹²³⁴⁵⁶⁷⁸⁹"); i > 0 && isDigits(text[i-1:i]) {
		text = text[:i] + "^" + text[i:]
	}
	fields := strings.Fields(strings.Map(plainSign, strings.ToLower(norm.NFKC.String(text))))
	for i := 1; i < len(fields); i++ {
		if before := fields[i-1]; isDigits(before[len(before)-1:]) && isDigits(fields[i][:1]) {
			return 0, errNumber
		}
	}
	text = strings.Join(fields, "")
	if slices.Contains([]string{"-inf", "-infinity", "-∞"}, text) {
		return math.Inf(-1), nil
	}
	top, bottom, isFraction := strings.Cut(text, "/")
	if percent, is := strings.CutSuffix(text, "%"); is {
		return parseDecimal(percent + "e-2")
	}
	value, err := parseDecimal(top)
	if err != nil || !isFraction {
		return value, err
	}
	divisor, err := parseDecimal(bottom)
	if err != nil || divisor == 0 {
		return 0, errNumber
	}
	return value / divisor, nil
}

func parseDecimal(text string) (float64, error) {
	if strings.HasPrefix(text, "10^") || strings.HasPrefix(text, "10-") {
		text = "1x" + text
	}
	if digits, power, found := strings.Cut(text, "x10"); found && strings.IndexAny(power, "^-+") == 0 {
		text = digits + "e" + strings.Trim(power, "^(){}")
	}
	text = strings.Replace(text, ",", ".", 1)
	value, err := strconv.ParseFloat(text, 64)
	digits, _, _ := strings.Cut(text, "e")
	switch {
	case strings.Trim(text, "0123456789.e+-") != "" || errors.Is(err, strconv.ErrSyntax):
		return 0, errNumber
	case err != nil || value == 0 && strings.ContainsAny(digits, "123456789"):
		return 0, ErrRange
	}
	return value + 0, nil // never −0
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isEmpty also takes the dash that books print for nothing.
func isEmpty(text string) bool {
	return slices.Contains([]string{"", "-"}, strings.Map(plainSign, strings.TrimSpace(text)))
}

// parse reads a cell, and checks it against the scale. An empty one is NaN.
func (s Scale) parse(text string) (float64, error) {
	// A large file is nearly all plain numbers, which need none of the tidying.
	if value, err := strconv.ParseFloat(text, 64); err == nil && value != 0 && strings.Trim(text, "0123456789.e-") == "" {
		return value, s.check(value)
	}
	if isEmpty(text) {
		return math.NaN(), nil
	}
	value, err := ParseNumber(text)
	if err != nil {
		return value, err
	}
	// Counts may stand in for probabilities, and then a comma is more likely to group thousands.
	if whole, rest, _ := strings.Cut(strings.TrimSpace(text), ","); s == Probability && value > 1 && isDigits(whole) && isDigits(rest) && len(rest) == 3 {
		return value, fmt.Errorf("could be %s%s or %[1]s.%s: write one of those", whole, rest)
	}
	return value, s.check(value)
}

func (s Scale) check(value float64) error {
	switch {
	case s == Probability && value < 0:
		return errors.New("is below 0, which no probability is: if these numbers are logarithms, say that they are scores")
	case math.Abs(value) > maxScore && !math.IsInf(value, -1):
		return errors.New("is further from 0 than the limit of 1e100")
	}
	return nil
}

func (s Scale) valid() bool { return s == Score || s == Probability }

// Factor writes e^score to a few digits, however small it is.
func Factor(score float64) string { return Score.convert(score, shownDigits) }

// convert writes a number of this scale on the other one.
func (s Scale) convert(value float64, digits int) string {
	score := s.score(value)
	if s == Probability || math.IsInf(score, -1) {
		return map[Scale]string{Probability: format(score, digits), Score: "0"}[s]
	}
	if math.Abs(score) < 700 {
		return format(kernel.Exp(score), digits)
	}
	power := math.Floor(score / math.Ln10)
	return format(math.Pow(10, score/math.Ln10-power), digits) + "e" + strconv.FormatFloat(power, 'f', 0, 64)
}

// format writes a cell with that many significant digits, or with −1 exactly.
func format(value float64, digits int) string {
	switch size := math.Abs(value); {
	case isBlank(value):
		return ""
	case math.IsInf(value, -1):
		return "-inf"
	case digits < 0 && size >= 1e-6 && size < 1e15:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strings.Replace(strconv.FormatFloat(value, 'g', digits, 64), "e-0", "e-", 1)
}
