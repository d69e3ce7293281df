title: LVBench
credit: Wang et al. The videos belong to their owners.
origin: https://github.com/THUDM/LVBench
licence: CC BY-NC-SA 4.0, for academic use only.
commercial_use: false
citation: arXiv 2406.08035.
