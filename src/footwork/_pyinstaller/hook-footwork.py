"""What PyInstaller cannot see that an agent needs: lazy imports, data files and metadata."""

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

from footwork import _HOMES

# Making and proving motions would bring along plots, optimisers and a server.
_FOR_AGENTS = ("agents.", "errors", "motion.", "protocol", "robot.")

hiddenimports = [f"footwork.{home}" for home in _HOMES.values() if home.startswith(_FOR_AGENTS)]
hiddenimports.append("rcsssmj")  # named only in the paths of its models
datas = [
    *collect_data_files("footwork", excludes=["**/__pycache__"]),
    *collect_data_files("rcsssmj", subdir="resources"),
    *copy_metadata("rcsssmj"),
]
# MuJoCo finds its plugins by their folder, and cannot be imported without GLFW's library.
binaries = [*collect_dynamic_libs("mujoco"), *collect_dynamic_libs("glfw")]
