package step

// This file picks the rows and columns of the weights that the heat maps have room
// for.

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

const (
	// Up to fewRows rows keep their order, as they all fit on the screen.
	fewRows = 6
	// Some rules move every weight in use, most by next to nothing. Under those,
	// a move is marked as major only if it is at least majorShare of the largest.
	majorShare = 0.5
)

// Row is a row of a heat map.
type Row struct {
	Kind      lab.WeightKind `json:"kind"`
	Feature   string         `json:"feature"`
	InExample bool           `json:"inExample"`
	Values    []float64      `json:"values"`
	// After has the same weights as the step leaves them.
	After []float64 `json:"after"`
	// Moves has the sign of each weight's Δ, doubled for a major one.
	Moves []int `json:"moves"`
	// Tallies has each weight's count and probability, under a rule that counts.
	Tallies []Tally `json:"tallies,omitempty"`

	cells []cell
}

type cell struct{ row, column int }

// Weights is a window on the heat maps. The step's own attributes and labels come first.
type Weights struct {
	// Columns has the label of each column.
	Columns   []int `json:"columns"`
	LabelFrom int   `json:"labelFrom"`
	RowFrom   int   `json:"rowFrom"`
	// RowTotal counts the attributes that match the search.
	RowTotal int   `json:"rowTotal"`
	Emission []Row `json:"emission"`
	// Transition has the start row, then one for each label, which closes with
	// that label's end weight if HasEnd.
	Transition []Row   `json:"transition"`
	HasEnd     bool    `json:"hasEnd"`
	Largest    float64 `json:"largest"`
}

// fill reads the values of the window's cells.
func (w *Weights) fill(weights learn.Weights) {
	w.Largest = 0
	for _, row := range slices.Concat(w.Emission, w.Transition) {
		for i, c := range row.cells {
			row.Values[i] = weights.At(c.row, c.column)
			w.Largest = max(w.Largest, math.Abs(row.Values[i]))
		}
	}
	w.fillAfter(weights)
}

func (w *Weights) fillAfter(weights learn.Weights) {
	for _, row := range slices.Concat(w.Emission, w.Transition) {
		for i, c := range row.cells {
			row.After[i] = weights.At(c.row, c.column)
		}
	}
}

func (w *Weights) unmark() {
	for _, row := range slices.Concat(w.Emission, w.Transition) {
		clear(row.Moves)
	}
}

// motion is the size of a step's largest move: overall, by label and by row.
type motion struct {
	largest float64
	labels  []float64
	rows    map[int]float64
}

func (s *step) motion() motion {
	m := motion{labels: make([]float64, len(s.problem.Labels)), rows: map[int]float64{}}
	row, top := -1, 0.0
	s.eachMove(func(e entry) {
		size := math.Abs(e.value)
		if e.row != row || size > top {
			row, top, m.rows[e.row] = e.row, size, size
		}
		m.largest, m.labels[e.column] = max(m.largest, size), max(m.labels[e.column], size)
	})
	return m
}

func (s *step) weights(v Viewport) Weights {
	m := s.motion()
	labels := s.labelOrder(m, v.LabelCount)
	from, to := window(v.LabelFrom, v.LabelCount, len(labels))
	w := Weights{Columns: labels[from:to], LabelFrom: from, Emission: []Row{}, Transition: []Row{}}

	own := s.exampleRows(m)
	var rows []int
	rows, w.RowFrom, w.RowTotal = s.attributeWindow(own, v)
	for _, row := range rows {
		w.Emission = append(w.Emission, s.row(cellsOf(row, w.Columns), slices.Contains(own, row), m))
	}
	if c, ok := s.problem.Structure.(structure.Chain); ok {
		s.addTransitions(&w, c.Config(), labels, m)
	}
	w.fill(s.Weights)
	return w
}

func (s *step) addTransitions(w *Weights, c *chain.Config, labels []int, m motion) {
	w.HasEnd = c.Uses(c.EndRow())
	if c.Uses(c.StartRow()) {
		w.Transition = append(w.Transition, s.row(cellsOf(c.StartRow(), w.Columns), true, m))
	}
	if !c.Uses(c.TransitionRow(0)) {
		return
	}
	for _, from := range labels {
		cells := cellsOf(c.TransitionRow(from), w.Columns)
		if w.HasEnd {
			cells = append(cells, cell{c.EndRow(), from})
		}
		w.Transition = append(w.Transition, s.row(cells, m.rows[c.TransitionRow(from)] > 0, m))
	}
}

func cellsOf(row int, columns []int) []cell {
	cells := make([]cell, len(columns))
	for i, column := range columns {
		cells[i] = cell{row, column}
	}
	return cells
}

func (s *step) row(cells []cell, inExample bool, m motion) Row {
	r := Row{InExample: inExample, cells: cells, Values: make([]float64, len(cells)), Moves: make([]int, len(cells))}
	r.After = make([]float64, len(cells))
	name := s.problem.Name(cells[0].row, 0)
	r.Kind, r.Feature = name.Kind, name.Feature
	for i, c := range cells {
		if m.rows[c.row] == 0 {
			continue
		}
		value := s.Direction.Row(c.row)[c.column]
		r.Moves[i] = cmp.Compare(value*s.Rate, 0)
		if s.Away != nil || s.Counting() || math.Abs(value) >= majorShare*m.largest {
			r.Moves[i] *= 2
		}
	}
	return r
}

// labelOrder keeps the labels' own order if they all fit. Otherwise those that
// move most come first, and then gold's.
func (s *step) labelOrder(m motion, room int) []int {
	order := make([]int, len(m.labels))
	for label := range order {
		order[label] = label
	}
	if len(order) <= max(room, 1) {
		return order
	}
	inGold := make([]int, len(order))
	if s.problem.Kind.Labelled {
		for _, label := range s.Gold {
			inGold[label] = 1
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(m.labels[b], m.labels[a]), inGold[b]-inGold[a])
	})
	slices.Sort(order[:max(room, 0)])
	slices.Sort(order[max(room, 0):])
	return order
}

// exampleRows lists the example's attributes in its own order or, if there are
// many and they came from the data, those that move most first.
func (s *step) exampleRows(m motion) []int {
	task, ok := s.Task.(learn.Perturbable)
	if !ok {
		return nil
	}
	var rows []int
	seen := map[int32]bool{}
	for _, row := range task.AppendRows(nil) {
		if int(row) < s.problem.Attributes() && !seen[row] {
			seen[row] = true
			rows = append(rows, int(row))
		}
	}
	if len(rows) > fewRows && s.problem.Vocabulary() > 0 {
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(m.rows[b], m.rows[a]) })
	}
	return rows
}

// attributeWindow returns a window on the attributes that match the search, with own first.
func (s *step) attributeWindow(own []int, v Viewport) (rows []int, from, total int) {
	if s.problem.Attributes() <= fewRows {
		own = nil
	}
	search := strings.ToLower(strings.TrimSpace(v.Search))
	// Without a search, the attributes past the window need not be visited.
	enough := max(v.RowFrom, 0) + widestWindow
	add := func(row int) {
		if search == "" || strings.Contains(strings.ToLower(s.problem.Name(row, 0).Feature), search) {
			if total++; total <= enough {
				rows = append(rows, row)
			}
		}
	}
	for _, row := range own {
		add(row)
	}
	skip := slices.Sorted(slices.Values(own))
	for row := 0; row < s.problem.Attributes() && (search != "" || total < enough); row++ {
		if len(skip) > 0 && skip[0] == row {
			skip = skip[1:]
		} else {
			add(row)
		}
	}
	if search == "" {
		total = s.problem.Attributes()
	}
	from, to := window(v.RowFrom, v.RowCount, total)
	return rows[from:to], from, total
}
