package names

import "math/bits"

// Memo remembers an id for each integer key, so that a name need be spelled
// out only the first time it is met. Call Reset before the first use.
type Memo struct {
	slots []entry
	shift uint8
	used  int
}

type entry struct {
	key uint64 // the key + 1, or 0 when free
	id  int32
}

const golden = 0x9E3779B97F4A7C15

// Reset forgets every key, and keeps the memory.
func (m *Memo) Reset() {
	if m.slots == nil {
		m.grow()
	}
	clear(m.slots)
	m.used = 0
}

// Get returns the id of key. It is small enough to be inlined, which matters in wasm.
func (m *Memo) Get(key uint64) (id int32, found bool) {
	key++
	for i := key * golden >> (m.shift & 63); ; i++ {
		e := &m.slots[i&uint64(len(m.slots)-1)]
		if e.key == key || e.key == 0 {
			return e.id, e.key != 0
		}
	}
}

// Put remembers the id of a key that Get did not find.
func (m *Memo) Put(key uint64, id int32) {
	if m.used++; 2*m.used > len(m.slots) {
		m.grow()
	}
	m.place(entry{key + 1, id})
}

func (m *Memo) place(e entry) {
	i := e.key * golden >> (m.shift & 63)
	for m.slots[i].key != 0 {
		i = (i + 1) & uint64(len(m.slots)-1)
	}
	m.slots[i] = e
}

func (m *Memo) grow() {
	old := m.slots
	m.slots = make([]entry, max(64, 4*len(old)))
	m.shift = uint8(64 - bits.TrailingZeros(uint(len(m.slots))))
	for _, e := range old {
		if e.key != 0 {
			m.place(e)
		}
	}
}
