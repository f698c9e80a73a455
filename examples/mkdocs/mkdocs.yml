site_name: Course notes
# Instant navigation works only between pages under this address.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
nav:
  - Perceptron: index.md
  - Margins: margins.md
theme:
  name: material
  custom_dir: overrides
  font: false
  features:
    - navigation.instant
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light mode }
