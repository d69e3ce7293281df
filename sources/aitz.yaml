title: Android in the Zoo
credit: Zhang et al., on episodes from Google's Android in the Wild.
origin: https://github.com/IMNearth/CoAT
licence: Apache-2.0, by its README
citation: arXiv 2403.02713.
