title: The builder's own traces
credit: Whoever built this dataset.
licence: Set by whoever built this dataset.
commercial_use: true
