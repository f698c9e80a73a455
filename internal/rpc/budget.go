package rpc

// This file lets the page refuse a model before its memory is asked for, which on a phone could end the tab.

import (
	"fmt"

	"structlab/internal/lab"
)

// opening is the parameters of a method that makes a run.
type opening struct {
	Options lab.Encoded[lab.Options]
	// MostBytes, unless it is zero, makes a larger model fail with the code "too-large".
	MostBytes int
}

// tooLarge is the bytes that a refused model would take.
type tooLarge int

func (t tooLarge) Error() string { return fmt.Sprintf("the model would take %d bytes", int(t)) }

// within returns the call's job, which now also stops at a model of more than mostBytes.
func (c *call) within(mostBytes int) lab.Job {
	return func(p lab.Progress) error {
		if mostBytes > 0 && p.ModelBytes > mostBytes {
			return tooLarge(p.ModelBytes)
		}
		return c.job(p)
	}
}
