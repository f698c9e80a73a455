package main

import "slices"

type edge struct{ from, to int }

// flow is a function's control-flow graph, made reducible. Its root, numbered
// after the segments, is the dispatch table.
type flow struct {
	root       int
	successors [][]int
	// indirect marks the edges that go through the table.
	indirect map[edge]bool
	// order lists the reachable nodes in reverse postorder, and rank inverts it.
	order, rank []int
	dominator   []int
	// children lists, in order, the nodes that each immediately dominates.
	children [][]int
	loopHead []bool
}

func analyse(f function) *flow {
	g := &flow{root: len(f.segments), successors: make([][]int, len(f.segments)+1), indirect: map[edge]bool{}}
	for segment := range f.segments {
		g.successors[segment] = f.successors(segment)
		if f.resumable(segment) {
			g.successors[g.root] = append(g.successors[g.root], segment)
		}
	}
	for changed := true; changed; changed = g.divertIrreducible() {
		g.sort()
		g.findDominators()
	}
	g.children = make([][]int, len(g.successors))
	for _, node := range g.order[1:] {
		g.children[g.dominator[node]] = append(g.children[g.dominator[node]], node)
	}
	return g
}

func (g *flow) sort() {
	seen := make([]bool, len(g.successors))
	g.order, g.rank = nil, make([]int, len(g.successors))
	var visit func(node int)
	visit = func(node int) {
		if seen[node] {
			return
		}
		seen[node] = true
		for _, next := range g.successors[node] {
			visit(next)
		}
		g.order = append(g.order, node)
	}
	visit(g.root)
	slices.Reverse(g.order)
	for rank, node := range g.order {
		g.rank[node] = rank
	}
}

// findDominators is the iterative algorithm of Cooper, Harvey and Kennedy.
func (g *flow) findDominators() {
	g.dominator = slices.Repeat([]int{-1}, len(g.successors))
	g.dominator[g.root] = g.root
	for changed := true; changed; {
		changed = false
		for _, from := range g.order {
			for _, to := range g.successors[from] {
				common := from
				if g.dominator[to] >= 0 {
					common = g.commonDominator(from, g.dominator[to])
				}
				changed = changed || common != g.dominator[to]
				g.dominator[to] = common
			}
		}
	}
}

func (g *flow) commonDominator(a, b int) int {
	for a != b {
		if g.rank[a] < g.rank[b] {
			a, b = b, a
		}
		a = g.dominator[a]
	}
	return a
}

// divertIrreducible marks the loop heads, and sends through the table every
// other edge that goes backwards. It reports whether there was one.
func (g *flow) divertIrreducible() (diverted bool) {
	g.loopHead = make([]bool, len(g.successors))
	for _, from := range g.order[1:] {
		g.successors[from] = slices.DeleteFunc(g.successors[from], func(to int) bool {
			if g.rank[to] > g.rank[from] {
				return false
			}
			if g.commonDominator(from, to) == to {
				g.loopHead[to] = true
				return false
			}
			g.indirect[edge{from, to}], diverted = true, true
			g.successors[g.root] = append(g.successors[g.root], to)
			return true
		})
	}
	return diverted
}
