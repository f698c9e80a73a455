package lesson

// This file looks up the names in a stop's expressions, and fills their values
// into its text.

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

const rounding = 1e-9

// scope gives meaning to the names in one stop's expressions.
type scope struct {
	*Lesson
	stop *stop
	// known holds the values worked out so far, and nil for one that is being worked out.
	known map[string]any
	depth int
}

func (s *scope) named(name string) (any, error) {
	if value, seen := s.known[name]; seen {
		if value == nil {
			return nil, fmt.Errorf("the value %q is defined by itself", name)
		}
		return value, nil
	}
	for _, values := range []map[string]string{s.stop.Values, s.file.Values} {
		if expression, ok := values[name]; ok {
			s.known[name] = nil
			value, err := s.evaluate(expression)
			s.known[name] = value
			return value, err
		}
	}
	if s.file.Runs[name] == nil {
		return nil, fmt.Errorf(`there is no value or run named %q: define it under "values" or "runs"`, name)
	}
	return s.setup(name)
}

func (s *scope) evaluate(expression string) (any, error) {
	value, _, err := s.explain(expression)
	return value, err
}

// located is an error that already quotes the expression at fault.
type located struct{ error }

func (l located) Unwrap() error { return l.error }

// explain also returns the last comparison that was false.
func (s *scope) explain(expression string) (value any, compared string, err error) {
	r := reader{scope: s, rest: expression}
	value, err = r.all()
	if _, quoted := errors.AsType[located](err); err != nil && !quoted {
		err = located{fmt.Errorf("in “%.200s”, %w", expression, err)}
	}
	return value, r.compared, err
}

func (s *scope) holds(condition string) (truth bool, compared string, err error) {
	value, compared, err := s.explain(condition)
	truth, ok := value.(bool)
	if err == nil && !ok {
		err = fmt.Errorf("“%s” is %s, but must be a condition such as a > b", condition, describe(value))
	}
	return truth, compared, err
}

// fill replaces each {expression} or {expression:%} in place. {{ is a brace.
func (s *scope) fill(texts ...*string) error {
	for _, text := range texts {
		var filled strings.Builder
		for rest := *text; rest != ""; {
			before, after, found := strings.Cut(rest, "{")
			filled.WriteString(before)
			if !found {
				break
			}
			shown, remaining, err := s.placeholder(after)
			if err != nil {
				return err
			}
			filled.WriteString(shown)
			rest = remaining
		}
		*text = filled.String()
	}
	return nil
}

// placeholder reads what follows an opening brace.
func (s *scope) placeholder(text string) (shown, rest string, err error) {
	if rest, escaped := strings.CutPrefix(text, "{"); escaped {
		return "{", rest, nil
	}
	expression, rest, closed := strings.Cut(text, "}")
	if !closed {
		return "", "", fmt.Errorf("a closing } is missing after “{%.30s”: for a plain brace, write {{", text)
	}
	expression, percent := strings.CutSuffix(expression, ":%")
	value, err := s.evaluate(expression)
	if err != nil {
		return "", "", err
	}
	switch value := value.(type) {
	case string:
		return value, rest, nil
	case float64:
		if percent {
			return formatNumber(100*value, 1) + "%", rest, nil
		}
		return formatNumber(value, decimals), rest, nil
	}
	return "", "", fmt.Errorf("{%s} is %s, but only a number or a path can be shown", expression, describe(value))
}

const decimals = 3

// formatNumber rounds, but keeps two digits of a small number.
func formatNumber(x float64, places int) string {
	size := math.Abs(x)
	if size < rounding {
		return "0"
	}
	places = max(places, 1+int(math.Ceil(-math.Log10(size))))
	text := strings.TrimRight(strings.TrimRight(strconv.FormatFloat(size, 'f', places, 64), "0"), ".")
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if x < 0 {
		return "−" + text
	}
	return text
}
