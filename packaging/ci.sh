#!/usr/bin/env bash
# Builds the wheel and the Linux packages outside the checkout, installs each, and tries it. Run as root.
set -euo pipefail
cd "$(dirname "$0")/.."

export DEBIAN_FRONTEND=noninteractive PYTHONDONTWRITEBYTECODE=1
apt-get update -qq
apt-get install -y -qq --no-install-recommends desktop-file-utils git python3-venv xauth xdotool xvfb \
    libegl1 libgl1 libgl1-mesa-dri libglib2.0-bin shared-mime-info x11-apps >/dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 packaging/build.py linux --work "$scratch/work" --output "$scratch/dist"
xvfb-run -a -s "-screen 0 1920x1080x24" python3 packaging/try_linux.py "$scratch/dist"
