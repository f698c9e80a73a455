"""A StructLab figure for notebooks. Keep structlab-widget.js, from dist/, beside this file."""
# mypy: allow-subclassing-any

from collections.abc import Iterable
from numbers import Integral
from pathlib import Path
from typing import Any

from anywidget import AnyWidget, WidgetTrait
from traitlets import Bool, Dict, Float, Int, TraitType, Unicode

Sentences = Iterable[Iterable[str | int]]


class SentenceLists(TraitType):
    """A list of strings for each sentence. Tuples, arrays and whole numbers are converted."""

    def validate(self, owner: object, sentences: Sentences) -> list[list[str]]:
        return [self.sentence(f"{self.name}[{i}]", sentence) for i, sentence in enumerate(sentences)]

    def sentence(self, place: str, items: object) -> list[str]:
        if isinstance(items, str) or not isinstance(items, Iterable):
            raise TypeError(f"{place} is {items!r}: give a list for each sentence, as in [['a', 'dog'], ['it', 'ran']]")
        texts = []
        for i, item in enumerate(items):
            if not isinstance(item, (str, Integral)):
                raise TypeError(f"{place}[{i}] is {item!r}: give a string")
            texts.append(str(item))
        return texts


def synced(kind: Any, default: object = None, **details: object) -> TraitType:
    """A trait that Python and the figure share. None leaves the choice to StructLab."""
    return kind(default_value=default, allow_none=True, **details).tag(sync=True)


class Library(AnyWidget):
    """Carries the module, which is several megabytes, to the browser once for all figures."""

    _esm = Path(__file__).with_name("structlab-widget.js").read_text(encoding="utf-8")
    latest: "Library | None" = None

    @classmethod
    def shared(cls) -> "Library":
        if cls.latest is None or cls.latest.comm is None:
            cls.latest = cls()
        return cls.latest


class Figure(AnyWidget):
    """Trains on the sentences in the browser, and shows every weight update."""

    _esm = """export default {
      async render(view) {
        const library = await view.host.getWidget(view.model.get("_library"));
        return library.exports.render(view);
      },
    };"""
    _library = WidgetTrait().tag(sync=True)

    tokens = synced(SentenceLists)
    labels = synced(SentenceLists)

    # The attributes of <struct-lab>, in snake case. Declare any other run option in the same way.
    task = synced(Unicode)
    preset = synced(Unicode)
    points = synced(Unicode)
    features = synced(Unicode)
    rule = synced(Unicode, "svm")
    eta = synced(Float)
    lambda_ = synced(Float)
    c = synced(Float)
    epsilon = synced(Float)
    schedule = synced(Unicode)
    samples = synced(Int)
    noise_all = synced(Bool)
    noise_mean = synced(Float)
    noise_std = synced(Float)
    baseline = synced(Bool)
    loss = synced(Unicode)
    costs = synced(Dict)
    transitions = synced(Unicode)
    warm_start = synced(Int)
    epochs = synced(Int)
    seed = synced(Int)
    shuffle = synced(Bool)
    average = synced(Bool)
    holdout = synced(Float)
    views = synced(Unicode, "trellis,formula,changes,curves")
    controls = synced(Unicode, "rule,parameters,transport")
    theme = synced(Unicode)
    beat = synced(Int)
    mode = synced(Unicode)
    sentence = synced(Unicode)
    averaged = synced(Bool)

    # The step on the screen, and what happened in it.
    step = synced(Int, min=0)
    trace = synced(Dict, read_only=True)

    def __init__(self, tokens: Sentences | None = None, labels: Sentences | None = None, **options: object) -> None:
        for name in options:
            if not self.has_trait(name):
                raise TypeError(f"Figure has no option {name!r}")
        super().__init__(tokens=tokens, labels=labels, _library=Library.shared(), **options)
