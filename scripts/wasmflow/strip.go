package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's table of functions is laid out as in runtime.pcHeader and runtime._func.
// Go gives the header a new magic number when the layout changes.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets in the header.
	countAt = 8
	partsAt = 32

	// Offsets in a function's record.
	nameAt      = 4
	frameSizeAt = 16
	fileAt      = 20
	lineAt      = 24
	pcCountAt   = 28
	unitAt      = 32
	startLineAt = 36
	kindAt      = 40
	pcTablesAt  = 44
)

// functionTable holds the parts of the table, as slices of the module's memory.
type functionTable struct {
	names, files, pcTables []byte
	records                [][]byte
}

var le = binary.LittleEndian

// strip blanks what only a stack trace shows: files, lines and most functions' names.
// What the collector, stack growth and recovery read stays as it is.
func strip(memory []byte) error {
	table, ok := findTable(memory)
	if !ok {
		return errors.New("there is no table of functions to strip: this Go toolchain may lay it out in a new way")
	}
	table.dropLines()
	table.dropNames()
	return nil
}

func findTable(memory []byte) (t functionTable, ok bool) {
	var parts [5]uint64
	for !ok {
		at := bytes.Index(memory[min(1, len(memory)):], []byte(tableMagic))
		if at < 0 {
			return t, false
		}
		memory = memory[1+at:]
		_, err := binary.Decode(memory[min(partsAt, len(memory)):], le, &parts)
		ok = err == nil && parts[0] > partsAt && slices.IsSorted(parts[:]) && parts[4] < uint64(len(memory))
	}
	t = functionTable{names: memory[parts[0]:parts[1]], files: memory[parts[1]:parts[3]], pcTables: memory[parts[3]:parts[4]]}
	index := memory[parts[4]:]
	for i := range le.Uint32(memory[countAt:]) {
		t.records = append(t.records, index[le.Uint32(index[8*i+4:]):])
	}
	return t, true
}

// dropLines keeps, of the tables that map a pc to a value, all but those of files and
// lines. To the runtime, offset 0 means that there is no table, and it prints "?:0".
func (t functionTable) dropLines() {
	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		offset := le.Uint32(field)
		if _, done := moved[offset]; !done {
			moved[offset] = uint32(len(kept))
			kept = append(kept, firstPCTable(t.pcTables[offset:])...)
		}
		le.PutUint32(field, moved[offset])
	}
	for _, record := range t.records {
		keep(record[frameSizeAt:])
		for i := range le.Uint32(record[pcCountAt:]) {
			keep(record[pcTablesAt+4*i:])
		}
		for _, at := range []int{fileAt, lineAt, unitAt, startLineAt} {
			le.PutUint32(record[at:], 0)
		}
	}
	clear(t.files)
	clear(t.pcTables)
	copy(t.pcTables, kept)
}

// firstPCTable returns pairs of numbers, up to a zero where a further pair would begin.
func firstPCTable(tables []byte) []byte {
	in := cursor{data: tables}
	for in.at == 0 || tables[in.at] != 0 {
		in.skipNumbers(2)
	}
	return tables[:in.at+1]
}

// dropNames keeps the names that a running program reads: the runtime tells its own
// functions by name, and words a panic from those of reflect and of generated wrappers.
func (t functionTable) dropNames() {
	special := map[int]bool{}
	for _, record := range t.records {
		if record[kindAt] != 0 {
			special[int(le.Uint32(record[nameAt:]))] = true
		}
	}
	at := 0
	for name := range bytes.SplitSeq(t.names, []byte{0}) {
		under := func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) }
		if !special[at] && !under("runtime.") && !under("reflect.") && !under("internal/") {
			clear(name)
		}
		at += len(name) + 1
	}
	for _, record := range t.records {
		if t.names[le.Uint32(record[nameAt:])] == 0 {
			le.PutUint32(record[nameAt:], 0)
		}
	}
}
