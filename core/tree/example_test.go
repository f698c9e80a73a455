package tree_test

import (
	"fmt"
	"log"

	"structlab/core/learn"
	"structlab/core/tree"
)

func Example() {
	examples := []tree.Example{{
		Words: []tree.Word{{Text: "the", Tag: "DET"}, {Text: "cook", Tag: "NOUN"}, {Text: "sleeps", Tag: "VERB"}},
		Heads: []int{2, 3, 0},
	}}
	features := tree.Features(examples)
	task, err := tree.New(examples, features)
	if err != nil {
		log.Fatal(err)
	}
	model := learn.NewModel(len(features), 1, false)
	trainer, err := learn.NewTrainer(task, model, learn.Order{})
	if err != nil {
		log.Fatal(err)
	}
	if err := trainer.Train(learn.Perceptron{}, 5); err != nil {
		log.Fatal(err)
	}
	task.Bind(0, model.Weights())
	fmt.Println(task.Decode(0, nil))
	for _, row := range task.ArcRows(2, 1) {
		fmt.Println(features[row])
	}
	// Output:
	// [2 3 0]
	// DET ← NOUN
	// the ← NOUN
	// length 1
}
