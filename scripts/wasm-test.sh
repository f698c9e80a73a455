#!/usr/bin/env bash
# Runs a Go test binary in Node, rewritten as the shipped engine is: wasm-test.sh GOROOT [-strip] BINARY [ARG...]
set -euo pipefail
root=$1 rewrite=("$(dirname "$0")/../.build/wasmflow")
shift
if [ "$1" = -strip ]; then rewrite+=("$1"); shift; fi
"${rewrite[@]}" "$1" "$1.wasm"
exec bash "$root/lib/wasm/go_js_wasm_exec" "$1.wasm" "${@:2}"
