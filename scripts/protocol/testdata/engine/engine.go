// Package engine registers methods as internal/rpc does, with one of each kind of field.
package engine

type (
	reply   struct{}
	none    struct{}
	runInfo struct {
		Run int `json:"run"`
	}
	Encoded[T any] = []byte
)

func handle[P, R any](string, func(P) (R, error)) {}

func handleRun[P, R any](name string, serve func(P) (R, error)) { handle(name, serve) }

func handleChange[P any](string, func(P) error) {}

// Colour is an enumeration.
type Colour string

const (
	red  Colour = "red"
	blue Colour = "blue"
)

type base struct {
	Name   int    `json:"name"`
	Shared string `json:"shared"`
}

type Answer struct {
	base
	// Name hides the embedded field.
	Name     string           `json:"name"`
	Nullable *int             `json:"nullable"`
	Optional *int             `json:"optional,omitempty"`
	Always   runInfo          `json:"always,omitempty"`
	Points   [][2]float64     `json:"points"`
	ByColour map[Colour]bool  `json:"byColour"`
	Children []*Answer        `json:"children"`
	Raw      Encoded[runInfo] `json:"raw"`
	Skipped  int              `json:"-"`
	private  int
}

func init() {
	handle("version", func(none) (int, error) { return 0, nil })
	handleRun("ask", func(struct{ TokenFrom int }) (Answer, error) { return Answer{}, nil })
	handleChange("paint", func(struct{ Colour Colour }) error { return nil })
}
