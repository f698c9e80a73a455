package datasets

var posLabels = []string{"DET", "ADJ", "NOUN", "VERB"}

// Four labels fit a projector, so pronouns count as nouns and "can" as a verb.
// Word and transition weights are enough to tag every sentence here, because
// an ambiguous word straight after a verb is never a noun.
var pos = Task{
	ID:        "pos",
	Structure: "chain",
	Title:     "Parts of speech",
	Teaches:   "A word alone can mislead. Links between neighbouring labels settle it.",
	Credit:    creditWritten,
	Labels:    posLabels,
	Features:  "word",
	Sample:    "they can fish",
	Build:     written(posLabels, posTrain, posTest),
}

const posTrain = `
the old man sleeps                | D A N V
the old man the boats             | D N V D N
they can fish                     | N V V
the fish can swim                 | D N V V
a young cook opens the can        | D A N V D N
we cook the fish                  | N V D N
the young train the dogs          | D N V D N
the old train stops               | D A N V
sailors light the lamps           | N V D N
a light boat sinks                | D A N V
the light stops the train         | D N V D N
cats watch the duck               | N V D N
the old watch stops               | D A N V
the sailors duck                  | D N V
the brave man the train           | D N V D N
a brave duck sees the cook        | D A N V D N
we can cook                       | N V V
the big can sinks                 | D A N V
old sailors fish                  | A N V
the man sees a big fish           | D N V D A N
they man the light boats          | N V D A N
the old watch the young           | D N V D N
young dogs can swim               | A N V V
the cook sleeps                   | D N V
we train dogs                     | N V N
a duck can fish                   | D N V V
the young man opens a watch       | D A N V D N
they see the light                | N V D N
the brave light the big lamps     | D N V D A N
big fish see the boat             | A N V D N
the dogs watch cats               | D N V N
brave sailors man the boat        | A N V D N
a man can duck                    | D N V V
the young cook a big duck         | D N V D A N
the big old boat sinks            | D A A N V
the cats see a can                | D N V D N
we can watch the boats            | N V V D N
the young swim                    | D N V
a brave cook sees the light train | D A N V D A N
they train the young cats         | N V D A N`

const posTest = `
the young man the boats          | D N V D N
the old train the young          | D N V D N
the brave man sleeps             | D A N V
we can fish                      | N V V
the cook opens a big can         | D N V D A N
they cook the duck               | N V D N
the old cook the fish            | D N V D N
a light can sinks                | D A N V
the dogs duck                    | D N V
sailors watch the light          | N V D N
the old duck sleeps              | D A N V
we light the old lamps           | N V D A N
young cats fish                  | A N V
the train stops                  | D N V
a man sees the watch             | D N V D N
the brave watch the big fish     | D N V D A N
they can train the dogs          | N V V D N
the young cook sees a light boat | D A N V D A N
we man the train                 | N V D N
a big fish can swim              | D A N V V`
