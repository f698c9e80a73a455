package tree

import (
	"slices"
	"testing"

	core "structlab/core/tree"
)

func TestEveryTreeIsListedOnce(t *testing.T) {
	for i, want := range []int{1, 2, 7, 30, 143, 728, 3876} {
		all := slices.CompactFunc(treesOf(i+1), slices.Equal)
		if len(all) != want {
			t.Errorf("%d words have %d trees, not %d", i+1, len(all), want)
		}
		for _, heads := range all {
			if _, err := core.New([]core.Example{{Words: make([]core.Word, i+1), Heads: heads}}, nil); err != nil {
				t.Fatalf("%v: %v", heads, err)
			}
		}
	}
}

func TestEachTreeHasAPhraseOfItsOwn(t *testing.T) {
	s := sentences{list: []core.Example{{Words: []core.Word{{Text: "she"}, {Text: "ate"}, {Text: "soup"}, {Text: "with"}, {Text: "noodles"}}}}}
	if got := s.Phrase(0, []int{2, 0, 2, 5, 3}); got != "(she) ate (soup ((with) noodles))" {
		t.Errorf("the phrase is %s", got)
	}
	phrases := map[string]bool{}
	for _, y := range treesOf(5) {
		phrases[s.Phrase(0, y)] = true
	}
	if len(phrases) != 143 {
		t.Errorf("143 trees have %d phrases", len(phrases))
	}
}

func TestAHeadIsGlossedByItsWordAndPlacedIfThatComesTwice(t *testing.T) {
	words := []core.Word{{Text: "the"}, {Text: "cat"}, {Text: "saw"}, {Text: "the"}, {Text: "cat"}}
	s, y := sentences{list: []core.Example{{Words: words, Heads: []int{2, 3, 0, 5, 3}}}}, []int{2, 3, 0, 3, 4}
	if got := s.Gloss(0, y); !slices.Equal(got, []string{"cat (2)", "saw", "ROOT", "saw", "the (4)"}) {
		t.Errorf("the gloss is %q", got)
	}
	if got := s.Faults(0, y); got != "saw → the, the (4) → cat" {
		t.Errorf("the faults are %q", got)
	}
}
