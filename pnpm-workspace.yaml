packages:
  - apps/*
  - packages/*
  - tooling/*

# A fresh clone needs no separate install step.
verifyDepsBeforeRun: install
# Keeps that install's output out of what `replicate --json` prints.
useStderr: true

# No dependency runs an install script: onnxruntime-node's would download CUDA.
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - koffi
  - onnxruntime-node
  - protobufjs

catalog:
  "@duckdb/node-api": 2.0.0-r.1
  "@observablehq/plot": ^0.6.19
  "@stdlib/math-base-special-gammaln": ^0.3.1
  "@stdlib/stats-base-dists-t-cdf": ^0.2.3
  "@stdlib/stats-base-dists-t-quantile": ^0.2.3
  "@tensorflow/tfjs": 4.22.0
  "@turbo/gen": ^2.11.13
  "@types/bessel": ^1.0.2
  "@types/cli-progress": ^3.11.6
  "@types/d3-array": ^3.2.1
  "@types/node": ^20.19.43
  "@types/ws": ^8.18.2
  "@types/yauzl": ^3.4.0
  7z-wasm: ^1.2.0
  bessel: ^1.0.2
  cli-progress: ^3.12.0
  commander: ^14.0.3
  csv-parse: ^6.1.0
  csv-stringify: ^6.9.0
  d3-array: ^3.2.4
  esbuild: ^0.28.2
  fast-check: ^4.11.1
  fflate: ^0.8.4
  fzstd: ^0.1.1
  hyparquet: ^1.35.0
  koffi: ^3.5.0
  leven: ^4.1.0
  linkedom: ^0.18.15
  ml-matrix: ^6.15.1
  onnx-proto: ^8.0.1
  onnxruntime-node: ^1.31.1
  p-limit: ^7.3.3
  p-retry: ^7.1.0
  playwright-core: ^1.66.1
  pretty-bytes: ^7.1.0
  shlex: ^3.0.1
  string-width: ^8.1.0
  typescript: ^7.1.2
  vitest: ^4.1.12
  ws: ^8.23.4
  xxhash-wasm: ^1.1.0
  yaml: ^2.8.1
  yauzl: ^3.4.0
  zod: ^4.6.7
