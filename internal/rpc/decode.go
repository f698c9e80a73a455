package rpc

import "structlab/internal/panels/decode"

// The method behind the Decode tab.
func init() {
	handleRun("decode", func(c *call, r decode.Request) (decode.Answer, error) { return decode.Describe(c.run, r, c.job) })
}
