// Package names numbers strings. Hundreds of thousands of them cost a few
// pointer-free arrays, which the garbage collector never has to scan.
package names

import "encoding/binary"

// Table numbers distinct names from 0, in the order they are added. The zero
// value is empty and ready.
type Table struct {
	arena []byte
	ends  []uint32
	// A slot holds a name's hash above its id + 1, or 0 when free.
	slots []uint64
}

// Len returns the number of names.
func (t *Table) Len() int { return len(t.ends) }

// Size returns the total length of the names.
func (t *Table) Size() int { return len(t.arena) }

// Bytes returns name id. The caller must not change it.
func (t *Table) Bytes(id int32) []byte {
	if id == 0 {
		return t.arena[:t.ends[0]]
	}
	return t.arena[t.ends[id-1]:t.ends[id]]
}

// Find returns the id of name, or -1.
func (t *Table) Find(name []byte) int32 {
	if len(t.slots) == 0 {
		return -1
	}
	id, _ := t.probe(name, hash(name))
	return id
}

// Add returns the id of name, numbering a copy of it if it is new.
func (t *Table) Add(name []byte) int32 {
	if 3*len(t.ends) >= 2*len(t.slots) {
		t.grow()
	}
	h := hash(name)
	id, slot := t.probe(name, h)
	if id >= 0 {
		return id
	}
	if len(t.arena)+len(name) > cap(t.arena) {
		// Doubling leaves less garbage than append's quarter steps.
		t.arena = append(make([]byte, 0, 2*len(t.arena)+len(name)), t.arena...)
	}
	t.arena = append(t.arena, name...)
	t.ends = append(t.ends, uint32(len(t.arena)))
	t.slots[slot] = h<<32 | uint64(len(t.ends))
	return int32(len(t.ends) - 1)
}

// Truncate forgets all but the first n names.
func (t *Table) Truncate(n int) {
	var kept Table
	for id := range int32(n) {
		kept.Add(t.Bytes(id))
	}
	*t = kept
}

// probe returns the id of name, or -1 and the free slot where it belongs.
func (t *Table) probe(name []byte, h uint64) (id int32, slot uint64) {
	mask := uint64(len(t.slots) - 1)
	for slot = h & mask; t.slots[slot] != 0; slot = (slot + 1) & mask {
		if s := t.slots[slot]; s>>32 == h && string(t.Bytes(int32(s)-1)) == string(name) {
			return int32(s) - 1, slot
		}
	}
	return -1, slot
}

func (t *Table) grow() {
	slots := make([]uint64, max(64, 2*len(t.slots)))
	mask := uint64(len(slots) - 1)
	for _, s := range t.slots {
		if s == 0 {
			continue
		}
		slot := s >> 32 & mask
		for slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		slots[slot] = s
	}
	t.slots = slots
	t.ends = append(make([]uint32, 0, 2*len(slots)/3+1), t.ends...)
}

// hash returns 32 well-mixed bits. It takes eight bytes a turn, because wasm
// pays for every turn of a loop and has no fast built-in hash.
func hash(b []byte) uint64 {
	const odd = 0x9E3779B97F4A7C15
	n := len(b)
	h := uint64(n) * odd
	switch {
	case n >= 8:
		for i := 0; i+8 < n; i += 8 {
			h = (h ^ binary.LittleEndian.Uint64(b[i:])) * odd
			h ^= h >> 29
		}
		h ^= binary.LittleEndian.Uint64(b[n-8:])
	case n >= 4:
		h ^= uint64(binary.LittleEndian.Uint32(b))<<32 | uint64(binary.LittleEndian.Uint32(b[n-4:]))
	case n > 0:
		h ^= uint64(b[0])<<16 | uint64(b[n/2])<<8 | uint64(b[n-1])
	}
	h *= odd
	return (h ^ h>>32) * odd >> 32
}
