package tasks

// This file is for the task letters: its bitmaps, its weights as images, and the
// reading of letters that a user draws.

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/structure"
)

const lettersID = "letters"

var errNotLetters = errors.New("only the task letters has bitmaps: choose it first")

// Word is some bitmaps, read in two ways by the same weights. Readings hold label numbers.
type Word struct {
	// Bitmaps run row by row, Width pixels to a row.
	Bitmaps [][]bool `json:"bitmaps"`
	Width   int      `json:"width"`
	// Alone has each letter's best emission, and Together the best path.
	Alone    []int `json:"alone"`
	Together []int `json:"together"`
	Gold     []int `json:"gold,omitempty"`
}

// boundWord reads example i of a split, to which task is bound.
func boundWord(split *lab.Split, i int, task learn.Task, labels int) Word {
	w := Word{Width: datasets.GridWidth, Alone: alone(task, labels), Together: task.Decode(0, nil), Gold: split.Gold(i)}
	for _, attributes := range split.Sequences[i].Attributes {
		w.Bitmaps = append(w.Bitmaps, datasets.Bitmap(attributes))
	}
	return w
}

// alone decodes the bound example from its emissions only.
func alone(task learn.Task, labels int) []int {
	scores, ok := task.(lattice.Scores)
	if !ok {
		return nil
	}
	return lattice.From(emissionsOnly{scores}, labels).Viterbi(lattice.Bonus{}, nil)
}

type emissionsOnly struct{ lattice.Scores }

func (emissionsOnly) Transition(int, int) float64 { return 0 }
func (emissionsOnly) Start(int) float64           { return 0 }
func (emissionsOnly) End(int) float64             { return 0 }

func checkLetters(run *lab.Run) error {
	if run.Task == nil || run.Task.ID != lettersID {
		return errNotLetters
	}
	return nil
}

// Read labels drawn letters with the weights after the step.
func Read(run *lab.Run, bitmaps [][]bool) (Word, error) {
	if err := checkLetters(run); err != nil {
		return Word{}, err
	}
	if len(bitmaps) == 0 {
		return Word{}, errors.New("there are no letters to read: draw at least one")
	}
	drawn := corpus.Sequence{Tokens: slices.Repeat([]string{"?"}, len(bitmaps))}
	for i, bitmap := range bitmaps {
		attributes, err := datasets.BitmapAttributes(bitmap)
		if err != nil {
			return Word{}, fmt.Errorf("letter %d: %w", i+1, err)
		}
		drawn.Attributes = append(drawn.Attributes, attributes)
	}
	split, err := run.NewSplit([]corpus.Sequence{drawn})
	if err != nil {
		return Word{}, err
	}
	split.Task.Bind(0, run.Final())
	return boundWord(split, 0, split.Task, len(run.Labels)), nil
}

// Survey compares the two readings over the held-out words.
type Survey struct {
	// AloneError and TogetherError are shares of the letters.
	AloneError    float64 `json:"aloneError"`
	TogetherError float64 `json:"togetherError"`
	// Fixed counts the words that only Together gets right, and Spoiled those that only Alone does.
	Words   int `json:"words"`
	Fixed   int `json:"fixed"`
	Spoiled int `json:"spoiled"`
	// Example is one of the fixed words, or any word if none is fixed.
	Example *Word `json:"example,omitempty"`
}

// Compare surveys the held-out words with the weights after the step. Each turn gives the next example.
func Compare(run *lab.Run, turn uint, job lab.Job) (Survey, error) {
	if err := checkLetters(run); err != nil {
		return Survey{}, err
	}
	test := run.Test
	s := Survey{Words: test.Len()}
	var fixed []int
	var letters, wrongAlone, wrongTogether int
	err := run.Label(test, job, func(i int, y learn.Output) {
		gold := test.Gold(i)
		a, b := differences(gold, alone(test.Task, len(run.Labels))), differences(gold, y)
		letters, wrongAlone, wrongTogether = letters+len(gold), wrongAlone+a, wrongTogether+b
		if a > 0 && b == 0 {
			fixed = append(fixed, i)
		} else if a == 0 && b > 0 {
			s.Spoiled++
		}
	})
	if err != nil || s.Words == 0 {
		return s, err
	}
	s.AloneError, s.TogetherError = float64(wrongAlone)/float64(letters), float64(wrongTogether)/float64(letters)
	chosen := int(turn % uint(s.Words))
	if s.Fixed = len(fixed); s.Fixed > 0 {
		chosen = fixed[turn%uint(s.Fixed)]
	}
	test.Task.Bind(chosen, run.Final())
	s.Example = new(boundWord(test, chosen, test.Task, len(run.Labels)))
	return s, nil
}

func differences(a, b []int) (count int) {
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

// Images has an image for each label: the weight of each pixel, row by row.
type Images struct {
	Width   int         `json:"width"`
	Pixels  [][]float64 `json:"pixels"`
	Largest float64     `json:"largest"`
}

// Stencils are the pixel weights of the letters.
type Stencils struct {
	Weights Images `json:"weights"`
	// Delta is nil for averaged weights, and before any step.
	Delta *Images `json:"delta,omitempty"`
	After *Images `json:"after,omitempty"`
}

// DrawStencils returns the weights before the step with its Δ, or the averaged ones after it.
func DrawStencils(run *lab.Run, averaged bool, job lab.Job) (s Stencils, err error) {
	switch err = checkLetters(run); {
	case err != nil:
	case averaged || !run.Trainable():
		s.Weights = images(run.Problem, run.Final().At)
	case run.Steps() == 0:
		s.Weights = images(run.Problem, run.Current().At)
	default:
		err = run.Inspect(job, func(m *lab.Moment) error {
			s = Stencils{Weights: images(run.Problem, m.Weights.At), Delta: new(images(run.Problem, m.Delta)), After: new(images(run.Problem, m.After))}
			return nil
		})
	}
	return s, err
}

func images(problem *lab.Problem, weight func(row, column int) float64) Images {
	im := Images{Width: datasets.GridWidth, Pixels: make([][]float64, len(problem.Labels))}
	for pixel := range datasets.GridWidth * datasets.GridHeight {
		// A pixel that is never lit in training has no weight.
		row, err := problem.FindRow(structure.Emission, datasets.PixelName(pixel/datasets.GridWidth, pixel%datasets.GridWidth))
		for label := range im.Pixels {
			var value float64
			if err == nil {
				value = weight(row, label)
			}
			im.Pixels[label], im.Largest = append(im.Pixels[label], value), max(im.Largest, math.Abs(value))
		}
	}
	return im
}

// Font returns the clean bitmap of each label, so that a letter can be typed into a drawing.
func Font(run *lab.Run) ([][]bool, error) {
	glyphs := make([][]bool, len(run.Labels))
	for i, label := range run.Labels {
		glyphs[i], _ = datasets.Glyph(label)
	}
	return glyphs, checkLetters(run)
}
