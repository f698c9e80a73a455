package lattice

// This file sums over all paths, for the CRF's probabilities. It multiplies
// rescaled probabilities, which is faster than adding logarithms.

import (
	"math"

	"structlab/internal/numeric/kernel"
)

// maxSpread is the widest range of transition, start or end scores at which
// anything that underflows in scaled probabilities is still too small to matter
// later. Past it the sums are taken in log space, which is slower.
const maxSpread = 200

type forwardBackward struct {
	// Marginals has a row for each token: the probability of each label there.
	Marginals []float64
	// Expected has the shape of Transition: how often each is expected to be taken.
	Expected []float64

	alpha, beta []float64
	// node is the exponential of Emission, and then that times beta.
	node, norms      []float64
	edge, edgeTurned []float64
	scratch          []float64
}

// ForwardBackward fills in Marginals and Expected, and returns the logarithm of
// the sum over all paths of the exponential of their scores.
func (l *Lattice) ForwardBackward() (logZ float64) {
	l.prepareSums()
	edgeTop, edgeSpread := l.spread(l.Transition)
	startTop, startSpread := l.spread(l.Start)
	endTop, endSpread := l.spread(l.End)
	if !(max(edgeSpread, startSpread, endSpread) <= maxSpread) {
		return l.sumInLogSpace()
	}
	l.exponentiate(l.edge, l.Transition, edgeTop)
	for i := range l.Labels {
		for j, x := range l.Row(l.edge, i)[:l.Labels] {
			l.edgeTurned[j*l.Stride+i] = x
		}
	}
	last := l.Tokens - 1
	l.exponentiate(l.Row(l.alpha, 0), l.Start, startTop)
	l.exponentiate(l.Row(l.beta, last), l.End, endTop)

	logZ = l.forward() + startTop + endTop + float64(float64(last)*edgeTop)
	closing := kernel.Dot(l.Row(l.alpha, last), l.Row(l.beta, last))
	kernel.Scale(l.Row(l.beta, last), l.Row(l.beta, last), 1/closing)
	l.backward()
	return logZ + kernel.Log(closing)
}

func (l *Lattice) prepareSums() {
	size := len(l.Emission)
	l.Marginals, l.node = kernel.Resize(l.Marginals, size), kernel.Resize(l.node, size)
	l.alpha, l.beta = kernel.Resize(l.alpha, size), kernel.Resize(l.beta, size)
	l.norms = kernel.Resize(l.norms, l.Tokens)
	if l.Expected == nil {
		size = len(l.Transition)
		l.Expected, l.edge, l.edgeTurned = make([]float64, size), make([]float64, size), make([]float64, size)
		l.scratch = make([]float64, l.Stride)
	}
}

// spread returns a table's highest score, and how far below it the lowest is.
func (l *Lattice) spread(table []float64) (top, spread float64) {
	top, bottom := table[0], table[0]
	for ; len(table) > 0; table = table[l.Stride:] {
		for _, x := range table[:l.Labels] {
			if x > top {
				top = x
			}
			if x < bottom {
				bottom = x
			}
		}
	}
	return top, top - bottom
}

// exponentiate sets dst to the exponential of table − top, with zero padding.
func (l *Lattice) exponentiate(dst, table []float64, top float64) {
	kernel.ExpShifted(dst, table, top)
	for ; len(dst) > 0; dst = dst[l.Stride:] {
		for j := l.Labels; j < l.Stride; j++ {
			dst[j] = 0
		}
	}
}

// forward makes each row of alpha sum to 1, and returns the logarithm of all
// that it divided out. The first row comes in holding the start factors.
func (l *Lattice) forward() (logScale float64) {
	product := 1.0
	for t := range l.Tokens {
		alpha, node, emission := l.Row(l.alpha, t), l.Row(l.node, t), l.Row(l.Emission, t)
		top := highest(emission[:l.Labels])
		l.exponentiate(node, emission, top)
		if t > 0 {
			kernel.Combine(alpha, l.Row(l.alpha, t-1), 1, l.edge, l.Labels)
		}
		norm := kernel.Dot(alpha, node)
		l.norms[t] = 1 / norm
		kernel.Multiply(alpha, alpha, node, l.norms[t])
		logScale += top
		// A norm is at least e^−maxSpread, so one more cannot underflow the product.
		if product *= norm; product < 1e-100 || product > 1e100 {
			logScale, product = logScale+kernel.Log(product), 1
		}
	}
	return logScale + kernel.Log(product)
}

// backward fills in beta from its last row, and with it the expectations.
func (l *Lattice) backward() {
	for t := l.Tokens - 1; t > 0; t-- {
		node := l.Row(l.node, t)
		kernel.Multiply(node, node, l.Row(l.beta, t), l.norms[t])
		kernel.Combine(l.Row(l.beta, t-1), node, 1, l.edgeTurned, l.Labels)
	}
	kernel.Multiply(l.Marginals, l.alpha, l.beta, 1)
	if l.Tokens == 1 {
		clear(l.Expected)
		return
	}
	for i := range l.Labels {
		kernel.Combine(l.Row(l.Expected, i), l.alpha[i:], l.Stride, l.node[l.Stride:], l.Tokens-1)
	}
	kernel.Multiply(l.Expected, l.Expected, l.edge, 1)
}

// LogSum returns the logarithm of the sum of the exponentials of the terms.
func LogSum(terms []float64) float64 {
	top := highest(terms)
	if math.IsInf(top, 0) {
		return top
	}
	var sum float64
	for _, x := range terms {
		sum += kernel.Exp(x - top)
	}
	return top + kernel.Log(sum)
}
