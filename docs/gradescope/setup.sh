#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. It installs what Java, Python, C and C++ need,
# and util-linux, whose setpriv runs them as the user nobody.
set -euo pipefail
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless python3 gcc g++ libc6-dev util-linux
