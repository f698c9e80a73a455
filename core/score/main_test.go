package score_test

import (
	"flag"
	"testing"
)

// TestMain seeds the property tests. The flag -rapid.seed chooses another seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
