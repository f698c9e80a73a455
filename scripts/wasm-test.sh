#!/usr/bin/env bash
# Runs a Go test binary in Node, rewritten as the shipped engine is: wasm-test.sh GOROOT BINARY [ARG...]
set -euo pipefail
"$(dirname "$0")/../.build/wasmflow" "$2" "$2.wasm"
exec bash "$1/lib/wasm/go_js_wasm_exec" "$2.wasm" "${@:3}"
