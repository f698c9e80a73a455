package datasets

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"structlab/core/corpus"
)

const (
	pondDays = 5
	// Temperatures run from −maxDegrees to maxDegrees, without 0.
	maxDegrees = 20
	// hotShare of the days are above hotDegrees. Only their labels are
	// corrupted: the hinge grows with the distance from the boundary, so these
	// pull hardest, and all to one side.
	hotDegrees = 10
	hotShare   = 0.25
)

var outliers = Task{
	ID:         "outliers",
	Structure:  "chain",
	Title:      "Outliers",
	Teaches:    "Some hot days are mislabelled ICE. They mislead the SVM more than ramp.",
	Credit:     creditGenerated,
	Labels:     []string{"ICE", "WATER"},
	Sample:     "-12° -3° 1° 4° 18°",
	Generated:  true,
	Defaults:   Settings{Size: 100, Noise: 0.12, Seed: 1},
	SizeRange:  sizes,
	NoiseRange: Range{Max: hotShare, Step: 0.01},
	NoiseMeans: "the share of training labels that are corrupted; held-out labels stay true",
	Build:      generated(pondDiary),
	observe:    typedTemperature,
}

func pondDiary(d dice, noise float64, test bool) corpus.Sequence {
	var diary corpus.Sequence
	for range pondDays {
		degrees, label := d.between(1, maxDegrees), "WATER"
		if d.chance(0.5) {
			degrees, label = -degrees, "ICE"
		}
		// Drawn for every day, so that the noise changes labels and nothing else.
		corrupt := d.chance(noise / hotShare)
		if corrupt && degrees > hotDegrees && !test {
			label = "ICE"
		}
		push(&diary, strconv.Itoa(degrees)+"°", label)
		diary.Attributes = append(diary.Attributes, temperature(float64(degrees)))
	}
	return diary
}

func temperature(degrees float64) []corpus.Attribute {
	return []corpus.Attribute{{Name: "bias", Value: 1}, {Name: "degrees/10", Value: degrees / 10}}
}

func typedTemperature(token string) ([]corpus.Attribute, error) {
	number := strings.Replace(strings.TrimSuffix(token, "°"), "−", "-", 1)
	degrees, err := strconv.ParseFloat(number, 64)
	if err != nil || math.IsNaN(degrees) || math.Abs(degrees) > 1000 {
		return nil, fmt.Errorf("%q is not a temperature: type numbers from -1000 to 1000, such as -3 or 12°", token)
	}
	return temperature(degrees), nil
}
