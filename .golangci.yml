version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    # The layers of docs/architecture.md. Each lists all that it may import from this module.
    depguard:
      rules:
        numeric:
          list-mode: lax
          files: ["**/internal/numeric/**"]
          allow:
            - structlab/internal/numeric
          deny:
            - { pkg: structlab/, desc: "numeric is the lowest layer" }
        core:
          list-mode: lax
          files: ["**/core/**", "!$test"]
          allow:
            - structlab/core
            - structlab/internal/limits
            - structlab/internal/names
            - structlab/internal/numeric
            - structlab/internal/textfile
          deny:
            - { pkg: structlab/, desc: "the public library knows nothing of the product" }
        datasets:
          list-mode: lax
          files: ["**/internal/datasets/**", "!$test"]
          allow:
            - structlab/core
            - structlab/internal/numeric
          deny:
            - { pkg: structlab/, desc: "a task only names its structure" }
        rules:
          list-mode: lax
          files: ["**/internal/rules/**", "!$test"]
          allow:
            - structlab/core/learn
            - structlab/internal/choice
          deny:
            - { pkg: structlab/, desc: "a rule knows no structure and no run" }
        structure:
          list-mode: lax
          files: ["**/internal/structure/**", "!$test"]
          allow:
            - structlab/core
            - structlab/internal/choice
            - structlab/internal/datasets
            - structlab/internal/limits
            - structlab/internal/numeric
            - structlab/internal/structure$
          deny:
            - { pkg: structlab/, desc: "a structure knows no rule, no run and no other structure" }
        tables:
          list-mode: lax
          files: ["**/internal/tables/**", "!$test"]
          allow:
            - structlab/internal/datasets
            - structlab/internal/limits
            - structlab/internal/numeric
            - structlab/internal/structure$
            - structlab/internal/textfile
          deny:
            - { pkg: structlab/, desc: "tables know no rule and no run" }
        lab:
          list-mode: lax
          files: ["**/internal/lab/**", "!$test"]
          allow:
            - structlab/core
            - structlab/internal/choice
            - structlab/internal/datasets
            - structlab/internal/limits
            - structlab/internal/numeric
            - structlab/internal/lab
            - structlab/internal/rules
            - structlab/internal/structure
            - structlab/internal/tables
            - structlab/internal/textfile
            - structlab/internal/userjson
          deny:
            - { pkg: structlab/, desc: "a run knows nothing of its views" }
        panels:
          list-mode: lax
          files: ["**/internal/panels/**", "**/internal/export/**", "!$test"]
          allow:
            - structlab/core
            - structlab/internal/choice
            - structlab/internal/datasets
            - structlab/internal/limits
            - structlab/internal/numeric
            - structlab/internal/lab
            - structlab/internal/rules
            - structlab/internal/structure$
            - structlab/internal/tables
            - structlab/internal/textfile
            - structlab/internal/userjson
            - structlab/internal/panels
          deny:
            - { pkg: structlab/, desc: "a view reads a run, and asks a structure for a capability" }
        teach:
          list-mode: lax
          files: ["**/internal/teach/**", "!$test"]
          allow:
            - structlab/core
            - structlab/internal/choice
            - structlab/internal/datasets
            - structlab/internal/limits
            - structlab/internal/numeric
            - structlab/internal/lab
            - structlab/internal/rules
            - structlab/internal/structure$
            - structlab/internal/tables
            - structlab/internal/textfile
            - structlab/internal/userjson
            - structlab/internal/panels
            - structlab/internal/teach
          deny:
            - { pkg: structlab/, desc: "an exercise reads a run, and asks a structure for a capability" }
    nolintlint:
      require-explanation: true
      require-specific: true
formatters:
  enable:
    - gofumpt
  settings:
    gofumpt:
      module-path: structlab
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
