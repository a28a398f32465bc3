# Run "make" to start learning, or "make help" for the rest.

KATA := bin/kata$(shell go env GOEXE 2>/dev/null)
LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# go.mod hides the lessons from ./..., so they are named one by one.
PACKAGES := ./... ./lessons $(patsubst %/,./%,$(wildcard lessons/*/))

export CGO_ENABLED := 0

# $(call quote,TEXT) is TEXT as one word for the shell.
quote = '$(subst ','\'',$(1))'
# $(call flag,NAME,VARIABLE) is --NAME=value if VARIABLE is set.
flag = $(if $(value $(2)),--$(1)=$(call quote,$(value $(2))))

.PHONY: learn build test check lint generate mutate help

learn: build ## Start the lessons (the default)
	@$(KATA) watch

build: ## Write the program to bin/kata
	@command -v go >/dev/null || { echo "The go command is not on your PATH; install Go 1.26 or later from https://go.dev/dl" >&2; exit 2; }
	@test -e $(KATA) || echo "Building kata. The first time takes a minute." >&2
	@go build -o $(KATA) ./tools/kata

test: build ## Grade with the hidden tests [LESSONS=01-06] [SUBMISSION=path] [MIN=percent] [SEED=n]
	@if [ -z $(call quote,$(LESSONS)$(value SUBMISSION)) ] && started=$$($(KATA) started) && [ -z "$$started" ]; then \
		echo "No lesson is started, so there is nothing to grade. Validating the references instead."; \
		go test ./tools/kata -run '^TestLessons$$'; \
	else \
		$(KATA) grade $(call flag,lessons,LESSONS) $(call flag,min,MIN) $(call flag,seed,SEED) \
			$(if $(value SUBMISSION),-- $(call quote,$(value SUBMISSION))); \
	fi

check: ## Run the kit's own tests
	go test ./...

lint: ## Run gofmt, go vet and golangci-lint, on the lessons too
	@unformatted=$$(gofmt -l lessons reference tools); [ -z "$$unformatted" ] || { echo "Run gofmt -w on:" $$unformatted; exit 1; }
	go vet $(PACKAGES)
	go run $(LINTER) run $(PACKAGES)

generate: ## Write the stubs and other generated files, then say what any lesson lacks
	@go run ./tools/author generate
	@go run ./tools/author check

mutate: ## Test the hidden tests on broken copies of the references [LESSONS=all]
	@go run ./tools/mutate $(LESSONS)

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile
