#!/bin/sh
# Cuts the two bundled fonts from their sources. Run it after the interface gains a character.
# Needs fontTools with Brotli (Debian: python3-fonttools, python3-brotli).
# Usage: subset.sh InterVariable.woff2 STIXTwoMath.woff2   (npm: inter-ui, @fontsource/stix-two-math)
set -eu
here=$(dirname "$0")
python=${PYTHON:-python3}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$python" -m fontTools.varLib.instancer "$1" opsz=14 wght=400:700 -q -o "$work/sans.woff2"
"$python" -m fontTools.subset "$work/sans.woff2" --flavor=woff2 --output-file="$here/sans.woff2" \
  --layout-features=kern,tnum \
  --unicodes=20-7e,a0-ff,177,394,3b1-3c6,2013,2014,2018,2019,201c,201d,2026,2070,2074-2079,207b,2190-2193,2212,221a,221e,2248,2260,2264,2265,25b2,25bc
"$python" -m fontTools.subset "$2" --flavor=woff2 --output-file="$here/math.woff2" \
  --layout-features=kern,ssty --no-hinting \
  --unicodes=20-7e,af,b7,d7,2c6,302,304,394,2016,2026,2032,210e,2113,2190,2192,2211,2212,221a,2223,2225,2248,2264,2265,22c5,1d434-1d467,1d53c,1d6fc-1d719
