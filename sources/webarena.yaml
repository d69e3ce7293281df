title: WebArena
credit: Zhou et al., and whoever recorded the runs.
origin: https://github.com/web-arena-x/webarena
licence: Apache-2.0 for the benchmark. Pages shown belong to their owners.
commercial_use: true
citation: arXiv 2307.13854.
