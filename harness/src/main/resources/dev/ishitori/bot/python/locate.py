"""Says where this interpreter lives, and compiles the driver for it.

It runs outside the sandbox, on no student's file, and must start on a Python of any age.
"""

import json
import os
import site
import sys

here = os.path.dirname(os.path.abspath(__file__))
base = getattr(sys, "base_prefix", sys.prefix)
base_exec = getattr(sys, "base_exec_prefix", sys.exec_prefix)
usable = sys.version_info >= (3, 9) and sys.implementation.name == "cpython"

# A prefix may be a home folder or hold the class's work, so only its libraries are shown to bots.
readable = [
    os.path.join(prefix, part)
    for prefix in (base, base_exec, sys.prefix)
    for part in ("lib", getattr(sys, "platlibdir", "lib"))
]
if site.ENABLE_USER_SITE:
    readable.append(site.getusersitepackages())
readable += [path for path in sys.path if os.path.basename(path).endswith("-packages")]
readable = [path for path in readable if os.path.isdir(path)]
libraries = [
    path for path in sys.path[1:] if any((path + "/").startswith(top + "/") for top in readable)
]

if usable:
    import py_compile

    sys.pycache_prefix = None
    package = os.path.join(here, "_ishitori")
    for name in os.listdir(package):
        py_compile.compile(os.path.join(package, name), doraise=True)

executable = os.path.realpath(sys.executable)
print(
    json.dumps(
        {
            "version": sys.version.split()[0],
            "usable": usable,
            "forks": hasattr(os, "fork"),
            "executable": executable,
            "home": base + os.pathsep + base_exec,
            "readable": sorted(
                set(readable + [os.path.realpath(p) for p in readable] + [executable])
            ),
            "libraries": libraries,
        }
    )
)
