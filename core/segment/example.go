package segment

import (
	"errors"
	"fmt"
	"math"

	"structlab/core/learn"
)

// Span is the frames from Onset up to, but not including, Offset.
type Span struct {
	Onset  int `json:"onset"`
	Offset int `json:"offset"`
}

// Output encodes the span for a [learn.Task].
func (s Span) Output() learn.Output { return learn.Output{s.Onset, s.Offset} }

// SpanOf is the inverse of [Span.Output].
func SpanOf(y learn.Output) Span { return Span{Onset: y[0], Offset: y[1]} }

// Example is a signal and the segment to find in it.
type Example struct {
	// Frames[i][c] is the value of channel c at frame i.
	Frames [][]float64 `json:"frames"`
	Gold   Span        `json:"gold"`
}

func (e Example) check(channels int) error {
	if len(e.Frames) == 0 {
		return errors.New("the signal has no frames")
	}
	for i, frame := range e.Frames {
		if len(frame) != channels {
			return fmt.Errorf("frame %d has %d values, but there are %d channels", i, len(frame), channels)
		}
		for _, value := range frame {
			if math.IsNaN(value) || math.IsInf(value, 0) {
				return fmt.Errorf("frame %d holds %v, but values must be finite", i, value)
			}
		}
	}
	if g := e.Gold; g.Onset < 0 || g.Onset >= g.Offset || g.Offset > len(e.Frames) {
		return fmt.Errorf("the gold span is %d to %d, but needs 0 ≤ onset < offset ≤ %d", g.Onset, g.Offset, len(e.Frames))
	}
	return nil
}
