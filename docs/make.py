#!/usr/bin/env python3
"""Remakes the generated parts of the manual from the program itself: its tables, and its pictures.

A table stands between `<!-- parameters: NAME -->` and `<!-- end -->`. A picture that a page links to as
pictures/LESSON-N.jpg is that step of that lesson, and the others are screenshots of the real window.
"""
import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
PATIENCE_SECONDS = 120
SHARED_GROUPS = ("Map", "Cascades", "Bias", "Casters")

# The program's arguments, and then what xdotool does.
SCREENSHOTS: dict[str, tuple[str, str]] = {
    "window": ("--size 1440x810", ""),
    "inspector": ("acne --step 2 --size 1280x720", ""),
    "presenting": ("bleeding --step 4 --present --size 1280x720", ""),
    "comparison": ("garden --size 1440x810 -t pcf --set light.0.size=2", "key c"),
}

Json = dict[str, Any]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE_SECONDS).stdout


def value_text(value: Any) -> str:
    return json.dumps(value).strip('"').removesuffix(".0")


def parameter_row(parameter: Json) -> str:
    if "range" in parameter:
        valid = f"{' to '.join(map(value_text, parameter['range']))} {parameter['unit']}".strip()
    else:
        valid = ", ".join(map(value_text, parameter["options"]))
    return f"| `{parameter['key']}` | {value_text(parameter['default'])} | {valid} | {parameter['help']} |"


def parameter_table(parameters: list[Json]) -> list[str]:
    if not parameters:
        return []
    return ["| Key | Default | Valid | Meaning |", "|---|---|---|---|", *map(parameter_row, parameters), ""]


def generated_lines(name: str, techniques: dict[str, Json]) -> list[str]:
    """For a group that all shadow maps share, or for one technique: its paper, and where it differs from `pcf`."""
    shared = {p["key"]: p for p in techniques["pcf"]["parameters"] if p["group"] in SHARED_GROUPS}
    if name in SHARED_GROUPS:
        return parameter_table([p for p in shared.values() if p["group"] == name])
    technique = techniques[name]
    own = [p for p in technique["parameters"] if p["group"] not in SHARED_GROUPS]
    presets = [f"`{p['key']}={value_text(p['default'])}`" for p in technique["parameters"]
               if p["group"] in SHARED_GROUPS and p["default"] != shared[p["key"]]["default"]]
    lines = parameter_table(own)
    if presets:
        lines += [f"Of the shared keys, it starts with {', '.join(presets)}.", ""]
    return lines + ([f"Paper: {technique['paper']}.", ""] if technique["paper"] else [])


def with_tables(text: str, techniques: dict[str, Json]) -> str:
    def table(found: re.Match[str]) -> str:
        lines = generated_lines(found[1], techniques)
        return "\n".join([f"<!-- parameters: {found[1]} -->", "", *lines, "<!-- end -->"])

    return re.sub(r"<!-- parameters: (\w+) -->.*?<!-- end -->", table, text, flags=re.DOTALL)


def wait_until_still(process: subprocess.Popen[bytes]) -> None:
    def time_used() -> list[str]:
        return Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]

    for _ in range(PATIENCE_SECONDS):
        before = time_used()
        time.sleep(1)
        if time_used() == before:
            return
    sys.exit("the window never stops using the CPU")


def take_screenshot(program: Path, name: str, png: Path) -> None:
    arguments, actions = SCREENSHOTS[name]
    with subprocess.Popen([program, *arguments.split()]) as process:
        try:
            window = output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", " - shadowlab").strip()
            output_of("xdotool", "windowfocus", window, "mousemove", "1900", "1070", *actions.split())
            wait_until_still(process)
            output_of("import", "-window", window, png)
        finally:
            process.terminate()


def make_picture(program: Path, name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        png = Path(folder) / "picture.png"
        if name in SCREENSHOTS:
            take_screenshot(program, name, png)
        else:
            lesson, step = name.rsplit("-", 1)
            output_of(program, "render", lesson, "--step", step, "--size", "880x380", "--supersample", "2", "-o", png)
        jpeg = DOCS / "pictures" / f"{name}.jpg"
        output_of("convert", png, "-strip", "-quality", "88", "-sampling-factor", "1x1", jpeg)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if anything is out of date")
    arguments = parser.parse_args()
    techniques = {t["id"]: t for t in json.loads(output_of(arguments.program, "list", "--json"))["techniques"]}
    texts = {page: page.read_text(encoding="utf-8") for page in PAGES}
    pictures = set(re.findall(r"pictures/([\w-]+)\.jpg\)", "".join(texts.values())))
    existing = {file.stem for file in DOCS.glob("pictures/*.jpg")}

    if arguments.check:
        stale = [page.name for page, text in texts.items() if with_tables(text, techniques) != text]
        if stale or pictures != existing:
            sys.exit(f"out of date: {', '.join([*stale, *sorted(pictures ^ existing)])}; run ./run manual")
        return
    for page, text in texts.items():
        page.write_text(with_tables(text, techniques), encoding="utf-8")
    for name in existing - pictures:
        (DOCS / "pictures" / f"{name}.jpg").unlink()
    for name in sorted(pictures):
        make_picture(arguments.program, name)


if __name__ == "__main__":
    main()
