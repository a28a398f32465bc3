package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"eightqueens/tools/internal/source"

	"github.com/BurntSushi/toml"
)

// A Source is all that settings are made from. It can be stored, and gives the same
// settings later, when the file is gone or the defaults have changed.
type Source struct {
	Path     string   `json:"path,omitempty"`     // of the file, if there is one
	Text     string   `json:"text,omitempty"`     // the file's, when it was last read
	Problems []string `json:"problems,omitempty"` // folders to load after the file's own
	Credit   Credit   `json:"credit"`             // what holds where Text is silent
	Flags    Flags    `json:"flags"`
}

// Flags override a file. A nil one was not given.
type Flags struct {
	Lessons *string `json:"lessons,omitempty"`
	Seed    *uint64 `json:"seed,omitempty"`
	Mend    *bool   `json:"mend,omitempty"`
}

// NewSource returns the source of the [Default] settings.
func NewSource() Source { return Source{Credit: Default().Credit} }

// typed undoes what editors, word processors and web pages do to plain text.
var typed = strings.NewReplacer("\r", "\n", "\u00a0", " ", "“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")

// Read makes the file at path the source's. Where the file gives a key a new value, that
// is the later word, and the flag for that key is dropped.
func (s *Source) Read(path string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w; check the path", path, fs.ErrNotExist)
	}
	if err != nil {
		return err
	}
	text := typed.Replace(string(source.Text(data)))
	if changes(s.Text, text, "lessons") {
		s.Flags.Lessons = nil
	}
	if changes(s.Text, text, "seed") {
		s.Flags.Seed = nil
	}
	if changes(s.Text, text, "mend") {
		s.Flags.Mend = nil
	}
	s.Path, s.Text = path, text
	return nil
}

// changes reports whether the text after gives key a value that the text before did not.
func changes(before, after, key string) bool {
	var was, is map[string]any
	_, _ = toml.Decode(before, &was) // Load reports what does not parse
	_, _ = toml.Decode(after, &is)
	return is[key] != nil && !reflect.DeepEqual(is[key], was[key])
}

// Load returns the settings before the flags are applied.
func (s Source) Load() (Config, error) {
	defaults := Default()
	defaults.Credit = s.Credit
	if _, err := defaults.withProblems(s.Problems); err != nil { // that is not the file's fault
		return Config{}, err
	}
	c, err := parse(s.Text, filepath.Dir(s.Path), s.Problems, defaults)
	if err != nil && s.Path != "" {
		return Config{}, fmt.Errorf("%s: %w", s.Path, err)
	}
	return c, err
}

// Apply returns c with what the flags override.
func (f Flags) Apply(c Config) (_ Config, err error) {
	if f.Seed != nil {
		c.Seed = *f.Seed
	}
	if f.Mend != nil {
		c.Mend = *f.Mend
	}
	if f.Lessons != nil {
		c.Lessons, err = c.Catalogue.Select(*f.Lessons)
	}
	return c, err
}
