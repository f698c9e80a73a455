package tree

// This file spells and judges the answers to a list of sentences.

import (
	"slices"
	"strconv"
	"strings"

	"structlab/core/learn"
	core "structlab/core/tree"
	"structlab/internal/structure"
)

// sentences implements [structure.Examples] and [structure.Phraser].
type sentences struct {
	list     []core.Example
	features []string
	task     *core.Task
}

func (s *sentences) Size(i int) int                     { return len(s.list[i].Words) }
func (s *sentences) Gold(i int) learn.Output            { return s.list[i].Heads }
func (s *sentences) Loss(_ int, y learn.Output) float64 { return s.task.Loss(y) }
func (s *sentences) Mistake(i int, y learn.Output) bool { return !slices.Equal(s.Gold(i), y) }
func (s *sentences) Wrong(_ int, y learn.Output) int    { return int(s.task.Loss(y)) }
func (s *sentences) Answers(i int) structure.Answers    { return trees{s.task, treesOf(s.Size(i))} }
func (s *sentences) Work(i int) int                     { return 4 * s.SampleWork(i) }
func (s *sentences) SampleWork(i int) int               { return 2 * s.Size(i) * s.Size(i) * s.Size(i) }

func (s *sentences) Tokens(i int) (tokens []string) {
	for _, word := range s.list[i].Words {
		tokens = append(tokens, word.Text)
	}
	return tokens
}

func (s *sentences) Spell(_ int, y learn.Output) (heads []string) {
	for _, head := range y {
		heads = append(heads, strconv.Itoa(head))
	}
	return heads
}

// Phrase leaves a head bare, and brackets each word that hangs from it: "(she) ate (soup ((with) noodles))".
func (s *sentences) Phrase(i int, y learn.Output) string {
	var phrase func(head int) string
	phrase = func(head int) string {
		var parts []string
		for k, word := range s.list[i].Words {
			if k+1 == head {
				parts = append(parts, word.Text)
			} else if y[k] == head {
				parts = append(parts, "("+phrase(k+1)+")")
			}
		}
		return strings.Join(parts, " ")
	}
	return phrase(slices.Index(y, 0) + 1)
}

// Gloss writes a head as its word, with its position if the word comes twice.
func (s *sentences) Gloss(i int, y learn.Output) (heads []string) {
	words := slices.Concat([]string{"ROOT"}, s.Tokens(i))
	for _, head := range y {
		word := words[head]
		if slices.Contains(words[:head], word) || slices.Contains(words[head+1:], word) {
			word += " (" + strconv.Itoa(head) + ")"
		}
		heads = append(heads, word)
	}
	return heads
}

func (s *sentences) Faults(i int, y learn.Output) string {
	var arcs []string
	for k, head := range s.Gloss(i, y) {
		if y[k] != s.Gold(i)[k] {
			arcs = append(arcs, head+" → "+s.list[i].Words[k].Text)
		}
	}
	return strings.Join(arcs, ", ")
}

// Excerpt leaves out the features that the chosen sentences lack.
func (s *sentences) Excerpt(chosen []int, extra []int32) (structure.Task, []int32, error) {
	list := structure.Pick(s.list, chosen)
	used := core.Features(list)
	var rows []int32
	var names []string
	for row, name := range s.features {
		if slices.Contains(used, name) || slices.Contains(extra, int32(row)) {
			rows, names = append(rows, int32(row)), append(names, name)
		}
	}
	task, err := core.New(list, names)
	return task, rows, err
}
