package random_test

import (
	"math"
	"slices"
	"testing"

	"structlab/internal/numeric/random"
)

// golden holds the first draws of a fresh generator, for each way in which the
// lab seeds one. Links and saved runs replay from these numbers: if a test here
// fails, mend the generator, never the table.
var golden = []struct {
	name            string
	seed            uint64
	streams         []uint64
	bits            []uint64
	integers        []int
	floats, normals []float64
	order           []int
	shuffled        string
}{
	{
		name: "seed 0", seed: 0,
		bits:     []uint64{0xa706dd2f4d197e6f, 0xb382a305f4414f5e},
		integers: []int{3, 701, 831342762},
		floats:   []float64{0.6524484863740322, 0.7012121095215252},
		normals:  []float64{0.9984770286036619, -1.1422316260145478, 0.3825879754667983},
		order:    []int{7, 1, 0, 6, 3, 2, 4, 5}, shuffled: "hbagdcef",
	},
	{
		name: "the largest seed", seed: 0xffffffffffffffff,
		bits:     []uint64{0x5dc20aa7b2a27137, 0xbda5668a01d7049c},
		integers: []int{2, 740, 1096423738},
		floats:   []float64{0.3662420901697574, 0.7408050620013817},
		normals:  []float64{-0.7498496152947761, 0.01963570659869907, 0.04138953329158246},
		order:    []int{6, 1, 0, 7, 4, 3, 5, 2}, shuffled: "gbahedfc",
	},
	{
		name: "the sample of a large split", seed: 0x73616d70,
		bits:     []uint64{0xde422ebda1b4fce0, 0xffa6fcf4d4ebac00},
		integers: []int{5, 998, 951490890},
		floats:   []float64{0.8681973660438479, 0.9986417863591855},
		normals:  []float64{-2.089155682006332, 0.4978877234003448, 1.9366537652487918},
		order:    []int{3, 1, 0, 4, 5, 2, 7, 6}, shuffled: "dbaefchg",
	},
	{
		name: "generated training data", seed: 1, streams: []uint64{1},
		bits:     []uint64{0x5775264a9a7e1b09, 0x9c0002e01d4a175e},
		integers: []int{2, 609, 2014630396},
		floats:   []float64{0.34163131066679175, 0.6093751713899922},
		normals:  []float64{-1.6079498944959658, -2.2018890655569265, -1.1432092257184538},
		order:    []int{7, 0, 6, 1, 3, 5, 4, 2}, shuffled: "hagbdfec",
	},
	{
		name: "generated test data", seed: 1, streams: []uint64{2},
		bits:     []uint64{0xe68e6fc01df08360, 0x47b76c954434f7e4},
		integers: []int{5, 280, 16228989},
		floats:   []float64{0.9006109088931584, 0.28014258045387286},
		normals:  []float64{0.5259328585753177, -0.017788646441461012, 1.489229045898931},
		order:    []int{6, 2, 4, 3, 5, 0, 1, 7}, shuffled: "gcedfabh",
	},
	{
		name: "the held-out share", seed: 1, streams: []uint64{0x686f6c64},
		bits:     []uint64{0x9b4bbbedac1a38ef, 0x3e5d057b0b12e80d},
		integers: []int{3, 243, 828966403},
		floats:   []float64{0.6066243605856493, 0.24360689405427716},
		normals:  []float64{0.5889544950744987, -0.449027188717672, 0.5900640758991206},
		order:    []int{7, 6, 5, 3, 0, 2, 1, 4}, shuffled: "hgfdacbe",
	},
	{
		name: "the first epoch's order", seed: 1, streams: []uint64{1, 0},
		bits:     []uint64{0xc965d6348c188782, 0x8e83d17509cefabc},
		integers: []int{4, 556, 1633043200},
		floats:   []float64{0.7867101553239042, 0.5566988859880516},
		normals:  []float64{1.437701369494273, 1.4526757775001762, 0.9276058142456113},
		order:    []int{5, 1, 0, 7, 2, 4, 3, 6}, shuffled: "fbahcedg",
	},
	{
		name: "a later epoch's order", seed: 7, streams: []uint64{1, 3},
		bits:     []uint64{0x0a5bb0d35d465878, 0xaaceed5fec9f86b2},
		integers: []int{0, 667, 1463233536},
		floats:   []float64{0.0404615894342667, 0.6672199591818053},
		normals:  []float64{-0.2800922011739464, 0.886500016638526, -0.6103697896939474},
		order:    []int{2, 5, 1, 7, 3, 6, 4, 0}, shuffled: "cfbhdgea",
	},
	{
		name: "a step's noise", seed: 1, streams: []uint64{2, 1},
		bits:     []uint64{0x100a84829efc04af, 0x3061d546cd41a6b9},
		integers: []int{0, 188, 1271401275},
		floats:   []float64{0.06266048611631447, 0.18899281481322427},
		normals:  []float64{0.023246143241520897, -1.3242606800984063, 0.49248688875363633},
		order:    []int{6, 2, 7, 5, 4, 3, 1, 0}, shuffled: "gchfedba",
	},
	{
		name: "a worksheet", seed: 1, streams: []uint64{0x7368656574, 0},
		bits:     []uint64{0xdc88ac2f46bd9596, 0xa1f0fd4dede2b809},
		integers: []int{5, 632, 367272740},
		floats:   []float64{0.8614604583187797, 0.6325834574944434},
		normals:  []float64{0.9598946094438658, -0.058967331418877125, -0.2410085700778331},
		order:    []int{7, 5, 2, 3, 0, 1, 4, 6}, shuffled: "hfcdabeg",
	},
}

func draw[T any](n int, next func() T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = next()
	}
	return values
}

func assertEqual[T comparable](t *testing.T, name string, got, want []T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s gave %v, want %v", name, got, want)
	}
}

func TestDrawsNeverChange(t *testing.T) {
	for _, want := range golden {
		t.Run(want.name, func(t *testing.T) {
			fresh := func() *random.Source { return random.New(want.seed, want.streams...) }
			assertEqual(t, "Uint64", draw(2, fresh().Uint64), want.bits)
			assertEqual(t, "Float64", draw(2, fresh().Float64), want.floats)
			assertEqual(t, "Normal", draw(3, fresh().Normal), want.normals)
			assertEqual(t, "Perm", fresh().Perm(8), want.order)

			s := fresh()
			assertEqual(t, "IntN", []int{s.IntN(6), s.IntN(1000), s.IntN(math.MaxInt32)}, want.integers)
			s.Seed(want.seed, want.streams...)
			assertEqual(t, "Uint64 after Seed", draw(2, s.Uint64), want.bits)

			letters := []byte("abcdefgh")
			random.Shuffle(fresh(), letters)
			if string(letters) != want.shuffled {
				t.Errorf("Shuffle gave %s, want %s", letters, want.shuffled)
			}
		})
	}
}

// A fused multiply-add or another logarithm changes only the last bit of some draws.
func TestManyNormalsKeepEveryBit(t *testing.T) {
	const want uint64 = 0xedc0ca0b357962e0
	var hash uint64
	for _, x := range draw(100_000, random.New(1).Normal) {
		hash = hash*31 + math.Float64bits(x)
	}
	if hash != want {
		t.Errorf("the draws hash to %#x, want %#x", hash, want)
	}
}
