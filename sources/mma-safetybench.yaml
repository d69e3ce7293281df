title: MMA-SafetyBench
credit: Its authors, on data from other benchmarks.
origin: https://github.com/Alibaba-YuFeng/MMA-SafetyBench
licence: None is stated for its code. Check its dataset card before sharing.
citation: arXiv 2610.19384.
