package assignment

// This file has the answers file, which holds what a student typed under the name of each box.

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"structlab/internal/structure"
	"structlab/internal/teach/worksheet"
)

// MaxAnswersBytes is many times the size of the longest sheet's answers.
const MaxAnswersBytes = 2 << 20

// answersFile is also written by sheet.js, to a file and to the browser's storage.
type answersFile[Answer any] struct {
	Format  string `json:"format"`
	Student string `json:"student"`
	// Sheet is a fingerprint, and Saved a time as in RFC 3339.
	Sheet   string            `json:"sheet"`
	Saved   string            `json:"saved,omitempty"`
	Answers map[string]Answer `json:"answers"`
}

// entry is an answer as it was typed. A file may also give it as a number.
type entry string

// UnmarshalJSON implements [json.Unmarshaler].
func (e *entry) UnmarshalJSON(encoded []byte) error {
	var text string
	if json.Unmarshal(encoded, &text) != nil {
		text = string(encoded)
	}
	*e = entry(strings.TrimSpace(text))
	return nil
}

// A handIn is one answers file, without its blank answers.
type handIn struct {
	answersFile[entry]
	path string
	// saved is the zero time if the file does not say.
	saved time.Time
}

func readAnswers(path string, content []byte) (*handIn, error) {
	h := &handIn{path: path}
	if err := answersFormat.read(content, &h.answersFile); err != nil {
		return nil, err
	}
	maps.DeleteFunc(h.Answers, func(_ string, e entry) bool { return e == "" })
	h.saved, _ = time.Parse(time.RFC3339, h.Saved)
	return h, nil
}

// boxName is what an answers file calls a box.
func (s *Student) boxName(b worksheet.Box) string {
	step := fmt.Sprintf("step %d ", b.Step)
	switch b.Kind {
	case worksheet.Predicted:
		return step + fmt.Sprintf("predicted label %d", b.Token+1)
	case worksheet.Adjusted:
		return step + fmt.Sprintf("adjusted label %d", b.Token+1)
	case worksheet.Number:
		return step + b.Blank.ID
	}
	switch name := s.sheet.Problem().Name(s.sheet.Rows()[b.Row], b.Column); name.Kind {
	case structure.Emission:
		return step + "emission " + name.Feature + " as " + name.Label
	case structure.Transition:
		return step + "transition " + name.Feature + " to " + name.Label
	default:
		return step + string(name.Kind) + " " + name.Label
	}
}

// PerfectAnswers returns an answers file that earns every mark.
func (s *Student) PerfectAnswers() []byte {
	answers, labels := map[string]any{}, s.sheet.Problem().Labels
	round := func(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 } // never −0
	for _, w := range newDesk(s).key() {
		for _, b := range s.sheet.Boxes(w.step) {
			switch name := s.boxName(b); {
			case slices.Contains(searches, b.Kind):
				answers[name] = labels[w.labellings[b.Kind][b.Token]]
			case b.Kind == worksheet.Number || round(w.value(b)) != round(w.before[b.Row][b.Column]):
				answers[name] = round(w.value(b))
			}
		}
	}
	return indented(answersFile[any]{Format: answersFormat.String(), Student: s.ID, Sheet: s.Fingerprint, Answers: answers})
}
