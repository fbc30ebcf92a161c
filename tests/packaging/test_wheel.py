"""The Dockerfile's own steps build a wheel and install it afresh; it then runs from elsewhere."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from engine import RESIGN, Played, Record, Rules, full_deck, write_record
from tests.rig.process import clean_environment, free_port

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "engine", "locales")
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
NO_CACHES = shutil.ignore_patterns("__pycache__")


def build_and_install(source, environment):
    build_stage = DOCKERFILE.split("\nFROM ")[0]
    for step, arguments in re.findall(r"^(COPY|RUN) (.*)$", build_stage, re.MULTILINE):
        if step == "RUN":
            subprocess.run(arguments, shell=True, cwd=source, env=environment, check=True)
            continue
        *names, target = arguments.split()
        for name in names:
            assert f"!{name}" in (ROOT / ".dockerignore").read_text().splitlines()
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, source / target, ignore=NO_CACHES)
            else:
                shutil.copy(ROOT / name, source / target)


def left_out_of_wheel(source):
    [wheel] = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    files = (path for name in PACKAGES for path in (source / name).rglob("*") if path.is_file())
    return {path.relative_to(source).as_posix() for path in files} - packed


def fetch(port, path):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as server:
        server.request("GET", path)
        response = server.getresponse()
        return response.status, response.read().decode()


def wait_until_healthy(process, port):
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError):
            if fetch(port, "/healthz")[0] == 200:
                return
        time.sleep(0.2)
    pytest.fail("the sandbox did not come up")


@pytest.mark.timeout(900)
def test_the_wheel_plays_from_another_folder(tmp_path):
    source, home, venv, port = tmp_path / "src", tmp_path / "home", tmp_path / "venv", free_port()
    source.mkdir()
    home.mkdir()
    environment = clean_environment(web_port=port)
    environment.pop("PYTHONPATH", None)
    path = os.pathsep.join(
        [str(venv / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
    )
    environment |= {"VENV": str(venv), "PATH": path}
    at_home = {"cwd": home, "env": environment}

    build_and_install(source, environment)
    assert left_out_of_wheel(source) == set()
    shutil.rmtree(source)

    durak = venv / "bin" / "durak"
    record = Record(Rules(), full_deck(), (Played(1, RESIGN),))
    (home / "game.durak").write_text(write_record(record))
    verdict = subprocess.check_output([durak, "replay", "--json", "game.durak"], **at_home)
    assert json.loads(verdict)["status"] == "over"
    puzzle = subprocess.check_output([durak, "puzzle", "--date", "2027-01-01", "--json"], **at_home)
    assert json.loads(puzzle)["id"] == "4d0fa629"

    [health_check] = re.findall(r"^HEALTHCHECK .*? CMD (.*)$", DOCKERFILE, re.MULTILINE)
    with subprocess.Popen([durak, "sandbox"], **at_home) as sandbox:
        try:
            wait_until_healthy(sandbox, port)
            status, page = fetch(port, "/sandbox/")
            assert (status, "<script" in page) == (200, True)
            assert subprocess.call(health_check, shell=True, **at_home) == 0
            sandbox.terminate()
            assert sandbox.wait(60) == 0
        finally:
            sandbox.kill()
    assert subprocess.call(health_check, shell=True, **at_home) == 1
