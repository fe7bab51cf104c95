import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def test_the_wheel_has_every_file_that_the_service_reads(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, ROOT], check=True, capture_output=True
    )
    [wheel] = tmp_path.glob("*.whl")
    sources = (path for name in ("groundwire", "processors", "collector") for path in (ROOT / name).rglob("*"))
    wanted = {path.relative_to(ROOT).as_posix() for path in sources if path.is_file() and path.suffix != ".pyc"}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == wanted


def test_the_client_alone_is_the_same_source_and_needs_few_distributions(tmp_path):
    command = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", tmp_path, ROOT / "client"]
    subprocess.run(command, check=True, capture_output=True)
    [wheel] = tmp_path.glob("groundwire_client-*.whl")
    wanted = {f"groundwire/{path.name}" for path in (ROOT / "groundwire").iterdir() if path.is_file()}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == wanted

    def needed(requirements):
        for one in map(Requirement, requirements or ()):
            if not one.marker or one.marker.evaluate({"extra": ""}):
                yield canonicalize_name(one.name)
                yield from needed(metadata.requires(one.name))

    project = tomllib.loads((ROOT / "client/pyproject.toml").read_text())["project"]
    names = set(needed(project["dependencies"]))
    assert len(names) < 20 and project["version"] == metadata.version("groundwire")
    others = {
        module
        for module, owners in metadata.packages_distributions().items()
        if names.isdisjoint(map(canonicalize_name, owners)) and module.isidentifier() and module != "groundwire"
    }
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({others - sys.stdlib_module_names})); import groundwire.plugin"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
