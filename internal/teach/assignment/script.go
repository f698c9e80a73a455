package assignment

// This file reads what a student wrote for one step, and compares it with a working.

import (
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/worksheet"
)

// largestAnswer is far beyond any sheet's numbers. Nothing is worked on from a larger one.
const largestAnswer = 1e15

// A script is a student's answers to one step.
type script struct {
	// text has the boxes that are not blank, and values those of them that hold a number.
	text   map[worksheet.Box]string
	values map[worksheet.Box]float64
	// A labelling is nil unless all its labels are given.
	labellings labellings
	numbers    map[rules.Blank]float64
	// weights lists every box of the tables.
	weights []worksheet.Box
	// unread says why some boxes hold no number or label.
	unread []string
	// calculator says that the sheet's numbers have to be rounded on the way.
	calculator bool
	// keyOnly says that nothing follows from a mistake, since no weight on the sheet is ever changed.
	keyOnly bool
	// drift is how far a score may be off because it rests on the student's own weights, of which we see only the rounded values.
	drift float64
}

func (d *desk) readScript(answers map[string]entry, key working) *script {
	s := &script{
		text: map[worksheet.Box]string{}, values: map[worksheet.Box]float64{}, numbers: map[rules.Blank]float64{}, calculator: !d.sheet.Exact(),
	}
	for _, b := range d.sheet.Boxes(key.step) {
		text := string(answers[d.boxName(b)])
		if text != "" {
			s.text[b] = text
		}
		if b.Kind == worksheet.Weight {
			s.weights = append(s.weights, b)
		}
		switch {
		case slices.Contains(searches, b.Kind):
			s.labellings[b.Kind] = append(s.labellings[b.Kind], slices.Index(d.problem.Labels, text))
			if text != "" && !slices.Contains(d.problem.Labels, text) {
				s.unread = append(s.unread, d.boxName(b)+" is not one of the labels")
			}
		case text != "":
			s.readNumber(b, d.boxName(b), key.value(b))
		}
	}
	for kind, y := range s.labellings {
		if slices.Contains(y, -1) {
			s.labellings[kind] = nil
		}
	}
	return s
}

func (s *script) readNumber(b worksheet.Box, name string, near float64) {
	typed, err := homework.ReadTyped(s.text[b])
	switch x := typed.Near(near).Value; {
	case err != nil:
		s.unread = append(s.unread, name+": "+err.Error())
	case math.Abs(x) > largestAnswer:
	case b.Kind == worksheet.Number:
		s.values[b], s.numbers[b.Blank] = x, x
	default:
		s.values[b] = x
	}
}

// agrees allows for rounding to two places, and with a calculator for rounded terms too.
func (s *script) agrees(x, expected float64) bool {
	if math.IsInf(expected, 0) {
		return false
	}
	if s.calculator || s.drift > 0 {
		return math.Abs(x-expected) <= max(0.01, math.Abs(expected)/2000)+1e-9
	}
	return homework.Written{Value: x, Places: homework.LeastPlaces}.Agrees(expected, 1, true)
}

// has reports whether a box holds a number that stands for the expected one.
func (s *script) has(b worksheet.Box, expected float64) bool {
	x, readable := s.values[b]
	drift := s.drift
	switch {
	case b.Blank == rules.PartitionBlank:
		drift *= min(expected, largestAnswer)
	case b.Blank == rules.LossBlank:
		drift *= 2 // it is a difference of scores
	case b.Blank != rules.GoldScoreBlank && b.Blank != rules.PredictedScoreBlank:
		drift /= 2
	}
	return readable && (s.agrees(x, expected) || math.Abs(x-expected) <= drift)
}

// leaves reports whether a weight ends as a working has it. A blank leaves it as it was.
func (s *script) leaves(b worksheet.Box, w working) bool {
	if s.text[b] == "" {
		return !s.mustChange(b, w)
	}
	return s.has(b, w.value(b))
}

func (s *script) mustChange(b worksheet.Box, w working) bool {
	return !s.agrees(w.before[b.Row][b.Column], w.value(b))
}

func (s *script) leavesAll(w working) bool {
	return !slices.ContainsFunc(s.weights, func(b worksheet.Box) bool { return !s.leaves(b, w) })
}

// share is the part of a working's changes that the student made. A change that should not be there counts against it.
func (s *script) share(w working) float64 {
	var made, missed float64
	for _, b := range s.weights {
		if !s.leaves(b, w) {
			missed++
		} else if s.mustChange(b, w) {
			made++
		}
	}
	return made / max(1, made+missed)
}

// finds reports whether y is a best labelling. A student's own weights may leave several.
func (s *script) finds(task learn.Task, a float64, y learn.Output) bool {
	if y == nil {
		return false
	}
	behind := homework.Objective(task, a, task.Decode(a, nil)) - homework.Objective(task, a, y)
	return behind <= 1e-7 || behind <= s.drift || (s.calculator && behind <= 0.02)
}

// filling returns a number, such as 0, that stands for all the weights or wrongly for most. That would make later steps trivial.
func (s *script) filling(w working) (x float64, fills bool) {
	all, wrong := map[float64]int{}, map[float64]int{}
	for _, b := range s.weights {
		x, written := s.values[b]
		if !written {
			continue
		}
		if all[x]++; !s.leaves(b, w) {
			wrong[x]++
		}
		if all[x] == len(s.weights) || wrong[x] > max(2, len(s.weights)/2) {
			return x, !s.holdsChanges(w)
		}
	}
	return 0, false
}

// holdsChanges reports whether the tables have what a working adds, in place of the new weights.
func (s *script) holdsChanges(w working) bool {
	return w.moves() && !slices.ContainsFunc(s.weights, func(b worksheet.Box) bool {
		change := w.rate * w.direction[b.Row][b.Column]
		return !s.has(b, change) && (s.text[b] != "" || !s.agrees(0, change))
	})
}
