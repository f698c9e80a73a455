# The programs that the tests of Sphinx, Quarto and JupyterLab run. tools.js installs them with micromamba.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - anywidget=0.11.0
  - furo=2024.8.6
  - ipykernel=7.4.0
  - ipywidgets=8.1.9
  - jupyter_server=2.21.1
  - jupyterlab=4.6.4
  - myst-parser=4.0.1
  - python=3.14
  - quarto=1.9.38
  - sphinx=8.2.3
