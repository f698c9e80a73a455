package corpus

import (
	"fmt"
	"strconv"
)

// Error says what is wrong with a file and how to put it right.
type Error struct {
	// Line counts from 1. It is 0 when the file as a whole is at fault.
	Line int
	// Message gives the cause and the fix.
	Message string
}

// Error returns the message, after "line N: " if there is a line.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return "line " + strconv.Itoa(e.Line) + ": " + e.Message
}

func errorAt(line int, format string, args ...any) error {
	return &Error{Line: line, Message: fmt.Sprintf(format, args...)}
}

// at gives err, which may be nil, a line.
func at(line int, err error) error {
	if err == nil {
		return nil
	}
	return &Error{Line: line, Message: err.Error()}
}

// quote shows a piece of the user's text in a message, shortened if need be.
func quote(text string) string {
	shown := 0
	for i := range text {
		if shown++; shown > 40 {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
