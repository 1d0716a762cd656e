#!/bin/sh
# Usage: csc.sh DOTNET FILE... Calls the SDK's compiler itself, as a project's build takes many
# seconds and may want the network. The program gets the usings of a new console project.
set -eu
dotnet=$1
shift
newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }
runtime=$(newest "${dotnet%/*}"/shared/Microsoft.NETCore.App/*)
printf '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"%s"}}}' \
  "${runtime##*/}" >.ishitori/game.runtimeconfig.json
printf 'global using System%s;\n' '' .Collections.Generic .IO .Linq .Threading .Threading.Tasks \
  >.ishitori/Usings.cs
printf -- '-r:"%s"\n' "$runtime"/*.dll >.ishitori/libraries
exec "$dotnet" "$(newest "${dotnet%/*}"/sdk/*/Roslyn/bincore/csc.dll)" -nologo -warn:0 -unsafe \
  -out:.ishitori/game.dll @.ishitori/libraries .ishitori/Usings.cs "$@"
