package lesson

// This file parses and evaluates the small expression language of lesson files.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// deepest bounds the nesting of brackets and values, since a stack overflow cannot be recovered from.
const deepest = 60

// reader works out one expression as it reads it. A value is a float64, a
// string (a path is its labels with spaces between), a bool or a *setup.
type reader struct {
	scope *scope
	rest  string
	// compared describes the last comparison that was false.
	compared string
}

// operators are grouped from the loosest to the tightest.
var operators = [][]string{{"||"}, {"&&"}, {"<=", ">=", "==", "!=", "<", ">"}, {"+", "-"}, {"*", "/"}}

func (r *reader) all() (any, error) {
	value, err := r.binary(0)
	if rest := strings.TrimSpace(r.rest); err == nil && rest != "" {
		return nil, fmt.Errorf("an operator such as + or == is missing before %q", rest)
	}
	return value, err
}

func (r *reader) take(symbol string) (found bool) {
	r.rest, found = strings.CutPrefix(strings.TrimSpace(r.rest), symbol)
	return found
}

func (r *reader) binary(level int) (any, error) {
	if level == len(operators) {
		return r.operand()
	}
	left, err := r.binary(level + 1)
	for err == nil {
		i := slices.IndexFunc(operators[level], r.take)
		if i < 0 {
			break
		}
		var right any
		if right, err = r.binary(level + 1); err == nil {
			left, err = r.apply(operators[level][i], left, right)
		}
	}
	return left, err
}

func (r *reader) operand() (any, error) {
	r.scope.depth++
	defer func() { r.scope.depth-- }()
	switch {
	case r.scope.depth > deepest:
		return nil, errors.New("this is nested too deeply")
	case r.take("-"):
		value, err := r.operand()
		if err != nil {
			return nil, err
		}
		return r.apply("-", 0.0, value)
	case r.take("("):
		value, err := r.binary(0)
		return value, cmp.Or(err, r.close())
	case r.take("'"):
		text, rest, closed := strings.Cut(r.rest, "'")
		if r.rest = rest; !closed {
			return nil, errors.New("a closing ' is missing")
		}
		return strings.Join(strings.Fields(text), " "), nil
	}
	return r.word()
}

// word reads a number, a name or a call.
func (r *reader) word() (any, error) {
	rest := strings.TrimLeftFunc(r.rest, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' || c == '.' })
	word := r.rest[:len(r.rest)-len(rest)]
	if r.rest = rest; word == "" {
		return nil, fmt.Errorf("a number or a name is missing before %q", rest)
	}
	if number, err := strconv.ParseFloat(word, 64); err == nil && !unicode.IsLetter(rune(word[0])) {
		return number, nil
	}
	if !r.take("(") {
		return r.scope.named(word)
	}
	var arguments []any
	for more := true; more; more = r.take(",") {
		argument, err := r.binary(0)
		if err != nil {
			return nil, err
		}
		arguments = append(arguments, argument)
	}
	if err := r.close(); err != nil {
		return nil, err
	}
	return r.scope.call(word, arguments)
}

func (r *reader) close() error {
	if r.take(")") {
		return nil
	}
	return errors.New("a closing ) is missing")
}

func (r *reader) apply(operator string, left, right any) (result any, err error) {
	switch a := left.(type) {
	case float64:
		if b, ok := right.(float64); ok {
			result = onNumbers(operator, a, b)
		}
	case string:
		if b, ok := right.(string); ok {
			result = map[string]any{"==": a == b, "!=": a != b}[operator]
		}
	case bool:
		if b, ok := right.(bool); ok {
			return onTruths(operator, a, b)
		}
	}
	if result == nil {
		return nil, fmt.Errorf("%s cannot go between %s and %s", operator, describe(left), describe(right))
	}
	if truth, ok := result.(bool); ok && !truth {
		r.compared = fmt.Sprintf("%v %s %v", left, operator, right)
	}
	return result, checkFinite(result)
}

func onTruths(operator string, a, b bool) (any, error) {
	if result, ok := map[string]bool{"&&": a && b, "||": a || b}[operator]; ok {
		return result, nil
	}
	return nil, fmt.Errorf("%s cannot go between two conditions: join them with && or ||", operator)
}

// onNumbers treats numbers that differ only by rounding as equal.
func onNumbers(operator string, a, b float64) any {
	order := cmp.Compare(a, b)
	if math.Abs(a-b) <= rounding*max(1, math.Abs(a)) {
		order = 0
	}
	return map[string]any{
		"+": a + b, "-": a - b, "*": a * b, "/": a / b,
		"<": order < 0, "<=": order <= 0, "==": order == 0, "!=": order != 0, ">=": order >= 0, ">": order > 0,
	}[operator]
}

func checkFinite(value any) error {
	if number, ok := value.(float64); ok && (math.IsNaN(number) || math.IsInf(number, 0)) {
		return errors.New("the result is not a finite number: look for a division by 0")
	}
	return nil
}

func describe(value any) string {
	switch value.(type) {
	case float64:
		return "a number"
	case string:
		return "text"
	case bool:
		return "a condition"
	default:
		return "a run"
	}
}
