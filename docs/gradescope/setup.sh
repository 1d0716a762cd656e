#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. A JDK is needed to compile students' sources.
set -euo pipefail
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless
