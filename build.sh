#!/usr/bin/env bash
# Builds, serves, tests and lints StructLab. It needs Go and Node, and fetches the rest.
set -euo pipefail
cd "$(dirname "$0")"

# SIMD in WebAssembly needs this toolchain; everything native builds with the installed one.
WASM_TOOLCHAIN=go1.27.3
WASM_ENV=("GOTOOLCHAIN=$WASM_TOOLCHAIN" "GOEXPERIMENT=simd,nojsonv2" GOOS=js GOARCH=wasm)
# These spend little time in small functions, so they are built without inlining, which makes the download smaller.
NOT_INLINED=(
  ./internal/{datasets,export,lab,lab/reading,lab/sandbox,lab/savefile,recording,rpc,rules,structure,tables,teach/...,userjson}
  ./internal/panels/{compare,data,decode,em,landscape,tasks,weights}
  gonum.org/... fmt os syscall time
)
GOLANGCI_VERSION=v2.15.0
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/structlab

usage() {
  cat <<'TEXT'
Usage: ./build.sh [command]

  (none)              write dist/ and bin/structlab
  serve [--port N]    build, then serve dist/ on loopback
  web                 bundle the page again, keeping the WebAssembly as it is
  test                build, then run the quick Go, WebAssembly, Node and browser tests
  test FILE...        build, then run only these JavaScript test files
  test-wasm           run the Go tests of the numerical code in WebAssembly, with SIMD
  test-slow [FILE...] build, then run the rest: the widest browser matrices, the long accuracy
                      tests, and the tests that install other tools
  lint [PART...]      lint web (Biome, tsc, old browsers), go (golangci-lint) and scripts (shell, Python)
  format [PATH...]    apply Biome's formatting and safe fixes
  bench [ARG...]      build, then run the benchmarks
  package             build with the packages that npm has installed; npm calls this to pack or to install from git
TEXT
}

say() { echo "$*" >&2; }

require() {
  command -v "$1" >/dev/null || { say "StructLab needs $2 to build, and '$1' is not on the PATH."; exit 1; }
}

wasm_go() { env "${WASM_ENV[@]}" go "$@"; }

install_packages() {
  local stamp=node_modules/.structlab-lock wanted
  wanted=$(cksum <package-lock.json)
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
  say "Installing npm packages"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
  echo "$wanted" >"$stamp"
}

generate_data() {
  local sample=internal/datasets/assets/files/stress.txt
  if [ ! -f "$sample" ] || [ -n "$(find scripts/stress*.mjs package-lock.json -newer "$sample")" ]; then
    node scripts/stress-sample.mjs >&2
  fi
}

# Without the commit's name in it, the program changes only when its source does.
build_wasmflow() { go build -buildvcs=false -o .build/wasmflow ./scripts/wasmflow; }

# Go skips a link that is up to date, and the stamp does the same for wasmflow.
link_engine() {
  local stamp=.build/structlab.stamp inputs package flags=()
  for package in "${NOT_INLINED[@]}"; do flags+=("-gcflags=$package=-l"); done
  wasm_go build -trimpath -buildvcs=false -ldflags='-s -w' "${flags[@]}" -o .build/structlab.linked ./wasm
  inputs=$(cksum .build/wasmflow .build/structlab.linked)
  [ -s .build/structlab.wasm ] && [ "$(cat "$stamp" 2>/dev/null)" = "$inputs" ] && return
  rm -f "$stamp"
  .build/wasmflow -strip .build/structlab.linked .build/structlab.wasm
  echo "$inputs" >"$stamp"
}

# Leaves in .build/ the engine, its toolchain's runtime, and the modules that it and the notices draw on.
build_wasm() {
  local root
  mkdir -p .build
  root=$(wasm_go env GOROOT)
  cat "$root/lib/wasm/wasm_exec.js" >.build/wasm_exec.js
  echo "Go|$WASM_TOOLCHAIN|$root" >.build/go-modules.txt
  build_wasmflow
  link_engine
  wasm_go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}|{{.Version}}|{{.Dir}}{{end}}{{end}}' ./wasm |
    sort -u >>.build/go-modules.txt
}

# The pages' recordings come from these two, which must be of the same source as the engine.
build_recorders() {
  go build -trimpath -o bin/structlab ./cmd/structlab
  go build -trimpath -buildvcs=false -o .build/record ./scripts/record
}

build_pages() {
  rm -rf .build/recordings
  mkdir .build/recordings
  .build/record .build/recordings
  node scripts/bundle.mjs
  node scripts/docs-site.mjs
}

build_site() {
  generate_data
  build_wasm
  build_recorders
  build_pages
}

build_all() {
  install_packages
  build_site
}

# run_js_tests SUITE FILES_AT_ONCE FILE...
run_js_tests() {
  node scripts/chromium.mjs
  STRUCTLAB_SUITE=$1 node --test --test-concurrency="$2" --test-reporter=spec "${@:3}"
}

# A browser test often waits, so one file more than there are cores keeps them all busy.
files_at_once() { node -p 'Math.min(8, os.availableParallelism() + 1)'; }

# The wasm runner refuses an environment of more than 8 KB, so it gets only what the tests read.
test_wasm() {
  local runner exact='Vector|Replay|Fixture'
  runner="env -i 'PATH=$(dirname "$(command -v node)"):/usr/bin:/bin' 'STRUCTLAB_SHARED=${STRUCTLAB_SHARED:-}'"
  runner+=" bash '$PWD/scripts/wasm-test.sh' '$(wasm_go env GOROOT)'"
  build_wasmflow
  wasm_go test -exec "$runner" ./core/... ./internal/numeric/kernel/... ./internal/numeric/random/...
  # The others keep their line numbers, so that a failure says where it is.
  wasm_go test -exec "$runner -strip" -run Stripped ./scripts/wasmflow
  # Each package costs a link and a rewrite, so only those that have such a test are named.
  grep -rlE --include='*_test.go' "^func Test.*($exact)" ./internal | sed 's|/[^/]*$||' | sort -u |
    xargs env "${WASM_ENV[@]}" go test -exec "$runner" -run "$exact"
}

test_all() {
  build_all
  go test -short ./...
  test_wasm
  run_js_tests quick "$(files_at_once)" web/test/*.test.js
}

test_slow() {
  local file matrices=()
  for file in web/test/*.test.js; do
    if grep -q support/suite.js "$file"; then matrices+=("$file"); fi
  done
  build_all
  go test ./internal/lab/accuracy
  run_js_tests slow "$(files_at_once)" "${matrices[@]}"
  # These run one at a time, since packing the project writes dist/ again.
  run_js_tests slow 1 web/test/slow/*.test.js
}

lint_web() {
  local status=0
  node_modules/.bin/biome ci --error-on-warnings . || status=1
  go run ./scripts/protocol -check || status=1
  node_modules/.bin/tsc || status=1
  node scripts/check-browsers.mjs || status=1
  node_modules/.bin/knip --no-progress || status=1
  return $status
}

lint_go() {
  local home=$TOOLS/golangci-lint-$GOLANGCI_VERSION status=0
  if [ ! -x "$home/golangci-lint" ]; then
    say "Building golangci-lint $GOLANGCI_VERSION, once; this takes a few minutes"
    # Only a linter built by the WebAssembly toolchain can read the SIMD files.
    GOTOOLCHAIN=$WASM_TOOLCHAIN GOBIN=$home go install \
      "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$GOLANGCI_VERSION" || return 1
  fi
  "$home/golangci-lint" run ./... || status=1
  env "${WASM_ENV[@]}" "$home/golangci-lint" run ./core/... ./internal/... ./wasm/... || status=1
  (cd docs/extend && "$home/golangci-lint" run ./...) || status=1
  return $status
}

# Runs a linter that Go and Node cannot fetch. .ci/run installs them all.
if_installed() {
  if command -v "$1" >/dev/null; then "$@"; else say "$1 is not installed, so it is skipped."; fi
}

lint_scripts() {
  local python=(bench/*.py docs/examples/*.py examples/*/*.py) status=0
  if_installed shellcheck build.sh .ci/run scripts/*.sh web/kit/fonts/*.sh || status=1
  if_installed flake8 --max-line-length 120 "${python[@]}" || status=1
  if_installed mypy --strict --ignore-missing-imports --cache-dir .build/mypy "${python[@]}" || status=1
  return $status
}

lint() {
  local part status=0
  install_packages
  generate_data
  [ $# -gt 0 ] || set -- web go scripts
  for part in "$@"; do "lint_$part" || status=1; done
  return $status
}

require go "Go 1.26 or later"
require node "Node 20.16 or later"
command=${1:-build}
[ $# -eq 0 ] || shift
case $command in
  build) build_all ;;
  serve) build_all; exec node scripts/serve.mjs "$@" ;;
  web)
    install_packages
    if [ -s .build/structlab.wasm ] && [ -x .build/record ]; then build_pages; else build_site; fi ;;
  package)
    # npm has usually just installed the packages, and must not have them replaced under it.
    [ -d node_modules/esbuild ] || npm_config_dry_run=false npm_config_global=false install_packages
    build_site ;;
  test)
    if [ $# -eq 0 ]; then test_all; else build_all; run_js_tests quick "$(files_at_once)" "$@"; fi ;;
  test-wasm) install_packages; generate_data; test_wasm ;;
  test-slow)
    if [ $# -eq 0 ]; then test_slow; else build_all; run_js_tests slow 1 "$@"; fi ;;
  lint) lint "$@" ;;
  format) install_packages; node_modules/.bin/biome check --write "${@:-.}" ;;
  bench) build_all; node scripts/chromium.mjs; node bench/run.mjs "$@" ;;
  help | -h | --help) usage ;;
  *) say "Unknown command '$command'."; usage >&2; exit 2 ;;
esac
