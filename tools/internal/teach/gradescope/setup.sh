#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
cd "$root/source"

# The distribution's Go is too old, so fetch the release that built kata.
if ! command -v curl >/dev/null; then
	apt-get update
	apt-get install -y curl ca-certificates
fi
curl -fsSL "https://go.dev/dl/$(cat go-version).linux-amd64.tar.gz" | tar -xz

# run_autograder does its work as the owner of this folder, and so not as root.
mkdir -p home
chown nobody home
chmod +x kata
chmod a+x "$root"
chmod -R a+rX .

# Grade an empty submission once. That fills the compiler's cache, and shows a
# broken image now rather than at the deadline.
mkdir -p "$root/submission"
bash run_autograder
grep -q '"score"' "$root/results/results.json"
rm "$root/results/results.json"
