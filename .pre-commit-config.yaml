# `make hooks` installs these. They run the project's own tools, so they agree with `make lint`.
exclude: ^critical_path/static/bundle/
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: prettier
        name: prettier
        entry: node_modules/.bin/prettier --write
        language: system
        types_or: [javascript, css]
      - id: eslint
        name: eslint
        entry: node_modules/.bin/eslint --max-warnings 0 --no-warn-ignored
        language: system
        types: [javascript]
