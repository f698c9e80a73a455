package step

import "structlab/internal/lab"

// Edit is a weight that was set by hand, when After steps had been taken.
type Edit struct {
	After  int            `json:"after"`
	Weight lab.WeightName `json:"weight"`
	Value  float64        `json:"value"`
}

// Edits lists a run's edits in order, without those overwritten before any step used them.
func Edits(run *lab.Run) []Edit {
	edits, places := []Edit{}, map[Edit]int{}
	for _, c := range run.Recipe().Changes {
		if c.Weight == nil {
			continue
		}
		key := Edit{After: c.After, Weight: *c.Weight}
		if _, known := places[key]; !known {
			places[key], edits = len(edits), append(edits, key)
		}
		edits[places[key]].Value = c.Value
	}
	return edits
}
