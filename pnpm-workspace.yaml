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
  "@stdlib/stats-base-dists-t-cdf": ^0.2.3
  "@stdlib/stats-base-dists-t-quantile": ^0.2.3
  "@tensorflow/tfjs": 4.22.0
  "@types/cli-progress": ^3.11.6
  "@types/node": ^20.19.43
  "@types/ws": ^8.18.2
  "@types/yauzl": ^3.4.0
  cli-progress: ^3.12.0
  commander: ^14.0.3
  esbuild: ^0.28.2
  fast-check: ^4.11.1
  fflate: ^0.8.4
  onnx-proto: ^8.0.1
  onnxruntime-node: ^1.31.1
  p-limit: ^7.3.3
  p-retry: ^7.1.0
  typescript: ^7.1.2
  vitest: ^4.1.12
  ws: ^8.23.4
  yauzl: ^3.4.0
  zod: ^4.6.7
