package learn

import "slices"

// Step is one example's update: next w = Shrink × w + Rate × Direction.
// A [Trainer] fills in the first group of fields and a [Rule] the second. The
// trainer reuses a Step and its outputs for the next one.
type Step struct {
	// T counts steps from 1, across epochs.
	T int
	// Example is the index of the example that Task is bound to.
	Example int
	Task    Task
	// Weights are those before the step.
	Weights Weights

	// Loss is the rule's own loss on this example.
	Loss float64
	// Shrink is in [0, 1], and starts as 1.
	Shrink float64
	Rate   float64
	// Direction starts as zero.
	Direction *Direction
	// Toward and Away are the outputs given to Move, or nil.
	Toward, Away Output

	seed     uint64
	decoded  []Output
	decodes  int
	sampler  sampler
	onSample func(y Output, loss float64)
}

// Decode returns ŷ^a, in memory that lasts until the next step.
func (s *Step) Decode(a float64) Output {
	if s.decodes == len(s.decoded) {
		s.decoded = append(s.decoded, nil)
	}
	y := s.Task.Decode(a, s.decoded[s.decodes])
	s.decoded[s.decodes] = y
	s.decodes++
	return y
}

// Move adds φ(x,toward) − φ(x,away) to the direction.
func (s *Step) Move(toward, away Output) {
	s.Toward, s.Away = toward, away
	if slices.Equal(toward, away) {
		return
	}
	if task, ok := s.Task.(Differencer); ok {
		task.AddDifference(s.Direction, toward, away)
		return
	}
	s.Task.AddFeatures(s.Direction, 1, toward)
	s.Task.AddFeatures(s.Direction, -1, away)
}

// margin returns ℓ(y,rival) + w·φ(rival) − w·φ(reference).
func (s *Step) margin(rival, reference Output) float64 {
	return s.Task.Loss(rival) + (s.Task.Score(rival) - s.Task.Score(reference))
}

// descend sets the rate to η_t, and the shrinkage to 1 − η_t λ.
func (s *Step) descend(schedule Schedule, eta, lambda float64) {
	s.Rate = schedule.At(eta, s.T)
	s.Shrink = 1 - float64(s.Rate*lambda)
}
