project:
  type: website
  resources:
    - structlab/

website:
  title: Structured learning
  navbar:
    left:
      - index.qmd
      - guide/margins.qmd

filters:
  - at: post-render
    path: structlab-figures.lua

format:
  html:
    theme:
      light: [cosmo, local-fonts.scss]
      dark: [darkly, local-fonts.scss]
    css: structlab-figures.css
