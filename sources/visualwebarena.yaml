title: VisualWebArena
credit: Koh et al., and whoever recorded the runs.
origin: https://github.com/web-arena-x/visualwebarena
licence: MIT for the benchmark. Recorded runs and the pages shown may have other terms.
citation: arXiv 2401.13649.
