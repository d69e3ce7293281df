title: AndroidControl
credit: Li et al., Google; demonstrated by people.
origin: https://github.com/google-research/google-research/tree/master/android_control
licence: Apache-2.0
commercial_use: true
citation: arXiv 2406.03679.
