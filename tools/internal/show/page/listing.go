package page

import (
	"go/scanner"
	"go/token"
	"strings"

	"eightqueens/tools/internal/source"
)

// A listing is a source file, cut into lines of coloured pieces.
type listing struct {
	Name  string
	Lines [][]piece
}

type piece struct{ Class, Text string }

func listings(sources []source.File) (all []listing) {
	for _, source := range sources {
		l := listing{Name: source.Name, Lines: [][]piece{nil}}
		src := strings.TrimRight(strings.ReplaceAll(string(source.Data), "\r", ""), "\n")
		file := token.NewFileSet().AddFile("", -1, len(src))
		var s scanner.Scanner
		s.Init(file, []byte(src), nil, scanner.ScanComments)
		done := 0
		for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
			if class := classOf(tok); class != "" {
				l.add("", src[done:file.Offset(pos)])
				l.add(class, text)
				done = file.Offset(pos) + len(text)
			}
		}
		l.add("", src[done:])
		all = append(all, l)
	}
	return all
}

func (l *listing) add(class, text string) {
	for i, part := range strings.Split(text, "\n") {
		if i > 0 {
			l.Lines = append(l.Lines, nil)
		}
		if last := &l.Lines[len(l.Lines)-1]; part != "" {
			*last = append(*last, piece{class, part})
		}
	}
}

func classOf(tok token.Token) string {
	switch {
	case tok == token.COMMENT:
		return "comment"
	case tok.IsKeyword():
		return "keyword"
	case tok.IsLiteral() && tok != token.IDENT:
		return "literal"
	}
	return ""
}
