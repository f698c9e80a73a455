// Package segment is a [learn.Task] whose output is one stretch of a signal,
// such as the vowel in a syllable. All seven rules train it.
//
// The weights are one column, with a row for each feature of a span: its length
// and the logarithm of that and, for each channel, the sum inside it and the
// rise at its onset and fall at its offset, over one frame and over three.
// The length and the sums are divided by 10, to keep the features of one size.
// Decoding is exact, and takes time quadratic in the number of frames.
package segment

import (
	"errors"
	"fmt"
	"slices"

	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
)

// Options describe the signals and the task loss.
type Options struct {
	// Channels names the values of a frame. There is at least one.
	Channels []string
	// Tolerance is the number of frames by which a boundary may miss at no
	// loss. The loss counts the frames beyond that, at both boundaries.
	Tolerance int
}

// Task finds a [Span] in each of its signals. It is not safe for concurrent use.
type Task struct {
	signals   []signal
	names     []string
	tolerance int
	logs      []float64 // of every length

	// The bound example, and the parts of its spans' scores.
	signal
	score   parts
	weights []float64
	// mass is the workspace for probabilities.
	mass parts
}

// parts holds a number for each onset, each offset and each length.
type parts struct{ onset, offset, length []float64 }

func newParts(boundaries int) parts {
	return parts{make([]float64, boundaries), make([]float64, boundaries), make([]float64, boundaries)}
}

var _ interface {
	learn.Task
	learn.Probabilistic
	learn.Perturbable
} = (*Task)(nil)

// New returns the task for some examples, which it does not keep.
func New(examples []Example, options Options) (*Task, error) {
	if len(options.Channels) == 0 {
		return nil, errors.New("a signal needs at least one channel: name them in Options.Channels")
	}
	if options.Tolerance < 0 {
		return nil, fmt.Errorf("the tolerance must be 0 or more frames, not %d", options.Tolerance)
	}
	t := &Task{names: featureNames(options.Channels), tolerance: options.Tolerance}
	for i, example := range examples {
		if err := example.check(len(options.Channels)); err != nil {
			return nil, fmt.Errorf("example %d: %w", i, err)
		}
		t.signals = append(t.signals, measure(example))
		for len(t.logs) <= len(example.Frames) {
			t.logs = append(t.logs, kernel.Log(float64(max(1, len(t.logs)))))
		}
	}
	t.score, t.mass, t.weights = newParts(len(t.logs)), newParts(len(t.logs)), make([]float64, len(t.names))
	return t, nil
}

// FeatureNames returns a name for each row of the weights.
func (t *Task) FeatureNames() []string { return slices.Clone(t.names) }

// Shape implements [learn.Task].
func (t *Task) Shape() (rows, columns int) { return len(t.names), 1 }

// Examples implements [learn.Task].
func (t *Task) Examples() int { return len(t.signals) }

// Bind implements [learn.Task].
func (t *Task) Bind(example int, w learn.Weights) {
	t.signal = t.signals[example]
	for row := range t.weights {
		t.weights[row] = w.At(row, 0)
	}
	for i := range t.onset {
		t.score.onset[i] = dot(t.onset[i], t.weights[firstChannelRow:])
		t.score.offset[i] = dot(t.offset[i], t.weights[firstChannelRow:])
		t.score.length[i] = float64(t.weights[lengthRow]*float64(i))/frameUnit + float64(t.weights[logLengthRow]*t.logs[i])
	}
}

// Gold implements [learn.Task].
func (t *Task) Gold() learn.Output { return t.gold }

// Score implements [learn.Task].
func (t *Task) Score(y learn.Output) float64 { return t.spanScore(y[0], y[1]) }

// Loss implements [learn.Task].
func (t *Task) Loss(y learn.Output) float64 { return t.spanLoss(y[0], y[1]) }

// AddFeatures implements [learn.Task].
func (t *Task) AddFeatures(d *learn.Direction, c float64, y learn.Output) {
	s := SpanOf(y)
	t.addLength(d, c, s.Offset-s.Onset)
	for k, value := range t.onset[s.Onset] {
		d.Add(firstChannelRow+k, 0, float64(c*(value+t.offset[s.Offset][k])))
	}
}

// AppendRows implements [learn.Perturbable]. It leaves out the features that
// are 0 for every span, such as those of a silent channel.
func (t *Task) AppendRows(dst []int32) []int32 {
	dst = append(dst, lengthRow)
	if t.frames() > 1 {
		dst = append(dst, logLengthRow)
	}
	for k := range t.onset[0] {
		if t.uses(k) {
			dst = append(dst, int32(firstChannelRow+k))
		}
	}
	return dst
}

// uses need only look at spans of one frame: any other span's feature is one of
// theirs, or a sum of them.
func (t *Task) uses(k int) bool {
	for i := range t.frames() {
		if t.onset[i][k]+t.offset[i+1][k] != 0 {
			return true
		}
	}
	return false
}

func (t *Task) frames() int { return len(t.onset) - 1 }

func (t *Task) spanScore(onset, offset int) float64 {
	return t.score.onset[onset] + t.score.offset[offset] + t.score.length[offset-onset]
}

func (t *Task) spanLoss(onset, offset int) float64 {
	return float64(t.miss(onset-t.gold[0]) + t.miss(offset-t.gold[1]))
}

func (t *Task) miss(distance int) int { return max(0, max(distance, -distance)-t.tolerance) }

func (t *Task) addLength(d *learn.Direction, c float64, length int) {
	d.Add(lengthRow, 0, c*float64(length)/frameUnit)
	d.Add(logLengthRow, 0, float64(c*t.logs[length]))
}

func dot(x, y []float64) (sum float64) {
	for k, value := range x {
		sum += float64(value * y[k])
	}
	return sum
}
