title: GUI-Odyssey
credit: Lu et al., OpenGVLab.
origin: https://github.com/OpenGVLab/GUI-Odyssey
licence: See its dataset card.
citation: arXiv 2406.08451.
