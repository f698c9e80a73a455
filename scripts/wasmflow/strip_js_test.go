package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

// ./build.sh test-wasm strips the binary of these tests, as it does the engine.

func TestStrippedCodeHasNoLinesOrNames(t *testing.T) {
	pc, file, line, _ := runtime.Caller(0)
	if name := runtime.FuncForPC(pc).Name(); file != "?" || line != 0 || name != "" {
		t.Errorf("this is %s at %s:%d", name, file, line)
	}
}

type box[T any] struct{ value T }

func (b box[T]) String() string { return fmt.Sprint(b.value) }

type word string

func (w word) String() string { return string(w) }

func causeOf(f func()) (cause any) {
	defer func() { cause = recover() }()
	f()
	return nil
}

func TestStrippedPanicsAreRecoveredWithTheirMessages(t *testing.T) {
	nothing := []fmt.Stringer{(*word)(nil), (*box[int])(nil), nil}
	for want, f := range map[string]func(){
		"index out of range [3] with length 3": func() { _ = nothing[len(nothing)] },
		"word.String called using nil":         func() { _ = nothing[0].String() },
		"box[...].String called using nil":     func() { _ = nothing[1].String() },
		"nil pointer dereference":              func() { _ = nothing[2].String() },
		"call of reflect.Value.SetInt":         func() { reflect.Value{}.SetInt(1) },
		"in a coroutine": func() {
			next, stop := iter.Pull(func(func(int) bool) { panic("in a coroutine") })
			defer stop()
			next()
		},
	} {
		if got := fmt.Sprint(causeOf(f)); !strings.Contains(got, want) {
			t.Errorf("the cause is %q, want %q", got, want)
		}
	}
}

// descend keeps in each frame the only pointer to a value, and one into its caller's frame.
func descend(depth int, above *int) {
	if depth == 0 {
		runtime.GC()
		return
	}
	sum, ones := 0, make([]int, 8+depth%8)
	ones[0] = 1
	descend(depth-1, &sum)
	copy(make([]int, len(ones)), []int{-1}) // would take the place of a value that was freed
	*above = sum + ones[0]
}

func TestStrippedStacksGrowAndKeepTheirPointers(t *testing.T) {
	const depth = 1000
	sum := 0
	if descend(depth, &sum); sum != depth {
		t.Errorf("the sum is %d, want %d", sum, depth)
	}
}
