# A tag such as v0.1.0 makes a release with everything built, so that its users need no Rust.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # The runner has conda too, which the build would otherwise use to install a second Rust.
      - run: rustup target add wasm32-unknown-unknown
      # Packing builds dist/, and the front end that the wheel carries.
      - run: npm pack
      - run: pipx run build --wheel python
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*.tgz python/dist/*.whl dist/*.html dist/*.js
        env:
          GH_TOKEN: ${{ github.token }}
