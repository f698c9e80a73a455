package assignment

// This file gives the marks. A mistake costs marks once: what follows from it
// correctly, in the same step or a later one, earns them.

import (
	"maps"
	"math"
	"slices"

	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/worksheet"
)

// The points for the parts of a step.
const (
	labellingPoints = 2
	numberPoints    = 1
	updatePoints    = 4
)

// ownDrift is the error of seven weights that are each rounded to two places, as in a score of three tokens.
const ownDrift = 0.035

// A markedStep is a script, marked from one start.
type markedStep struct {
	*script
	// key is the key's working. right is worked from the step's start, and update is the one that the tables come nearest to.
	key, right, update working
	// own is worked from the step's start with the student's labellings, right or wrong.
	own working
	// found and earned say which labellings and numbers have their points, and updated is the share of the update's.
	found   [2]bool
	earned  map[rules.Blank]bool
	updated float64
	// filler says that one number stands in for the tables, which then earn nothing and are not carried on.
	filler bool
	// ownWeights says that the start is the student's, and not the key's.
	ownWeights bool
	causes     []slips.Slip
	points     float64
	outOf      float64
}

// marks are a sheet's steps, marked.
type marks []markedStep

// percent rounds down to one decimal place, so that 100 means that nothing is wrong.
func (m marks) percent() float64 {
	var points, outOf float64
	for _, s := range m {
		points, outOf = points+s.points, outOf+s.outOf
	}
	return math.Floor(1000*points/outOf+1e-9) / 10
}

func (m marks) blank() bool {
	return !slices.ContainsFunc(m, func(s markedStep) bool { return len(s.text) > 0 })
}

// mark marks a sheet, and names its slips.
func (d *desk) mark(answers map[string]entry) marks {
	all := d.followThrough(answers)
	d.diagnose(all)
	if all.blank() || slices.ContainsFunc(all, d.changesAWeight) {
		return all
	}
	// Leaving out every update would otherwise cost no more than getting them wrong.
	for i, m := range all {
		s := *m.script
		s.keyOnly, s.drift = true, 0
		all[i] = d.markFrom(&s, m.key.start, m.key)
		all[i].causes = m.causes
	}
	return all
}

func (d *desk) changesAWeight(m markedStep) bool {
	return slices.ContainsFunc(m.weights, func(b worksheet.Box) bool {
		x, written := m.values[b]
		return written && !m.filler && x != d.Exercise.Weights[b.Row][b.Column]
	})
}

// followThrough tries each step from the student's own weights and from the key's, and keeps the best.
func (d *desk) followThrough(answers map[string]entry) (all marks) {
	// A student may go on from the numbers that they wrote, or from the longer ones in their calculator.
	written, unrounded := d.Exercise.Weights, d.Exercise.Weights
	for _, key := range d.key() {
		s := d.readScript(answers, key)
		best, onKey := d.markFrom(s, key.start, key), true
		for _, weights := range []homework.Table{written, unrounded} {
			if own := d.markFrom(s, start{key.step, weights}, key); own.points >= best.points && own.showsWork() {
				best, onKey = own, false
			}
		}
		if onKey && best.showsWork() {
			written, unrounded = key.before, key.before
		}
		written, unrounded = best.carry(written, false), best.carry(unrounded, true)
		all = append(all, best)
	}
	return all
}

// showsWork is false of a step that guessing could have filled in. Nothing follows through to such a step.
func (m markedStep) showsWork() bool {
	for blank, earned := range m.earned {
		if earned && m.numbers[blank] != 0 {
			return true
		}
	}
	return m.points == m.outOf || m.share(m.update) > 0 && !m.filler
}

// earns reports whether the box of a number or a weight is right, or follows from an earlier mistake.
func (m markedStep) earns(b worksheet.Box) bool {
	if b.Kind == worksheet.Number {
		return m.earned[b.Blank]
	}
	return m.leaves(b, m.update)
}

// carry returns the weights that the student has after the step.
func (m markedStep) carry(before homework.Table, unrounded bool) homework.Table {
	after := homework.Each(before, slices.Clone)
	for _, b := range m.weights {
		x, written := m.values[b]
		switch {
		case m.filler:
		case unrounded && m.leaves(b, m.update) && m.mustChange(b, m.update):
			after[b.Row][b.Column] = m.update.value(b)
		case written:
			after[b.Row][b.Column] = x
		}
	}
	return after
}

func (d *desk) markFrom(s *script, from start, key working) markedStep {
	m := markedStep{script: new(*s), key: key, earned: map[rules.Blank]bool{}}
	if m.ownWeights = !slices.EqualFunc(slices.Concat(from.before...), slices.Concat(key.before...), s.agrees); m.ownWeights {
		m.drift = ownDrift
	}
	s = m.script
	var accepted premises
	for _, kind := range searches {
		if m.found[kind] = s.finds(d.bind(from), d.slope(kind), s.labellings[kind]); m.found[kind] {
			accepted.labellings[kind] = s.labellings[kind]
		}
	}
	m.right = d.work(from, accepted, slips.Flaw{})
	m.own = d.work(from, premises{labellings: s.labellings}, slips.Flaw{})
	for _, blank := range d.rule.Descriptor().Sheet.Blanks {
		b := worksheet.Box{Step: from.step, Kind: worksheet.Number, Blank: blank}
		acceptable := []float64{m.right.value(b), key.value(b)}
		if !s.keyOnly {
			acceptable = slices.Concat(acceptable, []float64{m.own.value(b)}, d.following(s, m.own, blank))
		}
		m.earned[blank] = slices.ContainsFunc(acceptable, func(x float64) bool { return s.has(b, x) })
	}
	// A wrong labelling that leaves nothing to update does not earn the update's points.
	own := m.own
	if s.keyOnly || (!own.moves() && !m.comparesRightly(d.rule.Descriptor())) {
		own = m.right
	}
	if tau, written := s.numbers[rules.TauBlank]; written && !s.agrees(tau, m.right.rate) {
		m.drift = ownDrift // their τ is rounded too
	}
	m.update = m.right
	for _, w := range []working{own, d.followingUpdate(s, own)} {
		if s.share(w) > s.share(m.update) {
			m.update = w
		}
	}
	m.updated = s.share(m.update)
	if s.leavesAll(m.right) && m.comparesRightly(d.rule.Descriptor()) {
		m.update, m.updated = m.right, 1 // also where nothing changes
	}
	if x, fills := s.filling(m.update); fills && m.updated < 1 {
		m.filler, m.updated = true, 0
		maps.DeleteFunc(m.earned, func(blank rules.Blank, _ bool) bool { return s.numbers[blank] == x })
	}
	m.addUp(d.rule.Descriptor())
	return m
}

// comparesRightly reports whether the student has found the labellings that the update uses.
func (m markedStep) comparesRightly(rule *rules.Rule) bool {
	if rule.Adjusted == nil {
		return m.found[worksheet.Predicted]
	}
	return m.found[worksheet.Adjusted] && (m.found[worksheet.Predicted] || !rule.Compares(rules.Predicted))
}

func (m *markedStep) addUp(rule *rules.Rule) {
	add := func(points float64, earned bool) {
		if m.outOf += points; earned {
			m.points += points
		}
	}
	m.points, m.outOf = updatePoints*m.updated, updatePoints
	add(labellingPoints, m.found[worksheet.Predicted])
	if rule.Adjusted != nil {
		add(labellingPoints, m.found[worksheet.Adjusted])
	}
	for _, blank := range rule.Sheet.Blanks {
		add(numberPoints, m.earned[blank])
	}
}

// following returns what a number comes to from the student's earlier numbers in the step.
func (d *desk) following(s *script, own working, blank rules.Blank) []float64 {
	their := func(b rules.Blank) float64 {
		if x, written := s.numbers[b]; written {
			return x
		}
		return own.numbers[b]
	}
	chance := math.Exp(own.numbers[rules.GoldScoreBlank]) / their(rules.PartitionBlank)
	switch {
	case blank == rules.TauBlank && their(rules.NormBlank) > 0:
		return []float64{min(*d.rule.C, max(0, their(rules.LossBlank))/their(rules.NormBlank))}
	case blank == rules.GoldChanceBlank:
		return []float64{chance}
	case blank == rules.LossBlank && d.rule.Descriptor().Reports == rules.Marginals:
		return []float64{-math.Log(chance), -math.Log(their(rules.GoldChanceBlank))}
	case blank == rules.LossBlank:
		scores := maps.Clone(s.numbers)
		if !d.rule.Descriptor().Compares(rules.Gold) {
			delete(scores, rules.GoldScoreBlank) // or it would stand for ŷ⁰'s where the two are the same
		}
		return []float64{d.work(own.start, premises{own.labellings, scores}, slips.Flaw{}).numbers[blank]}
	}
	return nil
}

// followingUpdate returns the update that the student's own τ or Z gives.
func (d *desk) followingUpdate(s *script, w working) working {
	if tau := s.numbers[rules.TauBlank]; tau != 0 {
		w.rate = tau
	}
	// Another Z scales every probability, and so E[φ], which is φ(y) less the direction.
	scale := 1.0
	if z := s.numbers[rules.PartitionBlank]; z > 0 {
		scale = w.numbers[rules.PartitionBlank] / z
	}
	w.after = d.table(func(i, c int) float64 {
		return w.shrink*w.before[i][c] + w.rate*(w.gold[i][c]-scale*(w.gold[i][c]-w.direction[i][c]))
	})
	return w
}
