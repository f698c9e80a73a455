package rpc

import "structlab/internal/lab"

// The methods behind a link.
func init() {
	handle("engineVersion", func(*call, none) (int, error) { return lab.EngineVersion, nil })
	handleRun("link", func(c *call, _ none) (proof, error) { return proof{c.run.Recipe(), c.run.Hash()}, nil })
}

// proof is a recipe and the hash of the weights that it gives. One call answers
// both, so that no step can come between them.
type proof struct {
	lab.Recipe
	Hash string `json:"hash"`
}
