# Run "make" to start learning, or "make help" for the rest.

KATA := bin/kata$(shell go env GOEXE 2>/dev/null)
LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# go.mod hides the lessons from ./..., so they are named one by one.
PACKAGES := ./... ./lessons $(patsubst %/,./%,$(wildcard lessons/[0-9]*/ lessons/practice/*/ lessons/further/*/))
PREFIX ?= ~/.local
BINDIR = $(DESTDIR)$(PREFIX)/bin
OUT := grades

export CGO_ENABLED := 0

# $(call quote,TEXT) is TEXT as one word for the shell, with a leading ~/ expanded.
quote = $(subst <start>,,$(subst <start>'~/,"$$HOME"'/,<start>'$(subst ','\'',$(1))'))
# $(call flag,NAME,VARIABLE) is --NAME=value if VARIABLE is set.
flag = $(if $(value $(2)),--$(1)=$(call quote,$(value $(2))))

.PHONY: ready welcome learn build test check sweep platforms lint generate mutate bench slips install dist help

learn: welcome build ## Start the lessons (the default)
	@$(KATA) watch

# The first page, without the answer to its question, to read during the first build.
welcome: ready
	@test -e $(KATA) || { sed '/<details>/,/<\/details>/d' lessons/01-safety/README.md; printf '\nThat was lesson 01. Scroll up, and read it while you wait.\n'; }

ready:
	@command -v go >/dev/null || { echo "The go command is not on your PATH; install Go 1.26 or later from https://go.dev/dl" >&2; exit 2; }
	@for stray in $(wildcard lessons/go.mod lessons/*/go.mod lessons/*/*/go.mod); do echo "$$stray cuts that folder off from the kit, which has its own go.mod; delete it" >&2; exit 2; done
	@test -e lessons/embed.go || { echo "lessons/embed.go is part of the kit; get it back with: git restore lessons/embed.go" >&2; exit 2; }

# The build leaves out the debugger's tables, and does not optimise packages in which kata spends
# next to no time. kata compiles what a learner imports with the same flags, and so finds it cached.
COLD := net/... crypto/... vendor/... debug/... mime/... html/... encoding/xml charm.land/... golang.org/... go.yaml.in/...
COLD += $(addprefix github.com/,charmbracelet/... yuin/... spf13/... BurntSushi/...)
COLD += $(addprefix eightqueens/tools/,kata internal/learn/... internal/teach/... internal/show/page internal/show/screen)
GCFLAGS := -gcflags=all=-dwarf=false $(COLD:%='-gcflags=%=-dwarf=false -N -l')

build: ready ## Write the program to bin/kata
	@test -e $(KATA) || echo "Building kata. The first time takes a minute." >&2
	@GOGC=400 go build $(GCFLAGS) -ldflags=-w -o $(KATA) ./tools/kata

test: build ## Grade with the hidden tests; takes the variables below
ifneq ($(value CLASS),)
	@$(KATA) class $(call flag,config,CONFIG) $(call flag,problems,PROBLEMS) $(call flag,lessons,LESSONS) $(call flag,seed,SEED) $(call flag,out,OUT) \
		$(call flag,roster,ROSTER) $(call flag,column,COLUMN) $(call flag,jobs,JOBS) $(call flag,timeout,TIMEOUT) \
		$(call flag,add,ADD) $(call flag,overwrite,OVERWRITE) \
		-- $(call quote,$(value CLASS))
else
	@$(KATA) grade $(call flag,config,CONFIG) $(call flag,problems,PROBLEMS) $(call flag,lessons,LESSONS) $(call flag,seed,SEED) $(call flag,min,MIN) \
		$(if $(value SUBMISSION),-- $(call quote,$(value SUBMISSION)))
endif

check: ready ## Run the kit's own tests
	go test -short ./...

sweep: ready ## Grade the whole corpus, vet every problem, and win every hunt
	go test -run 'Sweep|Corpus' ./tools/kata

platforms: ready ## Run kata for Windows under Wine, and for linux/arm64 under qemu
	go test -tags platforms -count=1 -parallel 4 -timeout 30m ./tools/dev/platforms

lint: ## Run gofmt, go vet and golangci-lint, on the lessons too
	@unformatted=$$(gofmt -l lessons reference tools); [ -z "$$unformatted" ] || { echo "Run gofmt -w on:" $$unformatted; exit 1; }
	go vet -tags browser,platforms $(PACKAGES)
	go run $(LINTER) run --build-tags browser,platforms $(PACKAGES)

generate: ## Write the stubs and other generated files, then say what any lesson lacks
	@go run ./tools/dev/author generate
	@go run ./tools/dev/author check

mutate: ## Test the hidden tests on broken copies of the references [LESSONS=all]
	@go run ./tools/dev/mutate $(LESSONS)

bench: build ## Time kata beside go test [ONLY=check,practice,solve,class,real,own,base] [STUDENTS=300] [BASE=commit]
	@go run ./tools/dev/bench --kata $(KATA) $(call flag,only,ONLY) $(call flag,students,STUDENTS) $(call flag,base,BASE)

slips: build ## Measure the mend and the findings on slips and first attempts [SETS='[d-f]']
	@go run ./tools/dev/bench --kata $(KATA) --only slips,attempts $(call flag,sets,SETS)

install: build ## Copy kata to PREFIX/bin [PREFIX=~/.local]
	@mkdir -p $(call quote,$(BINDIR))
	@install $(KATA) $(call quote,$(BINDIR))
	@echo "Installed kata in" $(call quote,$(BINDIR))

dist: ## Write archives for Linux, macOS and Windows to dist/
	@go run ./tools/dev/dist

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile
	@echo
	@echo "make test [CONFIG=file] [PROBLEMS=dir] [LESSONS=01-06] [SEED=n] [MIN=percent]"
	@echo "          [SUBMISSION=path]"
	@echo "make test CLASS=path [OUT=grades] [ROSTER=file] [COLUMN=name] [JOBS=n] [TIMEOUT=3m]"
	@echo "          [ADD=true] [OVERWRITE=true], and CONFIG, PROBLEMS, LESSONS and SEED as above"
