#!/bin/sh
# arm64.sh RIG makes RIG/bin/kata, which runs the linux/arm64 program under qemu.
# RIG poses as a Go for arm64: it cross-compiles, and what it links starts qemu itself.
set -eu
rig=$1
host=$(go env GOROOT)
tools=$(go env GOTOOLDIR)
qemu=$(command -v qemu-aarch64) || { echo "qemu-aarch64: not found" >&2; exit 1; }
mkdir -p "$rig/bin" "$rig/go/bin" "$rig/go/tool"
rm -rf "$rig/cache/grades" # or kata would recall them

cat >"$rig/bin/kata" <<END
#!/bin/sh
PATH="$rig/go/bin:\$PATH" KATA_CACHE="$rig/cache" exec "$qemu" "$rig/kata" "\$@"
END
cat >"$rig/go/bin/go" <<END
#!/bin/sh
export GOMODCACHE="$(go env GOMODCACHE)" GOCACHE="$(go env GOCACHE)"
if [ "\$1" = env ]; then
	echo '{"GOROOT": "$rig/go", "GOTOOLDIR": "$rig/go/tool", "GOCACHE": "$(go env GOCACHE)", "GOVERSION": "$(go env GOVERSION)"}'
else
	GOROOT="$host" GOARCH=arm64 exec "$host/bin/go" "\$@"
fi
END
cat >"$rig/go/tool/compile" <<END
#!/bin/sh
GOARCH=arm64 exec "$tools/compile" "\$@"
END
cat >"$rig/go/tool/link" <<END
#!/bin/sh -e
GOARCH=arm64 "$tools/link" "\$@"
mv "\$2" "\$2.arm64" # the first arguments are -o FILE
printf '#!/bin/sh\nexec "$qemu" "\$0.arm64" "\$@"\n' >"\$2"
chmod +x "\$2"
END
chmod +x "$rig"/bin/* "$rig"/go/*/*

GOOS=linux GOARCH=arm64 CGO_ENABLED=0 go build -o "$rig/" ./tools/kata
