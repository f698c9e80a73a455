import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

project = "Structured learning"
extensions = ["myst_parser", "structlab_figures"]
exclude_patterns = ["_build"]
numfig = True
html_theme = "furo"
html_static_path = ["_static"]
