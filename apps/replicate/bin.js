#!/usr/bin/env node
// Package managers link commands before anything is built, so this file cannot be in dist.
import "./dist/main.js";
