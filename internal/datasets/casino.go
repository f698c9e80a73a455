package datasets

import (
	"strconv"

	"structlab/core/corpus"
)

const (
	casinoRolls = 12
	// casinoSwap is the chance that the dealer swaps dice after a roll.
	casinoSwap = 0.1
)

var casino = Task{
	ID:         "casino",
	Structure:  "chain",
	Title:      "Dishonest casino",
	Teaches:    "One six proves little, but a run of them gives the loaded die away.",
	Credit:     creditGenerated,
	Labels:     []string{"FAIR", "LOADED"},
	Features:   "word",
	Sample:     "3 1 6 4 2 6 6 6 5 6 6 6",
	Generated:  true,
	Defaults:   Settings{Size: 100, Noise: 0.3, Seed: 1},
	SizeRange:  sizes,
	NoiseRange: Range{Max: 1, Step: 0.05},
	NoiseMeans: "how often the loaded die rolls like a fair one instead of showing a six",
	Build:      generated(casinoGame),
}

func casinoGame(d dice, noise float64, _ bool) corpus.Sequence {
	var game corpus.Sequence
	loaded := d.chance(0.5)
	for range casinoRolls {
		face, label := d.between(1, 6), "FAIR"
		if loaded {
			label = "LOADED"
			if !d.chance(noise) {
				face = 6
			}
		}
		push(&game, strconv.Itoa(face), label)
		if d.chance(casinoSwap) {
			loaded = !loaded
		}
	}
	return game
}
