package segment

import (
	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
)

// AddResidual implements [learn.Probabilistic], by summing over every span.
func (t *Task) AddResidual(d *learn.Direction) (logZ float64) {
	best := t.best(0)
	total := t.sumMass(best)
	t.AddFeatures(d, 1, t.gold)
	for i := range t.onset {
		t.addLength(d, -t.mass.length[i]/total, i)
		asOnset, asOffset := t.mass.onset[i]/total, t.mass.offset[i]/total
		for k, value := range t.onset[i] {
			d.Add(firstChannelRow+k, 0, -(float64(asOnset*value) + float64(asOffset*t.offset[i][k])))
		}
	}
	return best + kernel.Log(total)
}

// sumMass adds up exp(score − best), which cannot overflow, by onset, by offset,
// by length and in all.
func (t *Task) sumMass(best float64) (total float64) {
	clear(t.mass.onset[:len(t.onset)])
	clear(t.mass.offset[:len(t.onset)])
	clear(t.mass.length[:len(t.onset)])
	for offset := 1; offset <= t.frames(); offset++ {
		for onset := range offset {
			mass := kernel.Exp(t.spanScore(onset, offset) - best)
			t.mass.onset[onset] += mass
			t.mass.offset[offset] += mass
			t.mass.length[offset-onset] += mass
			total += mass
		}
	}
	return total
}
