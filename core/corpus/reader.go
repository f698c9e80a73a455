package corpus

// This file has the checks that every format shares: limits, missing labels and
// stray spaces.

import (
	"fmt"
	"strings"

	"structlab/internal/limits"
)

// A reader gathers and checks the sequences that a format finds in text.
type reader struct {
	Corpus
	text      string
	lineCount int
	opt       Options
	known     map[string]bool
	labels    map[string]*labelUse
	tokens    int
	// firstUnlabelled and firstPadded are the first lines with a missing label,
	// and with spaces around a label.
	firstUnlabelled, firstPadded int
	padded                       int
}

// A labelUse says where a label first occurs, and how often.
type labelUse struct{ line, count int }

func newReader(text string, opt Options) *reader {
	r := &reader{text: text, opt: opt, known: map[string]bool{}, labels: map[string]*labelUse{}}
	r.lineCount = strings.Count(text, "\n") + 1
	r.Format = strings.ToLower(strings.TrimSpace(opt.Format))
	r.opt.TokenColumn, r.opt.LabelColumn = strings.TrimSpace(opt.TokenColumn), strings.TrimSpace(opt.LabelColumn)
	for _, label := range opt.KnownLabels {
		r.known[label] = true
	}
	return r
}

func (r *reader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// add checks and keeps a sequence. line gives the line of each of its tokens.
func (r *reader) add(seq Sequence, line func(token int) int) error {
	if len(seq.Tokens) == 0 {
		return nil
	}
	r.tokens += len(seq.Tokens)
	if err := limits.SequenceLength(len(seq.Tokens)); err != nil {
		return at(line(0), err)
	}
	if err := limits.Tokens(r.tokens); err != nil {
		return at(line(0), err)
	}
	for i, token := range seq.Tokens {
		if token == "" {
			return errorAt(line(i), "a token is empty; fill it in or remove it")
		}
		if err := r.noteLabel(&seq, i, line); err != nil {
			return err
		}
	}
	r.Sequences = append(r.Sequences, seq)
	return nil
}

// noteLabel trims, checks and counts the label of token i.
func (r *reader) noteLabel(seq *Sequence, i int, line func(int) int) error {
	label := ""
	if seq.Labels != nil {
		if label = strings.TrimSpace(seq.Labels[i]); len(label) != len(seq.Labels[i]) {
			if r.padded++; r.padded == 1 {
				r.firstPadded = line(i)
			}
			seq.Labels[i] = label
		}
	}
	if label == "" {
		if !r.opt.Unlabelled {
			return errorAt(line(i), "the token %s has no label; give every token one", quote(seq.Tokens[i]))
		}
		if r.firstUnlabelled == 0 {
			r.firstUnlabelled = line(i)
		}
		return nil
	}
	if use := r.labels[label]; use != nil {
		use.count++
		return nil
	}
	r.labels[label] = &labelUse{line: line(i), count: 1}
	return at(line(i), limits.Labels(len(r.labels)))
}

func (r *reader) finish() (*Corpus, error) {
	if len(r.Sequences) == 0 {
		return nil, errorAt(0, "the data has no tokens, only a header or comments; add a line for each token")
	}
	if r.firstUnlabelled > 0 {
		if len(r.labels) > 0 {
			r.warn("line %d: a token has no label, so all the labels are ignored", r.firstUnlabelled)
		}
		r.LabelColumn = ""
		for i := range r.Sequences {
			r.Sequences[i].Labels = nil
		}
	} else {
		r.warnOfLabels()
	}
	r.warnOfLengths()
	r.warnOfText()
	corpus := r.Corpus // a copy, so that the reader can be collected
	return &corpus, nil
}

// A pending sequence is being read a line at a time.
type pending struct {
	Sequence
	lines []int
}

func (p *pending) push(line int, token, label string) error {
	p.Tokens, p.Labels, p.lines = append(p.Tokens, token), append(p.Labels, label), append(p.lines, line)
	return at(p.lines[0], limits.SequenceLength(len(p.Tokens)))
}

// flush adds the pending sequence, if any, and starts another.
func (r *reader) flush(p *pending) error {
	err := r.add(p.Sequence, func(i int) int { return p.lines[i] })
	p.Sequence, p.lines = Sequence{}, p.lines[:0]
	return err
}

// onLine places every token of a sequence on one line.
func onLine(number int) func(int) int { return func(int) int { return number } }
