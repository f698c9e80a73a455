package datasets

var tinyLabels = []string{"N", "V"}

var tiny = Task{
	ID:        "tiny",
	Structure: "chain",
	Title:     "Two sentences",
	Teaches:   "Small enough to do by hand: “fish” is a verb in one sentence and a noun in the other.",
	Credit:    creditWritten,
	Labels:    tinyLabels,
	Features:  "word",
	Sample:    "fish can fish",
	Build:     written(tinyLabels, tinyTrain, tinyTest),
}

const tinyTrain = `
they can fish | N V V
fish swim     | N V`

const tinyTest = `
they swim     | N V
fish can swim | N V V
they fish     | N V
they can swim | N V V`
