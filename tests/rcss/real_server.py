"""Runs rcssserver. It listens on every interface, so it gets a network of its own."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from program import wait_until
from scripted import TEAM

QUICK = ["synch_mode=true", "auto_mode=true", "kick_off_wait=15", "game_over_wait=20"]
NO_EXTRA_TIME = ["nr_extra_halfs=0", "penalty_shoot_outs=false"]


def enter_private_network():
    """Starts this script again where there is only a loopback interface, or exits with a skip."""
    if os.environ.get("RCSS_PRIVATE_NETWORK"):
        assert [name for _, name in socket.if_nameindex()][0] == "lo"
        return
    private = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    if not shutil.which("rcssserver"):
        print("skipped: rcssserver is not on the PATH")
    elif not shutil.which("unshare") or subprocess.run([*private, "true"], check=False).returncode:
        print("skipped: cannot make a private network")
    else:
        os.execvpe("unshare", [*private, sys.executable, *sys.argv], dict(os.environ, RCSS_PRIVATE_NETWORK="1"))
    sys.exit(77)


@contextmanager
def running(words, **settings):
    with subprocess.Popen(list(map(str, words)), text=True, **settings) as process:
        try:
            yield process
        finally:
            process.kill()


def listening():
    return ":1770 " in Path("/proc/net/udp").read_text()


@contextmanager
def server(*options):
    """Gives a function that returns what the server has printed so far."""
    assert os.environ.get("RCSS_PRIVATE_NETWORK")
    options = ["game_logging=false", "text_logging=false", *options]
    words = ["stdbuf", "-oL", "rcssserver", *(option if "::" in option else f"server::{option}" for option in options)]
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "w") as log:
        with running(words, cwd=folder, env=dict(os.environ, HOME=folder), stdout=log, stderr=log):
            assert wait_until(listening), Path(log.name).read_text()
            yield Path(log.name).read_text


def match(left, right, seed, *options):
    """The two teams' reports, and what the server printed."""
    with server(f"player::random_seed={seed}", *options) as log, ExitStack() as stack:
        teams = []
        for name, difficulty in ("Left", left), ("Right", right):
            words = [TEAM, "--json", "--name", name, "--difficulty", difficulty, "--seed", seed, "--timeout", 60]
            teams.append(stack.enter_context(running(words, stdout=subprocess.PIPE)))
            assert wait_until(lambda: f"({name} 11) connected" in log()), log()
        return *(json.loads(team.communicate()[0]) for team in teams), log()
