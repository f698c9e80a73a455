// Command extend adds a task and a rule to StructLab from another module.
package main

import (
	"fmt"
	"log"

	"structlab/core/learn"
)

// ordering is a new task: put two items in the right order. An item is a vector
// of features, and an output is the index of the one that comes first.
type ordering struct {
	pairs [][2][]float64 // the item that belongs first is at index 1
	pair  [2][]float64
	w     learn.Weights
}

func (t *ordering) Shape() (rows, columns int) { return len(t.pairs[0][0]), 1 }
func (t *ordering) Examples() int              { return len(t.pairs) }
func (t *ordering) Gold() learn.Output         { return learn.Output{1} }

func (t *ordering) Bind(example int, w learn.Weights) { t.pair, t.w = t.pairs[example], w }

func (t *ordering) Loss(y learn.Output) float64 { return float64(1 - y[0]) }

func (t *ordering) Score(y learn.Output) (score float64) {
	for row, value := range t.pair[y[0]] {
		score += value * t.w.At(row, 0)
	}
	return score
}

func (t *ordering) Decode(a float64, dst learn.Output) learn.Output {
	wrong, right := learn.Output{0}, learn.Output{1}
	if t.Score(right) > t.Score(wrong)+a*t.Loss(wrong) {
		return append(dst[:0], right...)
	}
	return append(dst[:0], wrong...)
}

func (t *ordering) AddFeatures(d *learn.Direction, c float64, y learn.Output) {
	for row, value := range t.pair[y[0]] {
		d.Add(row, 0, c*value)
	}
}

// costlyPerceptron is a new rule: the perceptron's update, times the task loss.
//
//	w ← w + ℓ(y,ŷ⁰) (φ(y) − φ(ŷ⁰))
type costlyPerceptron struct{}

func (costlyPerceptron) Check(learn.Task) error { return nil }

func (costlyPerceptron) Propose(s *learn.Step) {
	predicted := s.Decode(0)
	s.Loss = s.Task.Loss(predicted)
	s.Move(s.Task.Gold(), predicted)
	s.Rate = s.Loss
}

func mistakes(task learn.Task, w learn.Weights) (total float64) {
	for i := range task.Examples() {
		task.Bind(i, w)
		total += task.Loss(task.Decode(0, nil))
	}
	return total
}

func main() {
	task := &ordering{pairs: [][2][]float64{
		{{1, 3}, {2, 1}},
		{{0, 1}, {3, 2}},
		{{2, 4}, {1, 1}},
	}}
	for _, rule := range []learn.Rule{costlyPerceptron{}, learn.SVM{Eta: 0.5}} {
		rows, columns := task.Shape()
		model := learn.NewModel(rows, columns, true)
		before := mistakes(task, model.Weights())
		trainer, err := learn.NewTrainer(task, model, learn.Order{Seed: 1, Shuffle: true})
		if err == nil {
			err = trainer.Train(rule, 10)
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%T: %v mistakes, then %v\n", rule, before, mistakes(task, model.Averaged()))
	}
}
