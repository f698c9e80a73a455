package tasks

// This file is for the task outliers, whose data is a diary of a pond: each day's
// temperature, and whether the pond was ice or water.

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
)

const ice = "ICE"

// Degree counts the days of one temperature.
type Degree struct {
	Degrees int `json:"degrees"`
	// Water and Ice are training days with a true label, and Corrupted those with a false one.
	Water     int `json:"water"`
	Ice       int `json:"ice"`
	Corrupted int `json:"corrupted"`
	// HeldOut days, and how many of them the weights after the step call ICE.
	HeldOut   int `json:"heldOut"`
	CalledIce int `json:"calledIce"`
}

// Pond is the whole of the task outliers, by temperature.
type Pond struct {
	Degrees []Degree `json:"degrees"`
	// Marked says which tokens of the step's example are corrupted.
	Marked []bool `json:"marked"`
	// Corrupted counts the false labels among all the training Labels.
	Corrupted int `json:"corrupted"`
	Labels    int `json:"labels"`
	// Error is the share of held-out days that are labelled wrongly.
	Error float64 `json:"error"`
}

type thermometer map[int]*Degree

func (t thermometer) at(token string) *Degree {
	degrees, _ := strconv.Atoi(strings.TrimSuffix(token, "°")) // the generator writes only whole degrees
	if t[degrees] == nil {
		t[degrees] = &Degree{Degrees: degrees}
	}
	return t[degrees]
}

func pond(run *lab.Run, example int, job lab.Job) (*Pond, error) {
	p, days := &Pond{}, thermometer{}
	for i, diary := range run.Train.Sequences {
		for day, token := range diary.Tokens {
			corrupted := p.count(days.at(token), diary.Labels[day] == ice)
			if i == example {
				p.Marked = append(p.Marked, corrupted)
			}
		}
	}
	err := run.Label(run.Test, job, func(i int, y learn.Output) {
		for day, token := range run.Test.Tokens(i) {
			d := days.at(token)
			d.HeldOut++
			if run.Labels[y[day]] == ice {
				d.CalledIce++
			}
		}
	})
	var wrong, heldOut int
	for _, degrees := range slices.Sorted(maps.Keys(days)) {
		d := *days[degrees]
		p.Degrees, heldOut = append(p.Degrees, d), heldOut+d.HeldOut
		if degrees < 0 {
			wrong += d.HeldOut - d.CalledIce
		} else {
			wrong += d.CalledIce
		}
	}
	p.Error = float64(wrong) / float64(max(1, heldOut))
	return p, err
}

func (p *Pond) count(d *Degree, labelledIce bool) (corrupted bool) {
	p.Labels++
	switch {
	case labelledIce != (d.Degrees < 0):
		d.Corrupted++
		p.Corrupted++
		return true
	case labelledIce:
		d.Ice++
	default:
		d.Water++
	}
	return false
}
