package datasets

import "structlab/core/corpus"

const (
	alarmReadings = 10
	// The chances that a fire starts, and that it goes on, at the next reading.
	fireStarts = 0.06
	fireGoesOn = 0.6
)

var alarms = Task{
	ID:         "alarms",
	Structure:  "chain",
	Title:      "Fire alarms",
	Teaches:    "A missed fire costs ten false alarms, and rules that see the cost pay less.",
	Credit:     creditGenerated,
	Labels:     []string{"SAFE", "FIRE"},
	Features:   "word",
	Costs:      map[string]map[string]float64{"FIRE": {"SAFE": 10}},
	Sample:     "cool cool warm hot smoke hot cool",
	Generated:  true,
	Defaults:   Settings{Size: 200, Noise: 0.55, Seed: 1},
	SizeRange:  sizes,
	NoiseRange: Range{Max: 1, Step: 0.05},
	NoiseMeans: "how often the sensor is vague, and may read warm or hot with or without a fire",
	Build:      generated(alarmLog),
}

var sensorReadings = []string{"cool", "warm", "hot", "smoke"}

// sensorOdds gives the odds of each reading, from a clear and a vague sensor.
var sensorOdds = map[string]struct{ clear, vague []int }{
	"SAFE": {clear: []int{1, 0, 0, 0}, vague: []int{9, 7, 4, 0}},
	"FIRE": {clear: []int{0, 0, 0, 1}, vague: []int{0, 1, 9, 0}},
}

func alarmLog(d dice, noise float64, _ bool) corpus.Sequence {
	var log corpus.Sequence
	risk := fireStarts
	for range alarmReadings {
		label := "SAFE"
		if d.chance(risk) {
			label, risk = "FIRE", fireGoesOn
		} else {
			risk = fireStarts
		}
		odds := sensorOdds[label].clear
		if d.chance(noise) {
			odds = sensorOdds[label].vague
		}
		push(&log, sensorReadings[d.weighted(odds)], label)
	}
	return log
}
