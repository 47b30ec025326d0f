#!/bin/sh
# Adds Span & Spire to this user's applications menu. The game also runs without it.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/span-and-spire

install -Dm755 span-and-spire "$program"
install -Dm644 span-and-spire.png "$data/icons/hicolor/256x256/apps/span-and-spire.png"
mkdir -p "$data/applications"
# The menu's PATH may lack ~/.local/bin, so the entry names the program in full.
{
    grep -v '^Exec=' span-and-spire.desktop
    printf 'Exec="%s"\n' "$program"
} >"$data/applications/span-and-spire.desktop"
echo "Installed $program and its menu entry."
