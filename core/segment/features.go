package segment

// This file defines a span's features.

import "structlab/core/learn"

// The first rows of the weights belong to the span's length. Each channel then
// has a row for every entry of channelFeatures.
const (
	lengthRow = iota
	logLengthRow
	firstChannelRow
)

// Lengths and sums count in tens of frames. In single frames they would dwarf
// the rises and falls, and each update would overshoot.
const frameUnit = 10

// wideStep is the number of frames on each side of a wide rise or fall.
const wideStep = 3

var channelFeatures = [...]string{
	"sum/10", "rise at onset", "wide rise at onset", "fall at offset", "wide fall at offset",
}

func featureNames(channels []string) []string {
	names := []string{lengthRow: "length/10", logLengthRow: "log length"}
	for _, channel := range channels {
		for _, feature := range channelFeatures {
			names = append(names, channel+" "+feature)
		}
	}
	return names
}

// signal holds what each boundary adds to φ as an onset and as an offset, for
// the rows from firstChannelRow on. Boundary i lies just before frame i. A sum
// inside the span splits too, as a difference of running totals, so a span's
// score is three look-ups.
type signal struct {
	gold          learn.Output
	onset, offset [][]float64
}

func measure(e Example) signal {
	boundaries := len(e.Frames) + 1
	s := signal{gold: e.Gold.Output(), onset: make([][]float64, boundaries), offset: make([][]float64, boundaries)}
	for c := range e.Frames[0] {
		var total float64
		for i := range boundaries {
			narrow, wide := rise(e.Frames, c, i, 1), rise(e.Frames, c, i, wideStep)
			s.onset[i] = append(s.onset[i], -total, narrow, wide, 0, 0)
			s.offset[i] = append(s.offset[i], total, 0, 0, -narrow, -wide)
			total += level(e.Frames, c, i) / frameUnit
		}
	}
	return s
}

// rise returns the mean of width frames after a boundary, minus that before it.
func rise(frames [][]float64, channel, boundary, width int) float64 {
	var sum float64
	for k := range width {
		sum += level(frames, channel, boundary+k) - level(frames, channel, boundary-1-k)
	}
	return sum / float64(width)
}

// level takes a signal to be 0 beyond its ends.
func level(frames [][]float64, channel, frame int) float64 {
	if frame < 0 || frame >= len(frames) {
		return 0
	}
	return frames[frame][channel]
}
