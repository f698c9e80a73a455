package learn

// Perceptron is the structured perceptron (Collins, 2002):
//
//	loss = w·φ(ŷ⁰) − w·φ(y)
//	w ← w + φ(y) − φ(ŷ⁰)
type Perceptron struct{}

// Check implements [Rule]. The perceptron trains any task.
func (Perceptron) Check(Task) error { return nil }

// Propose implements [Rule].
func (Perceptron) Propose(s *Step) {
	gold, predicted := s.Task.Gold(), s.Decode(0)
	s.Loss = s.Task.Score(predicted) - s.Task.Score(gold)
	s.Move(gold, predicted)
	s.Rate = 1
}
