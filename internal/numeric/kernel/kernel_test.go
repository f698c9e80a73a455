package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

func numbers(rng *rand.Rand, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = rng.NormFloat64() * 10
	}
	return x
}

// operands are one random call's worth of arguments for every kernel.
type operands struct {
	labels, stride     int
	matrix, x, y, many []float64
	rows               []int32
	values             []float64
	c                  float64
}

const matrixRows = 70

func randomOperands(rng *rand.Rand, labels int) operands {
	o := operands{labels: labels, stride: Pad(labels), c: rng.NormFloat64() * 10}
	o.matrix, o.many = numbers(rng, matrixRows*o.stride), numbers(rng, (matrixRows+1)*o.stride)
	o.x, o.y = numbers(rng, o.stride), numbers(rng, o.stride)
	for range labels % 23 {
		o.rows = append(o.rows, rng.Int32N(matrixRows))
	}
	return o
}

// kernelPairs gives each kernel as shipped and in its portable form. Each writes
// to out, which starts as a copy of the matrix.
func kernelPairs(o operands) map[string][2]func(out []float64) {
	n := o.stride
	return map[string][2]func([]float64){
		"SumRows": {
			func(out []float64) { SumRows(out[:n], o.matrix, o.rows, o.values, o.c) },
			func(out []float64) { portableSumRows(out[:n], o.matrix, o.rows, o.values, o.c) },
		},
		"AddToRows": {
			func(out []float64) { AddToRows(out, o.rows, o.values, o.x) },
			func(out []float64) { portableAddToRows(out, o.rows, o.values, o.x) },
		},
		"Scatter": {
			func(out []float64) { Scatter(out, n, o.rows, o.many, o.c) },
			func(out []float64) { portableScatter(out, n, o.rows, o.many, o.c) },
		},
		"Perturb": {
			func(out []float64) { Perturb(out, o.labels, o.rows, o.matrix, o.many, o.c) },
			func(out []float64) { portablePerturb(out, o.labels, o.rows, o.matrix, o.many, o.c) },
		},
		"MaxPlus": {
			func(out []float64) { MaxPlus(out[:n], o.x[:o.labels], o.matrix, o.y) },
			func(out []float64) { portableMaxPlus(out[:n], o.x[:o.labels], o.matrix, o.y) },
		},
		"Combine": {
			func(out []float64) { Combine(out[:n], o.many, 3, o.matrix, o.labels) },
			func(out []float64) { portableCombine(out[:n], o.many, 3, o.matrix, o.labels) },
		},
		"AddScaled": {
			func(out []float64) { AddScaled(out[:n], o.x, o.y, o.c) },
			func(out []float64) { portableAddScaled(out[:n], o.x, o.y, o.c) },
		},
		"Scale": {
			func(out []float64) { Scale(out[:n], o.x, o.c) },
			func(out []float64) { portableScale(out[:n], o.x, o.c) },
		},
		"Multiply": {
			func(out []float64) { Multiply(out[:n], o.x, o.y, o.c) },
			func(out []float64) { portableMultiply(out[:n], o.x, o.y, o.c) },
		},
		"highest": {
			func(out []float64) { out[0] = float64(highest(append(o.rows, 0))) },
			func(out []float64) { out[0] = float64(portableHighest(o.rows)) },
		},
		"Dot": {
			func(out []float64) { out[0] = Dot(o.x, o.y) },
			func(out []float64) { out[0] = portableDot(o.x, o.y) },
		},
		"ExpShifted": {
			func(out []float64) { ExpShifted(out, o.many, o.c*50) },
			func(out []float64) { portableExpShifted(out, o.many, o.c*50) },
		},
		"Gaussian": {
			func(out []float64) { seeded(o.labels).Fill(out, o.c, 0.3) },
			func(out []float64) { portableFillNormal(seeded(o.labels), out, o.c, 0.3) },
		},
	}
}

func seeded(seed int) *Gaussian {
	g := new(Gaussian)
	g.Seed(rand.NewPCG(uint64(seed), 7))
	return g
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool {
		return math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y)
	})
}

// On amd64, and in wasm with SIMD, this holds the two forms to the same bits.
func TestShippedKernelsMatchPortable(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for labels := 1; labels <= matrixRows; labels++ {
		o := randomOperands(rng, labels)
		for _, o.values = range [][]float64{nil, numbers(rng, len(o.rows))} {
			for name, pair := range kernelPairs(o) {
				shipped, portable := slices.Clone(o.matrix), slices.Clone(o.matrix)
				pair[0](shipped)
				pair[1](portable)
				if !sameBits(shipped, portable) {
					t.Errorf("%s differs with %d labels", name, labels)
				}
			}
		}
	}
}

func TestShippedKernelsMatchPortableAtTheEndsOfTheRange(t *testing.T) {
	ends := []float64{0, math.Copysign(0, -1), 5e-324, -1e-308, 1e308, -1e308, math.Inf(1), math.Inf(-1), 709.7, -708.9}
	rng := rand.New(rand.NewPCG(5, 6))
	for labels := 1; labels <= matrixRows; labels++ {
		o := randomOperands(rng, labels)
		for _, x := range [][]float64{o.matrix, o.many} {
			for range len(x) / 10 {
				x[rng.IntN(len(x))] = ends[rng.IntN(len(ends))]
			}
		}
		for name, pair := range kernelPairs(o) {
			shipped, portable := slices.Clone(o.matrix), slices.Clone(o.matrix)
			pair[0](shipped)
			pair[1](portable)
			if !sameBits(shipped, portable) {
				t.Errorf("%s differs with %d labels", name, labels)
			}
		}
	}
}

func TestGroupsAreTakenAsEachWouldBeAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for _, stride := range []int{8, 16, 24, 32, 56} {
		matrix, starts := numbers(rng, Pad(cached/stride+1)*stride), []int32{3}
		for _, size := range []int32{5, 0, 1, 2*fetchAhead + 7, 19, fetchAhead, 0} {
			starts = append(starts, starts[len(starts)-1]+size)
		}
		rows := make([]int32, starts[len(starts)-1]+2)
		for k := range rows {
			rows[k] = int32(len(matrix)/stride - 1 - rng.IntN(500))
		}
		for _, values := range [][]float64{nil, numbers(rng, len(rows))} {
			groups := NewGroups(starts, rows, values)
			sums, wantSums := make([]float64, groups.Len()*stride), make([]float64, groups.Len()*stride)
			added, wantAdded := slices.Clone(matrix), slices.Clone(matrix)
			SumGroups(sums, matrix, stride, &groups, 0.3)
			AddToGroups(added, stride, &groups, sums)
			for i, from := range starts[:groups.Len()] {
				sum, own := wantSums[i*stride:][:stride], values
				if values != nil {
					own = values[from:starts[i+1]]
				}
				portableSumRows(sum, matrix, rows[from:starts[i+1]], own, 0.3)
				portableAddToRows(wantAdded, rows[from:starts[i+1]], own, sum)
			}
			if !sameBits(sums, wantSums) || !sameBits(added, wantAdded) {
				t.Errorf("groups of rows of %d differ", stride)
			}
		}
	}
}

func TestGroupsOutOfRangePanic(t *testing.T) {
	for _, c := range []struct{ starts, rows []int32 }{
		{[]int32{0, 2}, []int32{0, 2}}, {[]int32{0, 2}, []int32{-1, 0}}, {[]int32{0, 2, 1}, []int32{0, 9}}, {[]int32{1, 0, 2}, []int32{9, 0}},
	} {
		small := make([]float64, 2*Block)
		if !panics(func() { SumGroups(small, small, Block, new(NewGroups(c.starts, c.rows, nil)), 1) }) ||
			!panics(func() { AddToGroups(small, Block, new(NewGroups(c.starts, c.rows, nil)), small) }) {
			t.Errorf("%v was accepted", c)
		}
	}
}

func TestRowsOutOfRangePanic(t *testing.T) {
	for count := 1; count < 12; count++ {
		for place := range count {
			for _, bad := range []int32{-1, 2} {
				rows := make([]int32, count)
				rows[place] = bad
				if !panics(func() { SumRows(make([]float64, Block), make([]float64, 2*Block), rows, nil, 1) }) {
					t.Errorf("the rows %v were accepted", rows)
				}
			}
		}
	}
}

func panics(call func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	call()
	return false
}

func TestExpAndLogAreAccurate(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		x := (rng.Float64()*2 - 1) * math.Pow(700, rng.Float64())
		if got, want := Exp(x), math.Exp(x); math.Abs(got-want) > 5e-16*want {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
		y := math.Exp(x)
		if got, want := Log(y), math.Log(y); math.Abs(got-want) > 5e-16*math.Abs(want) {
			t.Fatalf("Log(%v) = %v, want %v", y, got, want)
		}
	}
	if Exp(0) != 1 || Exp(math.Inf(-1)) != 0 || !math.IsInf(Exp(800), 1) || Log(1) != 0 || !math.IsInf(Log(0), -1) {
		t.Error("an end of the range is wrong")
	}
}

func TestGaussianIsNormalAndIndependent(t *testing.T) {
	const n = 200_000
	draws := make([]float64, n)
	seeded(1).Fill(draws, 2, 3)
	squares := make([]float64, n)
	for i, x := range draws {
		squares[i] = (x - 2) * (x - 2)
	}
	for lag := 1; lag <= 2*Block; lag++ {
		for _, series := range [][]float64{draws, squares} {
			if r := stat.Correlation(series[lag:], series[:n-lag], nil); math.Abs(r) > 4/math.Sqrt(n) {
				t.Errorf("draws %d apart correlate by %v", lag, r)
			}
		}
	}
	slices.Sort(draws)
	for i, x := range draws {
		// The Kolmogorov–Smirnov bound at the 0.1% level.
		if gap := math.Abs(distuv.Normal{Mu: 2, Sigma: 3}.CDF(x) - float64(i)/n); gap > 1.95/math.Sqrt(n) {
			t.Fatalf("the distribution is off by %v at %v", gap, x)
		}
	}
}
