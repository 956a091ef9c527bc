#!/usr/bin/env python3
"""Compares the libraries' public interfaces, as rustdoc shows them, with their snapshots.

Run `cargo doc --workspace --no-deps` first. `--update` adds what is new. It never drops a line, since
what has been released is promised.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
DOCS = HERE.parent.parent / "target/doc"
CRATES = ("mazewing_core", "mazewing_files")
# Every type has the blanket implementations; of the automatic ones, these are what programs lean on.
AUTOMATIC = re.compile(r"impl.* (Send|Sync) for ")
HEADER = r'<h[34] class="code-header">(.*?)</h[34]>'
FIELD = r'<span id="structfield\.[^"]*"[^>]*>.*?<code>(.*?)</code>'


def plain(markup: str) -> str:
    text = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    return " ".join(text.split()).replace("( ", "(").replace(", )", ")")


def signatures(page: str) -> Iterator[str]:
    own, _, automatic = page.partition('id="blanket-implementations"')[0].partition('id="synthetic-implementations"')
    inherent, _, traits = own.partition('id="trait-implementations"')
    for declaration in re.findall(r'<pre class="rust item-decl">(.*?)</pre>', inherent, re.DOTALL):
        # Variants and fields have lines of their own, so that adding one changes no other.
        yield plain(declaration).partition("{")[0].strip()
    yield from map(plain, re.findall(FIELD, inherent, re.DOTALL))
    yield from (line for line in map(plain, re.findall(HEADER, inherent, re.DOTALL)) if not line.startswith("impl"))
    yield from (line for line in map(plain, re.findall(HEADER, traits, re.DOTALL)) if line.startswith("impl"))
    yield from filter(AUTOMATIC.match, map(plain, re.findall(HEADER, automatic, re.DOTALL)))


def interface(crate: str) -> set[str]:
    index = (DOCS / crate / "all.html").read_text(encoding="utf-8")
    items = re.findall(r'<li><a href="([\w/]*\w+\.\w+\.html)">([\w:]+)</a>', index)
    pages = ((name, (DOCS / crate / link).read_text(encoding="utf-8")) for link, name in items)
    return {f"{name}: {line}" for name, page in pages for line in signatures(page)}


def holds(crate: str, update: bool) -> bool:
    path = HERE / f"{crate}.txt"
    promised, now = set(path.read_text(encoding="utf-8").splitlines()), interface(crate)
    if update:
        promised |= now
        path.write_text("".join(f"{line}\n" for line in sorted(promised)), encoding="utf-8")
    for line in sorted(promised ^ now):
        print(f"{crate}: {'gone' if line in promised else 'not in the snapshot'}: {line}")
    return promised == now


if __name__ == "__main__":
    verdicts = [holds(crate, "--update" in sys.argv) for crate in CRATES]
    sys.exit(0 if all(verdicts) else 1)
