package corpus

// This file keeps count of broken lines, so that a few of them need not block a corpus.

import (
	"errors"
	"fmt"
)

// mostCounted keeps the refusal of a file that is all wrong quick.
const mostCounted = 10_000

// breakage is what is known of a file's broken lines.
type breakage struct {
	first *Error
	// on has an entry for each line of the file, once one is broken.
	on    []bool
	lines int
	// sentences counts those that were left out.
	sentences int
}

// passOver notes an error that concerns one line, and returns nil so that the
// reading goes on. It returns any other error.
func (r *reader) passOver(err error) error {
	if err == nil {
		return nil
	}
	e, ok := errors.AsType[*Error](err)
	if !ok || e.fatal || e.Line == 0 {
		return err
	}
	b := &r.broken
	if b.first == nil {
		b.first, b.on = e, make([]bool, r.lineCount+1)
	}
	if !b.on[e.Line] {
		b.on[e.Line] = true
		if b.lines++; e.Line < b.first.Line {
			b.first = e
		}
	}
	if b.lines >= mostCounted && !r.opt.SkipBad {
		return at(e.Line, errors.New(e.Message))
	}
	return nil
}

// leaveOut is passOver for an error that costs a whole sentence.
func (r *reader) leaveOut(err error) error {
	if err != nil {
		r.broken.sentences++
	}
	return r.passOver(err)
}

// spoil marks the pending sequence as broken, unless fault is nil.
func (r *reader) spoil(p *pending, fault error) error {
	p.spoiled = p.spoiled || fault != nil
	return r.passOver(fault)
}

// settleBroken ends a reading that got to the end of the file.
func (r *reader) settleBroken() error {
	b := &r.broken
	switch {
	case b.first == nil:
		return nil
	case r.opt.SkipBad && len(r.Sequences) > 0:
		r.warn("left out %s with %s, and kept %d; the first was %v", plural(b.sentences, "sentence"),
			plural(b.lines, "broken line"), len(r.Sequences), b.first)
		return nil
	case b.lines <= r.tokens && (r.Format != formatColumns || !looksLikeMallet(r.sample)):
		b.first.Skippable = b.lines
	}
	return b.first
}

// refusal completes the error that ended a reading.
func (r *reader) refusal(err error) error {
	e, _ := errors.AsType[*Error](err)
	// What went wrong first is the likeliest cause of the rest.
	if r.broken.first != nil && (!r.opt.SkipBad || len(r.Sequences) == 0) {
		e = r.broken.first
	}
	switch {
	case r.damage != nil && !r.opt.SkipBad:
		e.Line, e.Message = r.damage.Line, r.damage.Message
	case e == r.broken.first && r.Format == formatColumns && looksLikeMallet(r.sample):
		e.Message += malletAdvice
	}
	switch {
	case e.Skippable == 1:
		e.Message += ". This is the only broken line: the option skipBad leaves out its sentence"
	case e.Skippable > 1:
		e.Message += fmt.Sprintf(". There are %d broken lines in all: the option skipBad leaves out their sentences", e.Skippable)
	}
	partial := r.Corpus
	partial.Sequences, e.Partial = nil, &partial
	return e
}
