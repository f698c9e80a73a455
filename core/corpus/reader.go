package corpus

// This file gathers the sequences that a format finds: it applies the limits,
// counts the labels, and leaves out what is broken.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"structlab/internal/limits"
	"structlab/internal/textfile"
)

// sampleRowCount is the length of [Corpus.Sample].
const sampleRowCount = 8

// A reader gathers the sequences that a format finds in text.
type reader struct {
	Corpus
	hints
	sample *sample
	// text is original in normal form.
	text, original string
	lineCount      int
	// damage is the first of the lines that could not be decoded, or nil.
	damage *textfile.LineError
	broken breakage
	labels map[string]*labelUse
	// separator joins a word to its tag, in the formats that have one.
	separator byte
	// inputs names the columns that became Extra.
	inputs []string
	tokens int
	// unlabelled counts missing labels, and padded those with spaces around them.
	unlabelled, padded tally
}

// A tally counts something that is reported once, by its first case.
type tally struct {
	count, line int
	example     string
}

func (t *tally) note(line int, example string) {
	if t.count++; t.count == 1 {
		t.line, t.example = line, example
	}
}

// A labelUse says where a label first occurs, and how often.
type labelUse struct{ line, count int }

func newReader(file textfile.File, h hints) *reader {
	r := &reader{hints: h, original: withoutFence(file.Text), damage: file.Damage, labels: map[string]*labelUse{}}
	r.text, r.Encoding = textfile.Normal(r.original), file.Encoding
	r.lineCount = strings.Count(r.text, "\n") + 1
	if file.Warning != "" {
		r.doubt("%s", file.Warning)
	}
	return r
}

// noteRow adds a row to the sample that is shown to the user.
func (r *reader) noteRow(cells []string) {
	row := make([]string, len(r.Columns))
	for c := range min(len(row), len(cells)) {
		row[c] = shorten(cells[c])
	}
	r.Sample = append(r.Sample, row)
}

// doubt is a warning that the file may have been misread.
func (r *reader) doubt(format string, args ...any) {
	r.Unsure = true
	r.warn(format, args...)
}

func (r *reader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// add keeps a sequence, unless it is broken. line gives the line of each of its tokens.
func (r *reader) add(seq Sequence, line func(token int) int) error {
	if len(seq.Tokens) == 0 {
		return nil
	}
	if err := cmp.Or(limits.SequenceLength(len(seq.Tokens)), limits.Tokens(r.tokens+len(seq.Tokens))); err != nil {
		return at(line(0), err)
	}
	if whole, err := r.isWhole(&seq, line); !whole {
		r.broken.sentences++
		return err
	}
	r.tokens += len(seq.Tokens)
	for i := range seq.Tokens {
		if err := r.noteLabels(&seq, i, line); err != nil {
			return err
		}
	}
	r.Sequences = append(r.Sequences, seq)
	return nil
}

// isWhole notes each of a sequence's tokens that is broken.
func (r *reader) isWhole(seq *Sequence, line func(int) int) (whole bool, err error) {
	whole = true
	for i, token := range seq.Tokens {
		var fault error
		switch {
		case token == unknownCell: // noted already
		case r.damage != nil && seq.isUnreadable(i):
			fault = errorAt(line(i), "%s", r.damage.Message)
		case token == "":
			fault = errorAt(line(i), "a token is empty; fill it in or remove it")
		case !r.opt.Unlabelled && (seq.Labels == nil || isBlank(seq.Labels[i])):
			fault = errorAt(line(i), "the token %s has no label; give every token one", quote(token))
		default:
			continue
		}
		if whole, err = false, r.passOver(fault); err != nil {
			break
		}
	}
	return whole, err
}

// isUnreadable reports whether anything about token i could not be decoded.
func (seq *Sequence) isUnreadable(i int) bool {
	damaged := func(column []string) bool { return i < len(column) && strings.Contains(column[i], textfile.Unreadable) }
	return damaged(seq.Tokens) || damaged(seq.Labels) || slices.ContainsFunc(seq.Extra, damaged) || seq.Attributes != nil &&
		slices.ContainsFunc(seq.Attributes[i], func(a Attribute) bool { return strings.Contains(a.Name, textfile.Unreadable) })
}

// noteLabels trims and counts the label of token i, and its gold label if there is one too.
func (r *reader) noteLabels(seq *Sequence, i int, line func(int) int) error {
	label := ""
	if seq.Labels != nil {
		if label = strings.TrimSpace(seq.Labels[i]); len(label) != len(seq.Labels[i]) {
			r.padded.note(line(i), "")
			seq.Labels[i] = label
		}
	}
	if label == "" {
		r.unlabelled.note(line(i), "")
		return nil
	}
	if r.opt.Compared {
		r.count(seq.gold()[i], i, line)
	}
	r.count(label, i, line)
	if len(r.labels) > limits.MaxLabels {
		return at(line(i), limits.Labels(len(r.labels)))
	}
	return nil
}

// gold returns the last input column, which is the gold labels under [Options.Compared].
func (seq *Sequence) gold() []string {
	if len(seq.Extra) > 0 {
		return seq.Extra[len(seq.Extra)-1]
	}
	return seq.Tokens
}

func (r *reader) count(label string, i int, line func(int) int) {
	if use := r.labels[label]; use != nil {
		use.count++
	} else {
		r.labels[label] = &labelUse{line: line(i), count: 1}
	}
}

func (r *reader) finish() *Corpus {
	if r.unlabelled.count > 0 {
		if len(r.labels) > 0 {
			r.warn("line %d: a token has no label, so all the labels are ignored", r.unlabelled.line)
		}
		r.LabelColumn = ""
		for i := range r.Sequences {
			r.Sequences[i].Labels = nil
		}
	}
	r.check()
	corpus := r.Corpus // a copy, so that the reader can be collected
	return &corpus
}

// A pending sequence is being read a line at a time.
type pending struct {
	Sequence
	lines []int
	// spoiled says that one of its lines is broken.
	spoiled bool
}

func (p *pending) push(line int, token, label string) error {
	p.Tokens, p.Labels, p.lines = append(p.Tokens, token), append(p.Labels, label), append(p.lines, line)
	return at(p.lines[0], limits.SequenceLength(len(p.Tokens)))
}

// flush adds the pending sequence, if any, and starts another.
func (r *reader) flush(p *pending) error {
	var err error
	if line := func(i int) int { return p.lines[i] }; p.spoiled {
		r.broken.sentences++
		_, err = r.isWhole(&p.Sequence, line) // to count its other broken lines
	} else {
		err = r.add(p.Sequence, line)
	}
	*p = pending{lines: p.lines[:0]}
	return err
}

// onLine places every token of a sequence on one line.
func onLine(number int) func(int) int { return func(int) int { return number } }
