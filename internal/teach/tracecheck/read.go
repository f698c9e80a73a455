package tracecheck

// This file reads a student's trace, and words its errors for that student.

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
	"structlab/internal/textfile"
	"structlab/internal/userjson"
)

// A line is one step of a student's trace. All but Delta may be nil.
type line struct {
	Tokens, Gold, Predicted, Adjusted []string
	T, TaskLoss, Loss, Tau            *homework.Written
	Delta, Weights                    *writtenWeights
}

// writtenWeights is a student's [lab.Weights].
type writtenWeights map[lab.WeightName]homework.Written

func (w *writtenWeights) UnmarshalJSON(text []byte) error {
	var parts struct {
		Labels               []string
		Emission, Transition map[string]map[string]homework.Written
		Start, End, Unseen   map[string]homework.Written
	}
	if err := userjson.Decode(text, &parts); errors.Is(err, homework.ErrNumber) {
		return homework.ErrNumber
	} else if err != nil {
		return formError{err}
	}
	*w = writtenWeights{}
	for label, value := range parts.Unseen {
		(*w)[lab.WeightName{Kind: structure.Emission, Feature: structure.UnseenWord, Label: label}] = value
	}
	for kind, table := range map[lab.WeightKind]map[string]map[string]homework.Written{
		structure.Emission: parts.Emission, structure.Transition: parts.Transition, structure.Start: {"": parts.Start}, structure.End: {"": parts.End},
	} {
		for feature, row := range table {
			for label, value := range row {
				(*w)[lab.WeightName{Kind: kind, Feature: feature, Label: label}] = value
			}
		}
	}
	return nil
}

// formError is about the shape of a delta, and is already worded for the student.
type formError struct{ error }

// Trace is what a student handed in.
type Trace struct {
	lines []line
	// places holds the most decimal places that each field is written with.
	places map[string]int
	// warning doubts the encoding, or is empty.
	warning string
}

// Read reads a JSON object for each step, one after another or in a list. The
// encoding is that of the run's data.
func Read(file []byte, encoding string) (*Trace, error) {
	text, warning, err := textfile.Read(file, textfile.Beside(file, encoding))
	if err != nil {
		return nil, err
	}
	trace, decoder := &Trace{places: map[string]int{}, warning: warning}, json.NewDecoder(strings.NewReader(text))
	listed := strings.HasPrefix(strings.TrimSpace(text), "[")
	if listed {
		_, _ = decoder.Token() // the bracket
	}
	for !listed || decoder.More() {
		var l line
		rest := strings.TrimLeft(text[decoder.InputOffset():], ", \t\n")
		err := decoder.Decode(&l)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil || l.Delta == nil {
			return nil, fmt.Errorf("line %d: %w", 1+strings.Count(text[:len(text)-len(rest)], "\n"), explainLine(err))
		}
		trace.add(l)
	}
	if after := strings.TrimSpace(text[decoder.InputOffset():]); listed && after != "]" {
		return nil, errors.New("the list of steps is cut short or has more after it: write one JSON object for each step")
	}
	if len(trace.lines) == 0 {
		return nil, errors.New("the trace has no steps: write one JSON object for each step, with at least its delta")
	}
	return trace, nil
}

func explainLine(err error) error {
	const form = `{"delta": {"emission": {"w=fish": {"N": 1}}, "transition": {"N": {"V": -1}}, "start": {}, "end": {}}}`
	if shape, ok := errors.AsType[formError](err); ok {
		return fmt.Errorf("%w. A step looks like %s", shape.error, form)
	}
	switch {
	case err == nil:
		return errors.New(`the step has no delta: give every step one, and write "delta": {} when nothing changes`)
	case errors.Is(err, homework.ErrNumber):
		return err
	}
	return fmt.Errorf("%w. A step looks like %s, with double quotes and finite numbers", userjson.Explain(err), form)
}

func (t *Trace) add(l line) {
	t.lines = append(t.lines, l)
	for field, number := range map[string]*homework.Written{"taskLoss": l.TaskLoss, "loss": l.Loss, "tau": l.Tau} {
		t.places[field] = max(t.places[field], homework.ValueOr(number, homework.Written{}).Places)
	}
	for field, weights := range map[string]*writtenWeights{"delta": l.Delta, "weights": l.Weights} {
		for _, number := range homework.ValueOr(weights, nil) {
			t.places[field] = max(t.places[field], number.Places)
		}
	}
}

// rounded reports whether a field's numbers may have been rounded. They were not
// if one is printed in full, or if the whole trace has no two decimal places.
func (t *Trace) rounded(field string) bool {
	most := 0
	for _, places := range t.places {
		most = max(most, places)
	}
	return most >= homework.LeastPlaces && t.places[field] <= homework.MostPlaces
}
