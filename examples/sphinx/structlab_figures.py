"""A Sphinx extension that brings StructLab's pictures to life.

In HTML, an image of the class struct-lab gives way to the element in the .html file of the same name. Print, PDF and
every other format keep the picture.
"""
# mypy: disable-error-code=import

from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

logger = logging.getLogger(__name__)

# A picture is lazy, so as not to delay the figure. Once a figure is drawn they all load, to be ready for printing.
LOAD_PICTURES = """addEventListener("ready", () => {
  for (const picture of document.querySelectorAll(".struct-lab-figure img")) picture.loading = "eager";
});"""


def pictures(doctree: nodes.document) -> list[nodes.image]:
    return [image for image in doctree.findall(nodes.image) if "struct-lab" in image["classes"]]


def web_only(markup: str) -> nodes.Element:
    return addnodes.only("", nodes.raw("", markup, format="html"), expr="html and not epub")


def add_elements(app: Sphinx, doctree: nodes.document) -> None:
    for image in pictures(doctree):
        path = Path(app.srcdir, image["uri"]).with_suffix(".html")
        app.env.note_dependency(str(path))
        if not path.is_file():
            logger.warning("%s is missing: write it with structlab embed", path, location=image)
            continue
        element = path.read_text(encoding="utf-8")
        image["loading"] = "lazy"
        place = image.parent.index(image)
        image.parent.insert(place + 1, web_only("</div>"))
        image.parent.insert(place, web_only(f'<div class="struct-lab-figure">{element}'))


def add_script(app: Sphinx, name: str, template: str, context: object, doctree: nodes.document | None) -> None:
    if doctree and pictures(doctree) and app.builder.name != "epub":
        app.add_js_file("structlab/structlab.js", type="module")
        app.add_js_file(None, body=LOAD_PICTURES)
        app.add_css_file("structlab-figures.css")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", add_elements)
    app.connect("html-page-context", add_script)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
