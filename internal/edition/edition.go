// Package edition tells the two builds of the WebAssembly engine apart. The
// build tag "starter" leaves out what the first screen does not need: reading
// and saving files, and the rpc methods whose files exclude that tag.
package edition

import "errors"

// ErrNeedsFull asks the client to repeat the call on the full engine.
var ErrNeedsFull = errors.New("this needs the full engine")
