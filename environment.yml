# Rust with its WebAssembly target, for machines whose own Rust has none. See scripts/toolchain.mjs.
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - wasm-pack
  - geckodriver
  - firefox
