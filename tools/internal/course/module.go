package course

import _ "embed"

// The go.mod and go.sum of a workspace, which name the testify that tests may use. Their
// files end in .txt, because Go does not embed a folder that has a go.mod.
var (
	//go:embed module/go.mod.txt
	GoMod []byte
	//go:embed module/go.sum.txt
	GoSum []byte
)
