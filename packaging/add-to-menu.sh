#!/bin/sh
# Adds Twofold, where it now stands, to this user's applications menu and to "Open with" for books.
set -eu
folder=$(cd "$(dirname "$0")" && pwd)
applications="${XDG_DATA_HOME:-$HOME/.local/share}/applications"

case $folder in *[\"\`\$\\%\|\&]*)
  printf '%s\n' 'Move Twofold to a folder with none of these in its path: " ` $ \ % | &' >&2
  exit 1
  ;;
esac

# Where the user has chosen no default, the newest entry can become it. So each is noted, and put back if it moves.
defaults=$(
  for type in $(sed -n 's/^MimeType=//p' "$folder/twofold.desktop.in" | tr ';' ' '); do
    echo "$type $(xdg-mime query default "$type" 2>/dev/null)"
  done
)

mkdir -p "$applications" "${XDG_CONFIG_HOME:-$HOME/.config}"
sed "s|@FOLDER@|$folder|" "$folder/twofold.desktop.in" >"$applications/twofold.desktop"
if command -v update-desktop-database >/dev/null; then update-desktop-database "$applications"; fi

echo "$defaults" | while read -r type default; do
  if [ -n "$default" ] && [ "$(xdg-mime query default "$type")" != "$default" ]; then
    xdg-mime default "$default" "$type"
  fi
done
echo "Twofold is in the applications menu. To take it out, delete $applications/twofold.desktop"
