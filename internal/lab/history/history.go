// Package history makes it cheap for a run to go back, in bounded memory. It keeps
// what is needed to undo the latest steps, and copies of the model (checkpoints)
// that are spaced further apart as the run grows.
package history

import (
	"slices"

	"structlab/core/learn"
)

// A history is bounded both in items and in bytes.
const (
	checkpointBudget = 24 << 20
	MaxCheckpoints   = 128
	undoBudget       = 8 << 20
	MaxUndos         = 64
)

// History is one run's undos and checkpoints.
type History struct {
	// checkpoints is in order, and holds multiples of interval. The interval is
	// 0 for a model too large to keep copies of.
	checkpoints []Checkpoint
	interval    int
	undos       []undo
	undoBytes   int
}

// Checkpoint is the encoded model after a step, and the run's sum of losses there.
type Checkpoint struct {
	Step  int
	Model []byte
	Loss  float64
}

type undo struct {
	*learn.Undo
	loss float64
}

// New returns an empty history for a model with that many weights.
func New(weights int) History {
	if 16*weights > checkpointBudget/4 {
		return History{}
	}
	// Far enough apart that saving costs little beside the steps between.
	return History{interval: max(256, weights/8)}
}

// UndoDepth is how many steps at the end of a long move should be made reversible.
func (h *History) UndoDepth() int {
	if h.interval == 0 {
		return MaxUndos
	}
	return 2
}

// KeepsCheckpoints is false for a model that is too large to copy.
func (h *History) KeepsCheckpoints() bool { return h.interval > 0 }

// Checkpoints returns how many checkpoints are kept.
func (h *History) Checkpoints() int { return len(h.checkpoints) }

// Undos returns how many steps can be undone.
func (h *History) Undos() int { return len(h.undos) }

// Push keeps the undo of the step just taken, with the sum of losses before it,
// and drops the oldest if there are too many.
func (h *History) Push(step *learn.Undo, loss float64) {
	h.undos, h.undoBytes = append(h.undos, undo{step, loss}), h.undoBytes+step.Bytes()
	for len(h.undos) > 1 && (len(h.undos) > MaxUndos || h.undoBytes > undoBudget) {
		h.undoBytes -= h.undos[0].Bytes()
		h.undos = slices.Delete(h.undos, 0, 1)
	}
}

// Undo takes back the last step, and returns the sum of losses before it.
func (h *History) Undo() (loss float64) {
	last := len(h.undos) - 1
	loss = h.undos[last].loss
	h.undos[last].Restore()
	h.undoBytes -= h.undos[last].Bytes()
	h.undos = slices.Delete(h.undos, last, last+1)
	return loss
}

// ForgetUndos is for when the model has changed in a way that cannot be undone.
func (h *History) ForgetUndos() {
	if len(h.undos) > 0 {
		h.undos, h.undoBytes = nil, 0
	}
}

// ForgetFrom drops the checkpoints at and after a step, whose past has changed.
func (h *History) ForgetFrom(step int) {
	h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c Checkpoint) bool { return c.Step >= step })
}

// Due reports whether a checkpoint should be taken after a step.
func (h *History) Due(step int) bool {
	return h.interval > 0 && step%h.interval == 0 && h.Latest(step).Step != step
}

// Save takes a checkpoint if one is due.
func (h *History) Save(model *learn.Model, loss float64) {
	if !h.Due(model.Steps()) {
		return
	}
	encoded, _ := model.MarshalBinary() // it never fails
	place := len(h.checkpoints)
	for place > 0 && h.checkpoints[place-1].Step > model.Steps() {
		place--
	}
	h.checkpoints = slices.Insert(h.checkpoints, place, Checkpoint{model.Steps(), encoded, loss})
	for len(h.checkpoints) > MaxCheckpoints || h.checkpointBytes() > checkpointBudget {
		h.interval *= 2
		h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c Checkpoint) bool { return c.Step%h.interval != 0 })
	}
}

func (h *History) checkpointBytes() (total int) {
	for _, c := range h.checkpoints {
		total += len(c.Model)
	}
	return total
}

// Latest returns the last checkpoint at or before a step, or one with no model.
func (h *History) Latest(step int) Checkpoint {
	for _, c := range slices.Backward(h.checkpoints) {
		if c.Step <= step {
			return c
		}
	}
	return Checkpoint{}
}
