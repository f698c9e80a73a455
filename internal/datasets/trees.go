package datasets

import (
	"slices"
	"strings"

	"structlab/core/corpus"
)

// As in Universal Dependencies, a preposition hangs from its noun. The arc that has
// to choose between "ate" and "soup" then ends at "spoon" or "noodles", and can see it.
var trees = Task{
	ID:        "trees",
	Structure: "tree",
	Title:     "Parse trees",
	Teaches:   "The answer is a tree. Only the words can settle “with a spoon” against “with noodles”.",
	Credit:    creditWritten,
	Sample:    "she ate the soup with a spoon",
	Build: func(Settings, []byte) (Data, error) {
		return Data{Train: parsed(treesTrain), Test: parsed(treesTest)}, nil
	},
}

// parsed reads lines such as "she sleeps | 2 0", and adds a column of tags.
func parsed(text string) []corpus.Sequence {
	list := sentences(strings.Fields("0 1 2 3 4 5 6 7"), text)
	for i, s := range list {
		tags := make([]string, len(s.Tokens))
		for k, word := range s.Tokens {
			tags[k] = PartOfSpeech(word)
		}
		list[i].Extra = [][]string{tags}
	}
	return list
}

// The lists go beyond the data, so that a typed sentence has a fair chance.
var wordsByTag = []struct{ tag, words string }{
	{"DET", "a an the this that these those my your his her its our their some every each no"},
	{"PREP", "with without in on at of to from for by under over near into behind after before"},
	{"ADJ", "hot cold big small old young new red green blue black white good bad fresh little long tall happy sweet warm " +
		"quick slow brown lazy tasty nice"},
	{"VERB", "ate eat eats saw see sees cut cuts drank drink drinks made make makes bought buy buys took take takes " +
		"found find finds read reads wrote write writes caught catch catches met meet meets sleep sleeps slept " +
		"is are was were am be do does did don't doesn't didn't jump jumps walk walks said say says gave give gives " +
		"ran run runs sat sit sits like likes love loves want wants has have had got bit chase chases hit went goes"},
}

// PartOfSpeech tags a word of the task trees. One that is not listed is a verb
// if it ends in "ed", and otherwise a noun, as pronouns are too.
func PartOfSpeech(word string) string {
	for _, list := range wordsByTag {
		if slices.Contains(strings.Fields(list.words), word) {
			return list.tag
		}
	}
	if strings.HasSuffix(word, "ed") && len(word) > len("seed") {
		return "VERB"
	}
	return "NOUN"
}

const treesTrain = `
she ate soup with a spoon         | 2 0 2 6 6 2
she ate soup with noodles         | 2 0 2 5 3
we ate rice with chopsticks       | 2 0 2 5 2
we ate rice with beans            | 2 0 2 5 3
he cut bread with a knife         | 2 0 2 6 6 2
he cut bread with seeds           | 2 0 2 5 3
they ate cake with a fork         | 2 0 2 6 6 2
they ate cake with a cherry       | 2 0 2 6 6 3
she drank tea with friends        | 2 0 2 5 2
she drank tea with milk           | 2 0 2 5 3
he ate pizza with cheese          | 2 0 2 5 3
he ate pizza with friends         | 2 0 2 5 2
we made salad with an egg         | 2 0 2 6 6 3
we made salad with a fork         | 2 0 2 6 6 2
they drank milk with a straw      | 2 0 2 6 6 2
they ate beans with chopsticks    | 2 0 2 5 2
eat the rice with a spoon         | 0 3 1 6 6 1
eat the rice with an egg          | 0 3 1 6 6 3
cut the cheese with a knife       | 0 3 1 6 6 1
drink tea with a straw            | 0 1 5 5 1
the cook made salad with noodles  | 2 3 0 3 6 4
she bought bread with cheese      | 2 0 2 5 3
he made the cake with a cherry    | 2 0 4 2 7 7 4
we ate hot soup with beans        | 2 0 4 2 6 4
she made rice with milk           | 2 0 2 5 3
they bought cake with seeds       | 2 0 2 5 3
she ate with a spoon              | 2 0 5 5 2
he ate with friends               | 2 0 4 2
the cook sleeps                   | 2 3 0
the old dog sleeps                | 3 3 4 0
the dog saw a cat                 | 2 3 0 5 3
a small cat drank milk            | 3 3 4 0 4
we like hot soup                  | 2 0 4 2
they like noodles                 | 2 0 2
friends made a big pizza          | 2 0 5 5 2
the cat likes the old cook        | 2 3 0 6 6 3
she bought a spoon                | 2 0 4 2
he ate an egg                     | 2 0 4 2
soup with noodles tempted us      | 4 3 1 0 4
drink the hot tea                 | 0 4 4 1`

const treesTest = `
he ate rice with a spoon          | 2 0 2 6 6 2
he ate rice with noodles          | 2 0 2 5 3
she cut cake with a knife         | 2 0 2 6 6 2
she cut cake with a cherry        | 2 0 2 6 6 3
they ate noodles with chopsticks  | 2 0 2 5 2
they ate noodles with beans       | 2 0 2 5 3
we ate pizza with a fork          | 2 0 2 6 6 2
we ate pizza with an egg          | 2 0 2 6 6 3
he drank tea with a straw         | 2 0 2 6 6 2
he drank tea with milk            | 2 0 2 5 3
we made soup with friends         | 2 0 2 5 2
we made soup with cheese          | 2 0 2 5 3
eat the salad with a fork         | 0 3 1 6 6 1
eat the salad with seeds          | 0 3 1 5 3
she ate the soup with a spoon     | 2 0 4 2 7 7 2
they ate with chopsticks          | 2 0 4 2
the small dog likes cheese        | 3 3 4 0 4
a cook bought the bread           | 2 3 0 5 3
we saw a big dog                  | 2 0 5 5 2
the old cat sleeps                | 3 3 4 0`
