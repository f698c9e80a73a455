package viterbi

// This file reads a student's numbers and path, and marks them.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/numeric/lattice"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

// carried is how far off a score may be for having been worked from rounded numbers.
const carried = 0.002

// Answer is a student's reply to one part of an exercise.
type Answer struct {
	// Part is the token whose column is filled in, or the number of tokens for the best path.
	Part int
	// Values are as they were typed: one for each label, or else the best path's total.
	Values []string
	// Picks is the path.
	Picks []int
}

// Feedback marks an answer.
type Feedback struct {
	Correct bool `json:"correct"`
	// Right marks each of the values, and then the path if there is one.
	Right  []bool       `json:"right"`
	Causes []slips.Slip `json:"causes"`
}

// Mark checks an answer, and names the slips that would give it.
func (e *Exercise) Mark(a Answer) (f Feedback, err error) {
	switch {
	case a.Part == len(e.Tokens) && len(a.Values) == 1:
		err = e.markPath(&f, a.Values[0], a.Picks)
	case a.Part >= 0 && a.Part < len(e.Tokens) && len(a.Values) == len(e.Labels):
		err = e.markColumn(&f, a.Part, a.Values)
	default:
		err = errors.New("this answer is for another question")
	}
	f.Correct = err == nil && !slices.Contains(f.Right, false)
	return f, err
}

func (e *Exercise) markColumn(f *Feedback, token int, values []string) error {
	var wrong []attempt
	begun := strings.TrimSpace(strings.Join(values, "")) != ""
	for label, text := range values {
		// A book's table is mostly zeros, which need not be typed.
		if begun && e.Multiplies() && strings.TrimSpace(text) == "" {
			text = "0"
		}
		typed, err := e.read(text, "the cell of "+e.Labels[label], e.Cells[token][label])
		if err != nil {
			return err
		}
		right := e.agrees(typed, e.Cells[token][label])
		if f.Right = append(f.Right, right); !right {
			wrong = append(wrong, attempt{typed, e.Cells[token][label], e.wrongCells(token, label)})
		}
	}
	f.Causes = e.explain(wrong)
	return nil
}

func (e *Exercise) markPath(f *Feedback, total string, picks []int) error {
	if len(picks) != len(e.Tokens) || slices.Min(picks) < 0 || slices.Max(picks) >= len(e.Labels) {
		return errors.New("pick a label in every column first")
	}
	typed, err := e.read(total, "the best path's total", e.Total)
	if err != nil {
		return err
	}
	// Any of the paths that tie is as good as the one that the tie rule takes.
	f.Right = []bool{e.agrees(typed, e.Total), e.Total-e.lattice.Score(picks) <= lattice.Tolerance(e.Total)}
	if !f.Right[1] {
		f.Causes = e.misdecodings(picks)
	} else if !f.Right[0] {
		f.Causes = e.explain([]attempt{{typed, e.Total, e.wrongTotals()}})
	}
	return nil
}

// read takes what was typed in the box for a score.
func (e *Exercise) read(text, name string, score float64) (float64, error) {
	if strings.TrimSpace(text) == "" {
		return 0, fmt.Errorf("fill in %s first", name)
	}
	typed, err := homework.ReadTyped(text)
	if err != nil {
		return 0, fmt.Errorf("in %s, %w", name, err)
	}
	if e.Multiplies() {
		score = math.Exp(score)
	}
	return typed.Near(score).Value, nil
}

func (e *Exercise) agrees(typed, score float64) bool { return agrees(typed, score, e.Multiplies()) }

// agrees reports whether a typed number stands for a score. A probability may be
// rounded to two significant digits, and a score to two decimal places.
func agrees(typed, score float64, isProbability bool) bool {
	if !isProbability {
		if !possible(score) || !possible(typed) {
			return typed == score
		}
		return math.Abs(typed-score) <= carried || written(typed).Agrees(score, 1, true)
	}
	if !possible(score) || typed <= 0 {
		return typed == 0 && !possible(score)
	}
	// Between 0.1 and 1, decimal places are significant digits.
	shift := math.Pow10(int(math.Floor(score/math.Ln10+1e-9)) + 1)
	expected := math.Exp(score) / shift
	return math.Abs(math.Log(typed)-score) <= carried || written(typed/shift).Agrees(expected, expected, true)
}

// written gives a number the decimal places that it needs, float noise aside.
func written(x float64) homework.Written {
	w, _ := homework.ParseWritten(strconv.FormatFloat(x, 'g', 12, 64)) // one that has overflowed reads as 0
	return w
}
