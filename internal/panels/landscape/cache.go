package landscape

import (
	"weak"

	"gonum.org/v1/gonum/optimize"

	"structlab/internal/lab"
)

// Cache keeps the latest path and optimum, which stay the same from step to
// step. It keeps no run alive. The zero value is empty.
type Cache struct {
	best  memo[float64, *optimize.Location]
	trail memo[string, trail]
}

type memo[K comparable, V any] struct {
	run   weak.Pointer[lab.Run]
	key   K
	value V
}

func (m *memo[K, V]) get(run *lab.Run, key K, compute func() (V, error)) (V, error) {
	if m.run.Value() == run && m.key == key {
		return m.value, nil
	}
	value, err := compute()
	if err == nil {
		*m = memo[K, V]{weak.Make(run), key, value}
	}
	return value, err
}
