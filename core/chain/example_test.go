package chain_test

import (
	"fmt"
	"log"

	"structlab/core/chain"
	"structlab/core/learn"
)

func Example() {
	const they, fish, swim = 0, 1, 2
	const noun, verb = 0, 1
	sentence := func(first, second int32) chain.Example {
		words := chain.Input{Starts: []int32{0, 1, 2}, Attributes: []int32{first, second}}
		return chain.Example{Input: words, Gold: []int{noun, verb}}
	}
	config := chain.Config{Labels: []string{"N", "V"}, Attributes: 3}
	task, err := chain.New(config, []chain.Example{sentence(they, fish), sentence(fish, swim)})
	if err != nil {
		log.Fatal(err)
	}

	rows, columns := task.Shape()
	model := learn.NewModel(rows, columns, true)
	trainer, err := learn.NewTrainer(task, model, learn.Order{Seed: 1, Shuffle: true})
	if err == nil {
		err = trainer.Train(learn.CRF{Eta: 0.5, Lambda: 0.01}, 10)
	}
	if err != nil {
		log.Fatal(err)
	}

	task.Bind(1, model.Averaged())
	for _, label := range task.Decode(0, nil) {
		fmt.Println(config.Labels[label])
	}
	// Output:
	// N
	// V
}
