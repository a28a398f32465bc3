version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - nilerr
    - revive
    - unconvert
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - os.RemoveAll
        - (*os.File).Close
    revive:
      rules:
        - name: context-as-argument
        - name: error-strings
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: var-naming
  exclusions:
    rules:
      # kata calls a problem's checks and validators, and its page is its documentation.
      - path: ^reference/(practice|further)/.*/cases\.go$
        linters: [unused]
      - path: ^(reference|lessons)/(practice|further)/
        text: package-comments
