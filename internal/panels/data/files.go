package data

// This file gives a run's data back as a file, so that the user can edit it or
// change a label.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/core/corpus"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

// Relabelling gives one token another label.
type Relabelling struct {
	Position
	Label string
}

// File writes a run's data as text that makes the same run again, with one token
// relabelled if change is not nil. Where a fraction was held out, the training
// file has every sequence in its first order, and the test file is empty.
func File(run *lab.Run, side Side, change *Relabelling) ([]byte, error) {
	if len(run.Data.Train) == 0 || !run.Kind.Shows(structure.SentencesView) {
		return nil, errNoSentences
	}
	train, test := run.Data.Train, run.Data.Test
	var err error
	if change != nil {
		target := &train
		if change.HeldOut {
			target = &test
		}
		if *target, err = change.apply(run.Problem, *target); err != nil {
			return nil, err
		}
	}
	if o := run.Options(); o.Holdout != nil && *o.Holdout > 0 && len(test) > 0 {
		if train, err = rejoin(train, test, o); err != nil {
			return nil, err
		}
		test = nil
	}
	if side.HeldOut {
		return write(test)
	}
	return write(train)
}

// apply leaves the sequences that it is given as they are, since the run still uses them.
func (r Relabelling) apply(p *lab.Problem, sequences []corpus.Sequence) ([]corpus.Sequence, error) {
	if err := r.check(p); err != nil {
		return nil, err
	}
	label := norm.NFC.String(strings.TrimSpace(r.Label))
	if label == "" || strings.ContainsAny(label, "\t\r\n") {
		return nil, errors.New("a label cannot be empty, or hold a tab or a line break: type another")
	}
	sequences = slices.Clone(sequences)
	changed := &sequences[r.Sentence]
	changed.Labels = slices.Clone(changed.Labels)
	changed.Labels[r.Token] = label
	return sequences, nil
}

// rejoin undoes a hold-out split. It learns where each sequence stood by having
// the lab split a file of their numbers in the same way.
func rejoin(train, test []corpus.Sequence, o lab.Options) ([]corpus.Sequence, error) {
	total := len(train) + len(test)
	var numbers []byte
	for i := range total {
		numbers = fmt.Appendf(numbers, "%d/x\n", i)
	}
	splitting := lab.Options{Reading: lab.Reading{Format: "slash"}, Holdout: o.Holdout, DataSeed: o.DataSeed}
	split, err := lab.LoadData(&splitting, lab.Files{Data: numbers})
	if err != nil {
		return nil, err
	}
	if len(split.Test) != len(test) {
		return nil, errors.New("the held-out data does not match the run's options: open the data file again")
	}
	all, held := make([]corpus.Sequence, total), split.Test
	for i := range all {
		if len(held) > 0 && held[0].Tokens[0] == fmt.Sprint(i) {
			all[i], test, held = test[0], test[1:], held[1:]
		} else {
			all[i], train = train[0], train[1:]
		}
	}
	return all, nil
}
