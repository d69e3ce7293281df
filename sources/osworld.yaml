title: OSWorld
credit: Xie et al., and whoever recorded the runs.
origin: https://github.com/xlang-ai/OSWorld
licence: Apache-2.0 for the benchmark. Recorded runs may have other terms; the Jedi agent's are CC BY-SA 4.0.
commercial_use: true
citation: arXiv 2404.07972.
