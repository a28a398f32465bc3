#!/bin/sh
# windows.sh RIG makes RIG/bin/kata, which runs the Windows program under Wine.
# Go is in "Program Files" and the user's name is not ASCII, so every path that kata uses is awkward.
#
# Wine 8 gives a program's own processor time as its child's. So no scenario can test a verdict
# that rests on it, and a kata that has worked for two seconds finds no more mends.
set -eu
rig=$1
host=$(go env GOROOT)
root="$rig/prefix/drive_c/Program Files/Go"
mkdir -p "$rig/bin"
rm -rf "$rig"/prefix/drive_c/users/*/AppData/Local/eightqueens/grades # or kata would recall them

cat >"$rig/bin/windows" <<END
#!/bin/sh
exec env -i PATH="$PATH" TERM="\${TERM-}" LC_ALL=C.UTF-8 USER='Zoë Müller' HOME="$rig" \\
	GOPROXY="file:///Z:$(go env GOMODCACHE)/cache/download" \\
	WINEPREFIX="$rig/prefix" WINEDEBUG=-all WINEPATH='C:\\Program Files\\Go\\bin' "\$@"
END
cat >"$rig/bin/kata" <<END
#!/bin/sh
exec "$rig/bin/windows" wine "$rig/kata.exe" "\$@"
END
chmod +x "$rig"/bin/*

if [ ! -e "$root/VERSION" ]; then
	"$rig/bin/windows" wine wineboot --init

	# Wine 8 lacks the library from which Go's runtime takes random numbers.
	printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$rig/random.def"
	x86_64-w64-mingw32-as -o "$rig/empty.o" /dev/null
	x86_64-w64-mingw32-ld --shared -e 0 -o "$rig/prefix/drive_c/windows/system32/bcryptprimitives.dll" "$rig/empty.o" "$rig/random.def"

	mkdir -p "$root/pkg"
	cp -RL --no-preserve=mode "$host/pkg/include" "$root/pkg"
	cp -RL --no-preserve=mode "$host/src" "$host/lib" "$host/go.env" "$host/VERSION" "$root"
fi

# It also lacks the call with which Go deletes files, so Go is told to use the older one.
cat >"$rig/wine.go" <<END
package main

import _ "unsafe"

//go:linkname oldDelete internal/syscall/windows.TestDeleteatFallback
var oldDelete bool

func init() { oldDelete = true }
END
cat >"$rig/overlay.json" <<END
{"Replace": {"$host/src/cmd/go/wine.go": "$rig/wine.go", "tools/kata/wine.go": "$rig/wine.go"}}
END

export GOOS=windows GOARCH=amd64 CGO_ENABLED=0
go build -o "$root/pkg/tool/windows_amd64/" cmd/asm cmd/compile cmd/link
go build -overlay="$rig/overlay.json" -ldflags=-checklinkname=0 -o "$root/bin/" cmd/go
go build -overlay="$rig/overlay.json" -ldflags=-checklinkname=0 -o "$rig/" ./tools/kata

# Wine's services keep the output of whatever starts them, so they start here, and linger a little.
"$rig/bin/windows" sh -c 'wineserver -p20; wine cmd /c exit' >/dev/null 2>&1
