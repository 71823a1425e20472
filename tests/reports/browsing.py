"""Runs a script of browser/ on the pages that a test has written."""

import json
import shutil
import subprocess
import unittest

from program import SOURCE

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
BROWSERS = [found for found in (BROWSER, shutil.which("firefox-esr") or shutil.which("firefox")) if found]

needs_browser = unittest.skipUnless(BROWSER and (SOURCE / "node_modules/playwright-core").is_dir(), "no Chromium, or no npm packages")


def browse(test, script, facts, browser=BROWSER):
    test.write("facts.json", json.dumps(facts))
    done = subprocess.run(["node", "--test-reporter=spec", SOURCE / "tests/reports/browser" / script], cwd=test.folder, text=True,
                          env=dict(test.environment, BROWSER_PATH=browser), capture_output=True, timeout=test.seconds)
    test.assertEqual(done.returncode, 0, done.stdout + done.stderr)
    test.assertRegex(done.stdout, r"pass [1-9]")
