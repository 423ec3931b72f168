# Builds and tests the project on GitHub, once this folder is the top of a repository of its own.
# Set the repository's variables ATOM_REPOSITORY and ATOM_COMMIT to the address of atom's source and a commit of it.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      ATOM_REPOSITORY: ${{ vars.ATOM_REPOSITORY }}
      ATOM_COMMIT: ${{ vars.ATOM_COMMIT }}
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y cc65
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/atom
          key: atom-${{ vars.ATOM_COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --no-default-features --git "$ATOM_REPOSITORY" --rev "$ATOM_COMMIT" atom
      - run: make test
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: build
          path: build
