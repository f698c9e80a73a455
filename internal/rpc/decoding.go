//go:build !starter

package rpc

import "structlab/internal/decoding"

// The method behind the Decode tab.
func init() {
	handleRun("decode", func(c *call, r decoding.Request) (decoding.Answer, error) { return decoding.Describe(c.run, r, c.job) })
}
