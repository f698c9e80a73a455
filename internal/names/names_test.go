package names_test

import (
	"strconv"
	"strings"
	"testing"

	"structlab/internal/names"
)

func name(i int32) []byte { return []byte(strings.Repeat("x", int(i%20)) + strconv.Itoa(int(i))) }

func TestTableKeepsNumbersAsItGrows(t *testing.T) {
	var table names.Table
	const n = 200_000 // enough for some 32-bit hashes to collide
	for range 2 {
		for i := range int32(n) {
			if id := table.Add(name(i)); id != i || string(table.Bytes(id)) != string(name(i)) {
				t.Fatalf("name %d got the number %d", i, id)
			}
		}
	}
	table.Truncate(10)
	if table.Len() != 10 || table.Find(name(9)) != 9 || table.Find(name(10)) != -1 || table.Add(nil) != 10 {
		t.Errorf("truncated to %d names", table.Len())
	}
}

func TestMemo(t *testing.T) {
	var memo names.Memo
	for range 2 {
		memo.Reset()
		for i := range int32(5000) {
			if _, found := memo.Get(uint64(i) << 20); found {
				t.Fatalf("found key %d before it was put", i)
			}
			memo.Put(uint64(i)<<20, i-1)
			if id, found := memo.Get(uint64(i/2) << 20); !found || id != i/2-1 {
				t.Fatalf("key %d gave %d, %v", i/2, id, found)
			}
		}
	}
}
