package landscape

// This file replays a run to find the path that its weights took, and the plane
// that shows most of that path.

import (
	"encoding/json"
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/numeric/kernel"
	"structlab/internal/structure"
)

const (
	// A trail has at most snapshots + 1 points, and fewer if they would hold more than trailWeights.
	snapshots, trailWeights = 64, 3_000_000
	// The planned epochs are replayed ahead of the run if they take no more than aheadWork.
	aheadWork = 400_000_000
	// A model of more weights than this is not copied to be replayed.
	forkWeights     = 16_000_000
	powerIterations = 300
)

// trail is an excerpt's weights at some steps of a run.
type trail struct {
	steps   []int
	weights []sandbox.Vector
	// components has the first two principal components, unless the trail spans no plane.
	components []component
}

type component struct {
	direction sandbox.Vector
	// share is the fraction of the trail's variance that lies along it.
	share float64
}

// horizon returns the step to follow the run to: the end of the epoch that it is
// in, or of its planned epochs, where that is cheap, and otherwise the present.
func horizon(run *lab.Run) int {
	epochs, work := max(1, *run.Options().Epochs, run.Epoch()), sandbox.Work(run.Train, structure.Upto[int](run.Train.Len()))
	work *= max(1, run.Rule().Draws())
	if work > aheadWork/epochs {
		return run.Steps()
	}
	return epochs * run.Train.Len()
}

// follow replays a copy of the run. The excerpt has the sample's rows and the extra ones.
func (c *Cache) follow(run *lab.Run, e *sandbox.Excerpt, extra []int32, job lab.Job) (trail, error) {
	if run.Rows*learn.Stride(len(run.Labels)) > forkWeights {
		return trail{}, nil
	}
	last := horizon(run)
	key, err := json.Marshal([]any{last, run.Recipe().Changes, extra})
	if err != nil {
		return trail{}, err
	}
	return c.trail.get(run, string(key), func() (trail, error) { return replay(run, e, last, job) })
}

func replay(run *lab.Run, e *sandbox.Excerpt, last int, job lab.Job) (t trail, err error) {
	fork, err := run.Fork(job)
	if err != nil {
		return t, err
	}
	report := func(lab.Progress) error {
		return job.Report(lab.Progress{Phase: "seek", Done: fork.Steps(), Total: last})
	}
	count := min(max(trailWeights/len(e.Zero()), 2), snapshots)
	for i := range count + 1 {
		// Closer early on, when the weights move fastest.
		step := max(min(i, last), last*i*i/(count*count))
		if slices.Contains(t.steps, step) {
			continue
		}
		if err := fork.Walk(step, report, nil); errors.Is(err, learn.ErrDiverged) {
			break // the path ends there, and the run itself will say why
		} else if err != nil {
			return t, err
		}
		t.steps, t.weights = append(t.steps, step), append(t.weights, e.Gather(fork.Current().At))
	}
	t.components = principalComponents(t.weights)
	return t, nil
}

// principalComponents finds the first two by power iteration on the points'
// Gram matrix, which is small however many weights there are.
func principalComponents(points []sandbox.Vector) (components []component) {
	centred := centre(points)
	size := kernel.Pad(len(points))
	gram, variance := make([]sandbox.Vector, len(points)), 0.0
	for i, a := range centred {
		gram[i] = make(sandbox.Vector, size)
		for j, b := range centred[:i+1] {
			gram[i][j] = kernel.Dot(a, b)
			gram[j][i] = gram[i][j]
		}
		variance += gram[i][i]
	}
	for range 2 {
		mix, eigenvalue := dominant(gram)
		if !(eigenvalue > 1e-12*variance) {
			return nil
		}
		direction := make(sandbox.Vector, len(points[0]))
		for i, point := range centred {
			kernel.AddScaled(direction, direction, point, mix[i])
			kernel.AddScaled(gram[i], gram[i], mix, -eigenvalue*mix[i])
		}
		// The sign is free, so let the run travel toward the positive end.
		scale := 1 / norm(direction)
		if mix[len(points)-1] < mix[0] {
			scale = -scale
		}
		kernel.Scale(direction, direction, scale)
		components = append(components, component{direction, eigenvalue / variance})
	}
	return components
}

func centre(points []sandbox.Vector) (centred []sandbox.Vector) {
	sum := make(sandbox.Vector, len(points[0]))
	for _, point := range points {
		// Counting from the first point keeps a run that never moves at exactly zero.
		centred = append(centred, difference(point, points[0]))
		kernel.AddScaled(sum, sum, centred[len(centred)-1], 1)
	}
	for _, point := range centred {
		kernel.AddScaled(point, point, sum, -1/float64(len(points)))
	}
	return centred
}

// dominant returns the largest eigenvalue of a positive semi-definite matrix, and its unit eigenvector.
func dominant(matrix []sandbox.Vector) (vector sandbox.Vector, eigenvalue float64) {
	vector, product := make(sandbox.Vector, len(matrix[0])), make(sandbox.Vector, len(matrix[0]))
	for i := range matrix {
		vector[i] = 1 / float64(i+2) // an uneven start, since a constant one has the eigenvalue 0
	}
	for range powerIterations {
		for i, row := range matrix {
			product[i] = kernel.Dot(row, vector)
		}
		if eigenvalue = norm(product); eigenvalue == 0 {
			break
		}
		kernel.Scale(vector, product, 1/eigenvalue)
	}
	return vector, eigenvalue
}
