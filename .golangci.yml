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
