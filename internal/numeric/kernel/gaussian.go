package kernel

import (
	"math"
	"math/bits"
)

// Gaussian draws normal variates eight at a time, by the Box–Muller transform
// in single precision over four xoshiro128+ generators. Draws are multiples of
// 2⁻¹⁹, and reach 6.6 standard deviations.
type Gaussian struct {
	state [4][4]uint32 // word, then lane
}

// Seed restarts the generator from a source of random bits.
func (g *Gaussian) Seed(source interface{ Uint64() uint64 }) {
	for word := range g.state {
		a, b := source.Uint64(), source.Uint64()
		g.state[word] = [4]uint32{uint32(a), uint32(a >> 32), uint32(b), uint32(b >> 32)}
	}
}

// Fill sets dst to independent draws from N(mean, std²).
func (g *Gaussian) Fill(dst []float64, mean, std float64) {
	require(blocks(dst))
	fillNormal(g, dst, mean, std)
}

const (
	halfRootTwoBits = 0x3f3504f3 // √½ as a float32
	signBit         = 1 << 31
	angleUnit       = math.Pi / 4 / (1 << 31)

	// Adding fixedShift to a float32 below 8 in size leaves it in the low bits
	// as a multiple of fixedUnit. SIMD widens integers, but not floats.
	fixedShift     = 24
	fixedShiftBits = 0x41c00000
	fixedUnit      = 1.0 / (1 << 19)
)

func (g *Gaussian) next(lane int) uint32 {
	s0, s1, s2, s3 := g.state[0][lane], g.state[1][lane], g.state[2][lane], g.state[3][lane]
	result := s0 + s3
	s2 ^= s0
	s3 ^= s1
	g.state[0][lane], g.state[1][lane] = s0^s3, s1^s2
	g.state[2][lane], g.state[3][lane] = s2^s1<<9, bits.RotateLeft32(s3, 11)
	return result
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// minusLog returns −ln(u / 2³¹), given the bits of the float32 u.
func minusLog(u uint32) float32 {
	exponent := int32(u-halfRootTwoBits) >> 23
	m := math.Float32frombits(u - uint32(exponent)<<23)
	s := (m - 1) / (m + 1)
	q := float32(s * s)
	logM := float32(s * (float32(q*(float32(q*(float32(q*(2.0/7))+2.0/5))+2.0/3)) + 2))
	return float32(float32(31-exponent)*math.Ln2) - logM
}

// portableFillNormal works in passes over a batch, so that a processor can
// overlap the slow divisions and roots of many draws.
func portableFillNormal(g *Gaussian, dst []float64, mean, std float64) {
	const batch = 32 // pairs of draws
	var radii, angles [batch]uint32
	var r [batch]float32
	unit := std * fixedUnit
	for ; len(dst) > 0; dst = dst[min(len(dst), 2*batch):] {
		pairs := min(len(dst)/2, batch)
		for k := range pairs {
			radii[k] = g.next(k & 3)
			angles[k] = g.next(k & 3)
		}
		for k, random := range radii[:pairs] {
			u := math.Float32bits(float32(int32(random>>1 | 1)))
			r[k] = root(minusLog(u))
		}
		for k, random := range angles[:pairs] {
			// The top two bits pick the quadrant, and the rest an angle θ within
			// π/4 of its diagonal: cos θ ∓ sin θ is √2 times the cosine and sine.
			angle := float32(float32(int32(random<<2)) * angleUnit)
			q := float32(angle * angle)
			sin := float32(angle * (float32(q*(float32(q*(float32(q*(-1.0/5040))+1.0/120))-1.0/6)) + 1))
			cos := root(1 - float32(sin*sin))
			first := k/4*Block + k&3
			dst[first] = float64(inFixedUnits(float32(r[k]*(cos-sin)), random)*unit) + mean
			dst[first+4] = float64(inFixedUnits(float32(r[k]*(cos+sin)), random<<1)*unit) + mean
		}
	}
}

// inFixedUnits gives x the top bit of sign, and rounds it to a number of fixedUnit.
func inFixedUnits(x float32, sign uint32) float64 {
	signed := math.Float32frombits(math.Float32bits(x) ^ sign&signBit)
	return float64(int32(math.Float32bits(signed+fixedShift) - fixedShiftBits))
}
