package tasks

var tinyLabels = []string{"N", "V"}

var tiny = Task{
	ID:       "tiny",
	Title:    "Two sentences",
	Teaches:  "Small enough to do by hand: “fish” is a noun in one sentence and a verb in the other.",
	Credit:   creditWritten,
	Labels:   tinyLabels,
	Features: "word",
	Sample:   "cats fish",
	build:    written(tinyLabels, tinyTrain, tinyTest),
}

const tinyTrain = `
cats chase fish | N V N
bears fish      | N V`

const tinyTest = `
cats fish        | N V
bears chase cats | N V N
fish chase bears | N V N
bears chase fish | N V N`
