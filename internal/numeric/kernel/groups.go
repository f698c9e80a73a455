package kernel

// This file takes the rows of a whole sequence at once, in groups: one for each token.

const (
	// A matrix of fewer numbers than cached stays in the processor's cache by itself.
	cached = 1 << 16
	// fetchAhead is the most rows that are fetched at once, so that the first are still there when they are used.
	fetchAhead = 1024
)

// Groups is a list of rows and their values, cut into consecutive groups.
type Groups struct {
	Rows   []int32
	Values []float64
	// starts has an entry for each group and one for the end, all too high by the first.
	starts []int32
}

// NewGroups returns the groups of which number i is rows[starts[i]:starts[i+1]].
func NewGroups(starts, rows []int32, values []float64) Groups {
	require(parallel(values, rows))
	from, to := starts[0], starts[len(starts)-1]
	if values != nil {
		values = values[from:to]
	}
	return Groups{rows[from:to], values, starts}
}

// Len returns the number of groups.
func (g *Groups) Len() int { return len(g.starts) - 1 }

// At returns the rows and the values of a group.
func (g *Groups) At(i int) (rows []int32, values []float64) {
	from, to := g.starts[i]-g.starts[0], g.starts[i+1]-g.starts[0]
	if g.Values != nil {
		values = g.Values[from:to:len(g.Rows)]
	}
	return g.Rows[from:to:len(g.Rows)], values
}

// SumGroups is SumRows for each group, into that row of dst.
func SumGroups(dst, matrix []float64, stride int, g *Groups, scale float64) {
	require(stride > 0 && stride%Block == 0 && within(g.Rows, matrix, stride))
	// The rows of a large matrix come slowly from memory, and many can be on their way at once.
	unfetched, ready := g.Rows, 0
	for i := range g.Len() {
		rows, values := g.At(i)
		if ready -= len(rows); ready < 0 && len(matrix) >= cached {
			count := min(len(unfetched), fetchAhead)
			fetch(matrix, stride, unfetched[:count])
			unfetched, ready = unfetched[count:], ready+count
		}
		sumRows(dst[i*stride:][:stride], matrix, rows, values, scale)
	}
}

// AddToGroups is AddToRows for each group, from that row of x.
func AddToGroups(matrix []float64, stride int, g *Groups, x []float64) {
	require(stride > 0 && stride%Block == 0 && within(g.Rows, matrix, stride))
	for i := range g.Len() {
		rows, values := g.At(i)
		addToRows(matrix, rows, values, x[i*stride:][:stride])
	}
}
