package course

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// ErrName is wrapped by the error about a folder whose name no problem can have.
var ErrName = errors.New("cannot be a problem's name")

var (
	problemName = lazy.Regexp(`^[a-z][a-z0-9_]*$`)
	notInAName  = lazy.Regexp(`^[^a-z]+|[^a-z0-9]`)
	rankLine    = lazy.Regexp(`(?m)^// ?kata:rank (\d+)`)

	// reserved names mean something else to Go, to kata, or to the reader of submissions.
	reserved = strings.Fields("all cases documentation further init internal lessons main node_modules practice reference testdata tools vendor")
)

// Load returns c with each problem folder in dir, or with dir if that is one itself.
// A problem takes the place of an earlier one of its name. Only the folders' names
// are checked: a fault inside one shows when that problem is used.
func (c Catalogue) Load(dir string) (Catalogue, error) {
	folders, err := problemFolders(dir)
	var loaded Catalogue
	for _, folder := range folders {
		name, fault := NameOf(folder)
		if fault != nil {
			err = errors.Join(err, fault)
			continue
		}
		files := anyCase{os.DirFS(folder)}
		e := &Exercise{ID: name, Kind: Loaded, Folder: folder, author: files, learner: files}
		if e.Read(VisibleFile) != nil {
			e.Kind = HandedOut
		}
		loaded = append(loaded, e)
	}
	kept := c.Where(func(e *Exercise) bool { return !slices.Contains(IDs(loaded), e.ID) })
	return append(kept, ranked(loaded)...), err
}

// anyCase is a folder in which Hints.md opens as hints.md, as it does on macOS and
// Windows. A name that is exactly right comes first.
type anyCase struct{ folder fs.FS }

func (a anyCase) Open(name string) (fs.File, error) {
	file, err := a.folder.Open(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	first, rest, _ := strings.Cut(name, "/")
	entries, _ := fs.ReadDir(a.folder, ".") // if it cannot be listed, err stands
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), first) {
			return a.folder.Open(path.Join(entry.Name(), rest))
		}
	}
	return nil, err
}

func problemFolders(dir string) (folders []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no folder of problems at %s; check the path", dir)
	} else if err != nil {
		return nil, fmt.Errorf("%w; name a folder of problems", err)
	}
	holds := func(folder, pattern string) bool {
		found, _ := fs.Glob(anyCase{os.DirFS(folder)}, pattern)
		return found != nil
	}
	whole, _ := filepath.Abs(dir)
	if holds(dir, CasesFile) || holds(dir, filepath.Base(whole)+".go") {
		return []string{dir}, nil
	}
	for _, entry := range entries {
		folder := filepath.Join(dir, entry.Name())
		if !strings.ContainsAny(entry.Name()[:1], "._") && holds(folder, "*.go") {
			folders = append(folders, folder)
		}
	}
	if folders == nil {
		return nil, fmt.Errorf("%s holds no problem; to start one, run kata new %s", dir, filepath.Join(dir, "NAME"))
	}
	return folders, nil
}

// NameOf returns the name that a problem in folder has, or why it can have none.
func NameOf(folder string) (string, error) {
	whole, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	name, why := filepath.Base(whole), ""
	switch lesson := slices.IndexFunc(Lessons(), func(l *Exercise) bool { return l.Package() == name }); {
	case !problemName().MatchString(name) || strings.HasSuffix(name, "_test"):
		why = "it is also the Go package's, so use lower-case letters and digits, as in " + cmp.Or(notInAName().ReplaceAllString(strings.ToLower(name), ""), "rooks")
	case token.IsKeyword(name) || types.Universe.Lookup(name) != nil || slices.Contains(reserved, name):
		why = "it means something else to Go or to kata, so choose another"
	case lesson >= 0:
		why = "lesson " + Lessons()[lesson].ID + " has it, so choose another"
	default:
		return name, nil
	}
	return "", fmt.Errorf("%s: %q %w: %s", folder, name, ErrName, why)
}

// ranked sorts problems by the //kata:rank in their cases. Those with none come last.
func ranked(problems Catalogue) Catalogue {
	ranks := map[*Exercise]int{}
	for _, e := range problems {
		ranks[e] = math.MaxInt
		if line := rankLine().FindSubmatch(e.Read(CasesFile)); line != nil {
			ranks[e], _ = strconv.Atoi(string(line[1]))
		}
	}
	slices.SortStableFunc(problems, func(a, b *Exercise) int { return cmp.Compare(ranks[a], ranks[b]) })
	return problems
}
