package corpus

import (
	"errors"
	"fmt"
	"strconv"

	"structlab/internal/textfile"
)

// Error says what is wrong with a file and how to put it right.
type Error struct {
	// Line counts from 1. It is 0 when the file as a whole is at fault.
	Line int
	// Message gives the cause and the fix.
	Message string
	// Skippable is how many broken lines [Options.SkipBad] would pass over. It
	// is 0 if that would not help.
	Skippable int
	// Partial is what was understood of the file, without its sequences, or nil.
	Partial *Corpus

	// fatal says that reading cannot go on past this error.
	fatal bool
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

// at gives a line to an error that ends the reading, such as a limit. It may be nil.
func at(line int, err error) error {
	if err == nil {
		return nil
	}
	if own, ok := errors.AsType[*textfile.LineError](err); ok {
		return &Error{Line: own.Line, Message: own.Message, fatal: true}
	}
	return &Error{Line: line, Message: err.Error(), fatal: true}
}

// quote shows a piece of the user's text in a message, shortened if need be.
func quote(text string) string { return strconv.Quote(shorten(text)) }

func shorten(text string) string {
	shown := 0
	for i := range text {
		if shown++; shown > 40 {
			return text[:i] + "…"
		}
	}
	return text
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
