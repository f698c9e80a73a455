package segment_test

import (
	"fmt"
	"log"

	"structlab/core/learn"
	"structlab/core/segment"
)

func Example() {
	beep := segment.Example{
		Frames: [][]float64{{0}, {0.1}, {0.9}, {1}, {0.8}, {0.1}},
		Gold:   segment.Span{Onset: 2, Offset: 5},
	}
	task, err := segment.New([]segment.Example{beep}, segment.Options{Channels: []string{"energy"}})
	if err != nil {
		log.Fatal(err)
	}
	rows, columns := task.Shape()
	model := learn.NewModel(rows, columns, false)
	trainer, err := learn.NewTrainer(task, model, learn.Order{})
	if err != nil {
		log.Fatal(err)
	}
	if err := trainer.Train(learn.Perceptron{}, 20); err != nil {
		log.Fatal(err)
	}
	task.Bind(0, model.Weights())
	fmt.Printf("%+v\n", segment.SpanOf(task.Decode(0, nil)))
	fmt.Println(task.FeatureNames()[2])
	// Output:
	// {Onset:2 Offset:5}
	// energy sum/10
}
