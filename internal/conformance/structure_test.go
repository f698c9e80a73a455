package conformance

// This file is a structure that the product does not have. An example is a shelf
// of items, each with a size and a price, and the answer is the one to pick.

import (
	"iter"
	"math"
	"slices"
	"strconv"

	"structlab/core/learn"
	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
)

func init() {
	lab.Structures = append(lab.Structures, &pick)
	datasets.Table = append(datasets.Table, datasets.Task{ID: "bargains", Structure: pick.ID, Build: bargains})
}

var pick = structure.Kind{
	Description: structure.Description{
		ID: "pick", Finds: "an item", In: "a shelf", Parts: []string{"item"},
		Nouns: structure.Nouns{Learner: "shopper", Example: "offer", Token: "item", Mistake: "mistake", Answers: "items"},
	},
	Codec: shelfCodec{},
	Prepare: func(source *structure.Source) (structure.Prepared, error) {
		split := func(records []any) *structure.Split {
			task := &pickTask{list: structure.Records[shelf](records)}
			return &structure.Split{Examples: shelves{task}, Task: task}
		}
		return structure.Prepared{
			Structure: structure.Features{"size", "price"},
			Train:     split(source.Data.TrainRecords), Test: split(source.Data.TestRecords),
		}, nil
	},
}

type shelf struct {
	items [][2]float64
	gold  int
}

// bargains makes shelves on which the right item has the most size less price.
func bargains(datasets.Settings, []byte) (datasets.Data, error) {
	dice := random.New(1)
	var all []any
	for range 24 {
		var s shelf
		for i := range 3 + dice.IntN(3) {
			s.items = append(s.items, [2]float64{2 * dice.Float64(), 2 * dice.Float64()})
			if s.items[i][0]-s.items[i][1] > s.items[s.gold][0]-s.items[s.gold][1] {
				s.gold = i
			}
		}
		all = append(all, s)
	}
	return datasets.Data{TrainRecords: all[:12], TestRecords: all[12:]}, nil
}

type shelfCodec struct{}

func (shelfCodec) Encode(out structure.Encoder, record any) {
	s := record.(shelf)
	out.Number(len(s.items))
	for _, item := range s.items {
		out.Float(item[0])
		out.Float(item[1])
	}
	out.Number(s.gold)
}

func (shelfCodec) Decode(in structure.Decoder) any {
	var s shelf
	in.List(func() { s.items = append(s.items, [2]float64{in.Float(), in.Float()}) })
	s.gold = in.Number(len(s.items))
	in.Require(s.gold < len(s.items))
	return s
}

// pickTask implements [structure.Task], and [structure.Answers] for the shelf that is bound.
type pickTask struct {
	list    []shelf
	bound   shelf
	weights [2]float64
}

func (t *pickTask) Shape() (rows, columns int)     { return 2, 1 }
func (t *pickTask) Examples() int                  { return len(t.list) }
func (t *pickTask) Gold() learn.Output             { return learn.Output{t.bound.gold} }
func (t *pickTask) AppendRows(dst []int32) []int32 { return append(dst, 0, 1) }

func (t *pickTask) Bind(example int, w learn.Weights) {
	t.bound, t.weights = t.list[example], [2]float64{w.At(0, 0), w.At(1, 0)}
}

func (t *pickTask) Score(y learn.Output) float64 {
	return t.weights[0]*t.bound.items[y[0]][0] + t.weights[1]*t.bound.items[y[0]][1]
}

func (t *pickTask) Loss(y learn.Output) float64 {
	if y[0] == t.bound.gold {
		return 0
	}
	return 1
}

func (t *pickTask) Decode(a float64, _ learn.Output) learn.Output {
	best := learn.Output{0}
	for y := range t.All() {
		if t.Score(y)+a*t.Loss(y) > t.Score(best)+a*t.Loss(best) {
			best = y
		}
	}
	return best
}

func (t *pickTask) AddFeatures(d *learn.Direction, c float64, y learn.Output) {
	for row, value := range t.bound.items[y[0]] {
		d.Add(row, 0, c*value)
	}
}

func (t *pickTask) AddResidual(d *learn.Direction) (logZ float64) {
	top, sum := t.Score(t.Decode(0, nil)), 0.0
	for y := range t.All() {
		sum += math.Exp(t.Score(y) - top)
	}
	logZ = top + math.Log(sum)
	t.AddFeatures(d, 1, t.Gold())
	for y := range t.All() {
		t.AddFeatures(d, -math.Exp(t.Score(y)-logZ), y)
	}
	return logZ
}

func (t *pickTask) Count() structure.Count    { return structure.Exactly(len(t.bound.items)) }
func (t *pickTask) Best(k int) []learn.Output { return structure.BestOf(t, t.All(), k) }

func (t *pickTask) Random(dice *random.Source) learn.Output {
	return learn.Output{dice.IntN(len(t.bound.items))}
}

func (t *pickTask) All() iter.Seq[learn.Output] {
	return func(yield func(learn.Output) bool) {
		for i := range t.bound.items {
			if !yield(learn.Output{i}) {
				return
			}
		}
	}
}

// shelves implements [structure.Examples].
type shelves struct{ task *pickTask }

func (s shelves) Size(i int) int                     { return len(s.task.list[i].items) }
func (s shelves) Gold(i int) learn.Output            { return learn.Output{s.task.list[i].gold} }
func (s shelves) Loss(_ int, y learn.Output) float64 { return s.task.Loss(y) }
func (s shelves) Mistake(_ int, y learn.Output) bool { return s.task.Loss(y) > 0 }
func (s shelves) Wrong(_ int, y learn.Output) int    { return 2 * int(s.task.Loss(y)) }
func (s shelves) Answers(int) structure.Answers      { return s.task }
func (s shelves) Work(i int) int                     { return 1000 * s.Size(i) }
func (s shelves) SampleWork(i int) int               { return 2 * s.Size(i) }

func (s shelves) Tokens(i int) (tokens []string) {
	for item := range s.Size(i) {
		tokens = append(tokens, strconv.Itoa(item))
	}
	return tokens
}

func (s shelves) Spell(i int, y learn.Output) []string {
	names := slices.Repeat([]string{"left"}, s.Size(i))
	names[y[0]] = "picked"
	return names
}

func (s shelves) Excerpt(chosen []int, _ []int32) (structure.Task, []int32, error) {
	return &pickTask{list: structure.Pick(s.task.list, chosen)}, []int32{0, 1}, nil
}
