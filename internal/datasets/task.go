// Package datasets holds the built-in tasks: small data sets, each with held-out
// examples, that show one thing about structured prediction. The same
// settings give the same data on every platform.
package datasets

import (
	"fmt"
	"slices"
	"strings"

	"structlab/core/corpus"
)

// Settings are the controls of a generated task.
type Settings struct {
	// Size is the number of training examples. It leaves the held-out ones alone.
	Size  int     `json:"size"`
	Noise float64 `json:"noise"`
	Seed  uint64  `json:"seed"`
	// Preset is one of the task's Presets, and Points the text of training points that replace the generated ones.
	Preset string `json:"-"`
	Points string `json:"-"`
}

// Range is the closed interval of a control, with a step for its slider.
type Range struct {
	Min  float64 `json:"min"`
	Max  float64 `json:"max"`
	Step float64 `json:"step"`
}

// Task describes a built-in task. Its slices and maps are shared: do not change them.
type Task struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Structure is the id of the kind of output that the task has.
	Structure string `json:"structure"`
	// Teaches is one line, and claims only what a test shows.
	Teaches string `json:"teaches"`
	Credit  string `json:"credit"`
	// Labels are in display and tie order.
	Labels []string `json:"labels,omitempty"`
	// Features is a corpus preset and Template a CRF++ template. A task with
	// neither brings its own attributes: see Sequence.
	Features string `json:"features,omitempty"`
	Template string `json:"template,omitempty"`
	// Costs maps gold to predicted to the cost of that mistake.
	Costs map[string]map[string]float64 `json:"costs,omitempty"`
	// Sample is a sentence to try, with spaces between its tokens.
	Sample string `json:"sample,omitempty"`
	// Asset names the file that Data needs, if any.
	Asset string `json:"asset,omitempty"`

	// Channels is set for a task of signals, which has no labels. Tolerance is
	// the number of frames by which a boundary may miss at no loss.
	Channels  []string `json:"channels,omitempty"`
	Tolerance int      `json:"tolerance,omitempty"`

	// Generated says that Settings apply, within SizeRange and NoiseRange.
	Generated  bool     `json:"generated"`
	Defaults   Settings `json:"defaults"`
	SizeRange  Range    `json:"sizeRange"`
	NoiseRange Range    `json:"noiseRange"`
	NoiseMeans string   `json:"noiseMeans,omitempty"`
	// Presets lists the values of the option preset, the default first. TakesPoints says that the option points applies.
	Presets     []string `json:"presets,omitempty"`
	TakesPoints bool     `json:"takesPoints,omitempty"`

	// Build makes the examples, for settings that have been checked.
	Build func(s Settings, asset []byte) (Data, error) `json:"-"`

	observe func(token string) ([]corpus.Attribute, error)
}

// Data is a task's examples: sequences or records, never both.
type Data struct {
	Train, Test []corpus.Sequence
	// A record is an example in a form that only the task's structure knows, such as a signal.
	TrainRecords, TestRecords []any
	// TrainCaptions and TestCaptions, when not nil, name each example: the
	// spelling of a word whose tokens are phonemes.
	TrainCaptions, TestCaptions []string
}

// Table lists the tasks in the order of the picker.
var Table = []Task{tiny, pos, names, casino, letters, alarms, outliers, stress, vowel, points, trees}

// All returns a copy of the table.
func All() []Task { return slices.Clone(Table) }

// Find returns the task with the given id.
func Find(id string) (Task, bool) {
	for _, t := range Table {
		if t.ID == id {
			return t, true
		}
	}
	return Task{}, false
}

// Data makes the task's examples. Start s from t.Defaults. The asset is the
// content of the file that t.Asset names, and nil for other tasks.
func (t Task) Data(s Settings, asset []byte) (Data, error) {
	if err := t.check(s); err != nil {
		return Data{}, err
	}
	return t.Build(s, asset)
}

func (t Task) check(s Settings) error {
	switch {
	case s.Preset != "" && t.Presets == nil:
		return fmt.Errorf("the task %s has no presets: leave out preset", t.ID)
	case s.Preset != "" && !slices.Contains(t.Presets, s.Preset):
		return fmt.Errorf("preset cannot be %q: the task %s has %s", s.Preset, t.ID, strings.Join(t.Presets, ", "))
	case s.Points != "" && !t.TakesPoints:
		return fmt.Errorf("the task %s has no points in a plane: leave out points", t.ID)
	case !t.Generated && (s.Size != 0 || s.Noise != 0):
		return fmt.Errorf("the task %s has fixed data: leave out size and noise", t.ID)
	case !t.Generated:
		return nil
	case !t.SizeRange.holds(float64(s.Size)):
		return fmt.Errorf("size is %d, but the task %s takes %g to %g training examples",
			s.Size, t.ID, t.SizeRange.Min, t.SizeRange.Max)
	case !t.NoiseRange.holds(s.Noise):
		return fmt.Errorf("noise is %g, but the task %s takes %g to %g (%s)",
			s.Noise, t.ID, t.NoiseRange.Min, t.NoiseRange.Max, t.NoiseMeans)
	}
	return nil
}

func (r Range) holds(v float64) bool { return v >= r.Min && v <= r.Max }

// Sequence turns typed tokens into an unlabelled sequence for this task. It
// adds the attributes of a task that brings its own, such as a letter's pixels.
func (t Task) Sequence(tokens []string) (corpus.Sequence, error) {
	sequence := corpus.Sequence{Tokens: tokens}
	if t.observe == nil {
		return sequence, nil
	}
	sequence.Attributes = make([][]corpus.Attribute, len(tokens))
	for i, token := range tokens {
		attributes, err := t.observe(token)
		if err != nil {
			return corpus.Sequence{}, err
		}
		sequence.Attributes[i] = attributes
	}
	return sequence, nil
}
