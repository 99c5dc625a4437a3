# Sourced by the other scripts. Puts a suitable Node.js and the pinned pnpm on PATH, fetching what is missing into
# the cache, and sets $repository.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/dsh-llm-acp
export TURBO_TELEMETRY_DISABLED=1

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

node_is_recent() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number)
    process.exit(major >= 24 || (major === 22 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

node_is_recent || PATH=$cache/node/bin:$PATH
if ! node_is_recent; then
  command -v micromamba >/dev/null ||
    die 'This needs Node.js 24 (or 22.19 or later).' \
      'Install it from https://nodejs.org, or install micromamba and this script will fetch it.'
  echo "Installing Node.js 24 into $cache/node" >&2
  micromamba create --yes --quiet --prefix "$cache/node" --channel conda-forge nodejs=24 >&2
  hash -r
fi

pnpm_version=$(sed -n 's/.*"packageManager": "pnpm@\(.*\)".*/\1/p' "$repository/package.json")
pnpm_folder=$cache/pnpm-$pnpm_version
if [ ! -x "$pnpm_folder/node_modules/.bin/pnpm" ]; then
  echo "Installing pnpm into $pnpm_folder" >&2
  mkdir -p "$pnpm_folder"
  npm install --prefix "$pnpm_folder" --no-audit --no-fund --loglevel error "pnpm@$pnpm_version" >&2
fi
export PATH=$pnpm_folder/node_modules/.bin:$PATH
