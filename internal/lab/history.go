package lab

import (
	"slices"

	"structlab/core/learn"
)

const (
	checkpointBudget = 24 << 20
	maxCheckpoints   = 128
	undoBudget       = 8 << 20
	maxUndos         = 64
)

// history is what makes going back cheap, in bounded memory: the latest steps'
// undos, and checkpoints that thin out as the run grows.
type history struct {
	// origin is the state after the warm start, which is too slow to repeat.
	origin []byte
	// checkpoints is in order, and holds multiples of interval. The interval is
	// 0 for a model too large to keep copies of.
	checkpoints []checkpoint
	interval    int
	undos       []*learn.Undo
	undoBytes   int
}

type checkpoint struct {
	step  int
	model []byte
}

func newHistory(weights int) history {
	if 16*weights > checkpointBudget/4 {
		return history{}
	}
	// Far enough apart that saving costs little beside the steps between.
	return history{interval: max(256, weights/8)}
}

// undoDepth is how many of a journey's last steps are made reversible.
func (h *history) undoDepth() int {
	if h.interval == 0 {
		return maxUndos
	}
	return 2
}

func (h *history) push(undo *learn.Undo) {
	h.undos, h.undoBytes = append(h.undos, undo), h.undoBytes+undo.Bytes()
	for len(h.undos) > 1 && (len(h.undos) > maxUndos || h.undoBytes > undoBudget) {
		h.undoBytes -= h.undos[0].Bytes()
		h.undos = slices.Delete(h.undos, 0, 1)
	}
}

func (h *history) undo() {
	last := len(h.undos) - 1
	h.undos[last].Restore()
	h.undoBytes -= h.undos[last].Bytes()
	h.undos = slices.Delete(h.undos, last, last+1)
}

func (h *history) forgetUndos() {
	if len(h.undos) > 0 {
		h.undos, h.undoBytes = nil, 0
	}
}

// forgetFrom drops the checkpoints at and after a step, whose past has changed.
func (h *history) forgetFrom(step int) {
	h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint) bool { return c.step >= step })
}

func (h *history) due(step int) bool {
	return h.interval > 0 && step%h.interval == 0 && h.latest(step).step != step
}

// save takes a checkpoint if one is due.
func (h *history) save(model *learn.Model) {
	if !h.due(model.Steps()) {
		return
	}
	encoded, _ := model.MarshalBinary() // it never fails
	h.checkpoints = append(h.checkpoints, checkpoint{model.Steps(), encoded})
	slices.SortFunc(h.checkpoints, func(a, b checkpoint) int { return a.step - b.step })
	for len(h.checkpoints) > maxCheckpoints || h.checkpointBytes() > checkpointBudget {
		h.interval *= 2
		h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint) bool { return c.step%h.interval != 0 })
	}
}

func (h *history) checkpointBytes() (total int) {
	for _, c := range h.checkpoints {
		total += len(c.model)
	}
	return total
}

// latest returns the last checkpoint at or before a step, or one with no model.
func (h *history) latest(step int) checkpoint {
	for _, c := range slices.Backward(h.checkpoints) {
		if c.step <= step {
			return c
		}
	}
	return checkpoint{}
}
